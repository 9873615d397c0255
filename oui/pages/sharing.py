"""The surfaces of the controls and displays that several screens render."""

from collections.abc import Hashable

from oui.names import title_words
from oui.pages.actions import Declared
from oui.pages.model import Shared
from oui.pages.screens import Surveyed
from oui.pages.texts import enclosing_name
from oui.render.readings import identity_of
from oui.render.tour import Way
from oui.routes.sitemap import distinct_names
from oui.values.model import Func, Label, Site


def shared_surfaces(declared: Declared, screens: list[Surveyed]) -> tuple[Shared, ...]:
    shared = {
        name: on
        for name, all_on in declared.screens.items()
        if len(on := [each for each in all_on if each.has_surface]) > 1
    }
    first_ways: dict[str, dict[Surveyed, Way]] = {name: {} for name in shared}
    rendered_on: dict[Hashable, int] = {}
    for screen in screens:
        ways = [
            *[(each.bound.binding.id, each.way) for each in screen.survey.ways],
            *[(each.binding.id, way) for each, way in screen.survey.displays],
        ]
        for name, way in ways:
            if name in first_ways:
                first_ways[name].setdefault(screen, way)
        for component in screen.survey.rendered:
            rendered_on[component] = rendered_on.get(component, 0) + 1
    groups: dict[tuple[Hashable, tuple[Surveyed, ...]], tuple[str, list[str]]] = {}
    for name, on in shared.items():
        holder = _holder(on, first_ways[name], rendered_on)
        site = declared.sites(name)[0]
        title = _name_of(holder) if holder else enclosing_name(site)
        key = identity_of(holder) if holder else (site.source, title)
        groups.setdefault((key, tuple(on)), (title, []))[1].append(name)
    routes = [tuple(sorted({path for screen in on for path in screen.addresses or screen.routes})) for _, on in groups]
    names = distinct_names([(title, own[0]) for (title, _), own in zip(groups.values(), routes, strict=True)])
    surfaces = [
        Shared(
            name,
            title_words(title),
            own,
            tuple([each for each in ids if each in declared.bound]),
            tuple([each for each in ids if each in declared.displayed]),
        )
        for name, own, (title, ids) in zip(names, routes, groups.values(), strict=True)
    ]
    return tuple(sorted(surfaces, key=lambda surface: surface.name))


def _holder(on: list[Surveyed], ways: dict[Surveyed, Way], rendered_on: dict[Hashable, int]) -> Func | None:
    """The outermost component that renders the control on exactly these screens."""
    chain = ways[on[0]].components()
    for component in chain:
        identity = identity_of(component)
        if not all(identity in screen.survey.rendered for screen in on):
            continue
        if rendered_on[identity] == len(on) or all(
            identity in map(identity_of, ways[screen].components()) for screen in on[1:]
        ):
            return component
    return None


def _name_of(component: Func) -> str:
    label = component.label or Label()
    names = (label.declared, label.name) if component.env.parent is None else (label.name, label.declared)
    return names[0] or names[1] or enclosing_name(Site(component.env.source, component.node.at))

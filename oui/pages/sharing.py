"""The surfaces of the controls and displays that several screens render."""

from collections import Counter
from collections.abc import Hashable
from typing import NamedTuple

from oui.names import title_words
from oui.pages.actions import Declared
from oui.pages.model import Shared
from oui.pages.screens import Surveyed
from oui.pages.survey import Holder, Holders
from oui.pages.texts import enclosing_name
from oui.routes.sitemap import distinct_names
from oui.values.model import Site
from oui.values.program import Program


class _Group(NamedTuple):
    holder: Hashable
    name: str
    screens: tuple[Surveyed, ...]

    def routes(self) -> tuple[str, ...]:
        return tuple(sorted({path for screen in self.screens for path in screen.addresses or screen.routes}))


def shared_surfaces(program: Program, declared: Declared, screens: list[Surveyed]) -> tuple[Shared, ...]:
    groups = _groups(program, declared, screens)
    routes = [group.routes() for group in groups]
    names = distinct_names([(group.name, own[0]) for group, own in zip(groups, routes, strict=True)])
    surfaces = [
        Shared(
            name=name,
            title=title_words(group.name),
            routes=own,
            actions=tuple([each for each in ids if each in declared.bound]),
            displays=tuple([each for each in ids if each in declared.displayed]),
        )
        for name, own, (group, ids) in zip(names, routes, groups.items(), strict=True)
    ]
    return tuple(sorted(surfaces, key=lambda surface: surface.name))


def _groups(program: Program, declared: Declared, screens: list[Surveyed]) -> dict[_Group, list[str]]:
    shared = {
        name: on
        for name, every in declared.screens.items()
        if len(every) > 1 and len(on := declared.shown_on(name)) > 1
    }
    first_ways: dict[tuple[str, Surveyed], Holders] = {}
    for screen in screens:
        for name, way in screen.ways_by_id():
            if name in shared:
                first_ways.setdefault((name, screen), way)
    screen_counts = Counter(component for screen in screens for component in screen.survey.rendered)
    groups: dict[_Group, list[str]] = {}
    for name, on in shared.items():
        holder = _holder(on, [{each.key: each for each in first_ways[name, screen]} for screen in on], screen_counts)
        if holder is not None:
            group = _Group(holder.key, holder.name, tuple(on))
        else:
            # A hook or a constant, which no one component holds.
            site = next(iter(declared.sites[name]))
            group = _Group(site.source, enclosing_name(Site(program.load(site.source.path), site.at)), tuple(on))
        groups.setdefault(group, []).append(name)
    return groups


def _holder(on: list[Surveyed], chains: list[dict[str, Holder]], screen_counts: Counter[str]) -> Holder | None:
    """The outermost component that renders the control on exactly these screens. `chains` lead to it on each."""
    times = Counter(key for chain in chains for key in chain)

    def holds(key: str) -> bool:
        # Only a screen's first way is known, and that may pass by the component.
        is_only_here = screen_counts[key] == len(on) and all(key in each.survey.rendered for each in on)
        return times[key] == len(on) or is_only_here

    holders = set(filter(holds, times))
    outermost: Holder | None = None
    for chain in chains:
        if outermost is None or outermost.key in chain:
            outermost = next((component for key, component in chain.items() if key in holders), outermost)
    return outermost

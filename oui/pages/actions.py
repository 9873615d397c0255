"""One action or display for each id, from all the ways in which its binding is reached."""

from oui.inputs.records import Effect
from oui.names import tool_name
from oui.pages.findings import Bound, Displayed
from oui.pages.model import Action, Display
from oui.pages.reports import Reports
from oui.pages.schema_props import widest
from oui.pages.screens import Surveyed
from oui.routes.paths import Patterns
from oui.values.model import Site
from oui.values.program import Program

_KINDS_WITH_ONE_INPUT = (frozenset({"button", "dialog"}), frozenset({"choice", "tabs"}))


class Declared:
    """The ways to each binding, first route first, and the screens that each id is on.

    A binding that is `at_fault` is reported once, and not again by all that names it.
    """

    def __init__(self, screens: list[Surveyed]) -> None:
        self.bound: dict[str, dict[Bound, None]] = {}
        self.displayed: dict[str, dict[Displayed, None]] = {}
        self.screens: dict[str, dict[Surveyed, None]] = {}
        self.sites: dict[str, dict[Site, None]] = {}
        self.at_fault = {name for screen in screens for each in screen.survey.problems for name in each.swallows}
        self._ids: dict[Site, set[str]] = {}
        for screen in sorted(screens, key=_first_route):
            for placed in screen.survey.ways:
                self.bound.setdefault(placed.bound.binding.id, {})[placed.bound] = None
                self._add(placed.bound, screen)
            for displayed, _ in screen.survey.displays:
                self.displayed.setdefault(displayed.binding.id, {})[displayed] = None
                self._add(displayed, screen)

    def _add(self, found: Bound | Displayed, screen: Surveyed) -> None:
        name, site = found.binding.id, found.binding.where.site
        self.screens.setdefault(name, {})[screen] = None
        self.sites.setdefault(name, {})[site] = None
        self._ids.setdefault(site, set()).add(name)

    def is_at(self, name: str, site: Site) -> bool:
        return name in self._ids.get(site, ())

    def ids_at(self, site: Site) -> set[str]:
        return self._ids.get(site, set())

    def pages(self, name: str) -> list[str]:
        return [screen.name for screen in self.screens[name]]

    def is_shown(self, name: str) -> bool:
        # Screens with a surface come first.
        return next(iter(self.screens[name])).has_surface

    def shown_on(self, name: str) -> list[Surveyed]:
        return [screen for screen in self.screens[name] if screen.has_surface]

    def containers(self) -> set[str]:
        return {name for name, ways in self.bound.items() if any(way.is_container for way in ways)}

    def first_declared(self, name: str) -> list[Bound]:
        """The ways to the first declaration of an id. Any other is a `duplicate-id`."""
        ways = list(self.bound[name])
        return ways if len(ways) == 1 else [way for way in ways if way.binding.where.site == ways[0].binding.where.site]


def _first_route(screen: Surveyed) -> tuple[bool, tuple[str, ...], bool]:
    return not screen.has_surface, (screen.addresses or screen.routes)[:1], not screen.is_page


def check_names(declared: Declared, reports: Reports) -> None:
    """Each id is declared once, as one action, and has a tool name of its own."""
    for name, sites in declared.sites.items():
        if len(sites) > 1 or len(declared.bound.get(name, ())) > 1:
            _check_places(name, declared, reports)
    by_tool: dict[str, list[str]] = {}
    for name, ways in declared.bound.items():
        by_tool.setdefault(tool_name(name), []).append(name)
        if len(ways) > 1:
            _check_agreement(name, declared, reports)
    for tool, names in by_tool.items():
        for name in names if len(names) > 1 else ():
            other = next(each for each in names if each != name)
            message = f"`{name}` and `{other}` both give the tool name `{tool}`."
            for site in declared.sites[name]:
                reports.add("duplicate-tool-name", site, message, "Rename one of them.", declared.pages(name))


def _check_places(name: str, declared: Declared, reports: Reports) -> None:
    sites = declared.sites[name]
    slots = {each.part for each in declared.bound.get(name, ()) if each.binding.where.anchor is None}
    if len(sites) == 1 and len(slots) <= 1:
        return
    pages = declared.pages(name)
    for site in sites:
        others = reports.name_others(sites, site) or "this element's other slot"
        message = f"The id `{name}` is also declared at {others}."
        reports.add("duplicate-id", site, message, "Give each its own id.", pages)


def _check_agreement(name: str, declared: Declared, reports: Reports) -> None:
    ways = declared.first_declared(name)
    binding, kinds = ways[0].binding, {way.kind for way in ways}
    if any(way.binding.effect != binding.effect for way in ways):
        message = f"`{name}` has different effects in the places that render it."
        fix = "Give it one effect, or an id for each."
    elif len(kinds) > 1 and not any(kinds <= alike for alike in _KINDS_WITH_ONE_INPUT):
        message = f"`{name}` reaches controls of different kinds: {', '.join(sorted(kinds))}."
        fix = "Give each control its own id."
    else:
        return
    reports.add("binding-invalid", binding.where.site, message, fix, declared.pages(name))


def merge_actions(declared: Declared, routes: Patterns, program: Program) -> dict[str, Action]:
    shown = [name for name in declared.bound if declared.is_shown(name)]
    return {name: _merged(declared.first_declared(name), routes, program) for name in shown}


def _merged(ways: list[Bound], routes: Patterns, program: Program) -> Action:
    first, binding = ways[0], ways[0].binding
    destructive, confirm, itemized, props = binding.destructive, binding.confirm, first.itemized, first.props
    for way in ways[1:]:
        destructive, confirm = destructive or way.binding.destructive, confirm or way.binding.confirm
        itemized, props = itemized or way.itemized, widest(props, way.props)
    # The runtime takes navigation for a read, and would not ask for the person's approval.
    inferred = None if destructive or confirm else _navigation(ways, routes)
    return Action(
        id=binding.id,
        kind=first.kind,
        title=first.title,
        description=binding.description,
        place=program.place(binding.where.site),
        props=props,
        effect=binding.effect or inferred,
        destructive=destructive,
        confirm=confirm,
        itemized=itemized,
        hint=first.hint,
        placeholder=first.placeholder,
    )


def _navigation(ways: list[Bound], routes: Patterns) -> Effect | None:
    to = ways[0].navigates_to
    always_goes_there = to and all(way.navigates_to == to for way in ways) and routes.find(to)
    return {"kind": "navigate", "to": to} if always_goes_there else None


def merge_displays(declared: Declared) -> dict[str, Display]:
    displays = {}
    for name, ways in declared.displayed.items():
        if declared.is_shown(name):
            first = next(iter(ways))
            labels = dict.fromkeys(label for way in ways for label in way.labels)
            displays[name] = Display(name, first.title, first.binding.description, tuple(labels))
    return displays

"""One action or display for each id, from all the ways in which its binding is reached."""

from functools import reduce

from oui.names import tool_name
from oui.pages.findings import Bound, Displayed
from oui.pages.model import Action, Display
from oui.pages.reports import Reports
from oui.pages.schema_props import widest
from oui.pages.screens import Surveyed
from oui.routes.paths import Patterns
from oui.values.model import Site

_NO_VALUE = frozenset({"button", "dialog"})
_ONE_OF = frozenset({"choice", "tabs"})


class Declared:
    """The ways to each binding, first route first, and the screens that each id is on."""

    def __init__(self, screens: list[Surveyed]) -> None:
        self.bound: dict[str, dict[Bound, None]] = {}
        self.displayed: dict[str, dict[Displayed, None]] = {}
        self.screens: dict[str, dict[Surveyed, None]] = {}
        for screen in sorted(screens, key=lambda each: (each.addresses or each.routes)[:1]):
            for bound, *_ in screen.survey.ways:
                self.bound.setdefault(bound.binding.id, {})[bound] = None
                self.screens.setdefault(bound.binding.id, {})[screen] = None
            for displayed, _ in screen.survey.displays:
                self.displayed.setdefault(displayed.binding.id, {})[displayed] = None
                self.screens.setdefault(displayed.binding.id, {})[screen] = None

    def sites(self, name: str) -> list[Site]:
        found = [*self.bound.get(name, ()), *self.displayed.get(name, ())]
        return list(dict.fromkeys(each.binding.where.site for each in found))

    def pages(self, name: str) -> list[str]:
        return [screen.name for screen in self.screens[name]]


def check_names(declared: Declared, reports: Reports) -> None:
    by_tool: dict[str, list[str]] = {}
    for name in declared.screens:
        sites = declared.sites(name)
        parts = {each.part for each in declared.bound.get(name, ()) if each.binding.where.anchor is None}
        if len(sites) > 1 or len(parts) > 1:
            for site in sites:
                others = reports.where([each for each in sites if each != site]) or "this element's other slot"
                reports.add(
                    "duplicate-id",
                    site,
                    f"The id `{name}` is also declared at {others}.",
                    "Give each its own id.",
                    declared.pages(name),
                )
        if name in declared.bound:
            by_tool.setdefault(tool_name(name), []).append(name)
    for tool, names in by_tool.items():
        for name in names if len(names) > 1 else ():
            other = next(each for each in names if each != name)
            message = f"`{name}` and `{other}` both give the tool name `{tool}`."
            for site in declared.sites(name):
                reports.add("duplicate-tool-name", site, message, "Rename one of them.", declared.pages(name))


def merge_actions(declared: Declared, addresses: Patterns, reports: Reports) -> dict[str, Action]:
    actions = {}
    for name, found in declared.bound.items():
        first = next(iter(found))
        binding = first.binding
        ways = [way for way in found if way.binding.where.site == binding.where.site]
        kinds = {way.kind for way in ways}
        if any(way.binding.effect != binding.effect for way in ways):
            message = f"`{name}` has different effects in the places that render it."
            reports.add(
                "binding-invalid",
                binding.where.site,
                message,
                "Give it one effect, or an id for each.",
                declared.pages(name),
            )
        elif len(kinds) > 1 and not (kinds <= _NO_VALUE or kinds <= _ONE_OF):
            message = f"`{name}` reaches controls of different kinds: {', '.join(sorted(kinds))}."
            reports.add(
                "binding-invalid", binding.where.site, message, "Give each control its own id.", declared.pages(name)
            )
        destructive, confirm = any(way.binding.destructive for way in ways), any(way.binding.confirm for way in ways)
        effect, to = binding.effect, first.navigates_to
        # The runtime takes navigation for a read, and would not ask for the person's approval.
        if effect is None and to and not (destructive or confirm) and all(way.navigates_to == to for way in ways):
            effect = {"kind": "navigate", "to": to} if addresses.find(to) else None
        actions[name] = Action(
            name,
            first.kind,
            first.title,
            binding.description,
            reports.place(binding.where.site),
            reduce(widest, [way.props for way in ways]),
            effect,
            destructive,
            confirm,
            any(way.itemized for way in ways),
            first.hint,
            first.placeholder,
        )
    return actions


def merge_displays(declared: Declared) -> dict[str, Display]:
    displays = {}
    for name, ways in declared.displayed.items():
        first = next(iter(ways))
        labels = dict.fromkeys(label for way in ways for label in way.labels)
        displays[name] = Display(name, first.title, first.binding.description, tuple(labels))
    return displays

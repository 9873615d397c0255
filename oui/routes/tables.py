"""Finds React Router's route tables: calls that make a router, `useRoutes`, `<Routes>` and `<Switch>`."""

import re
from collections.abc import Iterable
from typing import Literal

from oui.render.mounts import Mount
from oui.render.reader import Reader
from oui.render.readings import Finding, Reading
from oui.render.relevance import Relevance
from oui.render.renderer import Renderer
from oui.render.sieve import Sieve
from oui.render.steps import Steps
from oui.render.tour import Tour
from oui.render.walk import Walk
from oui.syntax.records import MODULE_SCOPE, Imported, Variable
from oui.values.components import Component
from oui.values.evaluator import Evaluator
from oui.values.invocation import Invocation
from oui.values.model import Arr, Element, External, Func, Item, Obj, Site, Source, Unknown, Value
from oui.values.objects import written_object
from oui.values.react_router import BROWSER_PACKAGES

Form = Literal["router", "routes", "switch", "route"]

_CALLS: dict[str, Form] = {
    "createBrowserRouter": "router",
    "createHashRouter": "router",
    "createMemoryRouter": "router",
    "createStaticRouter": "router",
    "useRoutes": "routes",
}
_PATCHING = "patchRoutesOnNavigation"
_ELEMENTS: dict[str, Form] = {"Routes": "routes", "Switch": "switch", "Route": "route"}
_TABLE_WORDS = rf"\b(?:{'|'.join([*_CALLS, *_ELEMENTS])})\b|\*\s*(?:as|from)\b".encode()


class RouteTable(Finding, frozen=True):
    """A `route` is a `<Route>` that is met outside any table."""

    form: Form
    routes: Value
    site: Site


def _router_export(value: object) -> str:
    return ".".join(value.names) if isinstance(value, External) and value.package in BROWSER_PACKAGES else ""


class _TableReader(Reader):
    def leaf(self, walk: Walk, component: Component, element: Element, props: Obj) -> Steps | None:
        form = _ELEMENTS.get(_router_export(component.target))
        if form is None:
            return ()
        walk.note(RouteTable(form, element if form == "route" else props.get(walk.ev, "children"), element.site))
        walk.renderer.keep_open()
        return None

    def library_call(self, walk: Walk, callee: External, call: Invocation) -> bool:
        form = _CALLS.get(_router_export(callee))
        if form is not None:
            walk.note(RouteTable(form, _with_patches(call), call.site))
            walk.renderer.keep_open()
        return form is not None


def _with_patches(call: Invocation) -> Value:
    """A router's routes, and a stand-in for those that its options add as the person navigates."""
    routes, options = call.value(0), written_object(call.value(1))
    if options is None or _PATCHING not in options.keys(call.ev).names:
        return routes
    site = options.site_of(_PATCHING)
    return Arr((Item(routes, call.site), Item(Unknown(f"`{_PATCHING}`", site), site, "many")))


def _is_wanted(external: External) -> bool:
    name = external.names[0] if external.names else "default"
    return external.package in BROWSER_PACKAGES and (name in _CALLS or name in _ELEMENTS or name == "default")


def may_hold_a_table(path: str, content: bytes) -> bool:
    return b"react-router" in content and re.search(_TABLE_WORDS, content) is not None


class Tables:
    def __init__(self, ev: Evaluator) -> None:
        sieve = Sieve(ev.program, may_hold_a_table, is_relied_on=False)
        self._relevance = Relevance(ev.program, False, _is_wanted, sieve)
        self._renderer = Renderer(ev, _TableReader(), self._relevance)
        self._ev = ev
        self._within: dict[Mount, list[RouteTable]] = {}

    def leave_out(self, routed: set[Site]) -> None:
        """From now on, do not look for tables by way of these parts of a route table."""
        if not self._renderer.routed:
            # What was read so far went through them.
            self._renderer = Renderer(self._ev, _TableReader(), self._relevance)
        self._renderer.leave_out(routed)

    def within(self, mount: Mount) -> list[RouteTable]:
        """The tables that a component renders."""
        if mount not in self._within:
            found = self._found(self._renderer.read_mount(mount))
            self._within[mount] = [table for table in found if table.form != "router"]
            if found and mount.component is not None and isinstance(function := mount.component.target, Func):
                function.env.source.entered.add(function.node.at)
        return self._within[mount]

    def are_named_in(self, source: Source) -> bool:
        """Whether a file imports anything that makes a table, which says that it is worth a walk."""
        imports = [at for at, each in enumerate(source.module.variables) if isinstance(each.value, Imported)]
        named = [at for at in imports if _could_be_table(source.module.variables[at])]
        return any(
            isinstance(found := self._ev.variable(at, source.env), External) and _is_wanted(found) for at in named
        )

    def in_file(self, source: Source) -> list[RouteTable]:
        """The tables that a file holds or leads to."""
        return self._found(self._renderer.read_top_level(source, _entry_points(source)))

    def _found(self, reading: Reading) -> list[RouteTable]:
        tour: Tour[None] = Tour(self._renderer, lambda context, steps: None)
        return [found for found, *_ in tour.of(reading, None) if isinstance(found, RouteTable)]


def _could_be_table(variable: Variable) -> bool:
    node = variable.value
    return isinstance(node, Imported) and (node.specifier.startswith("react-router") or node.name in _CALLS | _ELEMENTS)


def _entry_points(source: Source) -> Iterable[int]:
    """The declarations from which all others are reached, so that a helper is read with the arguments it is given."""
    module = source.module
    exported = set(module.exports.values())
    declared = {
        index: set(module.mentions[each.first : each.last]) - {index}
        for index, each in enumerate(module.variables)
        if each.owner == MODULE_SCOPE and (index in exported or not isinstance(each.value, Imported))
    }
    inside = {at for index in declared for at in range(module.variables[index].first, module.variables[index].last)}
    by_statements = {each for at, each in enumerate(module.mentions) if at not in inside} - exported
    mentioned = by_statements.union(*declared.values())
    reached: set[int] = set()
    entries = []
    for index in [*by_statements, *sorted(declared, key=lambda index: index in mentioned)]:
        if index not in reached:
            entries += [index] if index not in by_statements else []
            pending = [index]
            while pending:
                reached.add(current := pending.pop())
                pending += declared.get(current, set()) - reached
    return entries

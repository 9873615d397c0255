"""React Router's functions that only build data."""

from collections.abc import Callable

from msgspec import structs

from oui.values.arrays import spread_items
from oui.values.flat_routes import flat_routes
from oui.values.invocation import Invocation
from oui.values.model import TRUE, UNDEFINED, Arr, External, Lit, Obj, Unknown, Value
from oui.values.objects import Merged, Table
from oui.values.operators import binary, truth_of

BROWSER_PACKAGES = frozenset({"react-router", "react-router-dom", "react-router-dom-v5-compat"})
FRAMEWORK_PACKAGE = "@react-router/dev"
FILES_PACKAGE = "@react-router/fs-routes"

MATCH_BASE = "."
"""Stands for the parent's path, on which version 5 builds a nested route's."""
MATCH = Merged((Unknown("the matched route"), Table(dict.fromkeys(["path", "url"], Lit(MATCH_BASE)))))


def call(callee: External, call: Invocation) -> Value | None:
    name = callee.names[-1] if callee.names else ""
    if callee.package not in _FUNCTIONS:
        return _instrumented(call) if "Rout" in name else None
    modelled = _FUNCTIONS[callee.package].get(name)
    return modelled(call) if modelled else None


def _instrumented(call: Invocation) -> Value | None:
    """What a monitoring library makes of `createBrowserRouter`, `useRoutes` or `Routes` works as they do."""
    wrapped = call.value(0)
    is_routers = type(wrapped) is External and wrapped.package in BROWSER_PACKAGES
    return wrapped if is_routers else None


def _entry(call: Invocation, after: int, **members: Value) -> Value:
    """The file is the argument at `after`; then come options, children, or both."""
    rest = call.values()[after + 1 :]
    options = [value for value in rest if isinstance(value, Obj)]
    children = next((value for value in rest if not isinstance(value, Obj)), UNDEFINED)
    return Merged((*options, Table({**members, "file": call.value(after), "children": children})))


def _prefixed(call: Invocation, prefix: Value, routes: Value) -> Value:
    items = []
    for item in spread_items(call.ev, routes, call.site):
        route = item.value
        if isinstance(route, Obj):
            path = route.get(call.ev, "path")
            if truth_of(path) is not False:
                changed = {"path": binary("+", binary("+", prefix, Lit("/")), path)}
            elif truth_of(route.get(call.ev, "index")):
                changed = {"path": prefix}
            else:
                changed = {"children": _prefixed(call, prefix, route.get(call.ev, "children"))}
            route = Merged((route, Table(changed)))
        items.append(structs.replace(item, value=route))
    return Arr(tuple(items))


_BROWSER: dict[str, Callable[[Invocation], Value | None]] = {
    "createRoutesFromElements": lambda call: call.value(0),
    "createRoutesFromChildren": lambda call: call.value(0),
    "useRouteMatch": lambda call: None if call.arguments else MATCH,
}
_FRAMEWORK: dict[str, Callable[[Invocation], Value | None]] = {
    "route": lambda call: _entry(call, 1, path=call.value(0)),
    "index": lambda call: _entry(call, 0, index=TRUE),
    "layout": lambda call: _entry(call, 0),
    "prefix": lambda call: _prefixed(call, call.value(0), call.value(1)),
}
_FUNCTIONS: dict[str, dict[str, Callable[[Invocation], Value | None]]] = {
    **dict.fromkeys(BROWSER_PACKAGES, _BROWSER),
    FRAMEWORK_PACKAGE: _FRAMEWORK,
    FILES_PACKAGE: {"flatRoutes": flat_routes},
}

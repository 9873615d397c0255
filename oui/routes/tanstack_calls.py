"""One route of TanStack Router, as its chain of calls declares it."""

import re

from msgspec import Struct

from oui.routes.context import Context
from oui.routes.elements import showing_of
from oui.routes.paths import segments
from oui.routes.tree import Route, Showing
from oui.values.loaders import load
from oui.values.model import UNDEFINED, External, Lit, Made, Obj, Shadowed, Site, Value, as_written, is_nothing
from oui.values.objects import Merged, Table, written_object

PACKAGE = "@tanstack/react-router"
FILE_MAKERS = frozenset({"createFileRoute", "createLazyFileRoute"})
CHILDREN_METHODS = frozenset({"addChildren", "_addFileChildren"})

_ROOT_MAKERS = frozenset({"createRootRoute", "createRootRouteWithContext", "rootRouteWithContext"})
_MAKERS = _ROOT_MAKERS | FILE_MAKERS | {"createRoute", "createLazyRoute"}


class Declared(Struct, frozen=True):
    """`id` is what `createFileRoute` is given, and `site` the first call."""

    is_root: bool
    id: str | None
    options: Obj
    children: Value
    site: Site


def declared_by(context: Context, value: Value, follows_lazy: bool = True) -> Declared | None:
    calls: list[Made] = []
    while isinstance(value, Made):
        calls.insert(0, value)
        value = value.callee
    is_route = isinstance(value, External) and value.package == PACKAGE and _MAKERS.intersection(value.names)
    if not (is_route and isinstance(value, External) and calls and calls[0].site):
        return None
    route_id: str | None = None
    options: list[Value] = []
    children: Value = UNDEFINED
    for call in [each for each in calls if each.arguments]:
        method = "".join(call.callee.names[-1:]) if isinstance(call.callee, Made) else ""
        given = context.ev.force(call.arguments[0])
        if method in CHILDREN_METHODS:
            children = given
        elif method == "lazy":
            options += [_lazy_options(context, given)] if follows_lazy else []
        elif isinstance(given, Lit) and isinstance(given.value, str):
            route_id = given.value
        else:
            options.append(given)
    context.routed.update(written.site for each in options if (written := written_object(each)))
    is_root = not _ROOT_MAKERS.isdisjoint(value.names)
    return Declared(is_root, route_id, Merged(tuple(options)), children, calls[0].site)


def _lazy_options(context: Context, loader: Value) -> Value:
    ev = context.ev
    loaded = load(ev, loader)
    exports = [loaded.get(ev, name) for name in loaded.keys(ev).names] if isinstance(loaded, Obj) else [loaded]
    routes = [route for each in exports if (route := declared_by(context, each, follows_lazy=False))]
    return routes[0].options if len(routes) == 1 else Table({"component": loaded})


def route_of(context: Context, declared: Declared, path: str | None, children: list[Route]) -> Route:
    component = declared.options.get(context.ev, "component")
    if isinstance(component, Shadowed) and is_nothing(as_written(component)):
        context.unreadable("component", component, (declared.site,))
    shows = showing_of(context, [component], (declared.site,))
    # A route with nothing to show and no children can only redirect, or serve data.
    shows = shows if shows.chains or children else Showing(redirects=True)
    route = Route(path, shows, tuple(children), catches_pages=True)
    shell = showing_of(context, [declared.options.get(context.ev, "shellComponent")], (declared.site,))
    return Route(None, shell, (route,)) if shell.chains else route


def pattern_of(path: str) -> str:
    """A relative path in React Router's syntax, less the segments that only group."""
    kept = [each for each in segments(path) if not each.startswith("_") and not re.fullmatch(r"\(.*\)", each)]
    return "/".join([_segment(each.removesuffix("_")) for each in kept])


def _segment(segment: str) -> str:
    if segment in ("$", "{$}"):
        return "*"
    segment = re.sub(r"\{-\$(\w+)\}", r":\1?", segment)
    segment = re.sub(r"\{\$(\w+)\}|^\$(\w+)", r":\1\2", segment)
    return re.sub(r"\[(.*?)\]", r"\1", segment)

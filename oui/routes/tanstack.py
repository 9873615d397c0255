"""TanStack Router: routes in files, and routes made in code."""

import re

from msgspec import Struct, structs

from oui.routes.context import Context
from oui.routes.elements import Shown
from oui.routes.files import scripts_under
from oui.routes.paths import segments
from oui.routes.tree import Chain, Route
from oui.syntax.records import Call, Imported
from oui.values.loaders import load
from oui.values.model import (
    UNDEFINED,
    Arr,
    External,
    Lit,
    Made,
    Obj,
    Site,
    Source,
    Value,
    as_written,
    is_nothing,
    options_of,
    possibilities,
)
from oui.values.objects import Merged, Table, written_object
from oui.values.traversal import within_module

PACKAGE = "@tanstack/react-router"
MAX_ROUTE_DEPTH = 64

_ROOT_MAKERS = frozenset({"createRootRoute", "createRootRouteWithContext"})
_FILE_MAKERS = frozenset({"createFileRoute", "createLazyFileRoute"})
_MAKERS = _ROOT_MAKERS | _FILE_MAKERS | {"createRoute", "createLazyRoute"}


class _Declared(Struct, frozen=True):
    """A route as its chain of calls declares it. `id` is what `createFileRoute` is given."""

    maker: str
    id: str | None
    options: Obj
    children: Value
    site: Site


def _declared(context: Context, value: Value, depth: int = 0) -> _Declared | None:
    ev, calls = context.ev, []
    while isinstance(value, Made):
        calls.append(value)
        value = value.callee
    if not (calls and isinstance(value, External) and value.package == PACKAGE and _MAKERS.intersection(value.names)):
        return None
    route_id: str | None = None
    options: list[Value] = []
    children: Value = UNDEFINED
    for call in reversed(calls):
        method = call.callee.names[-1:] if isinstance(call.callee, Made) else ()
        for given in [ev.force(each) for each in call.arguments[:1]]:
            if method == ("addChildren",):
                children = given
            elif method == ("lazy",):
                loaded = _declared(context, load(ev, given), depth + 1) if depth < 2 else None
                options.append(loaded.options if loaded else Table({"component": load(ev, given)}))
            elif isinstance(given, Lit) and isinstance(given.value, str):
                route_id = given.value
            else:
                options.append(given)
    context.routed.update(written.site for each in options if (written := written_object(each)))
    site = calls[-1].site or value.site
    return _Declared(value.names[-1], route_id, Merged(tuple(options)), children, site) if site else None


def _route(context: Context, declared: _Declared, path: str | None, children: list[Route]) -> Route:
    shown = Shown(context, declared.site)
    component = declared.options.get(context.ev, "component")
    component = as_written(component) if not is_nothing(as_written(component)) else component
    chains: list[Chain] = [] if is_nothing(component) else shown.of_component(component)
    kept = tuple([chain for chain in chains if chain])
    redirects = shown.redirects or not (kept or children)
    return Route(path, kept, tuple(children), redirects=redirects, relative=True, catches_pages=True)


def _pattern(path: str) -> str:
    """A path in React Router's syntax, less the segments that only group."""
    parts = []
    for segment in segments(path):
        if not segment.startswith("_") and not (segment.startswith("(") and segment.endswith(")")):
            segment = re.sub(r"\{-\$(\w+)\}", r":\1?", segment.removesuffix("_"))
            segment = "*" if segment in ("$", "{$}") else re.sub(r"\{\$(\w+)\}|^\$(\w+)", r":\1\2", segment)
            parts.append(re.sub(r"\[(.*?)\]", r"\1", segment))
    return "/".join(parts)


def read_files(context: Context, folder: str) -> list[Route]:
    program = context.ev.program
    by_id: dict[str, _Declared] = {}
    for parts, path in scripts_under(program.disk, folder):
        if any(part.startswith("-") for part in parts) or parts[-1].endswith(".gen"):
            continue
        source = program.source(program.disk.real(path))
        value = context.ev.export(source, "Route")
        if (declared := _declared(context, value)) is not None:
            route_id = "" if declared.maker in _ROOT_MAKERS else declared.id or _id_of_file(parts)
            earlier = by_id.get(route_id)
            by_id[route_id] = (
                structs.replace(declared, options=Merged((earlier.options, declared.options))) if earlier else declared
            )
        elif not is_nothing(value):
            context.unreadable("declaration", value, Site(source, 0))
    below: dict[str | None, list[str]] = {}
    for route_id in sorted(by_id):
        prefixes = [route_id[:at] for at in range(len(route_id) - 1, -1, -1) if route_id[at] == "/"]
        below.setdefault(next((each for each in prefixes if each in by_id), None), []).append(route_id)

    def routes_under(parent: str | None) -> list[Route]:
        routes = []
        for route_id in below.get(parent, ()):
            path = _pattern(route_id[len(parent or "") :])
            inner = routes_under(route_id)
            if path and not _pattern(route_id.rpartition("/")[2]) and not route_id.endswith("/"):
                routes.append(Route(path, children=(_route(context, by_id[route_id], None, inner),), relative=True))
            else:
                routes.append(_route(context, by_id[route_id], path if path or route_id.endswith("/") else None, inner))
        return routes

    return routes_under(None)


def _id_of_file(parts: list[str]) -> str:
    names = [name for part in parts for name in re.split(r"(?<!\[)\.(?!\])", part)]
    names = names[:-1] if names[-1] == "lazy" else names
    return "/" + "/".join(names[:-1] if names[-1] == "route" else [*names[:-1], ""] if names[-1] == "index" else names)


def read_code(context: Context, source: Source) -> list[Route]:
    """The tree that is given to `createRouter`, or else the one that the file builds on a root route."""
    ev = context.ev
    trees: list[Value] = []
    for node, env in within_module(source):
        if isinstance(node, Call) and isinstance(callee := ev.evaluate(node.callee, env), External | Made):
            if (
                isinstance(callee, External)
                and callee.package == PACKAGE
                and callee.names == ("createRouter",)
                and node.arguments
            ):
                return _routes_in(
                    context,
                    as_written(ev.member(ev.evaluate(node.arguments[0], env), "routeTree")),
                    Site(source, node.at),
                    0,
                )
            declared = _declared(context, callee) if callee.names[-1:] == ("addChildren",) else None
            trees += [ev.evaluate(node, env)] if declared and declared.maker in _ROOT_MAKERS else []
    return [route for tree in trees for route in _routes_in(context, tree, Site(source, 0), 0)]


def _routes_in(context: Context, value: Value, site: Site, depth: int) -> list[Route]:
    ev = context.ev
    routes: list[Route] = []
    for option in possibilities(value):
        if isinstance(option, Arr):
            for item in option.items:
                routes += _routes_in(context, item.hint or item.value, item.site, depth)
        elif isinstance(option, Obj):
            routes += [
                route
                for key in option.keys(ev).names
                for route in _routes_in(context, option.get(ev, key), site, depth + 1)
            ]
        elif depth <= MAX_ROUTE_DEPTH and (declared := _declared(context, option)) is not None:
            if declared.maker in _ROOT_MAKERS and (folder := generated_from(context, declared.site)):
                return read_files(context, folder)
            routes += _code_route(context, declared, depth)
        elif not is_nothing(option):
            context.unreadable("declaration", option, site)
    return routes


def generated_from(context: Context, root: Site) -> str | None:
    """The folder of route files, when the root route is its `__root`."""
    folder, _, name = root.source.path.rpartition("/")
    return (
        folder
        if name.startswith("__root.")
        and any(
            isinstance(each.value, Imported) and each.value.name in _FILE_MAKERS
            for _, path in scripts_under(context.ev.program.disk, folder)
            for each in context.ev.program.source(path).module.variables
        )
        else None
    )


def _code_route(context: Context, declared: _Declared, depth: int) -> list[Route]:
    children = _routes_in(context, declared.children, declared.site, depth + 1)
    routes = []
    for path in options_of(context.ev.known(as_written(declared.options.get(context.ev, "path")))):
        if isinstance(path, Lit) and (isinstance(path.value, str) or is_nothing(path)):
            routes.append(
                _route(context, declared, _pattern(path.value) if isinstance(path.value, str) else None, children)
            )
        else:
            context.unreadable("path", path, declared.site)
    return routes

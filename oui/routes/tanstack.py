"""TanStack Router: routes in files, and routes made in code."""

import re
from collections import defaultdict
from itertools import islice

from msgspec import structs

from oui.disk import parent
from oui.routes.context import Context
from oui.routes.files import imports_from, scripts_in, scripts_under, source_at
from oui.routes.tanstack_calls import CHILDREN_METHODS, FILE_MAKERS, Declared, declared_by, pattern_of, route_of
from oui.routes.tanstack_calls import PACKAGE as PACKAGE
from oui.routes.tree import MAX_ROUTE_DEPTH, Route
from oui.syntax.records import Call, Imported
from oui.values.model import (
    Arr,
    External,
    Lit,
    Made,
    Obj,
    Site,
    Source,
    Unknown,
    Value,
    as_written,
    is_nothing,
    options_of,
    possibilities,
)
from oui.values.objects import Merged
from oui.values.traversal import within_module

_FILES_SAMPLED = 8


def is_routes_folder(context: Context, folder: str) -> bool:
    disk = context.ev.program.disk
    sample = islice(scripts_under(disk, folder), _FILES_SAMPLED)
    return "__root" in scripts_in(disk, folder) or any(
        imports_from(source_at(context, path), PACKAGE) for _, path in sample
    )


def read_files(context: Context, folder: str) -> list[Route]:
    by_id = _declared_in(context, folder)
    below: dict[str | None, list[str]] = defaultdict(list)
    for route_id in sorted(by_id):
        ancestors = [route_id[:at] for at, character in enumerate(route_id) if character == "/"]
        below[next((each for each in reversed(ancestors) if each in by_id), None)].append(route_id)

    def route(route_id: str, parent_id: str) -> Route:
        declared, path = by_id[route_id], pattern_of(route_id.removeprefix(parent_id))
        children = [route(child, route_id) for child in below[route_id]]
        if route_id.endswith("/") or pattern_of(route_id.rpartition("/")[2]):
            return route_of(context, declared, path, children)
        pathless = route_of(context, declared, None, children)
        return Route(path, children=(pathless,)) if path else pathless

    return [route(each, "") for each in below[None]]


def _declared_in(context: Context, folder: str) -> dict[str, Declared]:
    """By id. A `.lazy` file adds to the route of the same id."""
    by_id: dict[str, Declared] = {}
    for parts, path in scripts_under(context.ev.program.disk, folder):
        if any(part.startswith("-") for part in parts) or parts[-1].endswith(".gen"):
            continue
        source = source_at(context, path)
        value = context.ev.export(source, "Route")
        if (declared := declared_by(context, value)) is not None:
            route_id = "" if declared.is_root else declared.id or _id_of_file(parts)
            if route_id in by_id:
                declared = structs.replace(declared, options=Merged((by_id[route_id].options, declared.options)))
            by_id[route_id] = declared
        elif not is_nothing(value):
            context.unreadable("declaration", value, (Site(source, 0),))
    return by_id


def _id_of_file(parts: list[str]) -> str:
    names = [name for part in parts for name in re.split(r"(?<!\[)\.(?!\])", part)]
    route_id = "".join(f"/{name}" for name in names).removesuffix("/lazy").removesuffix("/route")
    return re.sub(r"/index$", "/", route_id)


def read_from(context: Context, source: Source) -> list[Route]:
    """The tree that a file gives to `createRouter`, or else the ones that it builds on a root route."""
    if folder := _folder_of_root(context, source):
        return read_files(context, folder)
    ev, reader = context.ev, _CodeReader(context)
    given: list[tuple[Value, Site]] = []
    built: list[tuple[Value, Site]] = []
    for node, env in within_module(source):
        if not isinstance(node, Call) or not node.arguments:
            continue
        callee, site = ev.evaluate(node.callee, env), Site(source, node.at)
        if isinstance(callee, External) and (callee.package, callee.names) == (PACKAGE, ("createRouter",)):
            given.append((as_written(ev.member(ev.evaluate(node.arguments[0], env), "routeTree")), site))
        elif isinstance(callee, Made) and not CHILDREN_METHODS.isdisjoint(callee.names):
            value = ev.evaluate(node, env)
            if (declared := declared_by(context, value)) is not None:
                reader.children[declared.site] = declared.children
                built += [(value, site)] if declared.is_root else []
    beside = f"{parent(source.path)}/routes"
    # The generated tree is often left out of version control.
    if any(isinstance(tree, Unknown) and tree.fault for tree, _ in given) and is_routes_folder(context, beside):
        return read_files(context, beside)
    return [route for tree, site in given[:1] or built for route in reader.routes(tree, site, 0)]


def _folder_of_root(context: Context, source: Source) -> str | None:
    """The folder of route files, when `source` is its `__root`."""
    folder, _, name = source.path.rpartition("/")
    files = scripts_under(context.ev.program.disk, folder) if name.startswith("__root.") else ()
    values = (variable.value for _, path in files for variable in source_at(context, path).module.variables)
    return folder if any(isinstance(each, Imported) and each.name in FILE_MAKERS for each in values) else None


class _CodeReader:
    """`children` are those that a statement adds to a route made earlier, by the route's site."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.children: dict[Site, Value] = {}

    def routes(self, value: Value, site: Site, depth: int) -> list[Route]:
        return [route for option in possibilities(value) for route in self._option(option, site, depth)]

    def _option(self, value: Value, site: Site, depth: int) -> list[Route]:
        context, ev = self._context, self._context.ev
        if depth > MAX_ROUTE_DEPTH:
            value = Unknown(f"routes that nest more than {MAX_ROUTE_DEPTH} deep")
        if isinstance(value, Arr):
            return [route for item in value.items for route in self.routes(item.hint or item.value, item.site, depth)]
        if isinstance(value, Obj):
            return [route for key in value.keys(ev).names for route in self.routes(value.get(ev, key), site, depth + 1)]
        if (declared := declared_by(context, value)) is not None:
            folder = _folder_of_root(context, declared.site.source) if declared.is_root else None
            return read_files(context, folder) if folder else self._declared(declared, depth)
        if not is_nothing(value):
            context.unreadable("declaration", value, (site,))
        return []

    def _declared(self, declared: Declared, depth: int) -> list[Route]:
        context, ev = self._context, self._context.ev
        given = self.children.get(declared.site) if is_nothing(declared.children) else None
        children = self.routes(given or declared.children, declared.site, depth + 1)
        routes = []
        for path in options_of(ev.known(as_written(declared.options.get(ev, "path")))):
            if isinstance(path, Lit):
                pattern = pattern_of(path.value) if isinstance(path.value, str) else None
                routes.append(route_of(context, declared, pattern, children))
            else:
                context.unreadable("path", path, (declared.site,))
        return routes

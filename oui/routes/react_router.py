"""React Router's routes, as objects or as JSX, from version 5 on."""

from collections.abc import Callable

from msgspec import Struct, structs

from oui.render.mounts import Mount
from oui.routes.context import Context
from oui.routes.elements import Shown
from oui.routes.paths import joined, segments
from oui.routes.tables import RouteTable, Tables, router_export
from oui.routes.tree import Chain, Route
from oui.values.calls import load_module
from oui.values.components import components_of, is_fragment
from oui.values.evaluator import Evaluator
from oui.values.functions import run_alone
from oui.values.loaders import load
from oui.values.model import (
    Arr,
    Element,
    External,
    Func,
    Lit,
    Missing,
    Obj,
    Shadowed,
    Site,
    Source,
    Unknown,
    Unsent,
    Value,
    as_written,
    is_nothing,
    options_of,
    possibilities,
)
from oui.values.namespaces import Namespace
from oui.values.objects import Table, props_of, written_object
from oui.values.operators import compute, truth_of

MAX_ROUTE_DEPTH = 64
MAX_ROUTES = 100_000

_ROUTE_KEYS = frozenset({"path", "index", "element", "Component", "lazy", "children"})
_SHOWING_KEYS = frozenset({"element", "Component", "lazy", "children"})


class _Where(Struct, frozen=True):
    """What a route's reading depends on in the routes around it."""

    parent: str = "/"
    depth: int = 0
    tables: tuple[Site, ...] = ()
    in_switch: bool = False
    is_descendant: bool = False


class ReactRouter:
    def __init__(self, context: Context, framework: Source | None = None) -> None:
        """`framework` is the `routes.ts` of an app in framework mode."""
        self._context = context
        self._framework = framework
        self._ev = context.ev
        self._tables = Tables(context.ev)
        self._count = 0

    def read_file(self, source: Source) -> list[Route]:
        found = self._tables.in_file(source) if self._tables.are_named_in(source) else []
        tables = [table for table in found if table.form != "route"]
        if not any(table.site.source is source for table in tables):
            if exported := self._exported_tables(source):
                return self._outermost(exported)
            found = found or self._tables.in_file(source)
            tables = [table for table in found if table.form != "route"] or found
        return self._outermost(tables)

    def _exported_tables(self, source: Source) -> list[RouteTable]:
        values = [self._ev.export(source, name) for name in source.module.exports]
        starred = [
            self._ev.export(source, name)
            for name in self._ev.program.export_names(source)
            if name not in source.module.exports
        ]
        return [
            RouteTable("router", value, Site(source, -1 - position))
            for position, value in enumerate(values + starred)
            if self._is_table(value)
        ]

    def _is_table(self, value: Value) -> bool:
        for option in possibilities(value):
            items = (
                [each for item in option.items for each in possibilities(item.value)]
                if isinstance(option, Arr)
                else [option]
            )
            for item in items:
                if isinstance(item, Obj) and isinstance(option, Arr):
                    keys = set(item.keys(self._ev).names)
                    if keys & _SHOWING_KEYS and len(keys & _ROUTE_KEYS) > 1:
                        return True
        return False

    def _outermost(self, tables: list[RouteTable]) -> list[Route]:
        """Read the tables, leaving out those that turn out to be mounted inside another."""
        context, read = self._context, []
        before, routed = context.diagnostics, context.routed
        for table in tables:
            context.diagnostics, context.routed = [], set()
            read.append((table, self.of_table(table, _Where()), context.diagnostics, context.routed))
        context.diagnostics, context.routed = before, routed
        routes: list[Route] = []
        inner = [self._tables_under(each[1]) if len(read) > 1 else set() for each in read]
        for position, (table, found, diagnostics, sites) in enumerate(read):
            others = [(other, inner[at]) for at, other in enumerate(read) if at != position]
            if not any(table.site in under or (sites and sites < other[3]) for other, under in others):
                routes += [structs.replace(route, conditional=(*route.conditional, table)) for route in found]
                context.diagnostics += diagnostics
                context.routed |= sites
        return routes

    def _tables_under(self, routes: list[Route] | tuple[Route, ...]) -> set[Site]:
        mounts = [mount for route in routes for chain in route.chains for mount in chain]
        own = {table.site for mount in mounts for table in self._tables.within(mount)}
        return own.union(*[self._tables_under(route.children) for route in routes])

    def of_table(self, table: RouteTable, where: _Where) -> list[Route]:
        where = structs.replace(where, tables=(*where.tables, table.site), in_switch=table.form == "switch")
        return self._routes(table.routes, table.site._replace(at=max(table.site.at, 0)), where)

    def of_value(self, routes: Value, site: Site) -> list[Route]:
        return self._routes(routes, site, _Where())

    def _routes(self, value: Value, site: Site, where: _Where, *around: Site) -> list[Route]:
        options = [option for option in possibilities(value) if truth_of(option) is not False]
        routes: list[Route] = []
        for option in options:
            found = self._routes_in(option, site, where, around)
            routes += found if len(options_of(value)) == 1 == len(options) else _conditional(found)
        return routes

    def _routes_in(self, value: Value, site: Site, where: _Where, around: tuple[Site, ...]) -> list[Route]:
        self._count += 1
        if where.depth > MAX_ROUTE_DEPTH or self._count > MAX_ROUTES:
            self._refuse(site)
            return []
        if isinstance(value, Arr):
            routes: list[Route] = []
            for item in value.items:
                found = self._routes(item.hint or item.value, item.site, where)
                routes += found if item.count == "one" else _conditional(found)
            return routes
        if isinstance(value, Element):
            return self._element(value, structs.replace(where, depth=where.depth + 1))
        if isinstance(value, Obj):
            written = written_object(value)
            return self._route(value, written.site if written else site, site, where)
        if not isinstance(value, Lit) and not is_nothing(value):
            self._context.unreadable("list of routes", value, site, *around)
        return []

    def _refuse(self, site: Site) -> None:
        if not any(each.code == "limit-exceeded" for each in self._context.diagnostics):
            message = f"There are more than {MAX_ROUTES:,} routes, or they nest more than {MAX_ROUTE_DEPTH} deep."
            fix = "Check for a list of routes that holds itself."
            self._context.diagnostics.append(self._ev.program.fault("limit-exceeded", site, message, fix))
        self._count = MAX_ROUTES

    def _element(self, element: Element, where: _Where) -> list[Route]:
        ev, props = self._ev, props_of(element)
        components = components_of(ev, ev.evaluate(element.node.tag, element.env), props)
        target = components[0].target if components else None
        name = router_export(target)
        if name == "Route":
            return self._route(props, element.site, element.site, where, is_jsx=True)
        if name == "Redirect":
            return []
        if isinstance(target, Func):
            # Version 5 lets a component such as `PrivateRoute` stand for the route that it returns.
            self._context.routed.add(element.site)
            returned = run_alone(ev, target, (props,))[0]
            return self._routes(returned, element.site, where)
        if isinstance(target, Unknown) and not is_fragment(target):
            if where.in_switch or target.fault:
                self._context.unreadable("element", target, element.site)
            return []
        return self._routes(props.get(ev, "children"), element.site, where)

    def _route(self, route: Obj, site: Site, listed: Site, where: _Where, is_jsx: bool = False) -> list[Route]:
        ev, context = self._ev, self._context
        context.routed.add(site)
        written = None if is_jsx else written_object(route)

        def sites(key: str) -> tuple[Site, Site, Site]:
            return (written.site_of(key) if written else site), site, listed

        paths = self._paths(route, sites("path"))
        if not paths:
            return []
        children = as_written(route.get(ev, "children"))
        is_v5 = is_jsx and (
            where.in_switch or any(not is_nothing(as_written(route.get(ev, key))) for key in ("component", "render"))
        )
        chains, redirects = self._shown(route, sites, is_v5)
        routes: list[Route] = []
        for path in paths:
            if is_v5:
                path = _v5_path(path, where)
            inner = _Where(joined(where.parent, path or "", where.is_descendant), where.depth + 1, where.tables)
            made = Route(
                path,
                tuple([chain for chain in chains if chain]),
                () if is_v5 else tuple(self._routes(children, sites("children")[0], inner, site)),
                index=truth_of(as_written(route.get(ev, "index"))) is not False,
                redirects=redirects,
                relative=where.is_descendant,
            )
            may_nest = (path or "").endswith("*") or (is_v5 and not truth_of(as_written(route.get(ev, "exact"))))
            routes += self._with_descendants(made, inner) if may_nest else [made]
        return routes

    def _paths(self, route: Obj, sites: tuple[Site, ...]) -> list[str | None]:
        given = route.get(self._ev, "path")
        if isinstance(given, Shadowed) and given.hint is None and not _is_placed(self._ev, route):
            self._context.unreadable("path", given, *sites)
            return []
        paths: list[str | None] = []
        for option in options_of(as_written(given)):
            for each in [item.value for item in option.items] if isinstance(option, Arr) else [option]:
                each = self._ev.known(each)
                if isinstance(each, Lit) and isinstance(each.value, str):
                    paths.append(each.value)
                elif (
                    is_nothing(each)
                    and not isinstance(each, Unknown)
                    and (isinstance(each, Missing) or _is_placed(self._ev, route))
                ):
                    paths.append(None)
                else:
                    self._context.unreadable("path", each, *sites)
        return paths

    def _shown(self, route: Obj, sites: Callable[[str], tuple[Site, ...]], is_v5: bool) -> tuple[list[Chain], bool]:
        ev = self._ev
        for key in ("component", "render", "children") if is_v5 else ("Component", "element", "lazy", "file"):
            value = as_written(route.get(ev, key))
            if all(is_nothing(option) and not isinstance(option, Unsent) for option in options_of(value)):
                continue
            shown = Shown(self._context, *sites(key))
            if key == "lazy":
                chains = self._lazy(value, shown)
            elif key == "file":
                chains = self._file(value, shown, sites(key)[0])
            elif key == "element" or (key == "children" and not isinstance(value, Func)):
                chains = shown.of_element(value)
            else:
                chains = shown.of_component(value)
            return chains, shown.redirects
        return [], False

    def _file(self, file: Value, shown: Shown, site: Site) -> list[Chain]:
        """In framework mode a route names its module. One with no default export only serves data."""
        if self._framework is None:
            return []
        relative = compute(lambda name: f"./{name}", [file], "a file's name")
        modules = options_of(
            load_module(self._ev, relative, site if site.source is self._framework else Site(self._framework, 0))
        )
        components = [self._ev.member(module, "default") for module in modules]
        return [chain for each in components if not isinstance(each, Missing) for chain in shown.of_component(each)]

    def _lazy(self, loader: Value, shown: Shown) -> list[Chain]:
        ev = self._ev
        if isinstance(loader, Obj):
            loaded = {key: load(ev, loader.get(ev, key)) for key in ("Component", "element")}
            return self.of_module(Table(loaded), shown)
        return [
            chain
            for each in options_of(loader)
            for module in options_of(load(ev, each))
            for chain in self.of_module(module, shown)
        ]

    def of_module(self, module: Value, shown: Shown) -> list[Chain]:
        ev = self._ev
        if not isinstance(module, Obj):
            return shown.of_component(ev.member(module, "Component") if isinstance(module, External) else module)
        for key in ("Component", "element", "default"):
            value = as_written(module.get(ev, key))
            if not all(is_nothing(option) for option in options_of(value)):
                return shown.of_element(value) if key == "element" else shown.of_component(value)
        if any(not is_nothing(module.get(ev, key)) for key in ("loader", "action", "clientLoader", "clientAction")):
            return []
        site = module.site if isinstance(module, Namespace) else None
        return shown.of_component(Unknown("a module with no `Component` or default export", site))

    def _with_descendants(self, route: Route, where: _Where) -> list[Route]:
        """Each branch whose component renders routes of its own becomes their layout."""
        plain: list[Chain] = []
        nested: list[Route] = []
        for chain in route.chains:
            children = self._descendants(chain[-1], where)
            if children is None:
                plain.append(chain)
                continue
            path = (route.path or "").removesuffix("*") or None
            nested.append(structs.replace(route, path=path, chains=(chain,), children=(*route.children, *children)))
        routes = [*nested, *([structs.replace(route, chains=tuple(plain))] if plain or not nested else [])]
        return routes if len(routes) == 1 else [each for route in routes for each in _conditional([route])]

    def _descendants(self, mount: Mount, where: _Where) -> list[Route] | None:
        tables = [table for table in self._tables.within(mount) if table.site not in where.tables]
        if not tables:
            return None
        where = structs.replace(where, is_descendant=True)
        read = [self.of_table(table, where) for table in tables]
        routes = read[0] if len(read) == 1 else [route for each in read for route in _conditional(each)]
        return routes if _has_index(routes) else _star_as_index(routes)


def _conditional(routes: list[Route]) -> list[Route]:
    condition = object()
    return [structs.replace(route, conditional=(*route.conditional, condition)) for route in routes]


def _is_placed(ev: Evaluator, route: Obj) -> bool:
    """Whether a route with no path is still of use."""
    return any(not is_nothing(as_written(route.get(ev, key))) for key in ("index", "children"))


def _v5_path(path: str | None, where: _Where) -> str:
    """With no path a route catches everything. A nested one spells out its parent's path, or builds on `match`."""
    if path is None:
        return "*"
    own, parent = segments(path), segments(where.parent)
    return "/".join(own[len(parent) :]) if parent and own[: len(parent)] == parent else path


def _has_index(routes: list[Route] | tuple[Route, ...]) -> bool:
    return any(
        _has_index(route.children) if route.path is None and not route.index else not segments(route.path or "")
        for route in routes
    )


def _star_as_index(routes: list[Route] | tuple[Route, ...]) -> list[Route]:
    return [
        structs.replace(route, path="", index=True)
        if segments(route.path or "") == ["*"]
        else structs.replace(route, children=tuple(_star_as_index(route.children)))
        if route.path is None
        else route
        for route in routes
    ]

"""React Router's routes, as objects or as JSX, from version 5 on."""

from functools import partial

from msgspec import Struct, structs

from oui.render.mounts import Mount, row_mark
from oui.routes import version5
from oui.routes.context import Context, Sites
from oui.routes.descendants import nested, with_descendants
from oui.routes.elements import showing_of
from oui.routes.paths import joined, relative_to
from oui.routes.route_modules import file_showing, lazy_showing
from oui.routes.tables import RouteTable, Tables
from oui.routes.tags import components_at, is_routers
from oui.routes.tree import MAX_ROUTE_DEPTH, NOTHING, REDIRECT, Route, Showing, alternatives, conditional
from oui.values.components import is_fragment
from oui.values.functions import run_alone
from oui.values.model import (
    Arr,
    Element,
    Func,
    Item,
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
from oui.values.objects import props_of, written_object
from oui.values.operators import truth_of

MAX_ROUTES = 100_000

SHOWING_KEYS = ("Component", "element", "lazy", "component", "file")


class _Where(Struct, frozen=True):
    """What a route's reading depends on in the routes around it. A leading `/` starts from `base`."""

    parent: str = "/"
    base: str = "/"
    depth: int = 0
    tables: tuple[Site, ...] = ()
    in_switch: bool = False


class ReactRouter:
    def __init__(self, context: Context, tables: Tables, routes_file: Source) -> None:
        self._context = context
        self._ev = context.ev
        self._tables = tables
        self._routes_file = routes_file
        self._count = 0
        self.descendant_tables: set[Site] = set()

    def read(self, table: RouteTable) -> list[Route]:
        return self._table(table, _Where())

    def _table(self, table: RouteTable, where: _Where) -> list[Route]:
        where = structs.replace(where, tables=(*where.tables, table.site), in_switch=table.form == "switch")
        routes = self._routes(table.routes, (table.site,), where)
        # A layout's menu may lead back to this table, whose pages' tables are not the layout's.
        self._tables.leave_out(self._context.routed)
        return nested(routes)

    def _routes(self, value: Value, sites: Sites, where: _Where) -> list[Route]:
        options = possibilities(value)
        branches = [self._option(each, sites, where) if truth_of(each) is not False else [] for each in options]
        return alternatives(branches)

    def _option(self, value: Value, sites: Sites, where: _Where) -> list[Route]:
        self._count += 1
        if where.depth > MAX_ROUTE_DEPTH or self._count > MAX_ROUTES:
            self._refuse(sites[0])
        elif isinstance(value, Arr):
            return [route for item in value.items for route in self._item(item, where)]
        elif isinstance(value, Element):
            return self._element(value, (value.site, sites[0]), structs.replace(where, depth=where.depth + 1))
        elif isinstance(value, Obj):
            written = written_object(value)
            return self._route(value, (written.site, sites[0]) if written else sites[:1], where)
        elif not isinstance(value, Lit) and not is_nothing(value):
            self._context.unreadable("list of routes", value, sites)
        return []

    def _item(self, item: Item, where: _Where) -> list[Route]:
        if item.hint is None and item.spread_at is not None and self._ev.program.is_waived(item.spread_at):
            return []
        routes = self._routes(item.hint or item.value, (item.site,), where)
        if routes:
            self._context.routed.add(row_mark(item.site))
        is_looped = item.count == "many" and item.hint is None
        if is_looped and len({each.path for each in routes}) > 1 and any(len(each.shows.chains) > 1 for each in routes):
            # All its paths and all its components are known, but not which goes with which.
            self._context.unreadable("component", Unknown("which turn of a loop adds it"), (item.site,))
            return []
        return routes if item.count == "one" else conditional(routes)

    def _refuse(self, site: Site) -> None:
        if not any(each.code == "limit-exceeded" for each in self._context.diagnostics):
            message = f"There are more than {MAX_ROUTES:,} routes, or they nest more than {MAX_ROUTE_DEPTH} deep."
            fix = "Check for a list of routes that holds itself."
            self._context.diagnostics.append(self._ev.program.fault("limit-exceeded", site, message, fix))
        self._count = MAX_ROUTES

    def _element(self, element: Element, sites: Sites, where: _Where) -> list[Route]:
        ev, props = self._ev, props_of(element)
        tag = next(iter(components_at(ev, element)), None)
        if tag is None or isinstance(tag.target, str) or is_fragment(tag.target) or is_routers(tag, "Switch"):
            return self._routes(props.get(ev, "children"), sites, where)
        if is_routers(tag, "Route"):
            return self._route(props, sites, where, where.in_switch or version5.is_version5(ev, element))
        if is_routers(tag, "Redirect"):
            source = props.get(ev, "from")
            path = source.value if isinstance(source, Lit) and isinstance(source.value, str) else None
            return [Route(version5.modern_path(path, where.parent), REDIRECT)] if where.in_switch else []
        # In version 5 any component may stand for a route: it returns one, or `<Switch>` goes by its `path`.
        self._context.routed.add(element.site)
        target = tag.target
        routes = self._routes(run_alone(ev, target, (props,))[0], sites, where) if isinstance(target, Func) else []
        if self._has(props, "path") and not any(route.shows.chains or route.children for route in routes):
            return self._route(props, sites, where, True)
        if isinstance(target, Unknown) and (where.in_switch or target.fault):
            self._context.unreadable("element", target, sites)
        return routes

    def _route(self, route: Obj, sites: Sites, where: _Where, is_v5: bool = False) -> list[Route]:
        self._context.routed.add(sites[0])
        paths = self._paths(route, _sites_of(route, "path", sites))
        shows = self._showing(route, sites, is_v5) if paths else NOTHING
        is_index = truth_of(self._get(route, "index")) is not False
        routes: list[Route] = []
        for path in paths:
            if is_v5:
                path = version5.modern_path(path, where.parent)
            elif path and path.startswith("/") and where.base != "/":
                path = relative_to(where.parent, joined(where.base, path.lstrip("/")))
            inner = _Where(joined(where.parent, path or ""), where.base, where.depth + 1, where.tables)
            children = [] if is_v5 else self._children(route, sites, inner)
            may_nest = (path or "").endswith("*") or (is_v5 and not truth_of(self._get(route, "exact")))
            nest = partial(self._with_descendants, where=inner, is_v5=is_v5) if may_nest else None
            routes.append(Route(path, shows, tuple(children), is_index, nest=nest))
        return routes

    def _children(self, route: Obj, sites: Sites, where: _Where) -> list[Route]:
        return self._routes(self._get(route, "children"), _sites_of(route, "children", sites)[:2], where)

    def _paths(self, route: Obj, sites: Sites) -> list[str | None]:
        given = route.get(self._ev, "path")
        needs_path = not (self._has(route, "index") or self._has(route, "children"))
        paths: list[str | None] = []
        for option in options_of(given if needs_path and _is_only_spread(given) else as_written(given)):
            for each in [item.value for item in option.items] if isinstance(option, Arr) else [option]:
                each = self._ev.known(each)
                if isinstance(each, Lit) and isinstance(each.value, str):
                    paths.append(each.value)
                elif isinstance(each, Missing) or (isinstance(each, Lit) and is_nothing(each) and not needs_path):
                    paths.append(None)
                else:
                    self._context.unreadable("path", each, sites)
        return paths

    def _showing(self, route: Obj, sites: Sites, is_v5: bool) -> Showing:
        for key in version5.SHOWING_KEYS if is_v5 else SHOWING_KEYS:
            value = self._get(route, key)
            if all(is_nothing(option) and not isinstance(option, Unsent) for option in options_of(value)):
                continue
            sites = _sites_of(route, key, sites)
            if key == "lazy":
                return lazy_showing(self._context, value, sites)
            if key == "file":
                return file_showing(self._context, value, self._routes_file, sites)
            return showing_of(self._context, [value], sites)
        if self._has(route, "children"):
            return NOTHING
        if _is_only_spread(element := route.get(self._ev, "element")):
            self._context.unreadable("component", element, sites)
        # A loader with nothing to show can only redirect.
        return REDIRECT if self._has(route, "loader") else NOTHING

    def _with_descendants(self, route: Route, where: _Where, is_v5: bool) -> list[Route]:
        where = structs.replace(where, base=joined(where.parent, ""))

        def routes_of(mount: Mount) -> list[Route] | None:
            tables = [table for table in self._tables.within(mount) if table.site not in where.tables]
            self.descendant_tables.update(table.site for table in tables)
            return alternatives([self._table(table, where) for table in tables]) if tables else None

        # At the top of a version 5 app, the route with no path is the answer to unknown addresses.
        return with_descendants(route, routes_of, star_is_index=not (is_v5 and where.base == "/"))

    def _get(self, route: Obj, key: str) -> Value:
        return as_written(route.get(self._ev, key))

    def _has(self, route: Obj, key: str) -> bool:
        return not is_nothing(self._get(route, key))


def _sites_of(route: Obj, key: str, sites: Sites) -> Sites:
    """A fault in an object is reported at its property, and one in JSX at the element."""
    written = written_object(route)
    return (written.site_of(key), *sites) if written and not written.is_props and written.site == sites[0] else sites


def _is_only_spread(value: Value) -> bool:
    """Whether a key is not written, and an unreadable spread may set it."""
    return isinstance(value, Shadowed) and value.hint is None

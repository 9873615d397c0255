"""Which of the tables that a routes file holds or leads to are React Router's outermost ones."""

from collections.abc import Iterable
from functools import cached_property

from oui.routes.context import Context
from oui.routes.react_router import SHOWING_KEYS, ReactRouter
from oui.routes.tables import RouteTable, Tables
from oui.routes.tree import Route, alternatives
from oui.values.evaluator import Evaluator
from oui.values.functions import run_alone
from oui.values.model import Arr, Func, Obj, Site, Source, Value, possibilities

_CONTENT_KEYS = frozenset({*SHOWING_KEYS, "children"})
_ROUTE_KEYS = _CONTENT_KEYS | {"path", "index"}


class _Read:
    """One table, read as if it were the outermost."""

    def __init__(self, context: Context, tables: Tables, source: Source, table: RouteTable) -> None:
        self.table = table
        self.context = Context(context.ev, context.wrappers)
        self._tables = tables
        self._router = ReactRouter(self.context, tables, source)
        self.routes = self._router.read(table)

    def renders(self, table: RouteTable) -> bool:
        """Its descendant routes are known already, which nearly always spares a walk of every page."""
        return table.site in self._router.descendant_tables or table.site in self._rendered_tables

    def holds(self, other: "_Read") -> bool:
        return self.renders(other.table) or (bool(other.context.routed) and other.context.routed < self.context.routed)

    @cached_property
    def _rendered_tables(self) -> set[Site]:
        return _tables_under(self._tables, self.routes)


def read_routes_file(context: Context, source: Source) -> list[Route]:
    tables = Tables(context.ev)
    candidates = _candidates(context.ev, tables, source)
    if len(candidates) == 1:
        return ReactRouter(context, tables, source).read(candidates[0])
    read: list[_Read] = []
    for table in candidates:
        if not any(each.renders(table) for each in read):
            read.append(_Read(context, tables, source, table))
    outermost = [each for each in read if not any(other.holds(each) for other in read if other is not each)]
    for each in outermost:
        context.diagnostics += each.context.diagnostics
        context.routed |= each.context.routed
    return alternatives([each.routes for each in outermost])


def _candidates(ev: Evaluator, tables: Tables, source: Source) -> list[RouteTable]:
    """The tables written in the file, else those that it exports, else those in the components that it renders."""
    found = tables.in_file(source) if tables.are_named_in(source) else []
    is_written_here = any(table.site.source is source and table.form != "route" for table in found)
    if not is_written_here and (exported := _exported_tables(ev, source)):
        return exported
    found = found or tables.in_file(source)
    whole = [table for table in found if table.form != "route"]
    loose = [table for table in found if table.form == "route"]
    # Tables further down belong to the pages of the `<Route>`s that are written here.
    return whole if is_written_here else [each for each in loose if each.site.source is source] + whole or loose


def _tables_under(tables: Tables, routes: Iterable[Route]) -> set[Site]:
    found: set[Site] = set()
    for route in routes:
        mounts = [mount for chain in route.shows.chains for mount in chain]
        found.update(table.site for mount in mounts for table in tables.within(mount))
        found |= _tables_under(tables, route.children)
    return found


def _exported_tables(ev: Evaluator, source: Source) -> list[RouteTable]:
    """Lists of routes; or, when there are none, single routes and the lists that functions return."""
    names = dict.fromkeys([*source.module.exports, *ev.program.export_names(source)])
    values = [ev.export(source, name) for name in names]
    found = [value for value in values if _is_table(ev, value)]
    if not found:
        functions = [each for each in values if isinstance(each, Func) and not _is_component(each)]
        returned = [run_alone(ev, each, None)[0] for each in functions]
        found = [each for each in returned if _is_table(ev, each)] + [each for each in values if _is_route(ev, each)]
    return [RouteTable("router", value, Site(source, 0)) for value in found]


def _is_component(function: Func) -> bool:
    return function.label is not None and function.label.name[:1].isupper()


def _is_table(ev: Evaluator, value: Value) -> bool:
    lists = [each for each in possibilities(value) if isinstance(each, Arr)]
    return any(_is_route(ev, row) for rows in lists for item in rows.items for row in possibilities(item.value))


def _is_route(ev: Evaluator, value: Value) -> bool:
    keys = set(value.keys(ev).names) if isinstance(value, Obj) else set()
    return bool(keys & _CONTENT_KEYS) and len(keys & _ROUTE_KEYS) > 1

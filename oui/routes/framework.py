"""React Router's framework mode: a `routes.ts` that names modules, under the `root` module beside it."""

from oui.disk import parent
from oui.routes.context import Context
from oui.routes.files import exported_showing, imports_from, scripts_in, source_at
from oui.routes.react_router import ReactRouter
from oui.routes.tables import RouteTable, Tables
from oui.routes.tree import Route, framed
from oui.values.model import Obj, Site, Source
from oui.values.react_router import FILES_PACKAGE, FRAMEWORK_PACKAGE


def is_routes_file(context: Context, source: Source) -> bool:
    if imports_from(source, FRAMEWORK_PACKAGE, FILES_PACKAGE):
        return True
    # With plain objects it imports only a type, which leaves no trace.
    scripts = scripts_in(context.ev.program.disk, parent(source.path))
    if scripts.get("routes") != source.path or "root" not in scripts:
        return False
    first = context.ev.member(context.ev.export(source, "default"), "0")
    return isinstance(first, Obj) and "file" in first.keys(context.ev).names


def read(context: Context, source: Source) -> list[Route]:
    ev = context.ev
    table = RouteTable("router", ev.export(source, "default"), Site(source, 0))
    routes = ReactRouter(context, Tables(ev), source).read(table)
    path = scripts_in(ev.program.disk, parent(source.path)).get("root")
    if path is None:
        return routes
    root = source_at(context, path)
    exports = [name for name in ("Layout", "default") if name in root.module.exports]
    return framed([exported_showing(context, root, "Root", name) for name in exports], routes)

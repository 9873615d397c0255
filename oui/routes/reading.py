"""Recognises the router from what the config's `routes` names, and reads its routes."""

from msgspec import Struct

from oui.diagnostics import Diagnostic, Place, has_errors
from oui.disk import join, parent
from oui.inputs.records import Config
from oui.routes import framework, nextjs, tanstack
from oui.routes.context import Context
from oui.routes.evaluation import RouteEvaluator
from oui.routes.files import imports_from, scripts_in, source_at
from oui.routes.routes_file import read_routes_file
from oui.routes.sitemap import Sitemap, sitemap_of
from oui.routes.tree import Route
from oui.syntax.records import Imported
from oui.values.evaluator import Evaluator
from oui.values.model import Site, Source, Unknown
from oui.values.program import Program

_NO_ROUTES_FIX = "Point `routes` at the file that declares them, or at the folder of a router that goes by files."


class Routing(Struct, frozen=True):
    """`routed` are the sites of the route table. It is not `complete` if some route could not be read."""

    sitemap: Sitemap
    routed: frozenset[Site]
    complete: bool


def read_routes(ev: Evaluator, config: Config) -> Routing:
    """Problems are reported to the evaluator's program."""
    program = ev.program
    context = Context(RouteEvaluator(program, ev.messages), frozenset(config.route_wrappers))
    path = program.disk.real(join(config.root, config.routes))
    routes = _in_folder(context, path) if program.disk.is_folder(path) else _in_file(context, program.source(path))
    for diagnostic in context.diagnostics:
        program.report(diagnostic)
    sitemap = sitemap_of(routes)
    has_addresses = sitemap.pages or any(layout.alone for layout in sitemap.layouts)
    if not has_addresses and not has_errors(program.diagnostics):
        place = Place(program.disk.relative(path))
        program.report(Diagnostic("no-routes", place, "No page is routed here.", _NO_ROUTES_FIX))
    return Routing(sitemap, frozenset(context.routed), not has_errors(program.diagnostics))


def _in_file(context: Context, source: Source) -> list[Route]:
    if framework.is_routes_file(context, source):
        return framework.read(context, source)
    is_tanstack = imports_from(source, tanstack.PACKAGE) or "routeTree" in source.module.exports
    routes = (tanstack.read_from(context, source) if is_tanstack else []) or read_routes_file(context, source)
    if not routes:
        _report_why_empty(context.ev.program, source)
    return routes


def _report_why_empty(program: Program, source: Source) -> None:
    """The routes may lie in a part that does not parse, or need a router that does not resolve."""
    program.damage(source)
    for index in sorted({each for each in source.module.mentions if each >= 0}):
        node = source.module.variables[index].value
        if isinstance(node, Imported) and node.specifier.startswith(("react-router", "@tanstack/", "@react-router/")):
            found = program.imported(source, node)
            if isinstance(found, Unknown) and found.fault is not None:
                program.report(found.fault)


def _in_folder(context: Context, folder: str) -> list[Route]:
    disk = context.ev.program.disk
    for home in [folder, parent(folder)] if folder.endswith("/routes") else [folder]:
        path = scripts_in(disk, home).get("routes")
        if path and framework.is_routes_file(context, source := source_at(context, path)):
            return framework.read(context, source)
    if tanstack.is_routes_folder(context, folder):
        return tanstack.read_files(context, folder)
    return nextjs.read_folder(context, folder)

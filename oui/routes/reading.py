"""Recognises the router from what the config's `routes` names, and reads its routes."""

from msgspec import Struct

from oui.diagnostics import Diagnostic, Place, has_errors
from oui.disk import join, parent
from oui.inputs.records import Config
from oui.routes import nextjs, tanstack
from oui.routes.context import Context
from oui.routes.files import exported_chains, script_stem, scripts_under
from oui.routes.react_router import ReactRouter
from oui.routes.sitemap import Sitemap, sitemap_of
from oui.routes.tree import Route
from oui.syntax.records import Imported
from oui.values.evaluator import Evaluator
from oui.values.model import Site, Source
from oui.values.react_router import FRAMEWORK_PACKAGE


class Routing(Struct, frozen=True):
    """`routed` are the sites of the route table. It is not `complete` if some route could not be read."""

    sitemap: Sitemap
    routed: frozenset[Site]
    complete: bool


def read_routes(ev: Evaluator, config: Config) -> Routing:
    """Problems are reported to the evaluator's program."""
    program, context = ev.program, Context(ev, frozenset(config.route_wrappers))
    path = program.disk.real(join(config.root, config.routes))
    routes = _in_folder(context, path) if program.disk.is_folder(path) else _in_file(context, program.source(path))
    for diagnostic in context.diagnostics:
        program.report(diagnostic)
    sitemap = sitemap_of(routes)
    if (
        not sitemap.pages
        and not any(layout.alone for layout in sitemap.layouts)
        and not has_errors(program.diagnostics)
    ):
        fix = "Point `routes` at the file that declares them, or at the folder of a router that goes by files."
        program.report(Diagnostic("no-routes", Place(program.disk.relative(path)), "No page is routed here.", fix))
    return Routing(sitemap, frozenset(context.routed), not has_errors(program.diagnostics))


def _imports(source: Source, package: str) -> bool:
    imported = [each.value for each in source.module.variables if isinstance(each.value, Imported)]
    return any(each.specifier == package or each.specifier.startswith(f"{package}/") for each in imported)


def _in_file(context: Context, source: Source) -> list[Route]:
    if _imports(source, FRAMEWORK_PACKAGE) or _imports(source, "@react-router/fs-routes"):
        return _framework(context, source)
    if _imports(source, tanstack.PACKAGE) or source.path.rpartition("/")[2].startswith("routeTree.gen."):
        generated = tanstack.generated_from(context, Site(source, 0))
        if routes := tanstack.read_files(context, generated) if generated else tanstack.read_code(context, source):
            return routes
    routes = ReactRouter(context).read_file(source)
    if not routes:
        context.ev.program.damage(source)
    return routes


def _framework(context: Context, source: Source) -> list[Route]:
    routes = ReactRouter(context, source).of_value(context.ev.export(source, "default"), Site(source, 0))
    folder, program = parent(source.path), context.ev.program
    for root in [f"{folder}/{name}" for name in program.disk.names(folder) if script_stem(name) == "root"][:1]:
        for export in ("default", "Layout"):
            if export in program.source(root).module.exports:
                routes = [Route(None, exported_chains(context, root, "Root", export)[0], tuple(routes))]
    return routes


def _in_folder(context: Context, folder: str) -> list[Route]:
    program = context.ev.program
    scripts = list(scripts_under(program.disk, folder, nextjs.PAGE_ENDINGS))
    top = {parts[0]: path for parts, path in scripts if len(parts) == 1}
    if "routes" in top and _imports(source := program.source(top["routes"]), FRAMEWORK_PACKAGE):
        return _framework(context, source)
    if "__root" in top:
        return tanstack.read_files(context, folder)
    has_pages = any(parts[-1] == "page" for parts, _ in scripts)
    if has_pages and (not folder.endswith("/pages") or "layout" in top):
        return nextjs.read_app_router(context, folder)
    if any(_imports(program.source(path), tanstack.PACKAGE) for _, path in scripts[:8] if script_stem(path)):
        return tanstack.read_files(context, folder)
    return nextjs.read_pages_router(context, folder)

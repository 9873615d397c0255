"""The stages of a run, in order."""

from collections.abc import Callable, MutableMapping
from contextlib import ExitStack
from functools import partial

from msgspec import Struct

from oui.diagnostics import CannotRun, Diagnostic, has_errors, in_order
from oui.disk import Disk, join
from oui.inputs.app_catalogs import AppCatalogs
from oui.inputs.fit import TypeFit
from oui.inputs.mappings import load_mappings
from oui.inputs.messages import load_messages
from oui.inputs.openapi import load_api
from oui.inputs.packages import load_design_systems
from oui.inputs.records import Api, Config, DesignSystem, Kind, Mapping, Room
from oui.inputs.rooms import distinct_rooms, package_rooms
from oui.modules.resolver import Resolver
from oui.output.bound import bound_files
from oui.output.documents import build_documents
from oui.pages.analysis import Given, assemble
from oui.pages.elements import PageReader, is_wanted, may_render
from oui.pages.libraries import Libraries
from oui.pages.model import App
from oui.pages.nav import read_nav
from oui.pages.screens import Surveyed, survey_screens
from oui.pages.survey import Request, Survey, Surveyor
from oui.pipeline.earlier import Earlier
from oui.render.relevance import Relevance
from oui.render.renderer import Renderer
from oui.render.sieve import Sieve
from oui.result import KNOWLEDGE_FILE, MANIFEST_FILE, ListedRoute, Result, RouteListing, Stats
from oui.routes.reading import Routing, read_routes
from oui.routes.tables import may_hold_a_table
from oui.syntax.records import Module
from oui.values.evaluator import Evaluator
from oui.values.program import Program


class Workbench(Struct, frozen=True):
    """What a run works with. `load` gives a source file's records, and `remembered` keeps TypeScript's answers."""

    config: Config
    disk: Disk
    resolver: Resolver
    load: Callable[[str], Module]
    survey_all: Callable[[Surveyor, list[Request]], list[Survey]]
    earlier: Earlier
    remembered: MutableMapping[str, bytes]
    progress: Callable[[str], None]


class Analysis(Struct, frozen=True):
    """All that was found. It is not `repeatable` if it rests on something that `disk` did not see."""

    app: App
    screens: list[Surveyed]
    routing: Routing
    ev: Evaluator
    libraries: Libraries
    mappings: tuple[Mapping, ...]
    kinds: dict[str, Kind]
    api: Api | None
    diagnostics: list[Diagnostic]
    repeatable: bool


MakeReader = Callable[[Config, Libraries], PageReader]

_Systems = tuple[tuple[DesignSystem, ...], dict[str, Kind], list[Diagnostic]]
_Mappings = tuple[tuple[Mapping, ...], list[Diagnostic]]
_Rooms = tuple[tuple[Room, ...], list[Diagnostic]]
_Api = tuple[Api | None, list[Diagnostic]]


def analyse(bench: Workbench, check_types: bool = True, make_reader: MakeReader | None = None) -> Analysis:
    config, disk, resolver, reuse = bench.config, bench.disk, bench.resolver, bench.earlier.reuse
    with ExitStack() as node_processes:
        catalogs = node_processes.enter_context(AppCatalogs(config, disk, resolver))
        systems, kinds, diagnostics = reuse("systems", _Systems, lambda: load_design_systems(config, disk, resolver))
        tables_known = all(system.controls is not None for system in systems)
        mappings, problems = reuse(
            "mappings", _Mappings, lambda: load_mappings(config, disk, resolver, kinds, kinds_known=tables_known)
        )
        diagnostics += problems
        fit = node_processes.enter_context(
            TypeFit(config, disk, resolver, mappings if check_types else (), bench.remembered)
        )
        rooms, problems = reuse("rooms", _Rooms, lambda: package_rooms(config, disk, resolver))
        diagnostics += problems
        libraries = Libraries(config, resolver, systems, mappings, rooms)

        bench.progress("Reading the routes")
        ev, routing = _routes(bench, libraries, mappings)
        nav = read_nav(ev, config)
        bench.progress("Reading the pages")
        relevance = Relevance(ev.program, True, is_wanted, Sieve(ev.program, may_render, is_relied_on=True))
        reader = (make_reader or PageReader)(config, libraries)
        renderer = Renderer(ev, reader, relevance, routing.routed)
        screens = survey_screens(ev, partial(bench.survey_all, Surveyor(renderer)), config, routing.sitemap)

        bench.progress("Checking the bindings")
        app_rooms, problems = catalogs.rooms()
        diagnostics += [*problems, *distinct_rooms([*rooms, *app_rooms])[1]]
        api, problems = reuse("api", _Api, lambda: load_api(config, disk, resolver))
        app, found = assemble(ev.program, Given(config, api, rooms, app_rooms), routing, screens, nav)
        diagnostics += [*problems, *found, *ev.program.diagnostics, *fit.diagnostics()]
    _refuse_broken_setup(resolver)
    repeatable = fit.repeatable and not config.app_catalogs
    return Analysis(app, screens, routing, ev, libraries, mappings, kinds, api, diagnostics, repeatable)


def write_up(bench: Workbench, analysis: Analysis) -> Result:
    config, app = bench.config, analysis.app
    bench.progress("Writing the manifest")
    documents = build_documents(app, analysis.kinds, analysis.api, config.file, bench.earlier.texts)
    diagnostics = in_order([*analysis.diagnostics, *documents.diagnostics])
    files = {path: text for mapping in analysis.mappings for path, text in bound_files(mapping, bench.disk).items()}
    stats = Stats(
        pages=sum(screen.kind == "page" for screen in app.screens),
        actions=documents.action_count,
        rooms=len(app.rooms),
        unbound_pages=sum(screen.unbound for screen in app.screens),
        bound_modules=sum(bool(mapping.controls) for mapping in analysis.mappings),
    )
    if has_errors(diagnostics):
        return Result(None, diagnostics, files, stats, app.tier2)
    for name, text in ((MANIFEST_FILE, documents.manifest_text), (KNOWLEDGE_FILE, documents.knowledge_text)):
        files[bench.disk.relative(join(config.root, f"{config.out}/{name}"))] = text
    return Result(documents.build_id, diagnostics, files, stats, app.tier2)


def route_listing(bench: Workbench) -> RouteListing:
    config, disk, resolver = bench.config, bench.disk, bench.resolver
    # The tables are not needed, only where each package's source ends.
    systems = [DesignSystem(name, resolver.find_package(name, config.root), {}) for name in config.design_system]
    mappings = load_mappings(config, disk, resolver, {}, kinds_known=False)[0]
    libraries = Libraries(config, resolver, systems, mappings, package_rooms(config, disk, resolver)[0])
    ev, routing = _routes(bench, libraries, mappings)
    sitemap = routing.sitemap
    _refuse_broken_setup(resolver)
    listed = [
        ListedRoute(path, each.name, disk.relative(each.mounts[0].home.path), each.kind)
        for each in (*sitemap.pages, *sitemap.layouts)
        for path in (each.routes if each.kind == "page" else each.alone)
    ]
    return RouteListing(
        tuple(sorted(listed, key=lambda each: (each.path, each.component))), in_order(ev.program.diagnostics)
    )


def _routes(bench: Workbench, libraries: Libraries, mappings: tuple[Mapping, ...]) -> tuple[Evaluator, Routing]:
    """What files do to one another's values must be known before any value is read.

    A router that goes by files finds its own as it reads. If one of those changes a value, the reading starts again.
    """
    config, disk = bench.config, bench.disk
    named = [config.routes, *config.nav, *[entry.module for entry in config.shell]]
    roots = set(filter(disk.is_file, [disk.real(join(config.root, name)) for name in named]))
    while True:
        ev = _evaluator(bench, libraries, mappings)
        for root in sorted(roots):
            ev.program.source(root)
        known = len(ev.program.carried_writes)
        routing = read_routes(ev, config)
        if len(ev.program.carried_writes) == known:
            return ev, routing
        roots = ev.program.roots


def _evaluator(bench: Workbench, libraries: Libraries, mappings: tuple[Mapping, ...]) -> Evaluator:
    config, disk, resolver = bench.config, bench.disk, bench.resolver
    messages, problems = load_messages(config, disk)
    if problems:
        raise CannotRun(problems)
    _refuse_broken_setup(resolver)
    for mapping in mappings:
        resolver.expect_file(mapping.module)
    boundaries, tests = libraries.boundaries(config.root), (may_hold_a_table, may_render)
    program = Program(disk, resolver, bench.load, boundaries, libraries.person_only, tests, bench.earlier.skims)
    return Evaluator(program, messages)


def _refuse_broken_setup(resolver: Resolver) -> None:
    """With a tsconfig or package.json that cannot be read, every import would be in doubt."""
    if resolver.diagnostics:
        raise CannotRun(resolver.diagnostics)

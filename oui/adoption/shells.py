"""Finds the components that show controls around the router, which are on no screen until `shell` lists them."""

import re
from collections.abc import Hashable, Iterator

from msgspec import Struct

from oui.adoption.imports import ImportGraph
from oui.adoption.inventory import Inventory
from oui.adoption.records import Choice
from oui.adoption.routing import is_test
from oui.disk import join
from oui.inputs.records import Config, ShellEntry
from oui.pages.elements import PageReader, is_wanted
from oui.pages.findings import GAPS, Bound, Excused, Problem, UsesMapped
from oui.pages.libraries import Libraries
from oui.pages.survey import Request, Survey, Surveyor
from oui.pipeline.depth import recursing_deeply
from oui.pipeline.stages import Analysis
from oui.render.mounts import Mount, bare_element, mount_of
from oui.render.readings import Finding, Reading
from oui.render.relevance import Relevance
from oui.render.renderer import Renderer
from oui.render.steps import Steps
from oui.render.tour import Tour
from oui.render.walk import Walk
from oui.routes import tanstack
from oui.routes.sitemap import distinct_names
from oui.values.components import Component, components_of, may_be_component
from oui.values.invocation import Invocation
from oui.values.model import Element, External, Func, Obj, Site, Source
from oui.values.namespaces import name_for_module
from oui.values.objects import Table
from oui.values.react_router import BROWSER_PACKAGES

_ROUTERS = frozenset({*BROWSER_PACKAGES, tanstack.PACKAGE})
_SHOW_ROUTES = frozenset({"RouterProvider", "Routes", "Switch", "useRoutes"})
_ROUTES_SHOWN = Finding()
_PROVIDER_TAG = re.compile(r"<RouterProvider\b")


class Shell(Struct, frozen=True):
    """`name` is the frame's."""

    entry: ShellEntry
    name: str
    survey: Survey

    @property
    def has_more_than_gaps(self) -> bool:
        """Whether it holds a binding or a fault, which only a whole run can judge."""
        survey = self.survey
        is_at_fault = any(each.code not in (*GAPS, "uncontrolled") for each in survey.problems)
        is_checked = any(not isinstance(each, UsesMapped) for each in survey.others)
        return is_at_fault or is_checked or bool(survey.ways or survey.displays or survey.rooms)


def _shows_routes(target: object) -> bool:
    return isinstance(target, External) and target.package in _ROUTERS and ".".join(target.names) in _SHOW_ROUTES


class _ShellReader(PageReader):
    """Also notes where the routes are shown, and keeps the app's components that each file renders."""

    def __init__(self, config: Config, libraries: Libraries) -> None:
        super().__init__(config, libraries)
        self.rendered_in: dict[Source, list[Component]] = {}

    def app_component(self, walk: Walk, component: Component, element: Element, props: Obj) -> None:
        super().app_component(walk, component, element, props)
        self.rendered_in.setdefault(element.site.source, []).append(component)

    def leaf(self, walk: Walk, component: Component, element: Element, props: Obj) -> Steps | None:
        if not _shows_routes(component.target):
            return super().leaf(walk, component, element, props)
        walk.note(_ROUTES_SHOWN)
        return None

    def library_call(self, walk: Walk, callee: External, call: Invocation) -> bool:
        if not _shows_routes(callee):
            return super().library_call(walk, callee, call)
        walk.note(_ROUTES_SHOWN)
        return True


@recursing_deeply
def choose_shells(
    inventory: Inventory, graph: ImportGraph, config: Config, analysis: Analysis
) -> tuple[Choice, list[Shell]]:
    search = _Search(config, analysis)
    search.climb(inventory, graph, join(config.root, config.routes))
    shells, left = search.fewest()
    places = sorted(analysis.ev.program.place(site) for site in left)
    notes = [
        f"{place.file}:{place.line} has a control around the router, and no exported component holds it. "
        "Move it into one, and list that in `shell`."
        for place in places
    ]
    why = "they hold controls around the router" if shells else "no exported component has controls around the router"
    return Choice("shell", tuple(each.name for each in shells), why, tuple(notes)), shells


class _Search:
    def __init__(self, config: Config, analysis: Analysis) -> None:
        self._analysis, self._ev = analysis, analysis.ev
        self._reader = _ShellReader(config, analysis.libraries)
        relevance = Relevance(self._ev.program, True, lambda export: is_wanted(export) or _shows_routes(export))
        self._renderer = Renderer(self._ev, self._reader, relevance, analysis.routing.routed)
        self._candidates: dict[Hashable, tuple[ShellEntry, Mount]] = {}
        self._in_entry_files: set[Site] = set()

    def climb(self, inventory: Inventory, graph: ImportGraph, routes: str) -> None:
        """From the routes up through the files that show them or pass them on, to the one that starts the app."""
        disk = inventory.disk
        pending = [routes] if disk.is_file(routes) else []
        pending += [path for path, text in inventory.scripts.items() if path != routes and _PROVIDER_TAG.search(text)]
        for path in pending:  # grows as it is walked
            if path != routes and is_test(disk, path):
                continue
            source = self._ev.program.source(disk.real(path))
            exported = list(self._exported(source))
            hosts = [each for each in exported if _ROUTES_SHOWN in self._found(self._renderer.read_mount(each[1]))]
            self._add(hosts)
            if not self._read_entry_file(source) and (hosts or not exported or path == routes):
                pending += [each for each in graph.importers(path) if each not in pending]

    def _read_entry_file(self, source: Source) -> bool:
        """Whether its statements render the app. What they put beside the routes, such as a provider, may be listed."""
        found = self._found(self._renderer.read_top_level(source, ()))
        if _ROUTES_SHOWN not in found:
            return False
        self._in_entry_files.update(each.site for each in found if isinstance(each, Problem) and each.code in GAPS)
        self._in_entry_files.update(each.binding.where.site for each in found if isinstance(each, Bound))
        for component in list(self._reader.rendered_in.get(source, ())):
            used = mount_of(self._ev, component, bare_element(Site(source, 0)))
            self._add([each for each in self._exported(used.home) if each[1].identity == used.identity])
        return True

    def _add(self, exported: list[tuple[ShellEntry, Mount]]) -> None:
        for entry, mount in exported:
            self._candidates.setdefault(mount.identity, (entry, mount))

    def _exported(self, source: Source) -> Iterator[tuple[ShellEntry, Mount]]:
        ev = self._ev
        for name in [name for name in source.module.exports if name == "default" or name[0].isupper()]:
            for component in components_of(ev, ev.export(source, name), Table({}))[:1]:
                if isinstance(component.target, Func) and may_be_component(component.target):
                    entry = ShellEntry(ev.program.disk.relative(source.path), name)
                    yield entry, mount_of(ev, component, bare_element(Site(source, 0)))

    def _found(self, reading: Reading) -> list[Finding]:
        tour: Tour[None] = Tour(self._renderer, lambda context, steps: None)
        return [found for found, *_ in tour.of(reading, None)]

    def fewest(self) -> tuple[list[Shell], set[Site]]:
        """Those that hold the most, the innermost of equals; then the controls that none of them holds."""
        surveyor, screens = Surveyor(self._renderer), self._analysis.screens
        surveyed = [
            (*each, surveyor.survey(Request("", (), (each[1],), frozenset()))) for each in self._candidates.values()
        ]
        routed = {mount.identity for screen in screens for mount in screen.mounts}
        taken = [screen.name for screen in screens if not screen.leaves_no_trace]
        first_address = min((each.path for each in self._analysis.app.addresses), default="*")
        shells: list[Shell] = []
        held: set[Site] = set()
        for entry, mount, survey in sorted(surveyed, key=lambda each: -len(_controls(each[2]))):
            is_on_a_screen = any(set() < survey.rendered <= screen.survey.rendered for screen in screens)
            if _controls(survey) <= held or mount.identity in routed or is_on_a_screen:
                continue
            held |= _controls(survey)
            name = entry.export if entry.export != "default" else mount.name or name_for_module(f"/{entry.module}", "")
            taken += distinct_names([(name, first_address)], taken)
            shells.append(Shell(entry, taken[-1], survey))
        on_screens = {site for screen in screens for site in _controls(screen.survey)}
        return shells, self._in_entry_files - held - on_screens


def _controls(survey: Survey) -> set[Site]:
    return {
        *[each.site for each in survey.gaps],
        *[each.bound.binding.where.site for each in survey.ways],
        *[each.binding.where.site for each, _ in survey.displays],
        *[each.site for each in survey.others if isinstance(each, Excused)],
    }

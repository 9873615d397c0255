"""Finds the file or folder that gives the whole app's routes, and the wrappers around their elements."""

import re
from collections.abc import Sequence

from msgspec import Struct, structs

from oui.adoption.imports import ImportGraph
from oui.adoption.inventory import Inventory
from oui.adoption.layout import elsewhere
from oui.adoption.records import Choice, Undecided
from oui.diagnostics import has_errors
from oui.disk import Disk, join, parent
from oui.inputs.records import Config
from oui.pages.screens import Surveyed
from oui.pipeline import list_routes
from oui.pipeline.depth import recursing_deeply
from oui.render.mounts import Mount
from oui.routes import tanstack
from oui.routes.files import script_stem
from oui.routes.tables import Tables
from oui.values.evaluator import Evaluator
from oui.values.model import Func
from oui.values.react_router import FRAMEWORK_PACKAGE

MAX_READ = 24

_JOINTS_READ = 3
_FRAMEWORK_MODULES = frozenset({f"{FRAMEWORK_PACKAGE}/routes", "@react-router/fs-routes"})
_ROUTER = re.compile(r"create(?:Browser|Hash|Memory|Static)Router\b")
_TANSTACK_ROUTER = re.compile(r"createRouter\b")
_TABLE = re.compile(r"<(?:\w+\.)?Routes?[\s>]|useRoutes\(|\bRoutes? as ")
_ROUTE_PATH = re.compile(r"path\s*:")
_ROUTE_SHOWS = re.compile(r"\b(?:element|Component|lazy)\s*[:(]")
_TEST_FOLDER = re.compile(r"(?i)(?:^|/)(?:tests?|testing|test-?utils?|mocks?|stories)[/.]")
_FLAG = "Name the file that holds them, or the folder of a router that goes by files, with `--routes PATH`."


class _Reading(Struct, frozen=True):
    routes: str
    addresses: frozenset[str]
    files: frozenset[str]
    is_whole: bool


def candidates(inventory: Inventory) -> list[str]:
    """What may hold the routes, the likeliest first."""
    disk = inventory.disk
    folders = [parent(path) for path in inventory.scripts if script_stem(path.rpartition("/")[2]) == "__root"]
    if "next" in inventory.used_packages:
        # Next.js looks in `src` only when the root has neither folder.
        at_root, in_src = ([join(disk.root, base + name) for name in ("app", "pages")] for base in ("", "src/"))
        folders += list(filter(disk.is_folder, at_root)) or filter(disk.is_folder, in_src)
    ranks = {path: rank for path in inventory.scripts if (rank := _rank(inventory, path)) is not None}
    files = sorted(ranks, key=lambda path: (is_test(disk, path), ranks[path]))
    if not folders and not files:
        raise Undecided("No routes were found.", _FLAG + elsewhere(inventory))
    return [*folders, *files]


def is_test(disk: Disk, path: str) -> bool:
    return _TEST_FOLDER.search(disk.relative(path)) is not None


def _rank(inventory: Inventory, path: str) -> int | None:
    text, imports = inventory.scripts[path], inventory.imports[path]
    if not _FRAMEWORK_MODULES.isdisjoint(imports):
        return 0
    if "Route" in text:
        if _ROUTER.search(text) or (tanstack.PACKAGE in imports and _TANSTACK_ROUTER.search(text)):
            return 1
        if _TABLE.search(text):
            return 2
    return 3 if _ROUTE_PATH.search(text) and _ROUTE_SHOWS.search(text) else None


def choose_routes(inventory: Inventory, graph: ImportGraph, config: Config, found: list[str]) -> Choice:
    """A table that another imports is usually a part of that one, so it is read only if the outer ones fall short."""
    disk = inventory.disk
    outermost = graph.outermost([path for path in found if not is_test(disk, path)] or found)
    readings: list[_Reading] = []

    def read(paths: list[str]) -> tuple[_Reading, list[_Reading]]:
        """The best so far, and the outer tables with pages that it lacks."""
        readings.extend(_read(config, disk.relative(path)) for path in paths[:MAX_READ])
        readings.sort(key=lambda each: (-len(each.addresses), not each.is_whole))
        lacking = [each for each in readings if each.files - readings[0].files]
        return readings[0], [each for each in lacking if join(disk.root, each.routes) in outermost]

    best, rivals = read(outermost)
    if not (best.addresses and best.is_whole):
        best, rivals = read([path for path in found if path not in outermost])
    if rivals:
        # Tables side by side, as for people signed in and signed out, are joined by the component that renders them.
        best, rivals = read(graph.above([join(disk.root, each.routes) for each in (best, *rivals)])[:_JOINTS_READ])
    if not best.addresses:
        # The analysis says what stands in the way, which helps more than a refusal.
        if broken := [each for each in readings if not each.is_whole]:
            return Choice("routes", (broken[0].routes,), "it holds routes, though none can be read yet")
        tried = ", ".join(each.routes for each in readings[:5])
        raise Undecided(f"No page is routed in {tried}.", _FLAG + elsewhere(inventory))
    if rivals and len(rivals[0].addresses) == len(best.addresses):
        message = f"{best.routes} and {rivals[0].routes} route different pages, and as many."
        raise Undecided(message, "Name the app's own with `--routes PATH`.")
    notes = [f"{each.routes} routes other pages ({len(each.addresses)}); `--routes` takes it." for each in rivals]
    return Choice("routes", (best.routes,), f"it gives the most routes ({len(best.addresses)})", tuple(notes))


def _read(config: Config, routes: str) -> _Reading:
    listing = list_routes(structs.replace(config, routes=routes))
    problems = [each for each in listing.diagnostics if each.code != "no-routes"]
    addresses, files = {each.path for each in listing.routes}, {each.file for each in listing.routes}
    return _Reading(routes, frozenset(addresses), frozenset(files), not has_errors(problems))


@recursing_deeply
def choose_wrappers(ev: Evaluator, screens: Sequence[Surveyed]) -> Choice:
    """A listed wrapper is not read, so only one that holds nothing is listed. The others stay frames."""
    tables = Tables(ev)
    only_wrap = [
        screen
        for screen in screens
        if screen.leaves_no_trace
        and not screen.alone
        and all(_wraps(mount) and not tables.within(mount) for mount in screen.mounts)
    ]
    names = {each.plain_name for each in only_wrap} - {each.plain_name for each in screens if each not in only_wrap}
    why = "they wrap routes' elements and hold no controls" if names else "none that holds no controls"
    return Choice("routeWrappers", tuple(sorted(names)), why)


def _wraps(mount: Mount) -> bool:
    is_own = mount.component is not None and isinstance(mount.component.target, Func)
    return is_own and bool(mount.name) and (bool(mount.around) or mount.wraps)

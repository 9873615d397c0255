"""From the surveys of the screens to the whole app, with every check that needs all of them."""

from collections.abc import Sequence

from msgspec import Struct, structs

from oui.diagnostics import Diagnostic, Place
from oui.inputs.records import Api, Config, Room
from oui.inputs.room_rules import room_problems
from oui.pages.actions import Declared, check_names, merge_actions, merge_displays
from oui.pages.effects import DeclaredOpeners, Referable, check_approvals, check_effects, destinations
from oui.pages.enforcement import check_unbound_list, report_problems, report_unused
from oui.pages.findings import Fault
from oui.pages.mapped import list_mapped_uses
from oui.pages.model import App, NavEntry
from oui.pages.outside import check_outside, outside_routes
from oui.pages.reasons import check_reasons
from oui.pages.reports import Reports
from oui.pages.rooms import app_rooms_by_position, rooms_shown
from oui.pages.screens import Surveyed
from oui.pages.sharing import shared_surfaces
from oui.pages.surfaces import addresses_of, describe_screen
from oui.routes.paths import Patterns
from oui.routes.reading import Routing
from oui.values.program import Program


class Given(Struct, frozen=True):
    """What the app is checked against."""

    config: Config
    api: Api | None
    package_rooms: Sequence[Room]
    app_rooms: Sequence[Room]


def assemble(
    program: Program, given: Given, routing: Routing, surveyed: list[Surveyed], nav: tuple[NavEntry, ...]
) -> tuple[App, list[Diagnostic]]:
    reports, declared, sitemap = Reports(program, given.config), Declared(surveyed), routing.sitemap
    mounted = (*sitemap.pages, *sitemap.layouts)
    routes = Patterns([*sitemap.redirects, *[path for each in mounted for path in each.routes]])
    app = _build_app(program, given, surveyed, nav, declared, routes)

    _report_faults(program, given, surveyed, reports)
    # What is missing from a part that could not be read is no problem of its own.
    unread = _partly_unread(program, surveyed)
    knows_every_id = routing.complete and not unread
    for screen in surveyed:
        report_problems(screen, screen in unread, reports)
        if screen not in unread:
            report_unused(screen, declared, reports)
    check_names(declared, reports)
    check_unbound_list(surveyed, unread, given.config, reports, routing.complete)
    check_outside(surveyed, declared, given.config, reports, routing.complete)
    if knows_every_id:
        check_reasons(surveyed, declared, [*given.package_rooms, *given.app_rooms], given.config, reports)
    containers = declared.containers() | declared.at_fault if knows_every_id else None
    check_effects(declared, app.rooms, Referable(given.api, routes if routing.complete else None, containers), reports)
    check_approvals(surveyed, app.actions, reports)
    return app, [*reports.diagnostics(), *[each for room in app.rooms.values() for each in room_problems(room)]]


def _build_app(
    program: Program,
    given: Given,
    surveyed: list[Surveyed],
    nav: tuple[NavEntry, ...],
    declared: Declared,
    routes: Patterns,
) -> App:
    shown = [screen for screen in surveyed if screen.has_surface]
    app_rooms = app_rooms_by_position(program.disk, given.config, given.app_rooms)
    rooms_by_key: dict[str | int, Room | None] = {
        **{each.file: each for each in given.package_rooms if each.catalog},
        **dict(enumerate(app_rooms)),
    }
    rooms_on = {screen: rooms_shown(screen, rooms_by_key) for screen in shown}
    rooms = {name: room for own in rooms_on.values() for name, room in own.items()}
    nav_by_route = {entry.route: entry for entry in reversed(nav)}
    openers = DeclaredOpeners(declared)
    screens = {each: describe_screen(each, nav_by_route, openers.near(each), rooms_on[each]) for each in shown}
    addresses = addresses_of(screens, nav_by_route)
    actions = merge_actions(declared, routes, program)
    return App(
        screens=tuple(screens.values()),
        shared=shared_surfaces(program, declared, shown),
        actions=actions,
        displays=merge_displays(declared),
        rooms=rooms,
        addresses=addresses,
        destinations=destinations(actions, rooms, Patterns([each.path for each in addresses])),
        outside=outside_routes(surveyed),
        nav=nav,
        tier2=list_mapped_uses(program, surveyed),
    )


def _report_faults(program: Program, given: Given, screens: list[Surveyed], reports: Reports) -> None:
    for screen in screens:
        for fault in screen.found(Fault):
            if fault.diagnostic is not None and fault.diagnostic.code == "unresolved-import":
                program.report(structs.replace(fault.diagnostic, pages=(screen.name,)))
    if absent := {package for screen in screens for package in screen.survey.absent_packages}:
        message = f"Pages render components of packages that are not installed: {', '.join(sorted(absent))}."
        fix = "Install the app's dependencies, so that any `oui` declarations in those packages are read."
        reports.add("package-not-installed", Place(given.config.file), message, fix)


def _partly_unread(program: Program, screens: list[Surveyed]) -> set[Surveyed]:
    # Nothing says which screens a file that does not parse would have been on.
    if any(each.code in ("syntax-error", "limit-exceeded") for each in program.diagnostics):
        return set(screens)
    return {screen for screen in screens if any(not fault.is_waived for fault in screen.found(Fault))}

"""From an analysis to the report."""

import json
from collections import Counter
from contextlib import suppress

from msgspec import structs

from oui.coverage.actions import api_use, list_actions
from oui.coverage.controls import DRAFT, excuses_of, gaps_of
from oui.coverage.model import Coverage, Excuse, Finding, OutsidePage, Page, Tally
from oui.coverage.spots import Spots
from oui.diagnostics import Diagnostic, Place, in_order
from oui.disk import Disk, Unreadable, join
from oui.inputs.records import Config
from oui.output.documents import build_documents
from oui.output.rooms import loaded_catalogs, room_action_id
from oui.pages.model import App, Screen
from oui.pipeline.stages import Analysis


def diagnostics_of(analysis: Analysis, config: Config) -> tuple[Diagnostic, ...]:
    """Budgets and clashes of tool names show only once the manifest is put together."""
    documents = build_documents(analysis.app, analysis.kinds, analysis.api, config.file)
    return in_order([*analysis.diagnostics, *documents.diagnostics])


def coverage_of(analysis: Analysis, config: Config, diagnostics: tuple[Diagnostic, ...]) -> Coverage:
    app, program = analysis.app, analysis.ev.program
    spots = Spots(program.disk)
    shown = list(zip([each for each in analysis.screens if each.has_surface], app.screens, strict=True))
    gaps, excused = gaps_of(shown, program, spots), excuses_of(shown, program, spots)
    actions = list_actions(app, analysis.kinds, analysis.api, config.file)
    drafts = sum(gap.code == DRAFT for gap in gaps)
    return Coverage(
        app=_app_name(program.disk),
        controls=Tally.of(len(app.actions), drafts, len(gaps) - drafts, len(excused)),
        pages=_pages(app, gaps, excused),
        outside=tuple(OutsidePage(each.name, each.routes, each.outside) for each in analysis.screens if each.outside),
        actions=actions,
        gaps=gaps,
        excused=excused,
        api=api_use(analysis.api, actions),
        problems=_other_problems(diagnostics, gaps, app, spots),
    )


def _app_name(disk: Disk) -> str | None:
    """The package's name. The folder's would differ from one checkout to the next."""
    with suppress(Unreadable, ValueError):
        package = json.loads(disk.text(join(disk.root, "package.json")))
        if isinstance(package, dict) and isinstance(name := package.get("name"), str):
            return name
    return None


def _pages(app: App, gaps: tuple[Finding, ...], excused: tuple[Excuse, ...]) -> tuple[Page, ...]:
    """Frames, then pages, each by first route."""
    drafts_on = Counter(screen for gap in gaps if gap.code == DRAFT for screen in gap.on)
    gaps_on = Counter(screen for gap in gaps if gap.code != DRAFT for screen in gap.on)
    excused_on = Counter(screen for each in excused for screen in each.on)
    frames = {each.id: set(each.addresses) for each in app.screens if each.kind == "shell"}
    screen_at = {address.path: address.screen for address in app.addresses}
    catalogs = loaded_catalogs(app)

    def page(screen: Screen) -> Page:
        rooms = [catalogs[room] for room in screen.rooms if room in catalogs]
        offered = [
            *screen.reach,
            *(room_action_id(room["room"], each["id"]) for room in rooms for each in room["actions"]),
        ]
        targets = {screen_at.get(app.destinations[name]) for name in offered if name in app.destinations}
        around = frames.items() if screen.kind == "page" else ()
        return Page(
            id=screen.id,
            kind="page" if screen.kind == "page" else "frame",
            name=screen.name,
            title=screen.title,
            routes=tuple(sorted(screen.routes)),
            nav_group=screen.nav.group if screen.nav else None,
            enforced=not screen.unbound,
            controls=Tally.of(len(screen.reach), drafts_on[screen.id], gaps_on[screen.id], excused_on[screen.id]),
            rooms=tuple(room["title"] for room in rooms),
            frames=tuple(frame for frame, addresses in around if not addresses.isdisjoint(screen.addresses)),
            leads_to=tuple(sorted(each for each in targets if each and each != screen.id)),
        )

    return tuple(sorted(map(page, app.screens), key=lambda each: (each.kind, each.routes[:1], each.name)))


def _other_problems(
    diagnostics: tuple[Diagnostic, ...], gaps: tuple[Finding, ...], app: App, spots: Spots
) -> tuple[Finding, ...]:
    ids = {screen.name: screen.id for screen in app.screens}
    listed = {(gap.code, Place(gap.file, gap.line or 0, gap.column or 0)) for gap in gaps}
    return tuple(
        Finding(
            **structs.asdict(spots.at(each.place)),
            code=each.code,
            severity=each.severity,
            message=each.message,
            fix=each.fix,
            on=tuple(ids[name] for name in each.pages if name in ids),
        )
        for each in diagnostics
        if each.code != "direct-import" and (each.code, each.place) not in listed
    )

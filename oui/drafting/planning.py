"""From one analysis of the app to the edits that bind some of its pages."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import groupby

from oui.drafting.files import SourceEdits, WouldNotParse
from oui.drafting.ids import Ids
from oui.drafting.imports import Move, check_movable
from oui.drafting.leftovers import left_alone, unread_parts
from oui.drafting.reader import DraftingReader, Import, Notes
from oui.drafting.records import Draft, Moved, Plan, Skip, Skipped
from oui.drafting.specifiers import Specifiers
from oui.drafting.unbound_list import without_unbound
from oui.drafting.vacancies import Drafter, find_vacancies
from oui.inputs.records import Config
from oui.pages.findings import Offered
from oui.pages.screens import Surveyed
from oui.pipeline import analyse_app
from oui.pipeline.depth import recursing_deeply
from oui.pipeline.stages import Analysis
from oui.values.model import Site


class NoSuchPage(Exception):
    def __init__(self, name: str, known: list[str]) -> None:
        super().__init__(name)
        self.name = name
        self.known = known


@recursing_deeply
def plan_edits(config: Config, pages: Collection[str] = (), *, cache: bool = True) -> Plan:
    """`pages` are names of pages or frames, or routes; none means all. Nothing is written."""
    notes = Notes()
    analysis = analyse_app(config, cache=cache, make_reader=partial(DraftingReader, notes))
    asked = [screen for name in pages for screen in _named(analysis.screens, name)]
    refused: set[str] = set()
    while True:
        try:
            return _Planner(config, analysis, notes, asked, refused).plan()
        except WouldNotParse as error:
            # Drafts in other files may rest on this one's imports.
            refused.add(error.path)


def _named(screens: list[Surveyed], name: str) -> list[Surveyed]:
    found = [each for each in screens if name == each.name or (each.is_page and name in each.routes)]
    if not found:
        routes = [route for each in screens if each.is_page for route in each.routes]
        raise NoSuchPage(name, routes if name.startswith("/") else [each.name for each in screens])
    return found


class _Planner:
    def __init__(
        self, config: Config, analysis: Analysis, notes: Notes, asked: list[Surveyed], refused: set[str]
    ) -> None:
        self._config = config
        self._analysis = analysis
        self._program = analysis.ev.program
        self._notes = notes
        self._asked = asked
        self._refused = refused
        self._screens = [each for each in analysis.screens if each.outside is None]
        self._chosen = {each for each in asked or self._screens if each.outside is None}
        self._mappings = {each.package: each for each in analysis.mappings if each.controls}
        self._files: dict[str, SourceEdits] = {}
        self._moved: dict[Import, Moved] = {}
        self._skipped: list[Skipped] = []

    def plan(self) -> Plan:
        self._move_imports()
        drafts = list(self._draft())
        changes = [change for path in sorted(self._files) if (change := self._files[path].change())]
        unread = unread_parts(self._analysis)
        enforced = () if unread else tuple(self._left_without_gaps(drafts))
        if enforced:
            changes.append(without_unbound(self._config, enforced))
        left = left_alone(self._analysis, self._notes, self._config, self._asked)
        return Plan(
            tuple(changes),
            tuple(sorted(set(self._moved.values()))),
            tuple(drafts),
            tuple(sorted({*self._skipped, *left})),
            enforced,
            tuple(sorted({name for draft in drafts for name in draft.pages}.difference(self._config.unbound))),
            unread,
        )

    def _file(self, site: Site) -> SourceEdits:
        path = site.source.path
        if path not in self._files:
            self._files[path] = SourceEdits(self._program.disk, path, path in self._refused)
        return self._files[path]

    @contextmanager
    def _or_skip(self, site: Site, is_listed: bool = True) -> Iterator[None]:
        try:
            yield
        except Skip as skip:
            self._skipped += [Skipped(self._program.place(site), skip.code, str(skip))] if is_listed else []

    def _move_imports(self) -> None:
        problems = [problem for screen in self._chosen for problem in screen.survey.problems]
        wanted = {found for problem in problems if (found := self._notes.imports.get(problem))}
        specifiers = Specifiers(self._program.resolver, {site.source for site in self._notes.uses})
        ordered = sorted(wanted, key=lambda each: (each.site.source.path, each.site.at, each.package, each.name))
        for (site, package), imports in groupby(ordered, key=lambda each: (each.site, each.package)):
            file, mapping, movable = self._file(site), self._mappings[package], []
            for each in imports:
                with self._or_skip(site):
                    statement = check_movable(file.spans, file.statement_at(site.at), each.name, mapping)
                    movable.append(each)
            if movable:
                names, to = tuple([each.name for each in movable]), specifiers.of(mapping.module, site.source)
                file.moves.append(Move(statement, names, to))
                self._moved.update(dict.fromkeys(movable, Moved(self._program.place(site), names, to)))

    def _draft(self) -> Iterator[Draft]:
        """Every page's drafts are named, so that an id does not depend on which pages are asked for."""
        drafter = Drafter(self._analysis.ev, self._notes, Ids(self._ids_in_use()))
        for vacancy in find_vacancies(self._screens, self._notes):
            site = vacancy.site
            needs = [sighting.needs for screen, sighting in vacancy.sightings if screen in self._chosen]
            with self._or_skip(site, is_listed=bool(needs)):
                draft = drafter.draft(vacancy)
                if any(each is not None and each not in self._moved for each in needs):
                    raise Skip("import-not-moved", "Its import could not be moved, so no binding would reach it.")
                if needs:
                    self._file(site).add(site.at, vacancy.is_entry, draft)
                    yield draft

    def _ids_in_use(self) -> Iterator[str]:
        yield "app.navigate"
        for name, room in self._analysis.app.rooms.items():
            yield from (f"{name}.{action['id']}" for action in (room.catalog or {})["actions"])
        for survey in [screen.survey for screen in self._analysis.screens]:
            yield from (each.bound.binding.id for each in survey.ways)
            yield from (each.binding.id for each, _ in survey.displays)
            yield from (name for each in survey.problems for name in each.swallows)
            yield from (each.id for each in survey.others if isinstance(each, Offered))

    def _left_without_gaps(self, drafts: list[Draft]) -> Iterator[str]:
        """A draft is a gap too, so only a moved import closes one."""
        drafted = {name for draft in drafts for name in draft.pages}
        for screen in self._screens:
            is_closed = all(self._notes.imports.get(gap) in self._moved for gap in self._notes.gaps(screen))
            if screen.unbound and is_closed and screen.name not in drafted:
                yield screen.name

"""The places that lack a binding, and the draft that suits each."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain

from oui.drafting.forwarding import Forwarding, Path
from oui.drafting.ids import Ids, slug
from oui.drafting.labels import Labels, words_written_on
from oui.drafting.reader import Notes, Sighting
from oui.drafting.records import Draft, Skip
from oui.drafting.rows import row_item
from oui.drafting.secrets import may_hold_secret, secret_among
from oui.pages.bindings import DRAFT_MARK
from oui.pages.screens import Surveyed
from oui.pages.texts import enclosing_name
from oui.syntax.records import Jsx, Object
from oui.values.evaluator import Evaluator
from oui.values.model import Element, Obj, Site


class Vacancy:
    """Where `unbound-control` is reported: a control, an entry, or the use of a wrapper."""

    def __init__(self, site: Site, path: Path | None) -> None:
        self.site = site
        self.path = path
        self.sightings: list[tuple[Surveyed, Sighting]] = []
        self.in_row = False
        self.is_optional = True

    @property
    def first(self) -> Sighting:
        return self.sightings[0][1]

    @property
    def is_entry(self) -> bool:
        return isinstance(self.first.part, Obj)

    @property
    def screens(self) -> list[Surveyed]:
        return list(dict.fromkeys([screen for screen, _ in self.sightings]))


def find_vacancies(screens: list[Surveyed], notes: Notes) -> list[Vacancy]:
    """In source order."""
    forwarding = Forwarding(notes)
    found: dict[tuple[Site, Path | None], Vacancy] = {}
    for screen in screens:
        problems = screen.survey.problems
        in_rows = {each.site for each in problems if each.code == "row-without-item"}
        for problem in problems:
            if (sighting := notes.sightings.get(problem)) is None:
                continue
            site = problem.site
            path = forwarding.path(problem, sighting)
            vacancy = found.get((site, path)) or found.setdefault((site, path), Vacancy(site, path))
            vacancy.sightings.append((screen, sighting))
            vacancy.in_row |= site in in_rows
            vacancy.is_optional &= problem in notes.optional
    # A draft is a gap, so one that is not needed must not reopen a finished page.
    unfinished = {screen for screen in screens if screen.unbound and notes.gaps(screen)}
    wanted = [each for each in found.values() if not each.is_optional or unfinished.issuperset(each.screens)]
    return sorted(wanted, key=lambda each: (each.site.source.path, each.site.at, each.path or ()))


class Drafter:
    def __init__(self, ev: Evaluator, notes: Notes, ids: Ids) -> None:
        self._ev = ev
        self._notes = notes
        self._ids = ids
        self._outline = notes.outline

    def _elements(self, vacancy: Vacancy) -> list[Element]:
        """The element that takes the draft, and then the control if that is a wrapper's use."""
        control = vacancy.first.element
        uses = self._notes.uses.get(vacancy.site, {}) if vacancy.site != control.site else {}
        return [] if vacancy.is_entry else [*[use.element for use in uses.values()][:1], control]

    def draft(self, vacancy: Vacancy) -> Draft:
        """Raises `Skip` where a draft would be wrong or unsafe."""
        site, first, elements = vacancy.site, vacancy.first, self._elements(vacancy)
        path, outline = self._checked_path(vacancy), self._outline(site.source)
        node: Jsx | Object | None = elements[0].node if elements else outline.object_at(site.at)
        labels = [Labels(self._ev, self._outline(each.site.source), each) for each in elements]
        needs_words = first.title is None or first.is_title_weak or may_hold_secret(first.kind)
        shown = [text for each in labels for text in each.shown(first.kind)] if needs_words else []
        fields = [name for each in labels[:1] for name in each.fields(first.kind)]
        _refuse_secret(vacancy, [*shown, *fields], self._code_words(vacancy, node))

        found = [*shown, *fields] if first.title is None else shown if first.is_title_weak else []
        title = found[0] if found and found[0] != first.title and not isinstance(first.part, str) else None
        own = first.title if len({each.title for _, each in vacancy.sightings}) == 1 else None
        tag = outline.name_of(node.tag) if isinstance(node, Jsx) else ""
        names = chain([title, own], fields, *[each.hints() for each in labels[:1]], [tag, first.name])
        program = self._ev.program
        item = row_item(outline, node, program.disk.text(site.source.path)) if vacancy.in_row and node else None
        return Draft(
            program.place(site),
            self._id(vacancy, [" ".join([*path, own or ""])] if path else names),
            _description(vacancy, vacancy.in_row and item is None),
            title,
            item,
            path,
            tuple([screen.name for screen in vacancy.screens]),
        )

    def _code_words(self, vacancy: Vacancy, node: Jsx | Object | None) -> Iterator[str]:
        """What is written on it, and on the uses of a component that is only a field around it."""
        yield from words_written_on(self._outline(vacancy.site.source), node) if node else ()
        if (component := enclosing_name(vacancy.site)).endswith(("Input", "Field")):
            yield component
            for site in dict.fromkeys([each.handler_from for _, each in vacancy.sightings if each.handler_from]):
                for use in self._notes.uses.get(site, {}).values():
                    yield from words_written_on(self._outline(site.source), use.element.node)

    def _id(self, vacancy: Vacancy, names: Iterable[str | None]) -> str:
        """A control that several pages show goes by its component, so that no one page lends it its name."""
        screens, component = vacancy.screens, enclosing_name(vacancy.site)
        scope = screens[0].plain_name.removesuffix("Page") if len(screens) == 1 else component
        label = next(filter(None, map(slug, filter(None, names))), "control")
        return self._ids.new(scope, component, label)

    def _checked_path(self, vacancy: Vacancy) -> Path:
        site = vacancy.site
        if vacancy.path is None:
            reason = f"The `{vacancy.first.name}` inside takes its binding from another prop than `agent`."
            raise Skip("not-forwarded", f"{reason} Give it there, by hand.")
        if site in self._notes.relays:
            reason = f"It is inside the wrapper `{enclosing_name(site)}`, which code that is not read renders too."
            raise Skip("inside-wrapper", f"{reason} Give `agent` there.")
        if _serves_several(vacancy):
            reason = f"`{enclosing_name(site)}` does something else at each use, but does not pass `agent` on to this."
            raise Skip("inside-wrapper", f"{reason} Have it do so, and run again.")
        return vacancy.path


def _refuse_secret(vacancy: Vacancy, labels: list[str], code: Iterable[str]) -> None:
    typed_in = [each for _, each in vacancy.sightings if may_hold_secret(each.kind)]
    own = [text for each in typed_in for text in (each.name, each.title or "", *each.texts)]
    if typed_in and (word := secret_among([*own, *labels], code)):
        advice = "Opt it out with `agent={{ nonAgent: 'reason' }}`, or bind it by hand if it holds none."
        raise Skip("secret", f'It looks like a secret field ("{word}"). {advice}')


def _serves_several(vacancy: Vacancy) -> bool:
    """Whether the uses of the component that it is in give it their own handlers, under other names or side by side."""
    handed = [(screen, each) for screen, each in vacancy.sightings if each.handler_from not in (None, vacancy.site)]
    if len({each.handler_from for _, each in handed}) < 2:
        return False
    on_screens = Counter(screen for screen, _ in {(screen, each.handler_from) for screen, each in handed})
    return len({each.title for _, each in handed}) > 1 or max(on_screens.values()) > 1


def _description(vacancy: Vacancy, lacks_item: bool) -> str:
    """It also names what else the binding will need once it is no draft."""
    callback = next((each.lacks for _, each in vacancy.sightings if each.lacks), None)
    tasks = ["say what this does", *(["add item"] if lacks_item else []), *([f"add {callback}"] if callback else [])]
    return f"{DRAFT_MARK}: {'; '.join(tasks)}"

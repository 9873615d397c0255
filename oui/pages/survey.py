"""All that one page or frame renders, gathered from the readings of its components."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable
from typing import NamedTuple

from oui.inputs.records import Room
from oui.pages.findings import (
    GAPS,
    Bound,
    Displayed,
    Excused,
    Fault,
    Form,
    Header,
    Offered,
    Problem,
    ShowsRoom,
    UsesMapped,
)
from oui.render.mounts import Mount
from oui.render.readings import Entry, Finding, identity_of
from oui.render.renderer import Renderer
from oui.render.steps import NEVER, ROWS, Guard, Steps, Unrolled
from oui.render.tour import Tour, Way


class Setting(NamedTuple):
    """What matters, of the steps to a finding, beyond the first way to it.

    `repeated` holds the ids that a readable list makes more than once; True stands for every id.
    """

    repeated: frozenset[str] | bool = False
    form: Form | None = None
    dead: bool = False


class Placed(NamedTuple):
    bound: Bound
    way: Way
    steps: Steps


class Survey:
    def __init__(self) -> None:
        self.ways: list[Placed] = []
        self.displays: list[tuple[Displayed, Way]] = []
        self.problems: list[Problem] = []
        self.others: list[Excused | Fault | Offered | UsesMapped] = []
        self.rooms: dict[int, Room | int] = {}
        self.header: Header | None = None
        self.rendered: set[Hashable] = set()

    @property
    def gaps(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.code in GAPS]

    @property
    def holds_anything(self) -> bool:
        excused = any(isinstance(each, Excused) for each in self.others)
        return bool(
            self.ways
            or self.displays
            or self.rooms
            or excused
            or any(each.code != "uncontrolled" for each in self.problems)
        )


class Surveyor:
    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._repeats: dict[Unrolled, frozenset[str]] = {}

    def survey(self, mounts: Iterable[Mount], left_out: Collection[Hashable] = ()) -> Survey:
        survey, submitted = Survey(), set()
        tour = Tour(self._renderer, self._narrow, left_out)
        for mount in mounts:
            for found, way, steps, setting in tour.of(self._renderer.read_mount(mount).entries, Setting()):
                if type(found) is Problem:
                    if not (setting.dead and found.forwarded):
                        survey.problems.append(found)
                elif type(found) is Bound:
                    survey.ways.append(Placed(found, way, steps))
                    submitted.add(setting.form if found.submits else None)
                    if not found.itemized and _is_repeated(found, setting):
                        survey.problems.append(_row_without_item(found))
                else:
                    _keep(survey, found, way, mount)
        survey.rendered = tour.rendered
        if submitted - {None}:
            survey.problems = [each for each in survey.problems if each.form is None or each.form not in submitted]
        return survey

    def _narrow(self, setting: Setting, steps: Steps) -> Setting:
        repeated, form, dead = setting
        for step in steps:
            if type(step) is Guard:
                dead = dead or step.dead
            elif step is ROWS:
                repeated = True
            elif step.ends_rows:
                repeated = False
            elif step is NEVER:
                dead = repeated = True
            elif isinstance(step, Form):
                form = step
            elif isinstance(step, Unrolled) and repeated is not True and (ids := self._made_twice(step)):
                repeated = ids.union(repeated or ())
        return Setting(repeated, form, dead)

    def _made_twice(self, step: Unrolled) -> frozenset[str]:
        if step not in self._repeats:
            self._repeats[step] = frozenset()
            counts = (
                Counter(name for turn in step.turns for name in self._ids_in(turn))
                if len(step.turns) > 1
                else Counter()
            )
            self._repeats[step] = frozenset([name for name, count in counts.items() if count > 1])
        return self._repeats[step]

    def _ids_in(self, entries: list[Entry]) -> set[str]:
        placed = [entry for entry in entries if isinstance(entry.found, Bound) or getattr(entry.found, "placed", False)]
        tour: Tour[None] = Tour(self._renderer, lambda context, steps: None)
        return {found.binding.id for found, *_ in tour.of(placed, None) if isinstance(found, Bound)}


def _keep(survey: Survey, found: Finding, way: Way, mount: Mount) -> None:
    if isinstance(found, Excused | Fault | Offered | UsesMapped):
        survey.others.append(found)
    elif isinstance(found, Displayed):
        survey.displays.append((found, way))
    elif isinstance(found, ShowsRoom):
        survey.rooms[found.room if isinstance(found.room, int) else -id(found.room)] = found.room
    elif isinstance(found, Header) and (way.component is None or identity_of(way.component) == mount.identity):
        earlier = survey.header or found
        survey.header = Header(earlier.title or found.title, earlier.subtitle or found.subtitle)


def _is_repeated(bound: Bound, setting: Setting) -> bool:
    return setting.repeated if isinstance(setting.repeated, bool) else bound.binding.id in setting.repeated


def _row_without_item(bound: Bound) -> Problem:
    message = f"`{bound.binding.id}` is made once for each row of a list, but does not say which row."
    return Problem("row-without-item", bound.binding.where.site, message, "Add `item: { key, title }` to its binding.")

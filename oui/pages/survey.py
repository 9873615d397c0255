"""All that one page or frame renders, gathered from the readings of its components."""

from collections import Counter
from collections.abc import Hashable
from typing import NamedTuple

from msgspec import Struct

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
from oui.pages.model import DialogStep
from oui.pages.reach import Placed, Reach, Reaches
from oui.pages.texts import enclosing_name
from oui.render.mounts import Mount
from oui.render.readings import Entry, Finding, identity_of
from oui.render.renderer import Renderer
from oui.render.steps import NEVER, ROWS, Guard, Steps, Unrolled
from oui.render.tour import Tour, Way
from oui.values.model import Func, Label, Site


class Setting(NamedTuple):
    """What matters, of the steps to a finding, beyond the first way to it.

    `repeated` holds the ids that a readable list makes more than once; True stands for every id.
    """

    repeated: frozenset[str] | bool = False
    form: Form | None = None
    dead: bool = False


class Request(NamedTuple):
    """A screen to survey. `left_out` are the components that it only mounts."""

    name: str
    routes: tuple[str, ...]
    mounts: tuple[Mount, ...]
    left_out: frozenset[Hashable]


class Holder(Struct, frozen=True, array_like=True):
    """A component. Its `key` is the same in every process."""

    key: str
    name: str


Holders = tuple[Holder, ...]
"""The components that a way leads through, outermost first."""


class Held(Struct, frozen=True, array_like=True):
    bound: Bound
    holders: Holders


class Survey(Struct):
    """`rooms` has a package's room as its file, and the app's as its position in `appCatalogs`.

    `rendered` has the key of each component that holds something.
    """

    ways: list[Held] = []
    reach: Reaches = {}
    destructive_dialogs: list[DialogStep] = []
    displays: list[tuple[Displayed, Holders]] = []
    problems: list[Problem] = []
    others: list[Excused | Fault | Offered | UsesMapped] = []
    rooms: list[str | int] = []
    header: Header | None = None
    rendered: set[str] = set()
    absent_packages: set[str] = set()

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
        self._holders: dict[Func, Holder] = {}
        self.program = renderer.ev.program
        self.routed = renderer.routed

    @property
    def reached_a_limit(self) -> bool:
        return self._renderer.budget.was_spent or self._renderer.ev.was_exhausted

    @property
    def places_met(self) -> int:
        """A measure of the work done so far."""
        return len(self._renderer.budget.met)

    def survey_all(self, requests: list[Request]) -> list[Survey]:
        return [self.survey(request) for request in requests]

    def survey(self, request: Request) -> Survey:
        survey, submitted = Survey(), set()
        placed: list[Placed] = []
        self._renderer.left_out = request.left_out
        tour = Tour(self._renderer, self._narrow, request.left_out)
        for mount in request.mounts:
            for found, way, steps, setting in tour.of(self._renderer.read_mount(mount), Setting()):
                if type(found) is Problem:
                    if not (setting.dead and found.forwarded):
                        survey.problems.append(found)
                elif type(found) is Bound:
                    placed.append(Placed(found, way, steps))
                    submitted.add(setting.form if found.submits else None)
                    if not found.itemized and _is_repeated(found, setting):
                        survey.problems.append(_row_without_item(found))
                elif type(found) is Displayed:
                    survey.displays.append((found, self._holders_on(way)))
                else:
                    _keep(survey, found, way, mount)
        self._renderer.left_out = ()
        placed = _live_ways(placed)
        survey.ways = [Held(each.bound, self._holders_on(each.way)) for each in placed]
        reach = Reach(placed)
        survey.reach, survey.destructive_dialogs = reach.by_action(), reach.dialogs_around_destructive()
        survey.rendered = {self._holder(each).key for each in tour.rendered.values()}
        survey.absent_packages = tour.marks
        if submitted - {None}:
            survey.problems = [each for each in survey.problems if each.form is None or each.form not in submitted]
        return survey

    def _holders_on(self, way: Way) -> Holders:
        return tuple([self._holder(component) for component in way.components()])

    def _holder(self, component: Func) -> Holder:
        if component not in self._holders:
            label, site = component.label or Label(), Site(component.env.source, component.node.at)
            is_closure = component.env.parent is not None
            names = (label.name, label.declared) if is_closure else (label.declared, label.name)
            # What a higher-order component returns is a different component for each name that it is given.
            key = f"{self.program.disk.relative(site.source.path)}:{site.at}:{label.name if is_closure else ''}"
            self._holders[component] = Holder(key, names[0] or names[1] or enclosing_name(site))
        return self._holders[component]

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
        return {found.binding.id for found, *_ in tour.among(placed, None) if isinstance(found, Bound)}


def _keep(survey: Survey, found: Finding, way: Way, mount: Mount) -> None:
    if isinstance(found, Excused | Fault | Offered | UsesMapped):
        survey.others.append(found)
    elif isinstance(found, ShowsRoom):
        key = found.room if isinstance(found.room, int) else found.room.file
        survey.rooms += [] if key in survey.rooms else [key]
    elif isinstance(found, Header) and (way.component is None or identity_of(way.component) == mount.identity):
        earlier = survey.header or found
        survey.header = Header(earlier.title or found.title, earlier.subtitle or found.subtitle)


def _live_ways(ways: list[Placed]) -> list[Placed]:
    """Where a wrapper's props choose among its controls, a binding reaches only the one that is chosen."""
    counts = Counter(each.bound.binding.id for each in ways)
    if len(counts) == len(ways):
        return ways
    marked = [(each, counts[each.bound.binding.id] > 1 and _is_dead(each)) for each in ways]
    live = {each.bound.binding.id for each, is_dead in marked if not is_dead}
    return [each for each, is_dead in marked if not is_dead or each.bound.binding.id not in live]


def _is_dead(placed: Placed) -> bool:
    return any(step is NEVER or (isinstance(step, Guard) and step.dead) for step in placed.way.all_steps(placed.steps))


def _is_repeated(bound: Bound, setting: Setting) -> bool:
    return setting.repeated if isinstance(setting.repeated, bool) else bound.binding.id in setting.repeated


def _row_without_item(bound: Bound) -> Problem:
    message = f"`{bound.binding.id}` is made once for each row of a list, but does not say which row."
    return Problem("row-without-item", bound.binding.where.site, message, "Add `item: { key, title }` to its binding.")

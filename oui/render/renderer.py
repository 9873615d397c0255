"""Reads components, each once for each distinct set of the props that matter to it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from oui.render.memory import Memory
from oui.render.mounts import Mount
from oui.render.props import Open, Widened
from oui.render.reader import Reader
from oui.render.readings import Props, Reading
from oui.render.relevance import Relevance
from oui.render.walk import Walk
from oui.values.evaluator import Evaluator
from oui.values.model import Env, Func, Obj, Site, Source, Unknown, Value
from oui.values.objects import Merged, Table

MAX_REREADINGS = 1_000
MAX_COMPONENT_DEPTH = 5_000


class Renderer:
    def __init__(
        self, ev: Evaluator, reader: Reader, relevance: Relevance, routed: frozenset[Site] = frozenset()
    ) -> None:
        """`routed` are the elements, objects and properties of the route table, which is never part of a page."""
        self.ev = ev
        self.reader = reader
        self.relevance = relevance
        self.routed = routed
        self.swept: set[Env] = set()
        self.entered: set[object] = set()
        self._memory = Memory(ev)
        self._open: dict[tuple[Site | None, object], list[Reading]] = {}
        self._met: set[object] = set()
        self._crowded: set[object] = set()
        self._allowance = MAX_REREADINGS
        self._stack: list[Reading] = []
        self._mentioned: dict[object, Reading] = {}

    def read_mount(self, mount: Mount) -> Reading:
        walk = self._new_walk()
        walk.mount(mount)
        return walk.reading

    def read_top_level(self, source: Source, variables: Iterable[int]) -> Reading:
        """What a file's statements, and these of its declarations, lead to."""
        walk = self._new_walk()
        walk.top_level(source, variables)
        return walk.reading

    def _new_walk(self) -> Walk:
        self._allowance = MAX_REREADINGS
        return Walk(self, Reading(None, Table({}), None))

    def read_root(self, component: Func, props: Obj) -> Reading:
        """A component that a router, or other code that we do not read, renders."""
        return self._read(component, Open(props), None)

    def read_mentioned(self, function: Func) -> Reading:
        key = (function.node, function.env)
        if key not in self._mentioned:
            given = Unknown(
                "the props of a component that a library renders", Site(function.env.source, function.node.at)
            )
            self._allowance = MAX_REREADINGS
            self._mentioned[key] = self._read(function, Merged((given,)), None, more_arguments=(given,) * 3)
        return self._mentioned[key]

    def read_use(self, component: Func, props: Obj, use: Site) -> Reading:
        if (reading := self._memory.find(component, props)) is not None:
            return reading
        around = self._open.setdefault((use, component.node), [])
        if len(around) > 1:
            return around[-1]
        if len(self._stack) >= MAX_COMPONENT_DEPTH:
            message = f"Components nest more than {MAX_COMPONENT_DEPTH:,} levels deep here."
            self.ev.program.report(self.ev.program.fault("limit-exceeded", use, message, "Flatten the tree."))
            return Reading(None, props, None)
        if around:
            props = Widened(props, around[-1].given, True)
        elif self.is_crowded(use) and (latest := self._memory.latest(component)) is not None:
            props = Widened(props, Table(latest.asked), False)
            if (reading := self._memory.find(component, props)) is not None:
                return reading
        with self.allowance(use):
            reading = self._read(component, props, use, around)
        self._memory.keep(component, reading)
        return reading

    def _read(
        self,
        component: Func,
        props: Obj,
        use: Site | None,
        around: list[Reading] | None = None,
        more_arguments: tuple[Value, ...] = (),
    ) -> Reading:
        reading = Reading(component, props, use)
        around = [] if around is None else around
        around.append(reading)
        self._stack.append(reading)
        env = Env(component.env.source, component.node.at, component.env, (Props(reading), *more_arguments), None)
        Walk(self, reading).component(component.node, env)
        self._stack.pop()
        around.pop()
        return reading

    def keep_open(self) -> None:
        """Let a finding's values be read after the walk: the readings under way serve only their present uses."""
        for reading in self._stack:
            reading.anchors.add(reading)
            reading.answers_late = True

    def is_crowded(self, site: object) -> bool:
        """Count one more reading at a place. True once too many have come of meeting one place for the first time."""
        if site in self._met:
            self._allowance -= 1
            if self._allowance < 0:
                self._crowded.add(site)
        return site in self._crowded

    def is_new(self, site: object) -> bool:
        new = site not in self._met
        self._met.add(site)
        return new

    @contextmanager
    def allowance(self, site: object, renew: bool = False) -> Iterator[None]:
        if not (self.is_new(site) or renew):
            yield
            return
        outer, self._allowance = self._allowance, MAX_REREADINGS
        yield
        self._allowance = outer

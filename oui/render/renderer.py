"""Reads components, each once for each distinct set of the props that matter to it."""

from collections.abc import Iterable

from oui.render.memory import Memory
from oui.render.mounts import Mount
from oui.render.props import Widened
from oui.render.reader import Reader
from oui.render.readings import Props, Reading
from oui.render.relevance import Relevance
from oui.render.walk import Walk
from oui.values.components import Component, components_of
from oui.values.evaluator import Evaluator
from oui.values.model import Env, Func, Lit, Obj, Site, Source, Unknown, Value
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
        self._components: dict[Value, list[Component]] = {}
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
        return Walk(self, Reading(Table({}), None))

    def components(self, tag: Value, props: Obj) -> list[Component]:
        if isinstance(tag, Lit) and isinstance(tag.value, str):
            return [Component(tag.value)]
        found = self._components.get(tag)
        if found is None:
            watched = Props(Reading(props, None))
            found = components_of(self.ev, tag, watched)
            if not watched.reading.asked and watched.reading.keys is None:
                self._components[tag] = found
        return found

    def read_mentioned(self, function: Func) -> Reading:
        key = (function.node, function.env)
        if key not in self._mentioned:
            given = Unknown(
                "the props of a component that a library renders", Site(function.env.source, function.node.at)
            )
            self._allowance = MAX_REREADINGS
            self._mentioned[key] = self._read(function, Merged((given,)), None, more_arguments=(given,) * 3)
        return self._mentioned[key]

    def read_use(self, component: Func, props: Obj, use: Site | None, is_private: bool = False) -> Reading:
        """With no `use`, it is a router that renders the component. A private reading is not shared with other uses."""
        key = (component.node, component.env, use is None)
        is_private = is_private and self._allowance >= 0 and use not in self._crowded
        if not is_private and (reading := self._memory.find(key, props)) is not None:
            return reading
        around = self._open.setdefault((use, component.node), [])
        if len(around) > 1:
            return around[-1]
        if use is not None and len(self._stack) >= MAX_COMPONENT_DEPTH:
            self.refuse(use, f"Components nest more than {MAX_COMPONENT_DEPTH:,} levels deep here.")
            return Reading(props, None)
        if around:
            props = Widened(props, around[-1].given, True)
        elif use is not None and self.is_crowded(use) and (latest := self._memory.latest(key)) is not None:
            props = Widened(props, Table(latest.asked), False)
            if (reading := self._memory.find(key, props)) is not None:
                return reading
        outer = self.open_allowance(use is None or self.is_new(use))
        reading = self._read(component, props, use, around)
        self.close_allowance(outer)
        if not is_private:
            self._memory.keep(key, reading)
        return reading

    def _read(
        self,
        component: Func,
        props: Obj,
        use: Site | None,
        around: list[Reading] | None = None,
        more_arguments: tuple[Value, ...] = (),
    ) -> Reading:
        reading = Reading(props, use)
        around = [] if around is None else around
        around.append(reading)
        self._stack.append(reading)
        env = Env(component.env.source, component.node.at, component.env, (Props(reading), *more_arguments), None)
        Walk(self, reading).component(component.node, env)
        self._stack.pop()
        around.pop()
        return reading

    def refuse(self, site: Site, message: str) -> None:
        program = self.ev.program
        program.report(program.fault("limit-exceeded", site, message, "Shorten the chain that leads here."))

    def keep_open(self) -> None:
        """Let a finding's values be read after the walk: the readings under way serve only their present uses."""
        for reading in self._stack:
            reading.anchors.add(reading)
            reading.answers_late = True

    def is_crowded(self, site: object) -> bool:
        """Count one more reading at a place. True once too many have come of meeting one place for the first time."""
        if site not in self._met:
            return False
        self._allowance -= 1
        if self._allowance == -1:
            # The uses under way are what multiplies, and would do so again.
            self._crowded.update([reading.use for reading in self._stack], [site])
        return self._allowance < 0 or site in self._crowded

    def is_new(self, site: object) -> bool:
        new = site not in self._met
        self._met.add(site)
        return new

    def open_allowance(self, fresh: bool) -> int | None:
        """What comes of a place that is met for the first time counts apart. Returns what `close_allowance` needs."""
        if not fresh:
            return None
        outer, self._allowance = self._allowance, MAX_REREADINGS
        return outer

    def close_allowance(self, outer: int | None) -> None:
        if outer is not None:
            self._allowance = outer

    @property
    def was_crowded(self) -> bool:
        return bool(self._crowded)

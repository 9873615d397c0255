"""Reads components, each once for each distinct set of the props that matter to it."""

from collections.abc import Collection, Hashable, Iterable

from oui.render.budget import Budget
from oui.render.memory import Memory
from oui.render.mounts import Mount
from oui.render.props import Widened
from oui.render.reader import Reader
from oui.render.readings import Props, Reading, identity_of
from oui.render.relevance import Relevance
from oui.render.walk import Walk
from oui.syntax.records import Jsx, Property
from oui.values.components import Component, components_of
from oui.values.evaluator import Evaluator
from oui.values.model import Env, Func, Lit, Obj, Site, Source, Unknown, Value
from oui.values.objects import Merged, Table

MAX_COMPONENT_DEPTH = 5_000


class Renderer:
    def __init__(self, ev: Evaluator, reader: Reader, relevance: Relevance, routed: Collection[Site] = ()) -> None:
        self.ev = ev
        self.reader = reader
        self.relevance = relevance
        self.routed: set[Site] = set()
        self.routed_files: set[Source] = set()
        self.leave_out(routed)
        self._components: dict[Value, list[Component]] = {}
        self._memory = Memory(ev, relevance)
        self._open: dict[tuple[Site | None, object], list[Reading]] = {}
        self.budget = Budget()
        self._stack: list[Reading] = []
        self._mentioned: dict[object, Reading] = {}
        self.left_out: Collection[Hashable] = ()
        """The components that the present screen only mounts."""
        self._partial: set[Reading] = set()

    def leave_out(self, routed: Collection[Site]) -> None:
        """These are parts of the route table, which is never part of a page."""
        self.routed.update(routed)
        self.routed_files.update([site.source for site in routed])

    def passes_over(self, component: Func, use: Jsx) -> bool:
        """A wrapper's survey need not read its pages, unless it gives them props, which they would place."""
        if identity_of(component) not in self.left_out or any(type(part) is Property for part in use.parts):
            return False
        self._partial.update(self._stack)
        return True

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
        self.budget.open(True)
        return Walk(self, Reading(Table({}), None))

    def components(self, tag: Value, props: Obj) -> list[Component]:
        if isinstance(tag, Lit) and isinstance(tag.value, str):
            return [Component(tag.value)]
        found = self._components.get(tag)
        if found is None:
            watched = Props(Reading(props, None))
            found = components_of(self.ev, tag, watched)
            if not watched.reading.asked and not watched.reading.keys:
                self._components[tag] = found
        return found

    def read_mentioned(self, function: Func) -> Reading:
        key = identity_of(function)
        if key not in self._mentioned or self._mentioned[key] in self._partial:
            given = Unknown(
                "the props of a component that a library renders", Site(function.env.source, function.node.at)
            )
            function.env.source.entered.add(function.node.at)
            outer = self.budget.open(True)
            self._mentioned[key] = self._read(function, Merged((given,)), None, more_arguments=(given,) * 3)
            self.budget.close(outer)
        return self._mentioned[key]

    def read_use(self, component: Func, props: Obj, use: Site | None, is_private: bool = False) -> Reading:
        """With no `use`, it is a router that renders the component. A private reading is not shared with other uses."""
        if use is not None:
            component.env.source.entered.add(component.node.at)
        key = (component.node, component.env, use is None)
        is_private = is_private and not self.budget.was_spent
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
        outer = self.budget.open(use is None or self.budget.is_new(use))
        reading = self._read(component, props, use, around)
        self.budget.close(outer)
        if not is_private and reading not in self._partial:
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
        return self.budget.is_spent(site, self._stack)

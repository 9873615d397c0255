"""Finds out where a wrapper puts the `agent` that it is given, by rendering it with one that can be traced."""

from oui.drafting.reader import Notes, Sighting
from oui.pages.findings import Problem
from oui.render.reader import Reader
from oui.render.renderer import Renderer
from oui.render.steps import Steps
from oui.render.walk import Walk
from oui.values.components import Component
from oui.values.evaluator import Evaluator
from oui.values.model import Element, External, Keys, Obj, Site, Value, as_written, options_of
from oui.values.objects import Merged, Passed, Table

Path = tuple[str, ...]


class _Tracer(Obj, frozen=True):
    """The part of an `agent` at `path`."""

    path: Path

    def get(self, ev: Evaluator, key: str) -> Value:
        return _Tracer((*self.path, key))

    def keys(self, ev: Evaluator, for_handlers: bool = False) -> Keys:
        return Keys(())


class _Receiver(Reader):
    """Notes which part of the tracer the element at `site` takes as its binding, or as that of its `slot`."""

    places_findings = True

    def __init__(self, site: Site, slot: str | None) -> None:
        self._site = site
        self._slot = slot
        self.path: Path | None = None

    def leaf(self, walk: Walk, component: Component, element: Element, props: Obj) -> Steps:
        if element.site == self._site and isinstance(component.target, External):
            binding = as_written(props.get(walk.ev, "agent"))
            binding = walk.ev.member(binding, self._slot) if self._slot else binding
            for found in options_of(as_written(walk.ev.member(binding, "description"))):
                found = found.inner if isinstance(found, Passed) else found
                self.path = found.path[:-1] if isinstance(found, _Tracer) else self.path
        return ()


class Forwarding:
    def __init__(self, notes: Notes) -> None:
        self._notes = notes
        self._known: dict[tuple[object, Site, str | None], Path | None] = {}

    def path(self, gap: Problem, sighting: Sighting) -> Path | None:
        """Where the binding goes, in an `agent` written at the gap. None if no part of that would reach the control."""
        if isinstance(sighting.part, Obj):
            return None if gap.forwarded else ()
        inner, slot, main = sighting.element.site, sighting.part, self._notes.renderer
        if gap.site == inner or main is None:
            return (slot,) if slot else ()
        for use in self._notes.uses.get(gap.site, {}).values():
            key = (use.component.node, inner, slot)
            if self._known.get(key) is None:
                receiver = _Receiver(inner, slot)
                props = Merged((use.props, Table({"agent": _Tracer(())})))
                Renderer(main.ev, receiver, main.relevance, main.routed).read_use(use.component, props, gap.site)
                self._known[key] = receiver.path
            if self._known[key] is not None:
                return self._known[key]
        return None

"""Reads pages as if their mapped imports were moved, and keeps what a draft needs to know of each unbound control."""

from msgspec import Struct, structs

from oui.drafting.outline import Outline
from oui.drafting.secrets import may_hold_secret
from oui.drafting.unwired import is_acted_through
from oui.inputs.records import Config, Descriptor
from oui.pages.elements import PageReader
from oui.pages.findings import Binding, Bound, Problem, Where
from oui.pages.gaps import note_unbound
from oui.pages.libraries import Control, Libraries
from oui.pages.props import agent_of, given_among, is_given, where_of
from oui.pages.screens import Surveyed
from oui.pages.texts import shown_text, title_from
from oui.render.readings import Entry
from oui.render.renderer import Renderer
from oui.render.steps import Steps
from oui.render.walk import Walk
from oui.syntax.records import Spread
from oui.values.components import Component
from oui.values.evaluator import Evaluator
from oui.values.model import (
    Element,
    External,
    Func,
    Lit,
    Obj,
    Site,
    Source,
    as_written,
    is_nothing,
    options_of,
    possibilities,
)

_TELLING_PROPS = ("type", "autoComplete", "name", "id", "label", "aria-label", "placeholder")


class Import(Struct, frozen=True):
    """The statement that brings the export `name` straight from a mapped package."""

    site: Site
    name: str
    package: str


class Sighting(Struct, frozen=True):
    """One way in which a control is rendered without a binding. `element` is the control, inside any wrappers.

    `handler_from` is the use of a component that gave it its callback, and `texts` are those of its telling props.
    `lacks` is the callback that the assistant would run, if the control is not given it. A title is weak when it is
    only a placeholder or a field's name.
    """

    element: Element
    name: str
    kind: str
    part: str | Obj | None
    title: str | None
    is_title_weak: bool
    texts: tuple[str, ...]
    handler_from: Site | None
    lacks: str | None
    needs: Import | None


class Use(Struct, frozen=True):
    """An element of one of the app's components."""

    element: Element
    component: Func
    props: Obj


class Notes:
    """`relays` are the elements that pass on the `agent` of the component that they are written in.

    `optional` are the gaps that only this reading raises, for controls that may be bound but need not be.
    """

    def __init__(self) -> None:
        self.sightings: dict[Problem, Sighting] = {}
        self.imports: dict[Problem, Import] = {}
        self.uses: dict[Site, dict[object, Use]] = {}
        self.relays: set[Site] = set()
        self.rendered: set[tuple[Site | None, str]] = set()
        self.renderer: Renderer | None = None
        self.optional: set[Problem] = set()
        self._outlines: dict[Source, Outline] = {}

    def outline(self, source: Source) -> Outline:
        if source not in self._outlines:
            self._outlines[source] = Outline(source.module)
        return self._outlines[source]

    def gaps(self, screen: Surveyed) -> list[Problem]:
        """Those that `oui generate` finds."""
        return [each for each in screen.survey.gaps if each not in self.optional]


class DraftingReader(PageReader):
    def __init__(self, notes: Notes, config: Config, libraries: Libraries) -> None:
        super().__init__(config, libraries)
        self._notes = notes
        self._controls = libraries
        self._stand_ins: dict[tuple[Site, str], str] = {}

    def app_component(self, walk: Walk, component: Component, element: Element, props: Obj) -> None:
        super().app_component(walk, component, element, props)
        if isinstance(function := component.target, Func):
            self._notes.renderer = walk.renderer
            self._notes.uses.setdefault(element.site, {}).setdefault(function.node, Use(element, function, props))
            self._note_relay(walk.ev, element, props)

    def leaf(self, walk: Walk, component: Component, element: Element, props: Obj) -> Steps | None:
        export, entries, start = component.target, walk.reading.entries, len(walk.reading.entries)
        steps = super().leaf(walk, component, element, props)
        if not isinstance(export, External) or (control := self._controls.control(export)) is None:
            return steps
        self._note_relay(walk.ev, element, props)
        self._notes.rendered.add((export.site, export.names[0]))
        needs = None
        for _, problem in _problems(entries[start:], "direct-import"):
            needs = self._notes.imports[problem] = Import(problem.site, export.names[0], control.package)
            moved = structs.replace(component, target=structs.replace(export, bound=True))
            steps = super().leaf(walk, moved, element, props)
        if control.descriptor is None:
            return steps
        if control.mapped is not None and not _problems(entries[start:], "unbound-control"):
            self._note_optional(walk, control.name, control.descriptor.kind or "button", element, props)
        for inner, problem in _problems(entries[start:], "unbound-control"):
            sighting = _sighting(walk.ev, control, control.descriptor, problem.part, element, props, needs)
            self._notes.sightings[problem] = sighting
            walk.note(self._stand_in(problem, control.descriptor), None, True, *inner[len(walk.steps) :])
        return steps

    def _note_optional(self, walk: Walk, name: str, kind: str, element: Element, props: Obj) -> None:
        agent, start = agent_of(walk.ev, props), len(walk.reading.entries)
        has_none = all(is_nothing(each) for each in options_of(agent))
        if has_none and is_acted_through(self._notes.outline(element.site.source), element.node, kind):
            note_unbound(walk, f"`{name}`", element, props, agent)
            self._notes.optional.update(each for _, each in _problems(walk.reading.entries[start:], "unbound-control"))

    def _note_relay(self, ev: Evaluator, element: Element, props: Obj) -> None:
        if any(isinstance(part, Spread) for part in element.node.parts):
            agents = options_of(as_written(props.get(ev, "agent")))
            if where_of(element.site, *agents).anchor is not None:
                self._notes.relays.add(element.site)

    def _stand_in(self, problem: Problem, descriptor: Descriptor) -> Bound:
        """A binding in the draft's place, so that the survey says whether it would be a `row-without-item`."""
        slot = problem.part if isinstance(problem.part, str) else ""
        name = self._stand_ins.setdefault((problem.site, slot), f"oui-draft.{len(self._stand_ins)}")
        has_own_rows = descriptor.slots[slot].rows if slot else descriptor.rows and problem.part is None
        return Bound(Binding(name, name, Where(problem.site)), slot, "button", name, {}, has_own_rows)


def _problems(entries: list[Entry], code: str) -> list[tuple[Steps, Problem]]:
    return [(each.steps, each.found) for each in entries if isinstance(each.found, Problem) and each.found.code == code]


def _sighting(
    ev: Evaluator,
    control: Control,
    descriptor: Descriptor,
    part: str | Obj | None,
    element: Element,
    props: Obj,
    needs: Import | None,
) -> Sighting:
    kind, callbacks = descriptor.kind or "button", descriptor.callbacks
    title = title_from(ev, props, descriptor.title_props)
    holder = part if isinstance(part, Obj) else props
    if isinstance(part, str):
        slot = descriptor.slots[part]
        kind, callbacks = slot.kind, (slot.callback,) if slot.callback else ()
    elif part is not None:
        keys = descriptor.entries
        kind, callbacks = (keys.kind, (keys.callback,)) if keys else ("button", ("onClick",))
        title = shown_text(ev, part.get(ev, keys.title_key if keys else "label"))
    handlers = [as_written(holder.get(ev, name)) for name in given_among(ev, holder, callbacks)]
    handed = where_of(element.site, *handlers)
    told = [each for name in _TELLING_PROPS if may_hold_secret(kind) for each in possibilities(holder.get(ev, name))]
    labels = tuple([name for name in descriptor.title_props if name not in ("placeholder", "name")])
    is_wired = control.mapped is None or is_given(props.get(ev, callbacks[0]))
    return Sighting(
        element,
        control.name,
        kind,
        part,
        title,
        part is None and title_from(ev, props, labels) is None,
        tuple([each.value for each in told if isinstance(each, Lit) and isinstance(each.value, str)]),
        handed.site if handed.anchor else None,
        None if is_wired or _is_spread_enough(ev, control, props) else callbacks[0],
        needs,
    )


def _is_spread_enough(ev: Evaluator, control: Control, props: Obj) -> bool:
    value_from = control.mapped.value_from if control.mapped else None
    return props.keys(ev).unknown is not None and not (value_from and value_from.path)

"""Reads one use of a control that a table or a mapping describes."""

from oui.inputs.records import Descriptor, DisplayKeys, Entries, Json, Slot
from oui.names import sentence_words
from oui.pages.bindings import note_offers, read_bindings, slot_agent
from oui.pages.callbacks import only_destination, states_set_by
from oui.pages.containers import container_steps
from oui.pages.displays import note_display
from oui.pages.entries import note_entries, note_entry
from oui.pages.findings import Binding, Bound, Dialog
from oui.pages.gaps import note_unbound
from oui.pages.libraries import Control
from oui.pages.mapped import check_wiring
from oui.pages.options import listed_options, rendered_options
from oui.pages.props import agent_of, given_among, has_unreadable_spread, is_given, submits
from oui.pages.schema_props import Props, read_schema_props
from oui.pages.texts import literal_text, shown_text, title_from
from oui.render.steps import Steps
from oui.render.walk import Walk
from oui.values.model import Element, Obj, Value, as_written, is_nothing, is_undefined, options_of
from oui.values.operators import selector_key

_Bindings = list[Binding] | None
"""None when there is no binding; empty when it opts out or is at fault."""


class ControlUse:
    def __init__(self, walk: Walk, control: Control, descriptor: Descriptor, element: Element, props: Obj) -> None:
        self._walk = walk
        self._ev = walk.ev
        self._control = control
        self._descriptor = descriptor
        self._element = element
        self._props = props
        self._agent = agent_of(walk.ev, props)

    def read(self) -> Steps:
        """Note the actions, displays and gaps. Returns the steps that lead to what the element holds."""
        descriptor, walk = self._descriptor, self._walk
        bindings = self._own_bindings()
        schema = self._schema(descriptor.schema_props, descriptor.defaults) if bindings else {}
        first = bindings[0] if bindings else None
        steps = container_steps(self._ev, self._control, self._element, self._props, first, schema.get("options", ()))
        # A dialog's own action and slots are inside it, but a tab set is not on one of its tabs.
        outer = walk.steps
        walk.steps += tuple([step for step in steps if isinstance(step, Dialog)])
        if descriptor.kind is not None:
            self._own_action(descriptor.kind, bindings, schema)
        # An `agent` that opts out, or is at fault as a whole, settles the parts too.
        if bindings != []:
            self._parts(bindings)
        walk.steps = outer
        return steps

    def _prop(self, name: str) -> Value:
        return as_written(self._props.get(self._ev, name))

    def _title(self) -> str | None:
        return title_from(self._ev, self._props, self._descriptor.title_props)

    def _own_bindings(self) -> _Bindings:
        descriptor, site = self._descriptor, self._element.site
        parts = [*descriptor.slots, *_display_slots(descriptor.display)]
        if parts or descriptor.kind is None:
            note_offers(self._walk, self._agent, site)
        takes_own = descriptor.kind or descriptor.container or (descriptor.display and not parts)
        return read_bindings(self._walk, self._agent, site, parts) if takes_own or self._is_settled_whole() else None

    def _is_settled_whole(self) -> bool:
        """Whether `agent` opts out, or is not an object whose slots we could read."""
        given = [option for option in options_of(self._agent) if not is_nothing(option)]
        return any(
            not isinstance(each, Obj) or not is_undefined(as_written(each.get(self._ev, "nonAgent"))) for each in given
        )

    def _own_action(self, kind: str, bindings: _Bindings, schema: Props) -> None:
        descriptor, ev, props = self._descriptor, self._ev, self._props
        callbacks, is_submit = given_among(ev, props, descriptor.callbacks), submits(ev, props)
        if bindings is None and (
            callbacks or not descriptor.callbacks or is_submit or has_unreadable_spread(ev, props)
        ):
            note_unbound(self._walk, f"`{self._control.name}`", self._element, props, self._agent)
        container = descriptor.container
        for binding in bindings or ():
            functions = [self._prop(name) for name in callbacks]
            selects_tab = container is not None and container.kind == "tabs"
            bound = Bound(
                binding,
                part="",
                kind=kind,
                title=binding.title or self._title() or binding.title_from_id,
                props=schema,
                itemized=descriptor.rows or binding.has_item,
                sets=states_set_by(ev, functions),
                navigates_to=None if is_submit else only_destination(ev, functions),
                hint=shown_text(ev, props.get(ev, "hint")),
                placeholder=self._placeholder(kind),
                submits=is_submit,
                is_container=container is not None or kind in ("dialog", "tabs"),
                tab_state=selector_key(self._prop(container.state_prop)) if container and selects_tab else None,
            )
            self._walk.note(bound, binding.where.anchor, True)
            if self._control.mapped is not None:
                check_wiring(self._walk, self._control.mapped, binding, props)

    def _placeholder(self, kind: str) -> str | None:
        return literal_text(self._ev, self._prop("placeholder")) if kind == "text" else None

    def _parts(self, own: _Bindings) -> None:
        descriptor, name = self._descriptor, self._control.name
        slots = {key: self._slot(key, slot) for key, slot in descriptor.slots.items()}
        if descriptor.entries is not None:
            is_menu = descriptor.kind is None and descriptor.entries.prop == "items" and name != "Toolbar"
            menu = (self._title() or name) if is_menu else None
            note_entries(self._walk, descriptor.entries, self._element, self._props, menu)
        if descriptor.display is not None:
            self._display(descriptor.display, own, slots)

    def _display(self, display: DisplayKeys, own: _Bindings, slots: dict[str, _Bindings]) -> None:
        walk, site = self._walk, self._element.site
        candidates = [
            slots[name] if name in slots else read_bindings(walk, slot_agent(self._ev, self._agent, name), site)
            for name in _display_slots(display)
        ]
        for binding in next(filter(None, candidates), own) or ():
            note_display(walk, binding, display, self._props, self._title() or binding.title_from_id, site)

    def _slot(self, name: str, slot: Slot) -> _Bindings:
        ev, walk, descriptor = self._ev, self._walk, self._descriptor
        agent = slot_agent(ev, self._agent, name)
        if entries := self._entries_in(slot.callback or name, name):
            for entry in entries:
                note_entry(walk, entry, Entries(name, slot.kind, "onClick", "label"), self._element, self._props, agent)
            return None
        callbacks = given_among(ev, self._props, (slot.callback,)) if slot.callback else []
        bindings = read_bindings(walk, agent, self._element.site)
        if bindings is None and (callbacks or slot.callback is None):
            note_unbound(walk, f"The `{name}` slot of `{self._control.name}`", self._element, self._props, agent, name)
        for binding in bindings or ():
            functions, own_title = [self._prop(each) for each in callbacks], self._title()
            bound = Bound(
                binding,
                part=name,
                kind=slot.kind,
                title=binding.title or sentence_words(name) + (f" ({own_title})" if own_title else ""),
                props=self._schema(descriptor.schema_props | slot.schema_props, descriptor.defaults | slot.defaults),
                itemized=slot.rows or binding.has_item or self._has_item(),
                sets=states_set_by(ev, functions),
                navigates_to=only_destination(ev, functions),
                placeholder=self._placeholder(slot.kind),
            )
            walk.note(bound, binding.where.anchor, True)
        return bindings

    def _entries_in(self, *props: str) -> list[Obj]:
        held = [each for prop in dict.fromkeys(props) for each in options_of(self._prop(prop))]
        return [each for each in held if isinstance(each, Obj) and is_given(each.get(self._ev, "onClick"))]

    def _has_item(self) -> bool:
        return any(isinstance(each, Obj) and given_among(self._ev, each, ("item",)) for each in options_of(self._agent))

    def _schema(self, names: dict[str, str], defaults: dict[str, Json]) -> Props:
        ev, keys, mapped = self._ev, self._descriptor.options, self._control.mapped
        schema = read_schema_props(ev, self._props, names, defaults)
        if mapped is not None and mapped.item is not None:
            options = rendered_options(ev, self._prop("children"), self._control.package, mapped.root, mapped.item)
        elif keys is not None and not is_undefined(given := self._props.get(ev, keys.prop)):
            options = listed_options(ev, given, keys, self._element.site)
        else:
            return schema
        schema.pop("options", None)
        return schema if options is None else {**schema, "options": options}


def _display_slots(display: DisplayKeys | None) -> list[str]:
    """The keys of `agent` that a composite may report under, in order of preference."""
    return [name for name in (display.slot, *display.parts) if name] if display else []

"""Reads one use of a control that a table or a mapping describes."""

from oui.inputs.records import Descriptor, Entries, Json, Slot
from oui.names import sentence_words, title_words
from oui.pages.bindings import note_offers, note_problem, read_bindings
from oui.pages.callbacks import only_destination, states_set_by
from oui.pages.displays import note_display
from oui.pages.entries import note_entries, note_entry
from oui.pages.findings import Binding, Bound, Dialog, TabSet, UsesMapped, Where
from oui.pages.gaps import note_unbound
from oui.pages.libraries import Control
from oui.pages.options import listed_options, rendered_options
from oui.pages.props import given_among, is_given
from oui.pages.schema_props import Props, read_schema_props
from oui.pages.texts import enclosing_name, literal_text, shown_text, title_from
from oui.render.conditions import facts_of
from oui.render.steps import Steps
from oui.render.walk import Walk
from oui.syntax.records import Property
from oui.values.model import Element, Lit, Obj, as_written, is_nothing, is_undefined, options_of
from oui.values.operators import selector_key


class ControlUse:
    def __init__(self, walk: Walk, control: Control, descriptor: Descriptor, element: Element, props: Obj) -> None:
        self._walk = walk
        self._ev = walk.ev
        self._control = control
        self._descriptor = descriptor
        self._element = element
        self._props = props
        self._agent = as_written(props.get(walk.ev, "agent"))

    def read(self) -> Steps:
        """Note the actions, displays and gaps. Returns the steps that lead to what the element holds."""
        descriptor, walk = self._descriptor, self._walk
        display = descriptor.display
        parts = [
            *descriptor.slots,
            *([display.slot] if display and display.slot else []),
            *(display.parts if display else ()),
        ]
        takes_own = (
            descriptor.kind is not None or (display is not None and not parts) or descriptor.container is not None
        )
        if takes_own or self._opts_out():
            bindings = read_bindings(walk, self._agent, self._element.site, parts)
        else:
            bindings = None
        if parts or descriptor.kind is None:
            note_offers(walk, self._agent, self._element.site)
        schema = self._schema(descriptor.schema_props, descriptor.defaults) if bindings else {}
        steps = self._container(bindings, schema)
        outer, walk.steps = walk.steps, walk.steps + tuple([step for step in steps if isinstance(step, Dialog)])
        if descriptor.kind is not None:
            self._own_action(descriptor.kind, bindings, schema)
        # An `agent` that opts out, or is at fault as a whole, settles the parts too.
        if bindings != []:
            self._parts(bindings)
        walk.steps = outer
        return steps

    def _opts_out(self) -> bool:
        options = [option for option in options_of(self._agent) if not is_nothing(option)]
        return any(
            not isinstance(each, Obj) or not is_undefined(as_written(each.get(self._ev, "nonAgent")))
            for each in options
        )

    def _parts(self, own: list[Binding] | None) -> None:
        descriptor = self._descriptor
        bound = {name: self._slot(name, slot) for name, slot in descriptor.slots.items()}
        if descriptor.entries is not None:
            is_menu = descriptor.kind is None and descriptor.entries.prop == "items" and self._control.name != "Toolbar"
            menu = (self._title() or title_words(self._control.name)) if is_menu else None
            note_entries(self._walk, descriptor.entries, self._element, self._props, menu)
        if (display := descriptor.display) is not None:
            shown = own
            for name in reversed([*([display.slot] if display.slot else []), *display.parts]):
                if name not in bound:
                    bound[name] = read_bindings(self._walk, self._ev.member(self._agent, name), self._element.site)
                shown = bound[name] or shown
            for binding in shown or ():
                note_display(
                    self._walk,
                    binding,
                    display,
                    self._props,
                    self._title() or binding.title_from_id,
                    self._element.site,
                )

    def _title(self) -> str | None:
        return title_from(self._ev, self._props, self._descriptor.title_props)

    def _is_open(self) -> bool:
        """Whether an unreadable spread may give it any prop."""
        return self._props.keys(self._ev).unknown is not None

    def _submits(self) -> bool:
        types = [
            option for key in ("type", "htmlType") for option in options_of(as_written(self._props.get(self._ev, key)))
        ]
        return any(isinstance(each, Lit) and each.value == "submit" for each in types)

    def _own_action(self, kind: str, bindings: list[Binding] | None, schema: Props) -> None:
        descriptor, ev = self._descriptor, self._ev
        given = given_among(ev, self._props, descriptor.callbacks)
        if bindings is None and (given or not descriptor.callbacks or self._is_open() or self._submits()):
            note_unbound(self._walk, f"`{self._control.name}`", self._element, self._props, self._agent)
        for binding in bindings or ():
            self._note_bound(binding, "", kind, self._title() or binding.title_from_id, schema, descriptor.rows, given)
            self._check_wiring(binding, given)

    def _note_bound(
        self, binding: Binding, part: str, kind: str, title: str, schema: Props, rows: bool, callbacks: list[str]
    ) -> None:
        ev, props, container = self._ev, self._props, self._descriptor.container
        functions = [as_written(props.get(ev, name)) for name in callbacks]
        selects_tabs = not part and container is not None and container.kind == "tabs"
        bound = Bound(
            binding,
            part,
            kind,
            binding.title or title,
            schema,
            itemized=rows or binding.has_item,
            sets=states_set_by(ev, functions),
            navigates_to=only_destination(ev, functions[0]) if len(functions) == 1 and not self._submits() else None,
            hint=None if part else shown_text(ev, props.get(ev, "hint")),
            placeholder=literal_text(ev, as_written(props.get(ev, "placeholder"))) if kind == "text" else None,
            submits=not part and self._submits(),
            is_container=not part and (container is not None or kind in ("dialog", "tabs")),
            tab_state=selector_key(as_written(props.get(ev, container.state_prop)))
            if container and selects_tabs
            else None,
        )
        self._walk.note(bound, binding.where.anchor, True)

    def _slot(self, name: str, slot: Slot) -> list[Binding] | None:
        ev, walk, descriptor = self._ev, self._walk, self._descriptor
        agent = ev.member(self._agent, name)
        held = [
            each
            for prop in dict.fromkeys([slot.callback or name, name])
            for each in options_of(as_written(self._props.get(ev, prop)))
        ]
        if entries := [each for each in held if isinstance(each, Obj) and is_given(each.get(ev, "onClick"))]:
            for entry in entries:
                note_entry(walk, entry, Entries(name, slot.kind, "onClick", "label"), self._element, self._props, agent)
            return None
        given = given_among(ev, self._props, (slot.callback,)) if slot.callback else []
        bindings = read_bindings(walk, agent, self._element.site)
        if bindings is None and (given or slot.callback is None or self._is_open()):
            note_unbound(walk, f"The `{name}` slot of `{self._control.name}`", self._element, self._props, agent, name)
        for binding in bindings or ():
            title = sentence_words(name) + (f" ({own})" if (own := self._title()) else "")
            schema = self._schema(descriptor.schema_props | slot.schema_props, descriptor.defaults | slot.defaults)
            has_item = any(
                isinstance(each, Obj) and "item" in each.keys(ev).names and is_given(each.get(ev, "item"))
                for each in options_of(self._agent)
            )
            self._note_bound(binding, name, slot.kind, title, schema, slot.rows or has_item, given)
        return bindings

    def _schema(self, names: dict[str, str], defaults: dict[str, Json]) -> Props:
        ev, keys, mapped = self._ev, self._descriptor.options, self._control.mapped
        schema = read_schema_props(ev, self._props, names, defaults)
        if mapped is not None and mapped.item is not None:
            options = rendered_options(
                ev, as_written(self._props.get(ev, "children")), self._control.package, mapped.item
            )
        elif keys is not None and not is_undefined(given := self._props.get(ev, keys.prop)):
            options = listed_options(ev, given, keys, self._element.site)
        else:
            return schema
        schema.pop("options", None)
        return schema if options is None else {**schema, "options": options}

    def _container(self, bindings: list[Binding] | None, schema: Props) -> Steps:
        container, binding = self._descriptor.container, bindings[0] if bindings else None
        if container is None:
            return ()
        if container.kind == "tabs":
            return (TabSet(binding.id if binding else None, schema.get("options", ())),) if self._control.mapped else ()
        title = (binding and binding.title) or self._title() or (binding.title_from_id if binding else None)
        facts = facts_of(as_written(self._props.get(self._ev, container.state_prop)))
        written_in = title or title_words(enclosing_name(self._element.site))
        return (Dialog(written_in, binding.id if binding else None, tuple(facts)),)

    def _check_wiring(self, binding: Binding, given: list[str]) -> None:
        mapped = self._control.mapped
        if mapped is None or (callback := self._descriptor.callbacks[0]) in given:
            return
        path = mapped.value_from.path if mapped.value_from else None
        if self._is_open() and not path:
            return
        if self._is_open():
            fix = f"Write `{callback}` out. The assistant passes only `{path}`, which a form library's handler would store whole."
        elif self._submits():
            fix = f"Give it an `{callback}` that submits the form when `event.isTrusted` is false."
        else:
            fix = f"Pass `{callback}`, or remove the binding."
        message = f"`{binding.id}` has no `{callback}`, so the assistant's call would do nothing."
        note_problem(self._walk, binding.where, "not-wired", message, fix)


def note_mapped_use(walk: Walk, control: Control, element: Element, props: Obj, is_bound: bool) -> None:
    ev, controlled = walk.ev, control.mapped.controlled if control.mapped else None
    names, unknown = props.keys(ev)
    is_controlled = unknown is not None or (controlled in names and not is_undefined(props.get(ev, controlled or "")))
    uncontrolled = is_bound and controlled is not None and not is_controlled
    written = tuple(
        [
            part.key
            for part in element.node.parts
            if isinstance(part, Property) and isinstance(part.key, str) and part.key != "children"
        ]
    )
    walk.note(UsesMapped(control.name, element.site, written, uncontrolled))
    if uncontrolled:
        message = f"`{control.name}` is not given `{controlled}`, so it will not show what the assistant sets."
        note_problem(walk, Where(element.site), "uncontrolled", message, f"Pass `{controlled}`.")

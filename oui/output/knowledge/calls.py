"""How the knowledge spells a control, a call of it, and the call that takes one step of a reach."""

from oui.names import tool_name
from oui.output.effects import effect_kind
from oui.output.input_schemas import input_names, name_options
from oui.output.jsontext import literal
from oui.output.knowledge.shapes import shape
from oui.output.limits import usable_props
from oui.output.tools import Tool
from oui.output.wording import one_line
from oui.pages.model import Action, App, DialogStep, PanelStep, ReachStep, Screen, TabStep

Reach = tuple[ReachStep, ...]
Places = dict[Reach, list[Action]]


class Calls:
    def __init__(self, app: App, controls: dict[str, Tool]) -> None:
        self._actions = app.actions
        self._controls = controls

    def by_place(self, screen: Screen) -> Places:
        """A screen's actions in source order, grouped by the way to them; those in plain sight come first."""
        places: Places = {(): []}
        for action_id, steps in screen.reach.items():
            if action_id in self._controls:
                places.setdefault(steps, []).append(self._actions[action_id])
        return places

    def call(self, action_id: str) -> str:
        """`notes_tag {value, item}`."""
        return tool_name(action_id) + (self._arguments(action_id) if action_id in self._actions else "")

    def named(self, action: Action) -> str:
        """`Tag [notes_tag] {value, item}`: enough for a tool whose own description the assistant can read."""
        return self._label(action) + self._arguments(action.id)

    def explained(self, action: Action) -> str:
        """With what it takes and does, for a tool that appears only once something is opened."""
        takes = ", ".join(f"value: {self._value(action)}" if name == "value" else name for name in input_names(action))
        arguments = f" {{{takes}}}" if takes else ""
        # A dialog's action bears the dialog's title, which may read as its very opposite: "Delete this plant?".
        closes = " (closes it)" if action.kind == "dialog" else ""
        return f"{self._label(action)}{arguments}{closes}{approval_mark(action)}: {one_line(action.description)}"

    def select(self, tab: TabStep) -> str:
        per_row = tab.binding in self._actions and self._actions[tab.binding].itemized
        return f"{tool_name(tab.binding)} {{value: {literal(tab.value)}{', item' * per_row}}}"

    def openers(self, step: DialogStep | PanelStep, screen: Screen) -> list[str]:
        """Ids, the nearest first. Those of other screens count only when this one has none: they may be a frame's."""
        here = [each for each in step.opened_by if each in screen.reach]
        return sorted(here, key=lambda each: len(screen.reach[each])) or list(step.opened_by)

    def _label(self, action: Action) -> str:
        return f"{one_line(action.title)} [{self._controls[action.id].written['name']}]"

    def _arguments(self, action_id: str) -> str:
        names = input_names(self._actions[action_id])
        return f" {{{', '.join(names)}}}" if names else ""

    def _value(self, action: Action) -> str:
        if action.kind not in ("choice", "tabs", "multi-choice"):
            return shape(self._controls[action.id].written["input"]["properties"]["value"])
        props = usable_props(action.props)
        if action.kind == "multi-choice":
            return f"any of {name_options(props.get('options', ()))}, as a list"
        return f"one of {name_options(props.get('options', ()))}{' or null' * bool(props.get('clearable'))}"


def approval_mark(action: Action) -> str:
    return " (needs approval)" if needs_approval(action) else ""


def needs_approval(action: Action) -> bool:
    return action.destructive or action.confirm or effect_kind(action.effect) == "transaction"

"""An action's description. The runtime parses it, so the opening and each sentence's first words are fixed."""

import re
from collections.abc import Iterator

from oui.inputs.records import Api, Json, Kind
from oui.output.effects import effect_kind, effect_text, find_operation, request_line
from oui.output.wording import as_sentence, one_line
from oui.pages.model import Action, DialogStep, MenuStep, PanelStep, ReachStep, TabStep

_LONGEST_VERB = 32
_VERBS = {
    "button": "Press",
    "dialog": "Close",
    "toggle": "Switch",
    "text": "Fill in",
    "choice": "Choose",
    "tabs": "Select a tab of",
    "multi-choice": "Choose",
    "file": "Attach to",
}
STEP_NOUNS: dict[type[ReachStep], str] = {TabStep: "tab", DialogStep: "dialog", PanelStep: "panel", MenuStep: "menu"}


def control_description(action: Action, reach: tuple[ReachStep, ...], kinds: dict[str, Kind], api: Api | None) -> str:
    further = []
    if action.hint and action.hint.strip():
        further.append(as_sentence(one_line(action.hint)))
    if action.kind == "text" and action.placeholder and action.placeholder.strip():
        further.append(f'Placeholder: "{one_line(action.placeholder)}".')
    if action.itemized:
        further.append("It is one per row.")
    for step in reach:
        further.append(
            f'It is {"on" if isinstance(step, TabStep) else "in"} the "{step.title}" {STEP_NOUNS[type(step)]}.'
        )
    if action.effect:
        further.extend(_effect_sentences(action.effect, api))
    return _joined(f'{_verb(action.kind, kinds)} "{action.title}": {action.description}', further)


def room_action_description(entry: Json, api: Api | None) -> str:
    return _joined(f"{entry['title']}: {entry['description']}", list(_effect_sentences(entry.get("effect"), api)))


def _joined(opening: str, further: list[str]) -> str:
    return " ".join((as_sentence(opening), *further)) if further else opening


def _verb(kind: str, kinds: dict[str, Kind]) -> str:
    if kind not in kinds:
        return _VERBS.get(kind, "Set")
    # A registration may say anything that is not blank; the runtime takes only a few plain words.
    verb = one_line(re.sub(r"[\W_]", " ", kinds[kind].verb))
    if len(verb) > _LONGEST_VERB:
        verb = verb[: _LONGEST_VERB + 1].rpartition(" ")[0]
    return verb or "Set"


def _effect_sentences(effect: Json, api: Api | None) -> Iterator[str]:
    kind = effect_kind(effect)
    if kind == "navigate":
        yield f"It goes to {effect_text(effect, 'to')}."
    if operation := find_operation(api, effect_text(effect, "operation") or ""):
        summary = one_line(operation.summary or "")
        yield as_sentence(f"It saves through {request_line(operation)}{summary and ': '}{summary}")
    duration = effect_text(effect, "estimatedDuration")
    if kind == "job" or duration:
        yield as_sentence(f"It starts a job (estimate: {duration})" if duration else "It starts a job")
    if kind == "transaction":
        yield "It needs the person's approval."

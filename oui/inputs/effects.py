"""The effects that a binding or a room's action may declare."""

import math
from collections.abc import Callable

from oui.inputs.checking import either, suggestion
from oui.inputs.documents import shown
from oui.inputs.records import Api, Effect, Json

PLAIN_EFFECTS = ("view", "selection", "edit", "file")
MAX_APPROVAL_MINUTES = 30

# For each kind, its required keys and its optional ones.
_KEYS: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "navigate": (("to",), ()),
    "open": (("container",), ()),
    "mutate": (("operation",), ()),
    "job": ((), ("estimatedDuration", "timeoutMs")),
    "transaction": ((), ("operation", "estimatedDuration", "timeoutMs", "approvalMinutes")),
}
_FORMS = f"Write {either(map(shown, PLAIN_EFFECTS))}, or an object whose `kind` is {either(map(shown, _KEYS))}."


def _is_string(value: Json) -> bool:
    return isinstance(value, str)


def _is_positive(value: Json) -> bool:
    return type(value) in (int, float) and 0 < value < math.inf


def _is_approval_time(value: Json) -> bool:
    return _is_positive(value) and value in range(1, MAX_APPROVAL_MINUTES + 1)


_VALUES: dict[str, tuple[Callable[[Json], bool], str]] = {
    "to": (_is_string, 'a route, such as "/settings"'),
    "container": (_is_string, "the id of a bound dialog or tab set"),
    "operation": (_is_string, "an operationId of the API"),
    "estimatedDuration": (_is_string, 'a string, such as "about a minute"'),
    "timeoutMs": (_is_positive, "a positive number of milliseconds"),
    "approvalMinutes": (_is_approval_time, f"a whole number from 1 to {MAX_APPROVAL_MINUTES}"),
}


def effect_problem(effect: Json) -> tuple[str, str] | None:
    """The message and fix of `effect-invalid`, when the effect has none of the allowed shapes."""
    if effect in PLAIN_EFFECTS:
        return None
    kind = effect.get("kind") if isinstance(effect, dict) else effect
    if not isinstance(kind, str):
        return f"{shown(effect)} is not an effect.", _FORMS
    if kind in PLAIN_EFFECTS:
        return f"The effect {shown(kind)} is a plain string, not an object.", f"Write effect: {shown(kind)}."
    if kind not in _KEYS:
        return f"{shown(kind)} is not a kind of effect.", suggestion(kind, (*PLAIN_EFFECTS, *_KEYS), _FORMS)
    required, optional = _KEYS[kind]
    if isinstance(effect, str):
        keys = "".join(f", {key}: …" for key in required)
        return f"The effect {shown(kind)} is an object, not a string.", f"Write {{ kind: {shown(kind)}{keys} }}."
    for key, value in effect.items():
        if key in required or key in optional:
            fits, wanted = _VALUES[key]
            if not fits(value):
                return f"The effect's `{key}` cannot be {shown(value)}.", f"Give {wanted}."
        elif key != "kind":
            allowed = (*required, *optional)
            fix = suggestion(key, allowed, f"Remove it; beside `kind` there can only be {either(allowed)}.")
            return f"The effect {shown(kind)} has no key {shown(key)}.", fix
    for key in required:
        if key not in effect:
            return f"The effect {shown(kind)} needs `{key}`.", f"Add `{key}`: {_VALUES[key][1]}."
    return None


def operation_problem(effect: Effect, api: Api | None) -> tuple[str, str, str] | None:
    """The code, message and fix, when a well-shaped effect names an operation that the API cannot vouch for."""
    name = effect.get("operation") if isinstance(effect, dict) else None
    if name is None:
        return None
    if api is None:
        message = f"The effect names the operation {shown(name)}, but the config's `apiSpec` is null."
        return "no-api", message, "Set `apiSpec` to the app's OpenAPI document, or declare an effect with no operation."
    if api.operations is None:
        return None
    found = api.operations.get(name, ())
    if not found:
        fix = suggestion(name, api.operations, "Use an operationId from the document that `apiSpec` names.")
        if api.unfollowed:
            fix += f" It may lie behind a $ref that was not followed: {'; '.join(api.unfollowed[:3])}."
        return "unknown-operation", f"The API has no operation {shown(name)}.", fix
    if len(found) > 1:
        users = " and ".join(f"{each.method} {each.path}" for each in found[:5])
        message = f"The API gives the operationId {shown(name)} to {len(found)} operations, among them {users}."
        return "duplicate-operation", message, "Give each of them its own operationId in the API document."
    return None

"""The props that shape an action's input. What cannot be read is left out, or set to its widest."""

import math
from functools import reduce

import msgspec

from oui.inputs.records import Json, Option
from oui.pages.options import merged_options
from oui.syntax.literals import as_number
from oui.values.evaluator import Evaluator
from oui.values.model import Arr, Lit, Obj, Undefined, Value, options_of
from oui.values.operators import truth_of
from oui.values.primitives import to_number

Props = dict[str, Json]

_LOWER_BOUNDS = frozenset({"min", "minLength"})
_UPPER_BOUNDS = frozenset({"max", "maxLength"})
_NUMBERS = _LOWER_BOUNDS | _UPPER_BOUNDS | {"step"}
_FLAGS = frozenset({"wrap", "allowNone", "clearable", "multiple"})
_LISTS = frozenset({"paintKinds", "accept"})
_EVERY_PAINT = ["solid", "linear-gradient", "radial-gradient", "freeform-gradient", "mesh-gradient", "pattern"]


def read_schema_props(ev: Evaluator, props: Obj, names: dict[str, str], defaults: Props) -> Props:
    """`names` gives, for each schema prop, the component's prop that sets it."""
    known = dict(defaults)
    if "options" in known:
        known["options"] = msgspec.convert(known["options"], tuple[Option, ...])
    starts: list[Props] = []
    for name, prop in names.items():
        ways = [_one_way(ev, name, ev.known(option), defaults) for option in options_of(props.get(ev, prop))]
        starts = ways if name == "min" else starts
        known.pop(name, None)
        known.update((key, value) for key, value in reduce(widest, ways).items() if key == name)
    if "step" in known and any(way.get("unknown") or not _on_grid(way, known) for way in starts):
        del known["step"]
    return known


def _one_way(ev: Evaluator, name: str, value: Value, defaults: Props) -> Props:
    if isinstance(value, Lit) and (value.value is Undefined.UNDEFINED or value.value is None):
        return {name: defaults[name]} if name in defaults else {}
    if name in _FLAGS:
        return {name: truth_of(value) is not False}
    read = _literal(ev, name, value)
    if read is None and name == "paintKinds":
        return {name: list(dict.fromkeys([*defaults.get(name, ()), *_EVERY_PAINT]))}
    return {"unknown": True} if read is None else {name: read}


def _literal(ev: Evaluator, name: str, value: Value) -> Json:
    if name in _LISTS and type(value) is Arr:
        texts = [ev.known(each) for item in value.items for each in options_of(item.value)]
        found = [each.value for each in texts if isinstance(each, Lit) and isinstance(each.value, str)]
        return found if len(found) == len(texts) else None
    if not isinstance(value, Lit) or isinstance(value.value, bool) or value.value == "":
        return None
    if name in _NUMBERS:
        return as_number(number) if math.isfinite(number := to_number(value.value)) else None
    if not isinstance(value.value, str):
        return None
    return [part.strip() for part in value.value.split(",") if part.strip()] if name in _LISTS else value.value


def _on_grid(way: Props, other: Props) -> bool:
    """Whether steps counted from each one's minimum fall on the same values."""
    steps = (way.get("min", 0) - other.get("min", 0)) / other["step"] if other["step"] else 0
    return bool(abs(steps - round(steps)) < 1e-9)


def widest(one: Props, other: Props) -> Props:
    """Props whose schema accepts all that either one's does."""
    wide: Props = {name: True for name in _FLAGS if one.get(name) or other.get(name)}
    if paints := [*one.get("paintKinds", ()), *other.get("paintKinds", ())]:
        wide["paintKinds"] = list(dict.fromkeys(paints))
    for name in one.keys() & other.keys() - wide.keys():
        a, b = one[name], other[name]
        if name in _LOWER_BOUNDS or name in _UPPER_BOUNDS:
            wide[name] = min(a, b) if name in _LOWER_BOUNDS else max(a, b)
        elif name == "options":
            wide[name] = merged_options((*a, *b)) if a and b else a or b
        elif name == "accept":
            wide[name] = list(dict.fromkeys([*a, *b]))
        elif a == b and (name != "step" or _on_grid(one, other)):
            wide[name] = a
    return wide

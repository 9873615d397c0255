"""Reading a member of any value."""

from typing import TYPE_CHECKING

from msgspec import structs

from oui.values.invocation import TOO_MUCH, afford
from oui.values.model import (
    ABSENT,
    UNDEFINED,
    Absent,
    Arr,
    Choice,
    Compound,
    Element,
    External,
    Falsy,
    Lit,
    Made,
    Missing,
    Obj,
    Shadowed,
    Undefined,
    Unknown,
    Unsent,
    Value,
    choice,
    derived,
    options_of,
)
from oui.values.objects import props_of
from oui.values.primitives import is_index, is_nullish, is_one_unit_each, to_text
from oui.values.program import export_of
from oui.values.strings import METHODS as TEXT_METHODS

if TYPE_CHECKING:
    from oui.values.evaluator import Evaluator

INHERITED = frozenset({"constructor", "hasOwnProperty", "toLocaleString", "toString", "valueOf"})
"""What every object has without its being written."""

_NUMBER_CONSTANTS = {
    ("Number", "MAX_SAFE_INTEGER"): 2**53 - 1,
    ("Number", "MIN_SAFE_INTEGER"): 1 - 2**53,
    ("Math", "PI"): 3.141592653589793,
}


def member(ev: "Evaluator", value: Value, key: str) -> Value:
    if isinstance(value, Unknown):
        return _member_of_unknown(ev, value, key)
    if type(value) is Choice:
        return choice([ev.member(option, key) for option in value.options])
    if isinstance(value, Lit):
        return _member_of_primitive(value, key)
    if type(value) is Arr:
        return _member_of_array(ev, value, key)
    if type(value) is Compound:
        found = value.members.get(ev, key)
        return ev.member(value.base, key) if type(found) is Missing else found
    if type(value) is Element and key == "props":
        return props_of(value)
    return Unknown(f"the member `{key}` of a function or an element")


def _member_of_primitive(value: Lit, key: str) -> Value:
    text = value.value
    if type(value) is Absent:
        return value
    if isinstance(text, str) and (key == "length" or is_index(key)) and is_one_unit_each(text):
        return Lit(len(text)) if key == "length" else Lit(text[int(key) : int(key) + 1] or Undefined.UNDEFINED)
    is_text_member = isinstance(text, str) and (key == "length" or is_index(key) or key in TEXT_METHODS)
    if is_text_member or (key in INHERITED and not is_nullish(text)):
        return Unknown(f"the member `{key}` of text or a number", origin=value.origin)
    return Lit(Undefined.UNDEFINED, origin=value.origin)


def _member_of_unknown(ev: "Evaluator", value: Unknown, key: str) -> Value:
    if type(value) is External:
        if not value.names:
            return export_of(value, key, value.site)
        names = (key,) if value.names == ("default",) else (*value.names, key)
        if not value.specifier and names in _NUMBER_CONSTANTS:
            return Lit(_NUMBER_CONSTANTS[names])
        return structs.replace(value, names=names, label=None)
    if type(value) is Made:
        return structs.replace(value, names=(*value.names, key), label=None)
    if isinstance(value, Falsy | Unsent):
        return value
    if value.hint is None:
        return value if type(value) is Unknown or type(value) is Shadowed else derived(value)
    hint = ev.member(value.hint, key)
    return structs.replace(value, hint=hint) if type(value) is Shadowed else derived(value, hint)


def _member_of_array(ev: "Evaluator", array: Arr, key: str) -> Value:
    if key == "length":
        return Lit(len(array.items)) if array.exact else Unknown("the length of a list that is not all known")
    if not is_index(key):
        return Unknown(f"the member `{key}` of an array")
    position = int(key)
    if not array.exact and not afford(ev, len(array.items)):
        return TOO_MUCH
    if array.exact or all(item.count == "one" for item in array.items[: position + 1]):
        return array.items[position].value if position < len(array.items) else UNDEFINED
    return choice([ABSENT, *[item.value for item in array.items]])


def index(ev: "Evaluator", value: Value, key: Value) -> Value:
    keys = options_of(ev.known(key))
    if all(isinstance(each, Lit) for each in keys):
        return choice([ev.member(value, to_text(each.value)) for each in keys if isinstance(each, Lit)])
    found = any_member(ev, value)
    # The key may be one that is not there, and `table[key] ?? other` must keep `other`.
    return found if isinstance(found, Unknown) else choice([ABSENT, found])


def any_member(ev: "Evaluator", value: Value) -> Value:
    """Every member, for a key that is not known."""
    value = ev.known(value)
    if type(value) is Choice:
        return choice([any_member(ev, option) for option in value.options])
    if type(value) is Arr:
        return choice([item.value for item in value.items]) if afford(ev, len(value.items)) else TOO_MUCH
    if type(value) is Compound:
        value = value.members
    if isinstance(value, Obj):
        names, unknown = value.keys(ev)
        found = [*[value.get(ev, name) for name in names], *([derived(unknown)] if unknown else [])]
        return choice(found) if found else Unknown("a member of an object that is filled at run time")
    if isinstance(value, Unknown):
        return derived(value, any_member(ev, value.hint) if value.hint else None)
    return UNDEFINED if isinstance(value, Lit) and is_nullish(value.value) else Unknown("a key that is not known")

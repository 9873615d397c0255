"""JavaScript's global functions."""

import math
from collections.abc import Callable

from oui.syntax.literals import as_number
from oui.values import arrays
from oui.values.arrays import spread_items
from oui.values.invocation import TOO_MUCH, Invocation, afford
from oui.values.model import (
    MAX_ITEMS,
    UNDEFINED,
    Arr,
    Choice,
    Compound,
    Item,
    Lit,
    Missing,
    Obj,
    Primitive,
    Site,
    Unknown,
    Value,
    choice,
    derived,
    is_undefined,
    options_of,
)
from oui.values.objects import Merged, Table, keys_of, written_object
from oui.values.operators import as_boolean, compute, unknown_in
from oui.values.primitives import is_index, operate, to_number, to_text

GLOBALS = frozenset(
    {"Array", "Boolean", "Date", "Error", "Infinity", "Intl", "JSON", "Map", "Math", "NaN", "Number", "Object"}
    | {"Promise", "React", "Set", "String", "URL"}
)

_MATH: dict[str, Callable[..., float]] = {
    "min": lambda *numbers: math.nan if any(map(math.isnan, numbers)) else min(numbers),
    "max": lambda *numbers: math.nan if any(map(math.isnan, numbers)) else max(numbers),
    "abs": abs,
    "floor": math.floor,
    "ceil": math.ceil,
    "round": lambda number: math.floor(number) + (number % 1 >= 0.5),
    "pow": lambda base, exponent: to_number(operate("**", base, exponent)),
}


def call(names: tuple[str, ...], call: Invocation) -> Value | None:
    if len(names) == 2 and names[0] == "Math" and (function := _MATH.get(names[1])):
        return compute(lambda *given: as_number(float(function(*map(to_number, given)))), call.values(), "a sum")
    modelled = _FUNCTIONS.get(".".join(names))
    return modelled(call) if modelled else None


def _listing(call: Invocation, entry: Callable[[Value, Value], Value]) -> Value:
    ev, subject = call.ev, call.value(0)
    if not all(isinstance(option, Obj) for option in options_of(subject)):
        return unknown_in(subject, "the keys of something that is not an object")
    names, unknown = keys_of(ev, subject)
    if not afford(ev, len(names)):
        return TOO_MUCH
    # JavaScript lists the keys that are whole numbers first, in their order.
    ordered = sorted(names, key=lambda name: (0, int(name)) if is_index(name) else (1, 0))
    written = written_object(subject)
    sites = {getattr(part, "key", ""): Site(written.env.source, part.at) for part in written.parts} if written else {}
    members = [options_of(ev.member(subject, name)) for name in ordered]
    # A key that may be absent, or that a spread may bring sooner, leaves every position in doubt.
    is_sure = (
        isinstance(subject, Obj)
        and not unknown
        and not any(type(each) is Missing for member in members for each in member)
    )
    items = [
        Item(
            entry(Lit(name, origin=subject.origin), choice([each for each in member if type(each) is not Missing])),
            sites.get(name, call.site),
            "one" if is_sure else "maybe",
        )
        for name, member in zip(ordered, members, strict=True)
    ]
    if unknown:
        items.append(Item(entry(derived(unknown), derived(unknown)), call.site, "many"))
    return Arr(tuple(items))


def _entries(call: Invocation) -> Value:
    return _listing(call, lambda key, value: Arr((Item(key, call.site), Item(value, call.site))))


def _from_entries(call: Invocation) -> Value:
    members = {}
    for item in spread_items(call.ev, call.value(0), call.site):
        key = call.ev.member(item.value, "0")
        if item.count != "one" or not isinstance(key, Lit):
            return unknown_in(key, "entries that are not all known")
        members[to_text(key.value)] = call.ev.member(item.value, "1")
    return Table(members)


def _assign(call: Invocation) -> Value:
    target, *sources = call.values() or [UNDEFINED]
    if isinstance(target, Obj):
        return Merged((target, *sources))
    if isinstance(target, Arr | Lit):
        return Unknown("an `Object.assign` to something that is not an object", call.site)
    if type(target) is Choice and any(isinstance(option, Obj) for option in target.options):
        return Merged((target, *sources))
    return Compound(target, Merged(tuple(sources)), label=target.label)


def _array_from(call: Invocation) -> Value:
    source = call.value(0)
    length = source.get(call.ev, "length") if isinstance(source, Obj) else None
    if isinstance(length, Lit) and type(length.value) is int and length.value <= MAX_ITEMS:
        if not afford(call.ev, length.value):
            return TOO_MUCH
        array = Arr(tuple([Item(call.ev.member(source, str(at)), call.site) for at in range(length.value)]))
    else:
        array = Arr(tuple(spread_items(call.ev, source, call.site)))
    mapper = call.value(1)
    return array if is_undefined(mapper) else arrays.call(array, "map", call.back("from", mapper)) or array


def _is_array(call: Invocation) -> Value:
    subject = call.value(0)
    is_unsure = isinstance(subject, Unknown | Choice) or (type(subject) is Arr and subject.optional)
    return unknown_in(subject) if is_unsure else Lit(type(subject) is Arr)


def _as_number(value: Primitive) -> Primitive:
    return as_number(to_number(value))


_FUNCTIONS: dict[str, Callable[[Invocation], Value]] = {
    "Object.keys": lambda call: _listing(call, lambda key, value: key),
    "Object.values": lambda call: _listing(call, lambda key, value: value),
    "Object.entries": _entries,
    "Object.fromEntries": _from_entries,
    "Object.assign": _assign,
    "Object.create": lambda call: Merged((Unknown("an object that inherits its members", call.site), call.value(0))),
    "Array.from": _array_from,
    "Array.isArray": _is_array,
    "String": lambda call: compute(to_text, call.values()[:1], "a `String`"),
    "Number": lambda call: compute(_as_number, call.values()[:1], "a `Number`"),
    "Boolean": lambda call: as_boolean(call.value(0)),
    **dict.fromkeys(["Object.freeze", "Promise.resolve", "Promise.all", "structuredClone"], lambda call: call.value(0)),
}

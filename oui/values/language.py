"""JavaScript's global functions."""

import math
from collections.abc import Callable

from oui.syntax.literals import as_number
from oui.values.arrays import METHODS, spread_items
from oui.values.invocation import Invocation
from oui.values.model import (
    MAX_ITEMS,
    UNDEFINED,
    Arr,
    Choice,
    Compound,
    Item,
    Lit,
    Obj,
    Primitive,
    Unknown,
    Value,
    derived,
)
from oui.values.objects import Merged, Table, keys_of, written_object
from oui.values.operators import as_boolean, compute, unknown_in
from oui.values.primitives import to_number, to_text

GLOBALS = frozenset(
    {"Array", "Boolean", "Date", "Error", "Infinity", "Intl", "JSON", "Map", "Math", "NaN", "Number", "Object"}
    | {"Promise", "React", "Set", "String", "URL"}
)

_MATH: dict[str, Callable[..., float]] = {
    "min": lambda *numbers: min(numbers),
    "max": lambda *numbers: max(numbers),
    "abs": abs,
    "floor": math.floor,
    "ceil": math.ceil,
    "round": lambda number: math.floor(number + 0.5),
    "pow": math.pow,
}


def call(names: tuple[str, ...], call: Invocation) -> Value | None:
    if len(names) == 2 and names[0] == "Math" and (function := _MATH.get(names[1])):
        return compute(lambda *given: as_number(float(function(*map(to_number, given)))), call.values(), "a sum")
    modelled = _FUNCTIONS.get(".".join(names))
    return modelled(call) if modelled else None


def _listing(call: Invocation, entry: Callable[[Value, Value], Value]) -> Value:
    ev, subject = call.ev, call.value(0)
    if not isinstance(subject, Obj | Choice):
        return unknown_in(subject, "the keys of something that is not an object")
    names, unknown = keys_of(ev, subject)
    # JavaScript lists the keys that are whole numbers first, in their order.
    ordered = sorted(names, key=lambda name: (0, int(name)) if name.isdecimal() and len(name) < 10 else (1, 0))
    written = written_object(subject)
    sites = {getattr(part, "key", ""): written.site._replace(at=part.at) for part in written.parts} if written else {}
    items = [
        Item(
            entry(Lit(name, origin=subject.origin), ev.member(subject, name)),
            sites.get(name, call.site),
            "one" if isinstance(subject, Obj) else "maybe",
        )
        for name in ordered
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
    return Compound(target, Merged(tuple(sources)), label=target.label)


def _array_from(call: Invocation) -> Value:
    source = call.value(0)
    length = source.get(call.ev, "length") if isinstance(source, Obj) else None
    if isinstance(length, Lit) and type(length.value) is int and length.value <= MAX_ITEMS:
        array = Arr(tuple([Item(UNDEFINED, call.site) for _ in range(length.value)]))
    else:
        array = Arr(tuple(spread_items(call.ev, source, call.site)))
    mapper = (call.arguments or ())[1:]
    return METHODS["map"](array, call.back("from", *mapper)) if mapper else array


def _is_array(call: Invocation) -> Value:
    subject = call.value(0)
    return unknown_in(subject) if isinstance(subject, Unknown | Choice) else Lit(isinstance(subject, Arr))


def _as_number(value: Primitive) -> Primitive:
    return as_number(to_number(value))


_FUNCTIONS: dict[str, Callable[[Invocation], Value]] = {
    "Object.keys": lambda call: _listing(call, lambda key, value: key),
    "Object.values": lambda call: _listing(call, lambda key, value: value),
    "Object.entries": _entries,
    "Object.fromEntries": _from_entries,
    "Object.assign": _assign,
    "Array.from": _array_from,
    "Array.isArray": _is_array,
    "String": lambda call: compute(to_text, [call.value(0)], "a `String`"),
    "Number": lambda call: compute(_as_number, [call.value(0)], "a `Number`"),
    "Boolean": lambda call: as_boolean(call.value(0)),
    **dict.fromkeys(["Object.freeze", "Promise.resolve", "Promise.all", "structuredClone"], lambda call: call.value(0)),
}

"""Arrays that may be only partly known, and their methods."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec import structs

from oui.values.invocation import TOO_MUCH, Invocation, afford
from oui.values.model import (
    ABSENT,
    FALSE,
    MAX_ITEMS,
    TRUE,
    UNDEFINED,
    Arr,
    Changed,
    Choice,
    Count,
    External,
    Falsy,
    Item,
    Lit,
    Made,
    Primitive,
    Site,
    Undefined,
    Unknown,
    Value,
    choice,
    derived,
    is_undefined,
    options_of,
)
from oui.values.operators import binary, compute, truth_of, unknown_in
from oui.values.primitives import MAX_TEXT, is_nullish, is_number, to_number, to_text

if TYPE_CHECKING:
    from oui.values.evaluator import Evaluator

_MAX_FLATTENING = 32
_POSITION = Unknown("a position in a list")


def make_array(items: list[Item]) -> Value:
    return Arr(tuple(items)) if len(items) <= MAX_ITEMS else Unknown(f"a list of more than {MAX_ITEMS:,} items")


def at_most(item: Item, count: Count) -> Item:
    """The item, now no surer to be there exactly once than `count` says."""
    return item if count == "one" or item.count == "many" else structs.replace(item, count=count)


def spread_items(ev: "Evaluator", value: Value, site: Site) -> list[Item]:
    value = ev.known(value)
    if type(value) is Arr:
        return list(value.items) if afford(ev, len(value.items)) else [Item(TOO_MUCH, site, "many")]
    if type(value) is Choice:
        return [at_most(item, "maybe") for option in value.options for item in spread_items(ev, option, site)]
    if truth_of(value) is False:
        return []
    unknown = value if type(value) is Changed else unknown_in(value, "a spread of something that is not a list")
    hint = value.hint if isinstance(value, Unknown) else None
    return [Item(structs.replace(unknown, hint=None), site, "many", hint)]


def call(receiver: Value, name: str, call: Invocation) -> Value | None:
    """None if the receiver is not taken to be a list."""
    ev = call.ev
    if isinstance(receiver, Unknown) and _is_list_method(receiver, name, call):
        receiver = Arr(tuple(spread_items(ev, receiver, call.site)), optional=True)
    if type(receiver) is not Arr:
        return None
    # The calls of a callback share one allowance of steps.
    if not ev.begin_step():
        return TOO_MUCH
    result = METHODS[name](receiver, call) if afford(ev, len(receiver.items)) else TOO_MUCH
    ev.end_step()
    if not receiver.optional:
        return result
    return structs.replace(result, optional=True) if type(result) is Arr else choice([ABSENT, result])


def _is_list_method(receiver: Unknown, name: str, call: Invocation) -> bool:
    if name not in _GIVING_LISTS:
        return False
    # `lodash.map(list, f)` and `Children.map(list, f)` are not methods of a list, and text has a `concat` too.
    if isinstance(receiver, External | Made) and len(call.arguments or ()) > 1:
        return False
    if name != "concat" or (receiver.hint is not None and not isinstance(receiver.hint, Lit)):
        return True
    return any(not isinstance(each, Lit | Unknown) for given in call.values() for each in options_of(given))


def turns_over(array: Arr, call: Invocation) -> list[Invocation]:
    """The calls of a method's callback, one for each element."""
    turns, counted = [], True
    for position, item in enumerate(array.items):
        counted = counted and item.count == "one"
        turns.append(call.back((position, item), item.value, Lit(position) if counted else _POSITION, array))
    return turns


def _results(array: Arr, call: Invocation) -> list[Value]:
    function = call.value(0)
    return [call.ev.call(function, turn) for turn in turns_over(array, call)]


def _hint_after(item: Item, name: str, call: Invocation) -> Value | None:
    if item.hint is None:
        return None
    return METHODS[name](Arr(tuple(spread_items(call.ev, item.hint, item.site))), call)


def _map(array: Arr, call: Invocation) -> Value:
    pairs = zip(array.items, _results(array, call), strict=True)
    return Arr(tuple([Item(result, item.site, item.count, _hint_after(item, "map", call)) for item, result in pairs]))


def _flattened(ev: "Evaluator", items: tuple[Item, ...]) -> list[Item]:
    flat: list[Item] = []
    for item in items:
        if type(item.value) is Choice:
            flat += _flattened(
                ev, tuple([at_most(Item(each, item.site, item.count), "maybe") for each in item.value.options])
            )
        elif type(item.value) is Falsy:
            flat.append(item)
        elif isinstance(item.value, Arr | Unknown) and item.hint is None:
            flat += [at_most(each, item.count) for each in spread_items(ev, item.value, item.site)]
        elif item.hint is not None and type(item.hint) is Arr:
            hint = Arr(tuple(_flattened(ev, item.hint.items)))
            flat += [
                structs.replace(each, hint=hint) for each in _flattened(ev, (Item(item.value, item.site, "many"),))
            ]
        else:
            flat.append(item)
    return flat


def _flat_once(array: Value, call: Invocation) -> Value:
    return make_array(_flattened(call.ev, array.items)) if type(array) is Arr else array


def _flat(array: Arr, call: Invocation) -> Value:
    depth = call.value(0) if call.arguments else Lit(1)
    if not isinstance(depth, Lit) or not is_number(depth.value):
        return unknown_in(depth, "the depth of a `flat`")
    flat: Value = array
    for _ in range(int(min(to_number(depth.value), _MAX_FLATTENING)) if depth.value == depth.value else 0):
        flat = _flat_once(flat, call)
    return flat


def _filter(array: Arr, call: Invocation) -> Value:
    kept = []
    for item, result in zip(array.items, _results(array, call), strict=True):
        if (truth := truth_of(result)) is not False:
            kept.append(item if truth else at_most(item, "maybe"))
    return Arr(tuple(kept))


def _find(array: Arr, call: Invocation) -> Value:
    found: list[Value] = []
    for item, result in zip(array.items, _results(array, call), strict=True):
        if (truth := truth_of(result)) is not False:
            found.append(item.value)
        if truth and item.count == "one":
            return choice(found)
    return choice([ABSENT, *found]) if found else UNDEFINED


def _any(array: Arr, results: list[Value], wanted: bool = True) -> Value:
    truths = [truth_of(result) for result in results]
    if any(truth is wanted and item.count == "one" for item, truth in zip(array.items, truths, strict=True)):
        return Lit(wanted)
    if all(truth is (not wanted) for truth in truths):
        return FALSE if wanted else TRUE
    return Unknown("a search of a list that is not all known")


def _concat(array: Arr, call: Invocation) -> Value:
    added = tuple([Item(value, call.site) for value in call.values()])
    return make_array([*array.items, *_flattened(call.ev, added)])


def _includes(array: Arr, call: Invocation) -> Value:
    wanted = call.value(0)
    # `includes` finds a NaN, which `===` does not.
    if len(call.arguments or ()) > 1 or any(
        isinstance(each, Lit) and each.value != each.value for each in options_of(wanted)
    ):
        return Unknown("a search that cannot be worked out", call.site)
    return _any(array, [binary("===", item.value, wanted) for item in array.items])


def _whole_number(value: Value) -> int | None:
    return value.value if isinstance(value, Lit) and type(value.value) is int else None


def _slice(array: Arr, call: Invocation) -> Value:
    start, end = call.value(0), call.value(1)
    first, last = 0 if is_undefined(start) else _whole_number(start), _whole_number(end)
    if first == 0 and is_undefined(end):
        return array
    if array.exact and first is not None and (last is not None or is_undefined(end)):
        return Arr(array.items[first:last])
    return _some_of(array, call)


def _at(array: Arr, call: Invocation) -> Value:
    position, items = _whole_number(call.value(0)), array.items
    if array.exact and position is not None:
        return items[position].value if -len(items) <= position < len(items) else UNDEFINED
    return choice([ABSENT, *[item.value for item in items]])


def _join(array: Arr, call: Invocation) -> Value:
    def join(separator: Primitive, *parts: Primitive) -> str:
        between = "," if separator is Undefined.UNDEFINED else to_text(separator)
        texts = ["" if is_nullish(part) else to_text(part) for part in parts]
        if sum(map(len, texts)) + len(between) * len(texts) > MAX_TEXT:
            raise OverflowError
        return between.join(texts)

    if not array.exact:
        return Unknown("a list that is not all known", call.site)
    return compute(join, [call.value(0), *[item.value for item in array.items]], "a `join`")


def _reduce(array: Arr, call: Invocation) -> Value:
    if not array.exact or len(call.arguments or ()) < 2:
        return Unknown("a `reduce` of a list that is not all known", call.site)
    function, total = call.value(0), call.value(1)
    for position, item in enumerate(array.items):
        total = call.ev.call(function, call.back((position, item, total), total, item.value, Lit(position), array))
        if isinstance(total, Unknown):
            return derived(total)
    return total


def _some_of(array: Arr, call: Invocation) -> Value:
    """Any of the same elements, at positions that are not known."""
    return Arr(tuple([at_most(item, "maybe") for item in array.items]))


_GIVING_LISTS = frozenset({"map", "flatMap", "filter", "concat", "sort", "toSorted"})

METHODS: dict[str, Callable[[Arr, Invocation], Value]] = {
    "map": _map,
    "flat": _flat,
    "flatMap": lambda array, call: _flat_once(_map(array, call), call),
    "filter": _filter,
    "find": _find,
    "some": lambda array, call: _any(array, _results(array, call)),
    "every": lambda array, call: _any(array, _results(array, call), wanted=False),
    "includes": _includes,
    "concat": _concat,
    "slice": _slice,
    "at": _at,
    "join": _join,
    "reduce": _reduce,
    **dict.fromkeys(["reverse", "toReversed"], lambda array, call: Arr(array.items[::-1])),
    **dict.fromkeys(["sort", "toSorted"], _some_of),
}

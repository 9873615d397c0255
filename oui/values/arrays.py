"""Arrays that may be only partly known, and their methods."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec import structs

from oui.values.invocation import Invocation
from oui.values.model import (
    FALSE,
    MAX_ITEMS,
    TRUE,
    UNDEFINED,
    Arr,
    Changed,
    Choice,
    Count,
    External,
    Item,
    Lit,
    Made,
    Site,
    Unknown,
    Value,
    choice,
    derived,
    is_undefined,
)
from oui.values.operators import binary, compute, truth_of, unknown_in
from oui.values.primitives import is_nullish, operate

if TYPE_CHECKING:
    from oui.values.evaluator import Evaluator


def make_array(items: list[Item]) -> Value:
    return Arr(tuple(items)) if len(items) <= MAX_ITEMS else Unknown(f"a list of more than {MAX_ITEMS:,} items")


def at_most(item: Item, count: Count) -> Item:
    """The item, now no surer to be there exactly once than `count` says."""
    return item if count == "one" or item.count == "many" else structs.replace(item, count=count)


def spread_items(ev: "Evaluator", value: Value, site: Site) -> list[Item]:
    value = ev.known(value)
    if isinstance(value, Arr):
        return list(value.items)
    if isinstance(value, Choice):
        return [at_most(item, "maybe") for option in value.options for item in spread_items(ev, option, site)]
    if truth_of(value) is False:
        return []
    unknown = value if isinstance(value, Changed) else unknown_in(value, "a spread of something that is not a list")
    hint = value.hint if isinstance(value, Unknown) else None
    return [Item(structs.replace(unknown, hint=None), site, "many", hint)]


def call(receiver: Value, name: str, call: Invocation) -> Value | None:
    if isinstance(receiver, Arr):
        return METHODS[name](receiver, call)
    # `lodash.map(list, f)` and `Children.map(list, f)` are not methods of a list.
    is_library = isinstance(receiver, External | Made) and len(call.arguments or ()) > 1
    if isinstance(receiver, Unknown) and name in _GIVING_LISTS and not is_library:
        return METHODS[name](Arr(tuple(spread_items(call.ev, receiver, call.site))), call)
    return None


def turns_over(array: Arr, call: Invocation) -> list[Invocation]:
    """The calls of a method's callback, one for each element."""
    turns, counted = [], True
    for position, item in enumerate(array.items):
        counted = counted and item.count != "many"
        turns.append(call.back(item, item.value, Lit(position) if counted else Unknown("a position in a list"), array))
        counted = counted and item.count == "one"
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
        if isinstance(item.value, Choice):
            flat += _flattened(
                ev, tuple([at_most(Item(each, item.site, item.count), "maybe") for each in item.value.options])
            )
        elif isinstance(item.value, Arr | Unknown) and item.hint is None:
            flat += [at_most(each, item.count) for each in spread_items(ev, item.value, item.site)]
        elif item.hint is not None and isinstance(item.hint, Arr):
            hint = Arr(tuple(_flattened(ev, item.hint.items)))
            flat += [
                structs.replace(each, hint=hint) for each in _flattened(ev, (Item(item.value, item.site, "many"),))
            ]
        else:
            flat.append(item)
    return flat


def _flat(array: Value, call: Invocation) -> Value:
    return make_array(_flattened(call.ev, array.items)) if isinstance(array, Arr) else array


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
    return choice([*found, UNDEFINED])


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


def _slice(array: Arr, call: Invocation) -> Value:
    bounds = [each.value if isinstance(each, Lit) else "" for each in call.values()[:2] if not is_undefined(each)]
    numbers = [bound for bound in bounds if type(bound) is int]
    if not bounds:
        return array
    if array.exact and len(numbers) == len(bounds):
        return Arr(array.items[numbers[0] : numbers[1] if len(numbers) > 1 else None])
    return Arr(tuple([at_most(item, "maybe") for item in array.items]))


def _at(array: Arr, call: Invocation) -> Value:
    position = call.value(0)
    if array.exact and isinstance(position, Lit) and type(position.value) is int:
        return (
            array.items[position.value].value if -len(array.items) <= position.value < len(array.items) else UNDEFINED
        )
    return choice([item.value for item in array.items])


def _join(array: Arr, call: Invocation) -> Value:
    def join(separator: object, *parts: str) -> str:
        text = ""
        for position, part in enumerate(parts):
            text = str(operate("+", text + (str(separator) if position else ""), "" if is_nullish(part) else part))
        return text

    if not array.exact:
        return Unknown("a list that is not all known", call.site)
    separator = Lit(",") if is_undefined(call.value(0)) else call.value(0)
    return compute(join, [separator, *[item.value for item in array.items]], "a `join`")


def _reduce(array: Arr, call: Invocation) -> Value:
    if not array.exact or len(call.arguments or ()) < 2:
        return Unknown("a `reduce` of a list that is not all known", call.site)
    function, total = call.value(0), call.value(1)
    for position, item in enumerate(array.items):
        total = call.ev.call(function, call.back(item, total, item.value, Lit(position)))
        if isinstance(total, Unknown):
            return derived(total)
    return total


def _reordered(array: Arr, call: Invocation) -> Value:
    """The same elements, at positions that are not known."""
    return Arr(tuple([at_most(item, "maybe") for item in array.items]))


_GIVING_LISTS = frozenset({"map", "flatMap", "filter", "concat", "sort", "toSorted"})

METHODS: dict[str, Callable[[Arr, Invocation], Value]] = {
    "map": _map,
    "flat": _flat,
    "flatMap": lambda array, call: _flat(_map(array, call), call),
    "filter": _filter,
    "find": _find,
    "some": lambda array, call: _any(array, _results(array, call)),
    "every": lambda array, call: _any(array, _results(array, call), wanted=False),
    "includes": lambda array, call: _any(array, [binary("===", item.value, call.value(0)) for item in array.items]),
    "concat": _concat,
    "slice": _slice,
    "at": _at,
    "join": _join,
    "reduce": _reduce,
    **dict.fromkeys(["reverse", "toReversed"], lambda array, call: Arr(array.items[::-1])),
    **dict.fromkeys(["sort", "toSorted"], _reordered),
}

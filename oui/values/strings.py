"""The methods of text and numbers."""

from collections.abc import Callable
from operator import index

from oui.values.invocation import TOO_MUCH, Invocation, afford
from oui.values.model import MAX_ITEMS, Arr, Item, Lit, Primitive, Unknown, Value, is_undefined
from oui.values.operators import compute, unknown_in
from oui.values.primitives import MAX_TEXT, WHITE_SPACE, is_one_unit_each, to_text


def _replace(text: str, old: str, new: str, count: int) -> str:
    if "$" in new or (text.count(old) if count < 0 else 1) * len(new) + len(text) > MAX_TEXT:
        raise ValueError(new)
    return text.replace(old, new, count)


def _padding(text: str, width: int, filler: str) -> str:
    if width > MAX_TEXT or not is_one_unit_each(filler):
        raise ValueError(width)
    return (filler * (width // max(len(filler), 1) + 1))[: max(width - len(_countable(text)), 0)]


def _countable(text: str) -> str:
    if not is_one_unit_each(text):
        raise ValueError(text)
    return text


def _repeat(text: str, times: int) -> str:
    if times < 0 or len(text) * times > MAX_TEXT:
        raise ValueError(times)
    return text * times


def _concat(*parts: Primitive) -> str:
    texts = [to_text(part) for part in parts]
    if sum(map(len, texts)) > MAX_TEXT:
        raise OverflowError
    return "".join(texts)


def _substring(text: str, start: int = 0, end: int = MAX_TEXT) -> str:
    first, last = sorted([max(index(start), 0), max(index(end), 0)])
    return _countable(text)[first:last]


# Arguments that JavaScript would convert raise TypeError here, and so the result is unknown.
METHODS: dict[str, Callable[..., Primitive]] = {
    "toUpperCase": str.upper,
    "toLowerCase": str.lower,
    "trim": lambda text: str.strip(text, WHITE_SPACE),
    "trimStart": lambda text: str.lstrip(text, WHITE_SPACE),
    "trimEnd": lambda text: str.rstrip(text, WHITE_SPACE),
    "toString": to_text,
    "startsWith": lambda text, start: str.startswith(text, start),
    "endsWith": lambda text, end: str.endswith(text, end),
    "includes": lambda text, part: part in text,
    "charAt": lambda text, position=0: _countable(text)[position : position + 1] if index(position) >= 0 else "",
    "slice": lambda text, start=0, end=MAX_TEXT: _countable(text)[index(start) : index(end)],
    "substring": _substring,
    "concat": _concat,
    "repeat": _repeat,
    "replace": lambda text, old, new: _replace(text, old, new, 1),
    "replaceAll": lambda text, old, new: _replace(text if old else _countable(text), old, new, -1),
    "padStart": lambda text, width, filler=" ": _padding(text, width, filler) + text,
    "padEnd": lambda text, width, filler=" ": text + _padding(text, width, filler),
}


def call(receiver: Lit, name: str, call: Invocation) -> Value:
    given = call.values()
    if isinstance(receiver.value, str) and name == "split" and len(given) == 1:
        return _split(receiver, receiver.value, given[0], call)
    if name not in METHODS or (not isinstance(receiver.value, str) and name != "toString"):
        return Unknown(f"a call of `{name}`", call.site, origin=receiver.origin)
    return compute(METHODS[name], [receiver, *given], f"a `{name}`")


def _split(receiver: Lit, text: str, separator: Value, call: Invocation) -> Value:
    if not isinstance(separator, Lit) or is_undefined(separator):
        return unknown_in(separator, "a `split` that cannot be worked out")
    by = to_text(separator.value)
    if not by and not is_one_unit_each(text):
        return Unknown("a `split` into halves of characters", call.site)
    parts = text.split(by) if by else list(text)
    if len(parts) > MAX_ITEMS or not afford(call.ev, len(parts)):
        return TOO_MUCH
    return Arr(tuple([Item(Lit(part, origin=receiver.origin), call.site) for part in parts]))

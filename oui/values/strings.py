"""The methods of text and numbers."""

from collections.abc import Callable
from typing import Any

from oui.values.invocation import Invocation
from oui.values.model import Arr, Item, Lit, Primitive, Value
from oui.values.operators import compute
from oui.values.primitives import MAX_TEXT, to_text


def _replace(text: str, old: str, new: str, count: int) -> str:
    if "$" in new or len(text) * len(new) > MAX_TEXT:
        raise ValueError(new)
    return text.replace(old, new, count)


def _padding(text: str, width: int, filler: str) -> str:
    if width > MAX_TEXT:
        raise OverflowError
    return (filler[:width] * width)[: max(width - len(text), 0)]


_METHODS: dict[str, Callable[..., Primitive]] = {
    "toUpperCase": str.upper,
    "toLowerCase": str.lower,
    "trim": str.strip,
    "trimStart": str.lstrip,
    "trimEnd": str.rstrip,
    "toString": to_text,
    "startsWith": str.startswith,
    "endsWith": lambda text, end: str.endswith(text, end),
    "includes": lambda text, part: part in text,
    "charAt": lambda text, position=0: text[position : position + 1],
    "slice": lambda text, start=0, end=None: text[start:end],
    "substring": lambda text, start=0, end=MAX_TEXT: text[max(min(start, end), 0) : max(start, end, 0)],
    "concat": lambda *parts: "".join(map(to_text, parts)),
    "replace": lambda text, old, new: _replace(text, old, new, 1),
    "replaceAll": lambda text, old, new: _replace(text, old, new, -1),
    "padStart": lambda text, width, filler=" ": _padding(text, width, filler) + text,
    "padEnd": lambda text, width, filler=" ": text + _padding(text, width, filler),
}


def call(receiver: Lit, name: str, call: Invocation) -> Value:
    operands = [receiver, *call.values()]
    if name == "split" and len(operands) == 2 and isinstance(separator := operands[1], Lit):
        text, by = to_text(receiver.value), to_text(separator.value)
        parts = text.split(by) if by else list(text)
        return Arr(tuple([Item(Lit(part, origin=receiver.origin), call.site) for part in parts]))
    return compute(_METHODS.get(name, _not_modelled), operands, f"a `{name}`")


def _not_modelled(*operands: Any) -> Primitive:
    raise ValueError

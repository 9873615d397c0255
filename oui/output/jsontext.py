"""JSON as the output files hold it: sorted keys, unescaped text, and numbers as JavaScript prints them.

The encoder prints floats in its own way. Data that comes from the app passes through `as_javascript` on its way
into a document, which spares a walk over the far larger part that we write ourselves.
"""

import math
from collections.abc import Callable

import msgspec

from oui.inputs.records import Json

_LARGEST_EXACT = 2**53
_encode = msgspec.json.Encoder(order="sorted").encode


def compact(value: Json) -> bytes:
    try:
        return _encode(value)
    except UnicodeEncodeError:  # a JavaScript string may hold half a surrogate pair, and UTF-8 may not
        return _encode(_map_leaves(value, _whole_characters))


def indented(value: Json) -> bytes:
    """The text of a file."""
    return msgspec.json.format(compact(value), indent=2) + b"\n"


def as_javascript(value: Json) -> Json:
    """A copy of `value` whose numbers will be printed as JavaScript prints them."""
    return _map_leaves(value, _number)


def literal(value: Json) -> str:
    """A value as it is written in a call."""
    return compact(as_javascript(value)).decode()


def same_data(first: Json, second: Json) -> bool:
    """Equality as JavaScript sees it: `5.0` is `5`, but `true` is not `1`."""
    if first != second:
        return False
    return compact(first) == compact(second) or literal(first) == literal(second)


def _map_leaves(value: Json, change: Callable[[Json], Json]) -> Json:
    if isinstance(value, dict):
        return {change(key): _map_leaves(each, change) for key, each in value.items()}
    if isinstance(value, (list, tuple)):
        return [_map_leaves(each, change) for each in value]
    return change(value)


def _whole_characters(leaf: Json) -> Json:
    return leaf.encode("utf-16", "surrogatepass").decode("utf-16", "replace") if isinstance(leaf, str) else leaf


def _number(leaf: Json) -> Json:
    if not isinstance(leaf, (int, float)) or (isinstance(leaf, int) and abs(leaf) <= _LARGEST_EXACT):
        return leaf
    number = float(str(leaf))  # unlike float(leaf), an integer too large for a double becomes infinite
    if not math.isfinite(number):
        return None
    if number.is_integer() and abs(number) <= _LARGEST_EXACT:
        return int(number)
    mantissa, _, exponent = repr(number).partition("e")
    if not exponent:
        return int(number) if number.is_integer() else number
    power = int(exponent)
    sign, digits = "-" * (number < 0), mantissa.lstrip("-").replace(".", "")
    if 0 < power < 21:
        text = sign + digits.ljust(power + 1, "0")
    elif -7 < power < 0:
        text = f"{sign}0.{'0' * (-power - 1)}{digits}"
    else:
        text = f"{mantissa}e{power:+}"
    return msgspec.Raw(text.encode())

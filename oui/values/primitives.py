"""JavaScript's conversions and arithmetic on primitives."""

import math
import operator
import re
from collections.abc import Callable

from oui.syntax.literals import as_number
from oui.values.model import Primitive, Undefined

MAX_TEXT = 1_000_000
WHITE_SPACE = "\t\n\v\f\r \xa0\u1680\u2028\u2029\u202f\u205f\u3000\ufeff" + "".join(map(chr, range(0x2000, 0x200B)))

_DECIMAL = r"[+-]?(?:Infinity|(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][+-]?[0-9]+)?)"
_PREFIXED = r"0(?:[xX][0-9a-fA-F]{1,200}|[oO][0-7]{1,200}|[bB][01]{1,200})"

_ARITHMETIC: dict[str, Callable[[float, float], float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "%": math.fmod,
    "**": lambda a, b: math.nan if abs(a) == 1 and not math.isfinite(b) else math.pow(a, b),
    "<<": lambda a, b: _int32(_int32(a) << (_int32(b) & 31)),
    ">>": lambda a, b: _int32(a) >> (_int32(b) & 31),
    ">>>": lambda a, b: (_int32(a) % 2**32) >> (_int32(b) & 31),
    "|": lambda a, b: _int32(a) | _int32(b),
    "&": lambda a, b: _int32(a) & _int32(b),
    "^": lambda a, b: _int32(a) ^ _int32(b),
}
_ORDER = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


def _int32(number: float) -> int:
    return (int(number) + 2**31) % 2**32 - 2**31


def is_number(value: object) -> bool:
    return type(value) is int or type(value) is float


def is_index(key: str) -> bool:
    """Whether a key is a position in a list, as `2` is and `02` is not."""
    return key.isdecimal() and len(key) < 11 and key == str(int(key)) and int(key) < 2**32 - 1


def is_one_unit_each(text: str) -> bool:
    """Whether JavaScript counts its characters as we do. It counts most emoji as two."""
    return text.isascii() or max(text) <= "\uffff"


def is_nullish(value: Primitive) -> bool:
    return value is None or value is Undefined.UNDEFINED


def is_truthy(value: Primitive) -> bool:
    return value is not Undefined.UNDEFINED and bool(value) and value == value


def to_text(value: Primitive) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, Undefined):
        return "undefined"
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, int):
        return str(value)
    if not math.isfinite(value):
        return "NaN" if math.isnan(value) else "Infinity" if value > 0 else "-Infinity"
    from decimal import Decimal

    exact = Decimal(repr(value)).normalize()
    return format(exact, "f" if -7 < exact.adjusted() < 21 else "e")


def to_number(value: Primitive) -> float:
    if isinstance(value, Undefined):
        return math.nan
    if not isinstance(value, str):
        return float(value or 0)
    text = value.strip(WHITE_SPACE) or "0"
    if re.fullmatch(_DECIMAL, text):
        return float(text)
    return float(int(text, 0)) if re.fullmatch(_PREFIXED, text) else math.nan


def strictly_equal(left: Primitive, right: Primitive) -> bool:
    return left == right and isinstance(left, bool) == isinstance(right, bool)


def operate(name: str, left: Primitive, right: Primitive) -> Primitive:
    """The result of a binary operator. Raises ArithmeticError or ValueError for one that we do not compute."""
    if name in ("===", "!=="):
        return strictly_equal(left, right) == (name == "===")
    if name in ("==", "!="):
        if is_nullish(left) or is_nullish(right):
            return (is_nullish(left) and is_nullish(right)) == (name == "==")
        return (left == right if type(left) is type(right) else to_number(left) == to_number(right)) == (name == "==")
    if name == "+" and (isinstance(left, str) or isinstance(right, str)):
        if len(text := to_text(left) + to_text(right)) > MAX_TEXT:
            raise OverflowError
        return text
    if name in _ORDER:
        if isinstance(left, str) and isinstance(right, str):
            return bool(_ORDER[name](left.encode("utf-16-be"), right.encode("utf-16-be")))
        return bool(_ORDER[name](to_number(left), to_number(right)))
    if name not in _ARITHMETIC:
        raise ValueError(name)
    return as_number(float(_ARITHMETIC[name](to_number(left), to_number(right))))

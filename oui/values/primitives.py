"""JavaScript's conversions and arithmetic on primitives."""

import math
import operator
from collections.abc import Callable

from oui.syntax.literals import as_number
from oui.values.model import Primitive, Undefined

MAX_TEXT = 1_000_000

_ARITHMETIC: dict[str, Callable[[float, float], float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "%": math.fmod,
    "**": math.pow,
    "<<": lambda a, b: _int32(_int32(a) << (_int32(b) & 31)),
    ">>": lambda a, b: _int32(a) >> (_int32(b) & 31),
    "|": lambda a, b: _int32(a) | _int32(b),
    "&": lambda a, b: _int32(a) & _int32(b),
    "^": lambda a, b: _int32(a) ^ _int32(b),
}
_ORDER = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


def _int32(number: float) -> int:
    return (int(number) + 2**31) % 2**32 - 2**31


def is_number(value: object) -> bool:
    return type(value) is int or type(value) is float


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
    try:
        return float((value.strip() if isinstance(value, str) else value) or 0)
    except ValueError:
        return math.nan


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
        both_text = isinstance(left, str) and isinstance(right, str)
        return bool(
            _ORDER[name](*((to_text(left), to_text(right)) if both_text else (to_number(left), to_number(right))))
        )
    if name not in _ARITHMETIC:
        raise ValueError(name)
    return as_number(float(_ARITHMETIC[name](to_number(left), to_number(right))))

"""Operators over values that may be only partly known."""

from collections.abc import Callable, Sequence
from itertools import product
from math import prod

from msgspec import structs

from oui.values.model import (
    FALSE,
    TRUE,
    UNDEFINED,
    Absent,
    Arr,
    Choice,
    Compound,
    Element,
    External,
    Falsy,
    Func,
    Lit,
    Made,
    Obj,
    Primitive,
    Setter,
    Shadowed,
    State,
    Test,
    Undefined,
    Unknown,
    Unsent,
    Value,
    choice,
    derived,
    is_undefined,
    options_of,
)
from oui.values.primitives import is_nullish, is_truthy, operate

MAX_COMBINATIONS = 256

_NOT_FOUND = Unknown("a look-up that may find nothing")
_EQUALITY = {"===": True, "==": True, "!==": False, "!=": False}
_KNOWN_OBJECTS = (Obj, Arr, Func, Compound, Element, Setter)


def truth_of(value: Value) -> bool | None:
    """Whether a value is truthy, or None when that is decided at run time."""
    if isinstance(value, Lit):
        return is_truthy(value.value)
    if type(value) is Choice:
        truths = {truth_of(option) for option in value.options}
        return truths.pop() if len(truths) == 1 else None
    return False if type(value) is Falsy else True if _is_object(value) else None


def _is_object(value: Value) -> bool:
    return isinstance(value, _KNOWN_OBJECTS) and not (type(value) is Arr and value.optional)


def compute(function: Callable[..., Primitive], operands: Sequence[Value], what: str) -> Value:
    """Apply a function of primitives to every combination of what the operands may be."""
    options = [options_of(operand) for operand in operands]
    origin = None
    for each in options:
        for option in each:
            if isinstance(option, Unknown):
                return derived(option)
            if not isinstance(option, Lit):
                return Unknown(f"{what} of something that is not text or a number")
            origin = origin or option.origin
    if prod(map(len, options)) > MAX_COMBINATIONS:
        return Unknown("too many conditions")
    try:
        return choice([_applied(function, row, origin) for row in product(*options)])
    except (ArithmeticError, ValueError, TypeError):
        return Unknown(f"{what} that cannot be worked out")


def _applied(function: Callable[..., Primitive], row: tuple[Value, ...], origin: object) -> Value:
    given = [option.value for option in row if isinstance(option, Lit) and type(option) is not Absent]
    return Lit(function(*given), origin=origin) if len(given) == len(row) else _NOT_FOUND


def as_boolean(value: Value, negated: bool = False) -> Value:
    truth = truth_of(value)
    if truth is not None:
        return TRUE if truth != negated else FALSE
    if type(value) is Test:
        return structs.replace(value, negated=value.negated != negated)
    if type(value) is State:
        return Test(value.reason, value.site, key=value.key, negated=negated)
    if type(value) is Choice and not negated and any(type(option) is Falsy for option in value.options):
        return choice([option if type(option) is Falsy else as_boolean(option) for option in value.options])
    return unknown_in(value)


def unknown_in(value: Value, otherwise: str = "a condition that is decided at run time") -> Unknown:
    """Why a value is not one known thing."""
    found = next((option for option in options_of(value) if isinstance(option, Unknown)), None)
    return derived(found) if found else Unknown(otherwise, origin=value.origin)


def unary(operator: str, operand: Value) -> Value:
    if operator == "!":
        return as_boolean(operand, negated=True)
    if operator == "void":
        return UNDEFINED
    if operator == "typeof":
        return choice([_type_of(option) for option in options_of(operand)])
    return binary("^", operand, Lit(-1)) if operator == "~" else binary("*", operand, Lit(int(f"{operator}1")))


def _type_of(value: Value) -> Value:
    if isinstance(value, Lit):
        names = {str: "string", bool: "boolean", int: "number", float: "number", Undefined: "undefined"}
        return Lit(names.get(type(value.value), "object"))
    if isinstance(value, Obj | Arr | Element) and _is_object(value):
        return Lit("object")
    # A function may stand for `memo` of it, which is an object.
    return choice([Lit("function"), Lit("object")]) if isinstance(value, Func | Compound) else unknown_in(value)


def binary(operator: str, left: Value, right: Value) -> Value:
    if operator in _EQUALITY:
        if isinstance(left, Lit):
            left, right = right, left
        if isinstance(right, Lit) and type(left) is State:
            return _state_test(left, right, _EQUALITY[operator])
        if isinstance(right, Lit) and type(right.value) in (str, int) and (key := selector_key(left)) is not None:
            why = unknown_in(left)
            return Test(why.reason, why.site, None, why.fault, key=key, equals=right, negated=not _EQUALITY[operator])
        if isinstance(right, Lit) and _is_object(left) and (len(operator) == 3 or is_nullish(right.value)):
            return FALSE if _EQUALITY[operator] else TRUE
    return compute(lambda a, b: operate(operator, a, b), (left, right), f"a `{operator}`")


def selector_key(value: Value) -> object:
    """What tells one run-time value from another: a state, a page's prop, or what a library's hook gave."""
    for option in options_of(value):
        if type(option) is State:
            return option.key
        if type(option) is Made:
            return option.site, option.arguments, option.names
        if type(option) is Unsent:
            return option.reason
    return None


def _state_test(state: State, other: Lit, equal: bool) -> Test:
    if is_nullish(other.value) or isinstance(other.value, bool):
        return Test(state.reason, state.site, key=state.key, negated=equal != (other.value is True))
    return Test(state.reason, state.site, key=state.key, equals=other, negated=not equal)


def logical(operator: str, left: Value, right: Callable[[], Value]) -> Value:
    """`&&`, `||`, `??` or a default. The right side is evaluated only if it can be the result."""
    if operator == "=" and type(left) is Shadowed:
        return structs.replace(left, hint=logical(operator, left.hint or UNDEFINED, right))
    results: list[Value] = []
    reaches_right = False
    for option in options_of(left):
        keeps = _keeps_left(operator, option)
        reaches_right = reaches_right or not keeps
        if keeps is None and operator == "&&" and isinstance(option, Unknown):
            results.append(Falsy(option.reason, option.site, None, option.fault, failed=option, origin=option.origin))
        elif keeps is None and operator == "&&":
            results.append(UNDEFINED)
        elif keeps is not False:
            results.append(option)
    if not reaches_right:
        return left
    if operator == "=" and isinstance(left, State | Test):
        return left
    return choice([*results, right()])


def _names_a_component(value: Value) -> bool:
    """A package's component is never absent, so `as={Link}` replaces a default tag."""
    name = value.names[-1] if type(value) is External and value.specifier and value.names else ""
    return name[:1].isupper() and not name.isupper()


def _keeps_left(operator: str, value: Value) -> bool | None:
    if operator == "&&":
        truth = truth_of(value)
        return None if truth is None else not truth
    if type(value) is Unsent:
        return False
    if _names_a_component(value):
        return True
    if operator == "||":
        return truth_of(value)
    if isinstance(value, Lit):
        return not (is_undefined(value) if operator == "=" else is_nullish(value.value))
    return _is_object(value) or None

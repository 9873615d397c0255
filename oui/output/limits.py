"""The schema props of a control that can be declared without refusing something that the control takes."""

import math
import sys
from collections.abc import Callable

from oui.inputs.records import Json, Option, OptionValue

_NUMBERS = ("min", "max", "step", "minLength", "maxLength")
_ROUNDINGS: dict[str, Callable[[float], int]] = {"minLength": math.floor, "maxLength": math.ceil}


def usable_props(props: dict[str, Json]) -> dict[str, Json]:
    """`props` less the infinite, empty and contradictory ones; `options` has each enabled value once."""
    usable = {name: value for name, value in props.items() if _says_something(name, value)}
    for name, rounding in _ROUNDINGS.items():
        if name in usable:
            usable[name] = rounding(usable[name])
    if "min" in props and "step" in usable and "min" not in usable:
        del usable["step"]  # steps are counted from the minimum
    for low, high in (("min", "max"), ("minLength", "maxLength")):
        if low in usable and high in usable and usable[low] > usable[high]:
            del usable[low], usable[high]
            usable.pop("step", None)
    enabled: dict[OptionValue, Option] = {}
    for option in usable.pop("options", ()):
        if not option.disabled and (isinstance(option.value, str) or _is_finite(option.value)):
            enabled.setdefault(option.value, option)
    if enabled:
        usable["options"] = tuple(enabled.values())
    return usable


def steps_from_zero(usable: dict[str, Json]) -> bool:
    """Whether every stop of the control is a multiple of its step."""
    return "step" in usable and (not usable.get("min") or is_multiple(usable["min"], usable["step"]))


def is_multiple(number: float, step: float) -> bool:
    """As they are written in decimal: in binary, 0.3 is no multiple of 0.1."""
    from fractions import Fraction

    return Fraction(str(number)) % Fraction(str(step)) == 0


def _says_something(name: str, value: Json) -> bool:
    if name not in _NUMBERS:
        return value not in (None, "", [], ())
    if not _is_finite(value):
        return False
    return bool(value > 0 if name == "step" else value >= 0 or name in ("min", "max"))


def _is_finite(value: Json) -> bool:
    return type(value) in (int, float) and abs(value) <= sys.float_info.max

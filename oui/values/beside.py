"""What else a package's higher-order component is given, which it may render beside the component that it wraps."""

from typing import TYPE_CHECKING

from msgspec import Struct

from oui.values.model import External, Given, Lit, Made, Obj, Value
from oui.values.objects import Merged
from oui.values.react import exported_name

if TYPE_CHECKING:
    from oui.values.evaluator import Evaluator

FALLBACK_PROPS = ("fallback", "errorElement", "FallbackComponent", "fallbackRender")
"""Props that show only while a page loads, or after it fails."""


class Beside(Struct, frozen=True, eq=False):
    value: Value
    given: Given
    is_for_a_boundary: bool


def calls_of(made: Made) -> list[Made]:
    """The calls of `hoc(a)(b)`, last first."""
    calls = [made]
    while isinstance(callee := calls[-1].callee, Made):
        calls.append(callee)
    return calls


def given_beside(ev: "Evaluator", calls: list[Made], wrapped_at: int) -> tuple[Beside, ...]:
    """`wrapped_at` counts through the arguments of all the `calls`."""
    callee = calls[-1].callee
    is_boundary = type(callee) is External and exported_name(callee).endswith(("Boundary", "Suspense"))
    return tuple(
        Beside(value, given, is_boundary)
        for at, given in enumerate([given for call in calls for given in call.arguments])
        if at != wrapped_at and not isinstance(value := ev.force(given), Lit)
    )


def without_fallbacks(beside: tuple[Beside, ...]) -> tuple[Beside, ...]:
    return tuple(
        Beside(Merged((each.value,), FALLBACK_PROPS), each.given, False) if isinstance(each.value, Obj) else each
        for each in beside
        if not each.is_for_a_boundary
    )

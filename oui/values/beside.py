"""What else a package's function is given, which it may render beside the component or element that it wraps."""

from typing import TYPE_CHECKING

from msgspec import Struct

from oui.syntax.records import MAKES_ELEMENT
from oui.values.model import External, Func, Given, Lit, Made, Obj, Value, options_of
from oui.values.react import exported_name

if TYPE_CHECKING:
    from oui.values.evaluator import Evaluator

FALLBACK_PROPS = frozenset({"fallback", "errorElement", "FallbackComponent", "fallbackRender"})
"""Props that show only while a page loads, or after it fails."""


class Beside(Struct, frozen=True, eq=False):
    """An argument of the function `wrapper`, or its member at `path`."""

    wrapper: str
    given: Given
    path: tuple[str, ...] = ()


def calls_of(made: Made) -> list[Made]:
    """The calls of `hoc(a)(b)`, last first."""
    calls = [made]
    while isinstance(callee := calls[-1].callee, Made):
        calls.append(callee)
    return calls


def given_beside(ev: "Evaluator", made: Made, wrapped_at: int | None = None) -> tuple[Beside, ...]:
    """`wrapped_at` counts through the arguments of all of `calls_of(made)`."""
    calls = calls_of(made)
    wrapper = exported_name(callee) if type(callee := calls[-1].callee) is External else ""
    return tuple(
        Beside(wrapper, given)
        for at, given in enumerate([given for call in calls for given in call.arguments])
        if at != wrapped_at and not isinstance(ev.force(given), Lit)
    )


def on_the_page(ev: "Evaluator", beside: tuple[Beside, ...]) -> tuple[Beside, ...]:
    """Around a whole page or frame, fallbacks are no part of it."""
    found: list[Beside] = []
    pending, seen = list(beside), set()
    for each in pending:
        if each.wrapper.endswith(("Boundary", "Suspense")) or each.given in seen:
            continue
        seen.add(each.given)
        value = ev.force(each.given)
        keys = [key for option in options_of(value) if isinstance(option, Obj) for key in option.keys(ev).names]
        if each.wrapper == "connect":
            # Selectors and actions mention much of an app, and show only what they make themselves.
            found += (
                [each]
                if _makes_elements(value)
                else [_at(each, key) for key in keys if _makes_elements(ev.member(value, key))]
            )
        elif type(value) is Made and not value.names:
            pending += given_beside(ev, value)
        elif FALLBACK_PROPS.isdisjoint(keys):
            found.append(each)
        else:
            found += [_at(each, key) for key in keys if key not in FALLBACK_PROPS]
    return tuple(found)


def _at(whole: Beside, key: str) -> Beside:
    return Beside(whole.wrapper, whole.given, (key,))


def _makes_elements(value: Value) -> bool:
    return type(value) is Func and MAKES_ELEMENT in value.env.source.module.mentions[value.node.first : value.node.last]

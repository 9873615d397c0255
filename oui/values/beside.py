"""What else a package's function is given, which it may render beside the component or element that it wraps."""

from typing import TYPE_CHECKING

from msgspec import Struct, structs

from oui.syntax.records import MAKES_ELEMENT
from oui.values.model import External, Func, Given, Lit, Made, Obj, Value, options_of
from oui.values.react import exported_name

if TYPE_CHECKING:
    from oui.values.evaluator import Evaluator

FALLBACK_PROPS = frozenset({"fallback", "errorElement", "FallbackComponent", "fallbackRender"})
"""Props that show only while a page loads, or after it fails."""


class Beside(Struct, frozen=True, eq=False):
    """An argument of the function `wrapper`, with its `value`. With a `path`, only that member of it counts."""

    wrapper: str
    given: Given
    value: Value
    path: tuple[str, ...] = ()


def calls_of(made: Made) -> list[Made]:
    """The calls of `hoc(a)(b)`, last first."""
    calls = [made]
    while isinstance(callee := calls[-1].callee, Made):
        calls.append(callee)
    return calls


def arguments_of(ev: "Evaluator", calls: list[Made]) -> list[Beside]:
    wrapper = exported_name(callee) if type(callee := calls[-1].callee) is External else ""
    return [Beside(wrapper, given, ev.force(given)) for call in calls for given in call.arguments]


def given_beside(arguments: list[Beside], wrapped: Beside | None = None) -> tuple[Beside, ...]:
    return tuple([each for each in arguments if each is not wrapped and not isinstance(each.value, Lit)])


def on_the_page(ev: "Evaluator", beside: tuple[Beside, ...]) -> tuple[Beside, ...]:
    """Around a whole page or frame, fallbacks are no part of it."""
    found: list[Beside] = []
    pending, seen = list(beside), set()
    for each in pending:
        if each.wrapper.endswith(("Boundary", "Suspense")) or each.given in seen:
            continue
        seen.add(each.given)
        value = each.value
        keys = [key for option in options_of(value) if isinstance(option, Obj) for key in option.keys(ev).names]
        if each.wrapper == "connect":
            # Selectors and actions mention much of an app, and show only what they make themselves.
            if _makes_elements(value):
                found.append(each)
            found += [_at(each, key) for key in keys if _makes_elements(ev.member(value, key))]
        elif type(value) is Made and not value.names:
            pending += given_beside(arguments_of(ev, calls_of(value)))
        elif FALLBACK_PROPS.isdisjoint(keys):
            found.append(each)
        else:
            found += [_at(each, key) for key in keys if key not in FALLBACK_PROPS]
    return tuple(found)


def _at(whole: Beside, key: str) -> Beside:
    return structs.replace(whole, path=(key,))


def _makes_elements(value: Value) -> bool:
    return type(value) is Func and MAKES_ELEMENT in value.mentions

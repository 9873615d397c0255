"""Small questions about an element: its tag, its children, and what its component returns."""

from oui.render.props import Open
from oui.values.components import Component, components_of
from oui.values.evaluator import Evaluator
from oui.values.functions import run_alone
from oui.values.model import Arr, Element, External, Func, Lit, Value, as_written, is_nothing, possibilities
from oui.values.objects import props_of
from oui.values.react_router import BROWSER_PACKAGES

MAX_WRAPPERS = 32

_ROUTERS = BROWSER_PACKAGES | {"@tanstack/react-router"}


def components_at(ev: Evaluator, element: Element) -> list[Component]:
    return components_of(ev, ev.evaluate(element.node.tag, element.env), props_of(element))


def is_routers(component: Component, *names: str) -> bool:
    """Whether it is a router's export of one of these names."""
    target = component.target
    return isinstance(target, External) and target.package in _ROUTERS and "".join(target.names[-1:]) in names


def children_of(ev: Evaluator, element: Element) -> list[Value]:
    given = as_written(props_of(element).get(ev, "children"))
    values = [item.value for item in given.items] if isinstance(given, Arr) else [given]
    return [each for each in values if not is_nothing(each) and not _is_blank(each)]


def elements_in(value: Value) -> list[Element]:
    return [each for each in possibilities(value) if isinstance(each, Element)]


def returned_by(ev: Evaluator, component: Component, element: Element, *, is_trial: bool = False) -> list[Value]:
    if not isinstance(component.target, Func):
        return []
    return possibilities(run_alone(ev, component.target, (Open(props_of(element)),), is_trial=is_trial)[0])


def _is_blank(value: Value) -> bool:
    return isinstance(value, Lit) and not str(value.value).strip()

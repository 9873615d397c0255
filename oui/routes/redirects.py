"""Tells a component that only sends the person elsewhere from a page."""

from oui.routes.tags import components_at, is_routers, returned_by
from oui.syntax.records import Jsx, Property, Return
from oui.values.components import Component
from oui.values.evaluator import Evaluator
from oui.values.model import Element, External, Func, Lit, Value

_MAX_HOPS = 8


def only_redirects(ev: Evaluator, component: Component, element: Element, hops: int = 0) -> bool:
    """Whether it is `<Navigate>`, or returns one in every branch in which it returns anything."""
    if isinstance(component.target, External) and "".join(component.target.names).startswith(
        ("NavigateTo", "RedirectTo")
    ):
        # Libraries' own, such as Refine's `NavigateToResource` and Clerk's `RedirectToSignIn`.
        return True
    if not isinstance(component.target, Func):
        return is_routers(component, "Navigate", "Redirect")
    if hops > _MAX_HOPS or _ends_in_content(component.target):
        return False
    returned = [each for each in returned_by(ev, component, element, is_trial=True) if not _is_null(each)]
    return bool(returned) and all(_is_redirect(ev, each, hops + 1) for each in returned)


def _is_redirect(ev: Evaluator, value: Value, hops: int) -> bool:
    if not isinstance(value, Element):
        return False
    components = components_at(ev, value)
    return bool(components) and all(only_redirects(ev, each, value, hops) for each in components)


def _is_null(value: Value) -> bool:
    return isinstance(value, Lit) and value.value is None


def _ends_in_content(function: Func) -> bool:
    """A quick look that spares running most pages: they end in an element with children."""
    last = function.node.body[-1] if function.node.body else None
    parts = last.value.parts if isinstance(last, Return) and isinstance(last.value, Jsx) else ()
    return any(isinstance(part, Property) and part.key == "children" for part in parts)

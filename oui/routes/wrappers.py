"""Finds the page inside an element that only wraps it: as its one child, or in its props."""

from collections.abc import Hashable
from typing import NamedTuple

from oui.render.readings import fingerprint
from oui.routes.tags import MAX_WRAPPERS, children_of, components_at, elements_in, is_routers, returned_by
from oui.values.beside import FALLBACK_PROPS
from oui.values.components import Component, components_of, is_loader, may_be_component
from oui.values.evaluator import Evaluator
from oui.values.model import Element, External, Lit, Obj, Value, as_written, is_nothing, options_of, possibilities
from oui.values.objects import Table, props_of

_PAGE_KEYS = frozenset({"component", "Component", "element", "page", "Page"})
_PATH_KEYS = ("path", "to", "url", "route", "href")
_MAX_RETURNED = 200


class _Handed(NamedTuple):
    """A component or an element in a prop, or `in_row` of a route table that is a prop."""

    key: str
    value: Value
    in_row: bool


def only_child(ev: Evaluator, element: Element, depth: int = 0) -> Value | None:
    """The element's one child, if that is a component's element or holds nothing but one."""
    children = children_of(ev, element)
    if len(children) != 1 or depth > MAX_WRAPPERS:
        return None
    child = children[0]
    options = [option for option in possibilities(child) if not is_nothing(option)]
    return child if options and all(_is_one_component(ev, option, depth) for option in options) else None


def _is_one_component(ev: Evaluator, value: Value, depth: int) -> bool:
    if not isinstance(value, Element):
        return False
    components = components_at(ev, value)
    if all(isinstance(each.target, str) for each in components):
        return only_child(ev, value, depth + 1) is not None
    return not any(is_routers(each, "Routes", "Switch") for each in components)


def handed_pages(ev: Evaluator, component: Component, element: Element, is_listed: bool) -> list[Value]:
    """The props that hold the page: those that the component shows with nothing beside them, or else the likeliest."""
    handed = _handed(ev, element)
    if not handed:
        return []
    shown = _shown_alone(ev, component, element)
    possible = [each.value for each in handed if each.in_row or not _is_package_part(ev, each.value)]
    if sure := [each for each in possible if not shown.isdisjoint(_identities(ev, each))]:
        return sure
    if named := [each.value for each in handed if each.key in _PAGE_KEYS or is_loader(each.value)]:
        return named[:1]
    others = [each.value for each in handed if (each.in_row or is_listed) and "icon" not in each.key.lower()]
    return others if len(others) == 1 else []


def _is_package_part(ev: Evaluator, value: Value) -> bool:
    """An icon, a control or plain markup given to a page is part of that page, however bare the page is."""
    if not isinstance(value, Element):
        return isinstance(value, External)
    is_foreign = all(isinstance(each.target, str | External) for each in components_at(ev, value))
    child = only_child(ev, value) if is_foreign else None
    return is_foreign and (child is None or all(_is_package_part(ev, each) for each in elements_in(child)))


def _handed(ev: Evaluator, element: Element) -> list[_Handed]:
    found: list[_Handed] = []
    for key, value in _members(ev, props_of(element)):
        if isinstance(value, Obj) and _is_row(ev, value):
            found += [_Handed(name, member, True) for name, member in _members(ev, value)]
        else:
            found.append(_Handed(key, value, False))
    showable = [each for each in found if isinstance(each.value, Element) or may_be_component(each.value)]
    return sorted(showable, key=lambda each: each.in_row)


def _members(ev: Evaluator, holder: Obj) -> list[tuple[str, Value]]:
    keys = [key for key in holder.keys(ev).names if key not in FALLBACK_PROPS and key != "children"]
    return [(key, option) for key in keys for option in options_of(as_written(holder.get(ev, key)))]


def _is_row(ev: Evaluator, value: Obj) -> bool:
    paths = [value.get(ev, key) for key in _PATH_KEYS]
    return any(isinstance(path, Lit) and isinstance(path.value, str) for path in paths)


def _identities(ev: Evaluator, value: Value) -> list[Hashable]:
    return [fingerprint(value)] if isinstance(value, Element) else _of_components(components_of(ev, value, Table({})))


def _of_components(components: list[Component]) -> list[Hashable]:
    return [fingerprint(each.target) for each in components if not isinstance(each.target, str)]


def _shown_alone(ev: Evaluator, component: Component, element: Element) -> set[Hashable]:
    """What a component returns with nothing beside it, at any depth of wrapping."""
    shown: set[Hashable] = set()
    pending = returned_by(ev, component, element)
    for each in pending:
        if isinstance(each, Element) and len(pending) < _MAX_RETURNED:
            components = components_at(ev, each)
            shown.update([fingerprint(each), *_of_components(components)])
            if _handed(ev, each):
                pending += [value for inner in components for value in returned_by(ev, inner, each)]
            if len(children := children_of(ev, each)) == 1:
                pending += possibilities(children[0])
    return shown

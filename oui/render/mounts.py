"""A component as a route or the config mounts it."""

from collections.abc import Hashable

from msgspec import Struct

from oui.render.readings import fingerprint
from oui.syntax.records import VOID, Jsx
from oui.values.beside import Beside
from oui.values.components import Component, components_of, is_top_level_name, may_be_component
from oui.values.evaluator import Evaluator
from oui.values.model import Compound, Element, Func, Label, Made, Site, Source
from oui.values.objects import Table

_MAX_WRAPPING = 16


class Mount(Struct, frozen=True, eq=False):
    """Mounts with one `identity` are one page or layout; `home` declares it, and `name` may be empty.

    With no `component`, it is JSX written in the route itself. `around` are the elements in its props that are
    mounted by themselves, and so no part of it. One that `wraps` is handed the next mount's component, and renders it.
    One that stands for a package's function around the next has only `beside`, the rest of what that is given.
    """

    name: str
    identity: Hashable
    home: Source
    component: Component | None
    element: Element
    around: tuple[Element, ...] = ()
    wraps: bool = False
    beside: tuple[Beside, ...] = ()


def row_mark(site: Site) -> Site:
    """Stands, among the route table's sites, for the list item at `site`, apart from an object that starts there."""
    return Site(site.source, -site.at - 1)


def bare_element(site: Site) -> Element:
    """Stands for the element that a router makes of a component."""
    return Element(Jsx(VOID, (), site.at), site.source.env)


def mount_of(ev: Evaluator, component: Component, element: Element, written_name: str = "") -> Mount:
    label, subject = component.label or Label(), _wrapped(ev, component)
    inner = subject.label or Label()
    target = subject.target
    home = target.env.source if type(target) is Func else inner.home or element.env.source
    identity = target if isinstance(target, str) else fingerprint(target)
    # A name that a higher-order component gives its result, such as `Wrapped`, tells nothing.
    is_telling = subject is component or is_top_level_name(label)
    name = (label.name if is_telling else "") or written_name or inner.name or inner.declared
    return Mount(name, identity, home, component, element)


def _wrapped(ev: Evaluator, component: Component) -> Component:
    """The component inside the app's own higher-order components."""
    for _ in range(_MAX_WRAPPING):
        target = component.target
        env = target.env if type(target) is Func else None
        inner: list[Component] = []
        while env is not None and not inner:
            given = [ev.force(each) for each in env.arguments or ()]
            wrapped = [each for each in given if isinstance(each, Func | Made | Compound)]
            inner = [each for value in wrapped for each in components_of(ev, value, Table({})) if _is_component(each)]
            env = env.parent
        if not inner:
            break
        component = inner[0]
    return component


def _is_component(component: Component) -> bool:
    return type(component.target) is Func and may_be_component(component.target)

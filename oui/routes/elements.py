"""What a route's element or component mounts: the page, and the wrappers around it."""

from collections.abc import Hashable, Iterable

from msgspec import structs

from oui.render.mounts import Mount, bare_element, mount_of
from oui.routes.context import Context, Sites
from oui.routes.redirects import only_redirects
from oui.routes.tags import MAX_WRAPPERS, children_of, components_at, elements_in, is_routers
from oui.routes.tree import Chain, Showing
from oui.routes.wrappers import handed_pages, only_child
from oui.syntax.records import Member, Return, Void, written_name
from oui.values.beside import FALLBACK_PROPS, Beside, arguments_of, calls_of, given_beside, on_the_page
from oui.values.components import Component, components_of, is_fragment, may_be_component
from oui.values.evaluator import Evaluator
from oui.values.functions import run_alone
from oui.values.model import (
    Element,
    External,
    Func,
    Given,
    Later,
    Lit,
    Made,
    Unknown,
    Value,
    as_written,
    is_nothing,
    possibilities,
)
from oui.values.objects import props_of


def showing_of(context: Context, values: Iterable[Value], sites: Sites) -> Showing:
    """Each value is an element or a component: tables of the app's own hold either under any key."""
    reader = _Reader(context, sites)
    chains = [chain for value in values for chain in reader.chains(value, 0) if chain]
    return Showing(tuple(chains), reader.takes_address)


class _Reader:
    """`takes_address` says that some branch redirects or is unreadable, so that no other route shows there."""

    def __init__(self, context: Context, sites: Sites) -> None:
        self._context = context
        self._ev = context.ev
        self._sites = sites
        self.takes_address = False

    def chains(self, value: Value, depth: int) -> list[Chain]:
        """A chain for each branch. An outlet gives the empty chain."""
        if depth > MAX_WRAPPERS:
            return self._unreadable(Unknown(f"more than {MAX_WRAPPERS} wrappers"))
        return [chain for option in possibilities(as_written(value)) for chain in self._branch(option, depth + 1)]

    def _unreadable(self, value: Value) -> list[Chain]:
        self.takes_address = True
        self._context.unreadable("component", value, self._sites)
        return []

    def _branch(self, value: Value, depth: int) -> list[Chain]:
        if isinstance(value, Lit) or is_nothing(value):
            return []
        self._context.take_cell(value.label)
        if isinstance(value, Made) and (at := _wrapped_argument(self._ev, value)) is not None:
            arguments = arguments_of(self._ev, calls_of(value))
            beside = on_the_page(self._ev, given_beside(arguments, arguments[at]))
            return [self._framed(chain, beside) for chain in self.chains(arguments[at].value, depth)]
        if not isinstance(value, Element):
            element = bare_element(self._sites[0])
        elif isinstance(value.node.tag, Void):
            return self._plain(value, None, depth)
        else:
            element, value = value, self._ev.evaluate(value.node.tag, value.env)
            self._context.take_cell(value.label)
        components = components_of(self._ev, value, props_of(element))
        if not components and not is_nothing(value):
            return self._unreadable(value)
        return [
            chain if any(mount.component is component for mount in chain) else self._framed(chain, component.beside)
            for component in [each.as_screen(self._ev) for each in components]
            for chain in self._component(component, element, depth)
        ]

    def _framed(self, chain: Chain, beside: tuple[Beside, ...]) -> Chain:
        """What no component of the chain holds is a frame of its own, since those may be on other routes too."""
        if not beside:
            return chain
        site, identity = self._sites[0], tuple([_written(each.given) for each in beside])
        return Mount(beside[0].wrapper, identity, site.source, None, bare_element(site), beside=beside), *chain

    def _component(self, component: Component, element: Element, depth: int) -> list[Chain]:
        target = component.target
        self._context.take_cell(component.label)
        if isinstance(target, str) or is_fragment(target):
            return self._plain(element, component if isinstance(target, str) else None, depth)
        if is_routers(component, "Outlet"):
            return [()]
        if is_routers(component, "Routes", "Switch"):
            return [(_nameless(component, element),)]
        if only_redirects(self._ev, component, element):
            self.takes_address = True
            return []
        written = written_name(element.node.tag, element.env.source.module)
        goes_by_tag = isinstance(element.node.tag, Member) or isinstance(target, External)
        mount = mount_of(self._ev, component, _without_fallbacks(element), written if goes_by_tag else "")
        names = (written, mount.name, component.label and component.label.declared)
        is_listed = not self._context.wrappers.isdisjoint(names)
        if (inner := self._wrapped(mount, component, element, is_listed, depth)) is not None:
            return [chain[1:] for chain in inner] if is_listed else inner
        if is_listed:
            return self._plain(element, None, depth) if children_of(self._ev, element) else [()]
        if isinstance(target, Unknown) and not _is_package_component(target):
            return self._unreadable(target)
        if not mount.name and (returned := _only_returned(self._ev, target)) is not None:
            return self.chains(returned, depth)
        return [(mount,)]

    def _wrapped(
        self, mount: Mount, component: Component, element: Element, is_listed: bool, depth: int
    ) -> list[Chain] | None:
        """If the component only wraps the page, the chains that start with it."""
        child = only_child(self._ev, element)
        pages = [child] if child else handed_pages(self._ev, component, element, is_listed)
        if not pages:
            return None
        around = tuple([each for page in pages for each in elements_in(page)])
        wrapper = structs.replace(mount, around=around, wraps=child is None)
        return [(wrapper, *chain) for page in pages for chain in self.chains(page, depth)]

    def _plain(self, element: Element, tag: Component | None, depth: int) -> list[Chain]:
        """A plain element, or a fragment with no `tag`: looked through if it holds one component, else the page."""
        if (child := only_child(self._ev, element)) is None:
            return [(_written_in_place(self._ev, element, tag),)]
        around = (structs.replace(_nameless(tag, element), around=tuple(elements_in(child))),) if tag else ()
        return [(*around, *chain) for chain in self.chains(child, depth)]


def _nameless(component: Component, element: Element) -> Mount:
    return Mount("", element.site, element.env.source, component, element)


def _written_in_place(ev: Evaluator, element: Element, tag: Component | None) -> Mount:
    """JSX in the route itself is named for the last of the app's components among its children."""
    named = [
        mount_of(ev, component, child)
        for value in children_of(ev, element)
        for child in elements_in(value)
        for component in components_at(ev, child)
        if isinstance(component.target, Func)
    ]
    name, home = (named[-1].name, named[-1].home) if named else ("", element.env.source)
    return Mount(name, (element.node, element.env), home, tag, _without_fallbacks(element, only_children=tag is None))


def _without_fallbacks(element: Element, only_children: bool = False) -> Element:
    keyed = [(getattr(part, "key", None), part) for part in element.node.parts]
    kept = [part for key, part in keyed if (key == "children" if only_children else key not in FALLBACK_PROPS)]
    return Element(structs.replace(element.node, parts=tuple(kept)), element.env)


def _wrapped_argument(ev: Evaluator, value: Value) -> int | None:
    """The position of the element in `guarded(<Page />)`, when `guarded` is not ours to read."""
    if not isinstance(value, Made) or value.fault:
        return None
    given = [ev.force(each) for each in value.arguments]
    if any(may_be_component(each) and not isinstance(each, Made) for each in given[:1]):
        return None
    for at, each in enumerate(given):
        if isinstance(each, Element) or _wrapped_argument(ev, each) is not None:
            return at
    return None


def _written(given: Given) -> Hashable:
    return (given.expr, given.env) if type(given) is Later else given


def _is_package_component(value: Unknown) -> bool:
    is_imported = isinstance(value, External) and bool(value.specifier)
    return is_imported and (may_be_component(value) or getattr(value, "names", ()) == ("default",))


def _only_returned(ev: Evaluator, target: Func | Unknown) -> Value | None:
    """The element of `() => <Page />`."""
    if not isinstance(target, Func) or [type(each) for each in target.node.body] != [Return]:
        return None
    if len(target.node.variables) > len(target.node.parameters):
        return None
    returned = run_alone(ev, target, None)[0]
    return None if isinstance(returned, Unknown) else returned

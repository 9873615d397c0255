"""What a route's element or component mounts: the page, and the wrappers around it."""

from msgspec import structs

from oui.render.mounts import Mount, bare_element, mount_of
from oui.render.props import Open
from oui.render.readings import fingerprint
from oui.routes.context import Context
from oui.routes.tree import Chain
from oui.syntax.records import Jsx, Member, Property, Ref, Return, Void
from oui.values.components import Component, components_of, is_fragment, may_be_component
from oui.values.evaluator import Evaluator
from oui.values.functions import run_alone
from oui.values.model import (
    Arr,
    Element,
    External,
    Func,
    Lit,
    Made,
    Obj,
    Site,
    Unknown,
    Value,
    as_written,
    is_nothing,
    options_of,
    possibilities,
)
from oui.values.objects import Table, props_of

MAX_WRAPPERS = 32

_ROUTERS = ("react-router", "react-router-dom", "@tanstack/react-router")
_NOT_READ = frozenset({"fallback", "errorElement", "FallbackComponent", "fallbackRender"})
_PAGE_PROPS = frozenset({"component", "Component", "element", "page", "Page"})


class Shown:
    """Reads one route's element. Afterwards `redirects` says whether some branch leads elsewhere or is unreadable."""

    def __init__(self, context: Context, site: Site, *around: Site) -> None:
        self._context = context
        self._ev = context.ev
        self._sites = (site, *around)
        self.redirects = False

    def of_element(self, value: Value, depth: int = 0) -> list[Chain]:
        """A chain for each branch. An outlet gives the empty chain."""
        chains: list[Chain] = []
        for option in possibilities(as_written(value)):
            if isinstance(option, Element) and depth <= MAX_WRAPPERS:
                self._context.take_cell(option.label)
                chains += self._element(option, depth + 1)
            elif inner := self._wrapped_by_library(option):
                chains += self.of_element(inner, depth + 1)
            elif not is_nothing(option) and not isinstance(option, Lit):
                self._unreadable(option)
        return chains

    def of_component(self, value: Value, depth: int = 0) -> list[Chain]:
        element = bare_element(self._sites[0])
        components = components_of(self._ev, as_written(value), props_of(element))
        if not components:
            self._unreadable(value)
        return [chain for each in components for chain in self._component(each, element, depth + 1)]

    def _unreadable(self, value: Value) -> None:
        self.redirects = True
        self._context.unreadable("component", value, *self._sites)

    def _wrapped_by_library(self, value: Value) -> Value | None:
        """The element in `guarded(<Page />)`, when `guarded` is not ours to read."""
        given = (
            [self._ev.force(each) for each in value.arguments] if isinstance(value, Made) and not value.fault else []
        )
        return next((each for each in given if isinstance(each, Element) or self._wrapped_by_library(each)), None)

    def _element(self, element: Element, depth: int) -> list[Chain]:
        tag = self._ev.evaluate(element.node.tag, element.env)
        if isinstance(element.node.tag, Void):
            return self._plain(element, None, depth)
        components = components_of(self._ev, tag, props_of(element))
        if not components and not is_nothing(tag):
            self._unreadable(tag)
        return [chain for each in components for chain in self._component(each, element, depth)]

    def _component(self, component: Component, element: Element, depth: int) -> list[Chain]:
        target = component.target
        self._context.take_cell(component.label)
        if isinstance(target, str) or is_fragment(target):
            return self._plain(element, component, depth)
        routing = _routing_name(target)
        if routing == "Outlet":
            return [()]
        if self._redirects(component, element, depth):
            self.redirects = True
            return []
        written = _written_name(element)
        mount = mount_of(
            self._ev,
            component,
            _readable(element),
            written if isinstance(element.node.tag, Member) or isinstance(target, External) else "",
        )
        is_listed = not self._context.wrappers.isdisjoint(
            (written, mount.name, component.label and component.label.declared)
        )
        if routing:
            return [(Mount("", element.site, element.env.source, component, element),)]
        inner = self._inside(component, mount, element, depth)
        if inner is not None:
            wrapper, chains = inner
            return chains if is_listed else [(wrapper, *chain) for chain in chains]
        if is_listed:
            return self._plain(element, None, depth) if _children(self._ev, element) else [()]
        if isinstance(target, Unknown) and not isinstance(target, External):
            self._unreadable(target)
            return []
        if not mount.name and (returned := self._only_returned(target)) is not None:
            return self.of_element(returned, depth)
        return [(mount,)]

    def _only_returned(self, target: object) -> Value | None:
        """The element of `() => <Page />`."""
        if isinstance(target, Func) and not target.node.variables and len(body := target.node.body) == 1:
            if isinstance(body[0], Return) and not isinstance(
                returned := run_alone(self._ev, target, None)[0], Unknown
            ):
                return returned
        return None

    def _plain(self, element: Element, component: Component | None, depth: int) -> list[Chain]:
        """A fragment or a plain element: looked through if it holds one component, and otherwise the page itself."""
        if (only := self._only_child(element)) is not None:
            chains = self.of_element(only, depth)
            if component is None or is_fragment(component.target):
                return chains
            around = Mount("", element.site, element.env.source, component, element, tuple(_elements_in(only)))
            return [(around, *chain) for chain in chains]
        named = [
            mount_of(self._ev, each, child)
            for value in _children(self._ev, element)
            for child in _elements_in(value)
            for each in self._components(child)
            if isinstance(each.target, Func)
        ]
        name, home = (named[-1].name, named[-1].home) if named else ("", element.env.source)
        return [
            (
                Mount(
                    name,
                    (element.node, element.env),
                    home,
                    component,
                    _readable(element, only_children=component is None),
                ),
            )
        ]

    def _components(self, element: Element) -> list[Component]:
        return components_of(self._ev, self._ev.evaluate(element.node.tag, element.env), props_of(element))

    def _only_child(self, element: Element, depth: int = 0) -> Value | None:
        """The element's one child, if that is a component's element or holds nothing but one."""
        children = _children(self._ev, element)
        if len(children) != 1 or depth > MAX_WRAPPERS:
            return None
        options = [option for option in possibilities(children[0]) if not is_nothing(option)]
        for option in options:
            if not isinstance(option, Element):
                return None
            targets = [each.target for each in self._components(option)]
            is_plain = all(isinstance(each, str) for each in targets)
            if any(_routing_name(each) in ("Routes", "Switch") for each in targets) or (
                is_plain and not self._only_child(option, depth + 1)
            ):
                return None
        return children[0] if options else None

    def _inside(
        self, component: Component, mount: Mount, element: Element, depth: int
    ) -> tuple[Mount, list[Chain]] | None:
        """If the component only wraps the page: itself as a wrapper, and what it wraps."""
        if (only := self._only_child(element)) is not None:
            return structs.replace(mount, around=tuple(_elements_in(only))), self.of_element(only, depth)
        handed = self._handed(element)
        if not handed or depth > MAX_WRAPPERS:
            return None
        shown = self._shown_by(component, element) if isinstance(component.target, Func) else set()
        pages = [value for _, value in handed if not shown.isdisjoint(self._identities(value))]
        pages = pages or [value for key, value in handed if key in _PAGE_PROPS][:1]
        if not pages:
            rows = [value for key, value in handed if key.startswith(".") and "icon" not in key.lower()]
            pages = [value for key, value in handed if key[1:] in _PAGE_PROPS][:1] or (rows if len(rows) == 1 else [])
        chains = [
            chain
            for page in pages
            for chain in (self.of_element(page, depth) if isinstance(page, Element) else self.of_component(page, depth))
        ]
        around = tuple([page for page in pages if isinstance(page, Element)])
        return (structs.replace(mount, around=around, wraps=True), chains) if pages else None

    def _handed(self, element: Element) -> list[tuple[str, Value]]:
        """The components and elements in the props, by key; those in a table's row that is a prop, by `.key`."""
        ev, props = self._ev, props_of(element)
        found: list[tuple[str, Value]] = []
        for key in props.keys(ev).names:
            value = as_written(props.get(ev, key)) if key not in _NOT_READ and key != "children" else None
            if isinstance(value, Obj) and _is_row(ev, value):
                found += [(f".{name}", value.get(ev, name)) for name in value.keys(ev).names if name not in _NOT_READ]
            elif value is not None:
                found.append((key, value))
        return [(key, each) for key, value in found for each in options_of(value) if _is_showable(each)]

    def _identities(self, value: Value) -> list[object]:
        if isinstance(value, Element):
            return [fingerprint(value)]
        return [
            fingerprint(each.target)
            for each in components_of(self._ev, value, Table({}))
            if not isinstance(each.target, str)
        ]

    def _shown_by(self, component: Component, element: Element) -> set[object]:
        """What a component returns with nothing beside it, at any depth of wrapping."""
        shown: set[object] = set()
        pending = [(each, 0) for each in self._returned(component, element)]
        for each, depth in pending:
            if isinstance(each, Element) and depth < MAX_WRAPPERS and len(pending) < 200:
                shown.add(fingerprint(each))
                for inner in self._components(each):
                    shown.update([] if isinstance(inner.target, str) else [fingerprint(inner.target)])
                    if self._handed(each):
                        pending += [(value, depth + 1) for value in self._returned(inner, each)]
                if len(children := _children(self._ev, each)) == 1:
                    pending += [(value, depth + 1) for value in possibilities(children[0])]
        return shown

    def _returned(self, component: Component, element: Element) -> list[Value]:
        if not isinstance(component.target, Func):
            return []
        return possibilities(run_alone(self._ev, component.target, (Open(props_of(element)),))[0])

    def _redirects(self, component: Component, element: Element, depth: int) -> bool:
        if _routing_name(component.target) in ("Navigate", "Redirect"):
            return True
        if depth > MAX_WRAPPERS or not isinstance(component.target, Func) or not _returns_only_leaves(component.target):
            return False
        returned = [
            each for each in self._returned(component, element) if not (isinstance(each, Lit) and each.value is None)
        ]
        return bool(returned) and all(
            isinstance(each, Element)
            and (inner := self._components(each))
            and all(self._redirects(one, each, depth + 4) for one in inner)
            for each in returned
        )


def _returns_only_leaves(function: Func) -> bool:
    """A quick look that spares running most pages: one that ends in an element with children is no redirect."""
    last = function.node.body[-1] if function.node.body else None
    if not isinstance(last, Return) or not isinstance(last.value, Jsx):
        return True
    return not any(isinstance(part, Property) and part.key == "children" for part in last.value.parts)


def _routing_name(target: object) -> str:
    if isinstance(target, External) and target.package in _ROUTERS and target.names:
        return target.names[-1] if target.names[-1] in ("Outlet", "Navigate", "Redirect", "Routes", "Switch") else ""
    return ""


def _written_name(element: Element) -> str:
    tag, module = element.node.tag, element.env.source.module
    if isinstance(tag, Ref):
        return module.variables[module.mentions[tag.mention]].name
    return tag.key if isinstance(tag, Member) else ""


def _children(ev: Evaluator, element: Element) -> list[Value]:
    given = as_written(props_of(element).get(ev, "children"))
    values = [item.value for item in given.items] if isinstance(given, Arr) else [given]
    return [
        each for each in values if not is_nothing(each) and not (isinstance(each, Lit) and not str(each.value).strip())
    ]


def _elements_in(value: Value) -> list[Element]:
    return [each for each in possibilities(value) if isinstance(each, Element)]


def _readable(element: Element, only_children: bool = False) -> Element:
    """The element less the props that show only while a page loads or after it fails."""
    keys = [getattr(part, "key", None) for part in element.node.parts]
    kept = [
        part
        for part, key in zip(element.node.parts, keys, strict=True)
        if (key == "children" if only_children else key not in _NOT_READ)
    ]
    return Element(structs.replace(element.node, parts=tuple(kept)), element.env)


def _is_row(ev: Evaluator, value: Obj) -> bool:
    return any(
        isinstance(each := value.get(ev, key), Lit) and isinstance(each.value, str)
        for key in ("path", "to", "url", "route", "href")
    )


def _is_showable(value: Value) -> bool:
    return isinstance(value, Element) or may_be_component(value)

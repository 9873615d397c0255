"""What a tag stands for, once wrappers such as `lazy`, `styled` and higher-order components are looked through."""

from typing import TYPE_CHECKING

from msgspec import Struct, structs

from oui.syntax.records import LOADS_MODULE, MAKES_ELEMENT, MODULE_SCOPE, Ref
from oui.values.beside import Beside, arguments_of, calls_of, given_beside, on_the_page
from oui.values.loaders import load
from oui.values.model import (
    Choice,
    Compound,
    External,
    Func,
    Label,
    Later,
    Lit,
    Made,
    Missing,
    Obj,
    Unknown,
    Value,
    is_nothing,
    options_of,
    possibilities,
)
from oui.values.react import REACT, exported_name

if TYPE_CHECKING:
    from oui.values.evaluator import Evaluator

_STYLERS = frozenset({"styled", "styled-components", "motion", "m", "chakra", "animated", "create", "twc", "panda"})
_STYLING_METHODS = frozenset({"attrs", "withConfig"})
_LAZY = frozenset({"lazy", "loadable", "component", "dynamic", "lazyRouteComponent", "lazyWithPreload"})
_MAX_WRAPPING = 32


class Component(Struct, frozen=True, eq=False):
    """`target` is the name of a plain element, one of the app's functions, or something whose source we lack.

    A higher-order component that we cannot read may pass it more props (`injected`), and may render the other things
    that it was given (`beside`). `defaults` are its `defaultProps`, and `styled` says that an `as` prop replaces it.
    """

    target: str | Func | Unknown
    label: Label | None = None
    injected: bool = False
    defaults: Value | None = None
    styled: bool = False
    beside: tuple[Beside, ...] = ()

    def as_screen(self, ev: "Evaluator") -> "Component":
        return structs.replace(self, beside=on_the_page(ev, self.beside))


def components_of(ev: "Evaluator", tag: Value, props: Obj, depth: int = 0) -> list[Component]:
    """`props` are those of the use, which a loader may read."""
    if type(tag) is Func:
        loaded = _loaded_by(ev, tag, props, depth) if is_loader(tag) else []
        return loaded or [Component(tag, tag.label)]
    if isinstance(tag, Lit):
        return [Component(tag.value)] if isinstance(tag.value, str) else []
    if depth > _MAX_WRAPPING:
        return [Component(Unknown(f"a component wrapped more than {_MAX_WRAPPING} times"))]
    if type(tag) is Choice:
        return [each for option in tag.options for each in components_of(ev, option, props, depth + 1)]
    if type(tag) is Compound:
        defaults = tag.members.get(ev, "defaultProps")
        found = _relabelled(components_of(ev, tag.base, props, depth + 1), tag.label)
        return found if type(defaults) is Missing else [structs.replace(each, defaults=defaults) for each in found]
    if type(tag) is External:
        element = _element_of(tag)
        return [Component(element, styled=True) if element else Component(tag)]
    if type(tag) is Made:
        wrapped = _wrapped_by(ev, tag, props, depth + 1)
        return _relabelled(wrapped, None if _is_helpers_local(tag) else tag.label) or [Component(tag, tag.label)]
    if isinstance(tag, Unknown):
        hinted = [each for each in possibilities(tag) if each is not tag and not is_nothing(each)]
        return [each for option in hinted for each in components_of(ev, option, props, depth + 1)] or [Component(tag)]
    return []


def is_fragment(target: object) -> bool:
    return type(target) is External and target.package in REACT


def is_top_level_name(label: Label) -> bool:
    if label.home is None or label.name != label.declared:
        return True
    return any(each.name == label.name and each.owner == MODULE_SCOPE for each in label.home.module.variables)


def _is_helpers_local(made: Made) -> bool:
    """Whether it is what a helper calls, for the moment, the wrapped form of whatever it is given."""
    given = made.arguments[0] if made.arguments else None
    in_helper = type(given) is Later and type(given.expr) is Ref and given.env.caller is not None
    return in_helper and made.label is not None and not is_top_level_name(made.label)


def _element_of(external: External) -> str | None:
    """`button` for `styled.button` and `motion.button`."""
    names = external.names
    if not names or not names[-1].isalnum() or not names[-1].islower() or names[-1] == "default":
        return None
    styler = names[-2] if len(names) > 1 else external.specifier.rpartition("/")[2]
    return names[-1] if styler in _STYLERS or external.package in ("motion", "framer-motion") else None


def _relabelled(found: list[Component], outer: Label | None) -> list[Component]:
    """A wrapped component goes by the wrapper's name, and stays declared where it is."""
    if outer is None:
        return found
    relabelled = []
    for each in found:
        inner = each.label or outer
        label = Label(
            outer.name or inner.name,
            inner.declared or outer.declared,
            inner.home or outer.home,
            inner.cell or outer.cell,
        )
        relabelled.append(structs.replace(each, label=label))
    return relabelled


def _wrapped_by(ev: "Evaluator", made: Made, props: Obj, depth: int) -> list[Component]:
    calls = calls_of(made)
    callee = calls[-1].callee
    if made.names:
        return []
    if type(callee) is External:
        if callee.names[-1:] and callee.names[-1] in _STYLING_METHODS:
            callee = structs.replace(callee, names=callee.names[:-1])
        name, first = exported_name(callee), calls[-1].arguments[:1]
        if name in _STYLERS and first and not (len(calls) == 1 and name == "create" and "motion" not in callee.package):
            return [structs.replace(each, styled=True) for each in components_of(ev, ev.force(first[0]), props, depth)]
        if element := _element_of(callee):
            return [Component(element, styled=True)]
        if name in _LAZY and first:
            return _lazily(ev, made, props, depth)
    arguments = arguments_of(ev, calls)
    wrapped = next((each for each in arguments if any(map(may_be_component, options_of(each.value)))), None)
    if wrapped is None:
        return []
    beside = given_beside(arguments, wrapped)
    found = components_of(ev, wrapped.value, props, depth)
    return [structs.replace(each, injected=True, beside=each.beside + beside) for each in found]


def _lazily(ev: "Evaluator", made: Made, props: Obj, depth: int) -> list[Component]:
    loader, *rest = [ev.force(given) for given in made.arguments]
    export = rest[0].value if rest and isinstance(rest[0], Lit) and isinstance(rest[0].value, str) else "default"
    found = [each for option in options_of(loader) for each in _loaded_by(ev, option, props, depth, export)]
    return found or [Component(loader)] if isinstance(loader, Unknown) else found


def may_be_component(value: Value) -> bool:
    if type(value) is Func:
        mentions = value.mentions
        named = value.label is not None and value.label.name[:1].isupper()
        return named or MAKES_ELEMENT in mentions or LOADS_MODULE in mentions
    if type(value) is External:
        return bool(value.names) and value.names[-1][:1].isupper()
    if type(value) is Made:
        return not value.names
    return type(value) is Compound or (isinstance(value, Unknown) and value.fault is not None)


def is_loader(value: Value) -> bool:
    """Whether it is a function that calls `import()` and makes no element of its own."""
    if type(value) is not Func:
        return False
    mentions = value.mentions
    return LOADS_MODULE in mentions and MAKES_ELEMENT not in mentions


def _loaded_by(ev: "Evaluator", loader: Value, props: Obj, depth: int, export: str = "default") -> list[Component]:
    loaded = load(ev, loader, props)
    found: list[Component] = []
    for option in options_of(loaded):
        component = (
            ev.member(option, export)
            if isinstance(option, Obj) or (type(option) is External and not option.names)
            else option
        )
        if type(component) is Missing:
            component = Unknown(f"a module that has no `{export}` export", getattr(option, "site", None))
        found += components_of(ev, component, props, depth + 1)
    # What is loaded sits in the table cell that its loader sits in.
    return _relabelled(found, Label(cell=loader.label.cell)) if loader.label and loader.label.cell else found

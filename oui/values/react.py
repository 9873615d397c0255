"""The functions of React, and of the libraries around it, whose results we know."""

from collections.abc import Callable, Sequence
from functools import partial

from oui.syntax.records import ELEMENT_MAKERS, Array, Const, Expr, Jsx, Object, Property, Spread
from oui.values.invocation import Invocation
from oui.values.model import (
    FALSE,
    TRUE,
    Arr,
    Element,
    External,
    Func,
    Item,
    Later,
    Lit,
    Setter,
    State,
    Unknown,
    Value,
)
from oui.values.objects import Merged, Table

REACT = frozenset({"react", "preact"})


def call(callee: External, call: Invocation) -> Value | None:
    name = exported_name(callee)
    modelled = _REACT.get(name) if is_reacts(callee) else _LIBRARIES.get(name)
    return modelled(call) if modelled else None


def is_reacts(external: External) -> bool:
    return external.package in REACT or is_jsx_runtime(external)


def is_jsx_runtime(external: External) -> bool:
    """React's, or that of the library that `jsxImportSource` names."""
    return external.specifier.endswith(("/jsx-runtime", "/jsx-dev-runtime"))


def exported_name(external: External) -> str:
    """The name of a function, whether it is a member or the default export of a subpath."""
    last = external.names[-1] if external.names else "default"
    return external.specifier.rpartition("/")[2] if last == "default" else last


def _state_key(call: Invocation) -> object:
    return (call.env, call.key)


def _use_state(call: Invocation) -> Value:
    first = call.value(0)
    if type(first) is Func:
        first = call.ev.call(first, call.back("initial"))
    state = State("a component's state", call.site, first, key=_state_key(call))
    setter = Setter("a state's setter", call.site, key=state.key)
    return Arr((Item(state, call.site), Item(setter, call.site)))


def _use_disclosure(call: Invocation) -> Value:
    """Mantine's gives a pair; Chakra's and HeroUI's give an object."""
    state = State("whether a disclosure is open", call.site, key=_state_key(call))
    opens, closes = [Setter("a disclosure's handler", call.site, key=state.key, fixed=to) for to in (TRUE, FALSE)]
    sets = Setter("a disclosure's handler", call.site, key=state.key)
    handlers = Table({"open": opens, "close": closes, "toggle": opens, "set": sets})
    named = {"isOpen": state, "open": state, "onOpen": opens, "onClose": closes, "onToggle": opens, "setOpen": sets}
    return Merged((Unknown(state.reason, call.site), Table({"0": state, "1": handlers, **named})))


def _make_element(maker: str, call: Invocation) -> Value | None:
    given = [each.expr for each in call.arguments or () if type(each) is Later]
    if not given or len(given) != len(call.arguments or ()):
        return None
    return Element(as_jsx(maker, given, call.site.at), call.env)


def as_jsx(maker: str, arguments: Sequence[Expr], at: int) -> Jsx:
    """A call of one of the `ELEMENT_MAKERS`. Those that compilers call have the children among the props."""
    tag, *rest = arguments
    parts: list[Property | Spread] = []
    if rest and type(rest[0]) is Object:
        parts += rest[0].parts
    elif rest and type(rest[0]) is not Const:
        parts.append(Spread(rest[0], at))
    if maker == "createElement" and (children := tuple(rest[1:])):
        parts.append(
            Property("children", children[0] if len(children) == 1 else Array(children, (at,) * len(children)), at)
        )
    return Jsx(tag, tuple(parts), at)


def _first(call: Invocation) -> Value:
    return call.value(0)


def _with_default_props(call: Invocation) -> Value:
    """Mantine's `useProps(name, defaults, props)`."""
    return Merged((call.value(1), call.value(2)))


def _omit(call: Invocation) -> Value | None:
    given = [
        each
        for value in call.values()[1:]
        for each in ([item.value for item in value.items] if type(value) is Arr else [value])
    ]
    keys = tuple([each.value for each in given if isinstance(each, Lit) and isinstance(each.value, str)])
    return Merged((call.value(0),), keys) if len(keys) == len(given) else None


_REACT: dict[str, Callable[[Invocation], Value | None]] = {
    "useState": _use_state,
    "useMemo": lambda call: call.ev.call(call.value(0), call.back("memo")),
    **{maker: partial(_make_element, maker) for maker in ELEMENT_MAKERS},
    **dict.fromkeys(["useCallback", "useEffectEvent", "useDeferredValue", "memo", "forwardRef"], _first),
}
_LIBRARIES: dict[str, Callable[[Invocation], Value | None]] = {
    "useDisclosure": _use_disclosure,
    "useProps": _with_default_props,
    "omit": _omit,
    "observer": _first,
}

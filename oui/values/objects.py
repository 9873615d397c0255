"""The kinds of object: literals, objects that built-ins make, and views of other objects."""

from typing import TYPE_CHECKING

from msgspec import field, structs

from oui.syntax.records import Property, Spread
from oui.values.model import (
    UNDEFINED,
    Arr,
    Choice,
    Compound,
    Element,
    Env,
    External,
    Falsy,
    Func,
    Keys,
    Label,
    Lit,
    Made,
    Missing,
    Obj,
    Shadowed,
    Site,
    Undefined,
    Unknown,
    Unsent,
    Value,
    choice,
    derived,
    labelled,
    options_of,
)
from oui.values.primitives import to_text

if TYPE_CHECKING:
    from oui.values.evaluator import Evaluator

MISSING = Missing(Undefined.UNDEFINED)
_LABELLED = frozenset({Func, Made, Compound, Element})
_CIRCULAR = Unknown("its own value")
_INDEXED = Unknown("a list or text that is spread into an object")


class Layered(Obj, frozen=True):
    """An object made of layers, in which a later one lies over the earlier ones."""

    def get_in(self, ev: "Evaluator", layer: int, key: str) -> Value:
        raise NotImplementedError

    def get_below(self, ev: "Evaluator", layers: int, key: str) -> Value:
        missing: Value = MISSING
        for layer in range(layers - 1, -1, -1):
            found = self.get_in(ev, layer, key)
            if found is MISSING:
                continue
            if type(found) is Missing or type(found) is Unsent:
                missing = found if missing is MISSING else missing
            elif type(found) is Choice or type(found) is Shadowed:
                return choice([self._over(ev, layer, key, option) for option in options_of(found)])
            else:
                return found
        return missing

    def _over(self, ev: "Evaluator", layer: int, key: str, found: Value) -> Value:
        if type(found) is Missing:
            below = self.get_below(ev, layer, key)
            return found if below is MISSING else below
        if type(found) is Shadowed and found.hint is None:
            below = self.get_below(ev, layer, key)
            return found if isinstance(below, Missing | Unsent) else structs.replace(found, hint=below)
        return found


class Written(Layered, frozen=True):
    """An object literal, or the props written on an element."""

    parts: tuple[Property | Spread, ...]
    env: Env
    at: int
    is_props: bool = False
    read: dict[str | int, Value] = field(default_factory=dict)
    listed: dict[bool, Keys] = field(default_factory=dict)

    @property
    def site(self) -> Site:
        return Site(self.env.source, self.at)

    def get(self, ev: "Evaluator", key: str) -> Value:
        if (found := self.read.get(key)) is not None:
            return found
        layers = len(self.parts)
        for part in reversed(self.parts):
            if type(part) is Spread or part.key == key or type(part.key) is not str:
                self.read[key] = _CIRCULAR
                found = self.read[key] = self.get_below(ev, layers, key)
                return found
            layers -= 1
        return MISSING

    def get_in(self, ev: "Evaluator", layer: int, key: str) -> Value:
        part = self.parts[layer]
        if type(part) is Spread:
            return spread_member(ev, self._spread(ev, layer), key)
        if isinstance(part.key, str):
            return self._value(ev, part) if part.key == key else MISSING
        name = ev.evaluate(part.key, self.env)
        if not isinstance(name := ev.known(name), Lit):
            return Shadowed("a computed key", Site(self.env.source, part.at))
        return self._value(ev, part) if to_text(name.value) == key else MISSING

    def _spread(self, ev: "Evaluator", layer: int) -> Value:
        found = self.read.get(layer)
        if found is None:
            found = self.read[layer] = ev.evaluate(self.parts[layer].value, self.env)
        return found

    def _value(self, ev: "Evaluator", part: Property) -> Value:
        value = ev.evaluate(part.value, self.env)
        if type(value) is Lit:
            return value
        if type(value) is Missing:
            return _present(value)
        if type(value) is Shadowed and value.hint is None and is_handler_name(part.key):
            # The handler is written here, even if it is an unreadable spread that supplies its value.
            return derived(value)
        if type(value) is Choice and any(type(option) is Missing for option in value.options):
            return choice([_present(option) for option in value.options])
        if not self.is_props and type(value) in _LABELLED:
            label = value.label or Label()
            if label.cell is None:
                return labelled(value, structs.replace(label, cell=Site(self.env.source, part.at)))
        return value

    def keys(self, ev: "Evaluator", for_handlers: bool = False) -> Keys:
        found = self.listed.get(for_handlers)
        if found is None:
            self.listed[for_handlers] = Keys((), _CIRCULAR)
            names = [part.key for part in self.parts if type(part) is Property and type(part.key) is str]
            if len(names) == len(self.parts):
                found = Keys(tuple(dict.fromkeys(names)))
            else:
                found = _joined([self._keys_in(ev, layer, for_handlers) for layer in range(len(self.parts))])
            self.listed[for_handlers] = found
        return found

    def _keys_in(self, ev: "Evaluator", layer: int, for_handlers: bool) -> Keys:
        part = self.parts[layer]
        if type(part) is Spread:
            return keys_of(ev, self._spread(ev, layer), for_handlers)
        if isinstance(part.key, str):
            return Keys((part.key,))
        if isinstance(name := ev.known(ev.evaluate(part.key, self.env)), Lit):
            return Keys((to_text(name.value),))
        return Keys((), Unknown("a computed key", Site(self.env.source, part.at)))

    def site_of(self, key: str) -> Site:
        """Where `key` is written, or else the object."""
        starts = [part.at for part in self.parts if type(part) is Property and part.key == key]
        return Site(self.env.source, starts[-1] if starts else self.at)


def is_handler_name(name: object) -> bool:
    return type(name) is str and "onA" <= name < "on["


def _present(value: Value) -> Value:
    return Lit(value.value, origin=value.origin) if type(value) is Missing else value


class Merged(Layered, frozen=True):
    """Objects spread one over another, less the `hidden` keys."""

    layers: tuple[Value, ...]
    hidden: tuple[str, ...] = ()
    read: dict[str | bool, Value | Keys] = field(default_factory=dict)

    def get(self, ev: "Evaluator", key: str) -> Value:
        if key in self.hidden:
            return MISSING
        if not isinstance(found := self.read.get(key), Value):
            found = self.read[key] = self.get_below(ev, len(self.layers), key)
        return found

    def get_in(self, ev: "Evaluator", layer: int, key: str) -> Value:
        return spread_member(ev, self.layers[layer], key)

    def keys(self, ev: "Evaluator", for_handlers: bool = False) -> Keys:
        if not isinstance(found := self.read.get(for_handlers), Keys):
            names, unknown = _joined([keys_of(ev, layer, for_handlers) for layer in self.layers])
            found = self.read[for_handlers] = Keys(tuple([name for name in names if name not in self.hidden]), unknown)
        return found


class Table(Obj, frozen=True):
    members: dict[str, Value]

    def get(self, ev: "Evaluator", key: str) -> Value:
        return self.members.get(key, MISSING)

    def keys(self, ev: "Evaluator", for_handlers: bool = False) -> Keys:
        return Keys(tuple(self.members))


class Passed(Obj, frozen=True):
    """An object given as a prop: its members came from the same use."""

    inner: Obj

    def get(self, ev: "Evaluator", key: str) -> Value:
        return from_origin(self.inner.get(ev, key), self.origin)

    def keys(self, ev: "Evaluator", for_handlers: bool = False) -> Keys:
        return self.inner.keys(ev, for_handlers)


def from_origin(value: Value, origin: object, done: dict[Value, Value] | None = None) -> Value:
    """`done` holds the lists that were met already, since one may be in another many times."""
    if value.origin is not None or origin is None:
        return value
    if isinstance(value, Obj):
        return Passed(value, origin=origin)
    if type(value) is Arr:
        done = {} if done is None else done
        if value not in done:
            items = [structs.replace(item, value=from_origin(item.value, origin, done)) for item in value.items]
            done[value] = Arr(tuple(items), value.optional, origin=origin)
        return done[value]
    if type(value) is Choice:
        return Choice(tuple([from_origin(option, origin, done) for option in value.options]), origin=origin)
    return structs.replace(value, origin=origin)


def written_object(value: Value) -> Written | None:
    """The literal that an object was first written as."""
    while isinstance(value, Passed | Merged):
        value = value.inner if isinstance(value, Passed) else value.layers[0]
    return value if isinstance(value, Written) else None


def props_of(element: Element) -> Written:
    return Written(element.node.parts, element.env, element.node.at, True)


def spread_member(ev: "Evaluator", spread: Value, key: str) -> Value:
    """What spreading a value gives for `key`."""
    if isinstance(spread, Obj):
        return spread.get(ev, key)
    if type(spread) is Choice:
        return choice([spread_member(ev, option, key) for option in spread.options])
    if type(spread) is External and (declared := ev.known(spread)) is not spread:
        return spread_member(ev, declared, key)
    if isinstance(spread, Unknown) and not isinstance(spread, Falsy | Unsent):
        hint = spread_member(ev, spread.hint, key) if spread.hint else UNDEFINED
        written = None if type(hint) is Missing or hint is UNDEFINED else hint
        return Shadowed(spread.reason, spread.site, written, spread.fault, origin=spread.origin)
    return Shadowed(_INDEXED.reason) if key.isdecimal() and _has_indexes(spread) else MISSING


def _has_indexes(value: Value) -> bool:
    return type(value) is Arr or (isinstance(value, Lit) and isinstance(value.value, str) and value.value != "")


def keys_of(ev: "Evaluator", value: Value, for_handlers: bool = False) -> Keys:
    value = ev.known(value)
    if isinstance(value, Obj):
        return value.keys(ev, for_handlers)
    if type(value) is Choice:
        return _joined([keys_of(ev, option, for_handlers) for option in value.options])
    if isinstance(value, Unknown) and not isinstance(value, Falsy | Unsent):
        return Keys(keys_of(ev, value.hint).names if value.hint else (), value)
    return Keys((), _INDEXED if _has_indexes(value) else None)


def _joined(layers: list[Keys]) -> Keys:
    names = dict.fromkeys([name for layer in layers for name in layer.names])
    return Keys(tuple(names), next((layer.unknown for layer in layers if layer.unknown), None))

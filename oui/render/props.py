"""Props as a component receives them, where that is more or less than what is written."""

from typing import TYPE_CHECKING

from oui.render.readings import fingerprint
from oui.values.model import Keys, Missing, Obj, Unknown, Unsent, Value, is_undefined

if TYPE_CHECKING:
    from oui.values.evaluator import Evaluator

# Its origin is no use, so what follows from it is reported where it is read.
_VARYING = Unknown("a prop that differs at each level of a deep or recursive tree of components", origin=object())


class Open(Obj, frozen=True):
    """Props to which a router or a higher-order component may add."""

    written: Obj

    def get(self, ev: "Evaluator", key: str) -> Value:
        value = self.written.get(ev, key)
        return Unsent(f"the prop `{key}`, which is given at run time") if type(value) is Missing else value

    def keys(self, ev: "Evaluator", for_handlers: bool = False) -> Keys:
        return self.written.keys(ev, for_handlers)


class WithDefaults(Obj, frozen=True):
    written: Obj
    defaults: Value

    def get(self, ev: "Evaluator", key: str) -> Value:
        value = self.written.get(ev, key)
        if is_undefined(value) or type(value) is Unsent:
            default = ev.member(self.defaults, key)
            return value if type(default) is Missing else default
        return value

    def keys(self, ev: "Evaluator", for_handlers: bool = False) -> Keys:
        return self.written.keys(ev, for_handlers)


class Widened(Obj, frozen=True):
    """Props in which all that differs from an `earlier` use is unknown, so that reading comes to an end."""

    current: Obj
    earlier: Obj
    looks_inside: bool

    def get(self, ev: "Evaluator", key: str) -> Value:
        value, before = self.current.get(ev, key), self.earlier.get(ev, key)
        if fingerprint(value) == fingerprint(before):
            return value
        if self.looks_inside and isinstance(value, Obj) and isinstance(before, Obj):
            return Widened(value, before, True, origin=value.origin)
        return _VARYING

    def keys(self, ev: "Evaluator", for_handlers: bool = False) -> Keys:
        return self.current.keys(ev, for_handlers)

"""One call, as the function that is called sees it."""

from typing import TYPE_CHECKING

from msgspec import Struct

from oui.values.model import UNDEFINED, Env, Given, Site, Value

if TYPE_CHECKING:
    from oui.values.evaluator import Evaluator


class Invocation(Struct, frozen=True, eq=False):
    """`key` tells this call from the others made in `env`. `arguments` is None after an unreadable spread."""

    ev: "Evaluator"
    arguments: tuple[Given, ...] | None
    env: Env
    site: Site
    key: object

    def value(self, position: int) -> Value:
        arguments = self.arguments or ()
        return self.ev.known(self.ev.force(arguments[position])) if position < len(arguments) else UNDEFINED

    def values(self) -> list[Value]:
        return [self.value(position) for position in range(len(self.arguments or ()))]

    def back(self, turn: object, *arguments: Given) -> "Invocation":
        """A call that the called function makes of a callback; `turn` tells its several calls apart."""
        return Invocation(self.ev, arguments, self.env, self.site, (self.key, turn))

"""One call, as the function that is called sees it."""

from typing import TYPE_CHECKING

from msgspec import Struct

from oui.values.model import UNDEFINED, Env, Given, Site, Unknown, Value

if TYPE_CHECKING:
    from oui.values.evaluator import Evaluator

TOO_MUCH = Unknown("more work on lists and text than the limit of evaluation allows")
_ITEMS_PER_STEP = 8


def afford(ev: "Evaluator", items: int) -> bool:
    """Count work that grows with the size of a value towards the limit of steps. False once that is passed."""
    for _ in range(items // _ITEMS_PER_STEP):
        if not ev.begin_step():
            return False
        ev.end_step()
    return True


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

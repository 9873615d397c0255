"""What stands between a component and something that it renders."""

from typing import TYPE_CHECKING, NamedTuple

from oui.syntax.records import Expr, Statement
from oui.values.model import Env, Lit

if TYPE_CHECKING:
    from oui.render.readings import Entry


class Step:
    __slots__ = ()
    ends_rows = False
    """Whether what lies beyond it is there once, however many rows lie before it."""


Steps = tuple[Step, ...]


class Fact(NamedTuple):
    """The state `key` is truthy, or else equal to `equals`."""

    key: object
    equals: Lit | None


class Guard(Step):
    """`branch` is rendered when `test` is truthy, or falsy if not `holds`.

    It is `dead` when that cannot be, and `facts` are what it says of states. Both are worked out only if they
    matter, since doing so makes the component's reading depend on more of its props.
    """

    __slots__ = ("branch", "dead", "env", "facts", "holds", "test")

    def __init__(self, test: Expr, env: Env, holds: bool, branch: Expr | tuple[Statement, ...]) -> None:
        self.test = test
        self.env = env
        self.holds = holds
        self.branch = branch
        self.dead = False
        self.facts: tuple[Fact, ...] | None = None


class Never(Step):
    """The callback of a list that is known to be empty."""

    __slots__ = ()


class Rows(Step):
    """Made once for each row of a list that is known only at run time."""

    __slots__ = ()


class Unrolled(Step):
    """Made once for each element of a readable list. `turns` holds what each element gave."""

    __slots__ = ("turns",)

    def __init__(self) -> None:
        self.turns: list[list[Entry]] = []


class Detached(Step):
    """Made by an event handler, as the content of a dialog that is opened by a call."""

    __slots__ = ()
    ends_rows = True


ROWS, NEVER, DETACHED = Rows(), Never(), Detached()


def in_rows(steps: Steps) -> bool:
    for step in reversed(steps):
        if step is ROWS or step.ends_rows:
            return step is ROWS
    return False

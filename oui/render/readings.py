"""A reading is what one component renders for one set of the props that matter to it."""

from collections.abc import Hashable
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct

from oui.render.steps import Steps
from oui.values.invocation import Invocation
from oui.values.model import (
    Arr,
    Choice,
    Compound,
    Element,
    External,
    Falsy,
    Func,
    Keys,
    Lit,
    Made,
    Obj,
    Setter,
    Site,
    State,
    Test,
    Unknown,
    Unsent,
    Value,
)
from oui.values.objects import Merged, Passed, Written, from_origin

if TYPE_CHECKING:
    from oui.values.evaluator import Evaluator


class Finding(Struct, frozen=True, eq=False, array_like=True):
    """Something that a reader noted."""


class Mentioned(Finding, frozen=True):
    """A top-level function that is handed to code we cannot follow, which may render it."""

    function: Func


class Used(Finding, frozen=True):
    """A top-level function whose use we did follow, so that its being mentioned says nothing more."""

    function: Func


class Applied:
    """A call, in a path. It is `entered` on reaching a function that we read, `settled` if its arguments are too."""

    __slots__ = ("call", "entered", "settled")

    def __init__(self, call: Invocation) -> None:
        self.call = call
        self.entered = self.settled = False


Path = tuple[str | Applied | None, ...]
"""What is done with a value before it is rendered: members read (None for any) and calls made, in order."""


class Entry(NamedTuple):
    steps: Steps
    found: "Finding | Reading"
    component: Func | None = None
    """The component that was read, under the name that it goes by here."""


class Reading:
    """`holes` say where it puts the props that it renders; each use fills them, so they are no part of it.

    `asked` and `keys` (under True, if only for handlers) are what it learned of its props.
    `anchors` are the uses, its own or ones around it, that
    its findings are reported at. `placed` says that where its findings are matters. `handed` are the components
    that it renders without naming them, which its props may have given it.
    """

    __slots__ = (
        "anchors",
        "answers_late",
        "asked",
        "entries",
        "given",
        "handed",
        "holes",
        "keys",
        "marks",
        "open",
        "placed",
        "use",
    )

    def __init__(self, given: Obj, use: Site | None) -> None:
        self.given = given
        self.use = use
        self.entries: list[Entry] = []
        self.holes: dict[tuple[Path, bool], Steps] = {}
        self.asked: dict[str, Value] = {}
        self.keys: dict[bool, Keys] = {}
        self.anchors: set[Reading] = set()
        self.handed: set[Hashable] = set()
        self.marks: set[str] = set()
        """Notes of the reader's that need no place, its own and those of all that it renders."""
        self.placed = False
        self.open = True
        self.answers_late = False


_LATE = Unknown("a prop that is handed on through a render function")


class Props(Obj, frozen=True):
    """A component's props, which note in its reading all that is asked of them."""

    reading: Reading

    def get(self, ev: "Evaluator", key: str) -> Value:
        reading = self.reading
        value = reading.asked.get(key)
        if value is None:
            if not (reading.open or reading.answers_late):
                return _LATE
            value = reading.asked[key] = reading.given.get(ev, key)
        return from_origin(value, reading) if reading.use else value

    def keys(self, ev: "Evaluator", for_handlers: bool = False) -> Keys:
        reading = self.reading
        if for_handlers not in reading.keys and (reading.open or reading.answers_late):
            reading.keys[for_handlers] = reading.given.keys(ev, for_handlers)
        return reading.keys.get(for_handlers) or reading.keys.get(False) or Keys((), _LATE)


def identity_of(function: Func) -> Hashable:
    return function.node, function.env


def fingerprint(value: Value) -> Hashable:
    """Equal for two values that no reading can tell apart."""
    if isinstance(value, Lit):
        return type(value).__name__, type(value.value).__name__, value.value
    if isinstance(value, Unknown):
        return _unknown_fingerprint(value)
    if isinstance(value, Func | Element):
        return value.node, value.env
    if isinstance(value, Passed):
        return fingerprint(value.inner)
    if isinstance(value, Written):
        return value.at, value.env
    if isinstance(value, Merged):
        return value.hidden, *[fingerprint(layer) for layer in value.layers]
    if type(value) is Choice:
        return Choice, *[fingerprint(option) for option in value.options]
    if type(value) is Arr:
        return Arr, *[
            (item.count, item.value if type(item.value) is Arr else fingerprint(item.value)) for item in value.items
        ]
    return (value.members, fingerprint(value.base)) if type(value) is Compound else value


def _unknown_fingerprint(value: Unknown) -> Hashable:
    kind = type(value)
    if type(value) is Test:
        return kind, value.key, value.negated, value.equals and fingerprint(value.equals)
    if isinstance(value, State | Setter):
        return kind, value.key, type(value) is Setter and value.fixed
    if type(value) is External:
        return value.specifier, value.names, value.site
    if type(value) is Made:
        return kind, value.names, value.arguments, fingerprint(value.callee)
    if type(value) is Falsy:
        return kind, fingerprint(value.failed)
    if type(value) is Unsent:
        return kind, value.reason
    return kind, value.fault, value.hint and fingerprint(value.hint)

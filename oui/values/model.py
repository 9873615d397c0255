"""What the evaluator computes with. Values compare by identity."""

from enum import Enum
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeVar, final

from msgspec import Struct, structs

from oui.diagnostics import Diagnostic
from oui.syntax.records import MODULE_SCOPE, Expr, Function, Jsx, Module, Write

if TYPE_CHECKING:
    from oui.values.evaluator import Evaluator


class Undefined(Enum):
    UNDEFINED = "undefined"


Primitive = str | bool | int | float | Undefined | None

MAX_ITEMS = 100_000


class Source:
    """A file that has been read. A `library` file is read only for the constants that it declares.

    `asked` are the exports that were looked for, and `entered` the functions that were run, other than by a router.
    `changed_by` has, for a variable, what other files do to it.
    """

    __slots__ = ("asked", "changed_by", "entered", "env", "library", "module", "path")

    def __init__(self, path: str, module: Module, library: bool) -> None:
        self.path = path
        self.module = module
        self.library = library
        self.env = Env(self, MODULE_SCOPE, None, None, None)
        self.asked: set[str] = set()
        self.entered: set[int] = set()
        self.changed_by: dict[int, list[tuple[Source, Write]]] = {}


class Site(Struct, frozen=True, array_like=True):
    source: Source
    at: int


class Env:
    """One run of a function, or a module's top level. `arguments` is None when the caller is not known."""

    __slots__ = ("arguments", "caller", "calls", "owner", "parent", "result", "source", "values")

    def __init__(
        self,
        source: Source,
        owner: int,
        parent: "Env | None",
        arguments: "tuple[Given, ...] | None",
        caller: "Env | None",
    ) -> None:
        self.source = source
        self.owner = owner
        self.parent = parent
        self.arguments = arguments
        self.caller = caller
        self.values: dict[int, Value] = {}
        self.calls: dict[object, Env] = {}
        self.result: Value | None = None

    def holding(self, owner: int) -> "Env":
        """The run that holds the variables of `owner`. An enclosing function always starts earlier in the file."""
        env = self
        while env.parent is not None and env.parent.owner >= owner:
            env = env.parent
        return env


class Label(Struct, frozen=True):
    """How the code refers to a component: its `name`, the file it is declared in, and the table cell it sat in."""

    name: str = ""
    declared: str = ""
    home: Source | None = None
    cell: Site | None = None


class Value(Struct, frozen=True, eq=False, kw_only=True):
    """`origin` is the outermost use of a component whose props this value came from."""

    origin: object = None
    label: Label | None = None


@final
class Later(Struct, frozen=True, eq=False):
    """An argument, evaluated only if the callee needs it."""

    expr: Expr
    env: Env


Given = Value | Later


class Lit(Value, frozen=True):
    value: Primitive


UNDEFINED = Lit(Undefined.UNDEFINED)
TRUE, FALSE = Lit(True), Lit(False)


@final
class Missing(Lit, frozen=True):
    """The `undefined` of a key that an object does not have."""


@final
class Absent(Lit, frozen=True):
    """The `undefined` of a look-up that may find nothing. A fallback replaces it, and no text is made from it."""


ABSENT = Absent(Undefined.UNDEFINED)


class Unknown(Value, frozen=True):
    """A run-time value. `reason` completes "It depends on …"; `hint` is what it may be, with no promise.

    `fault` is the problem behind it, reported in place of any that follow from it.
    """

    reason: str
    site: Site | None = None
    hint: Value | None = None
    fault: Diagnostic | None = None


@final
class Falsy(Unknown, frozen=True, kw_only=True):
    """The left side of `failed && …`, when that is the result."""

    failed: Value


@final
class Unsent(Unknown, frozen=True):
    """A prop that the code does not pass, but that a router or a higher-order component may."""


@final
class Changed(Unknown, frozen=True):
    """A variable, array or object that the code changes. `hint` is all that it is seen to be given."""


@final
class Shadowed(Unknown, frozen=True):
    """A key that an unreadable spread may set. `hint` is what is written for it, if anything."""


@final
class State(Unknown, frozen=True, kw_only=True):
    """What `useState` holds. `key` is the same for the state and its setters."""

    key: object


@final
class Setter(Unknown, frozen=True, kw_only=True):
    """Sets a state to its argument, or always to `fixed`."""

    key: object
    fixed: Value | None = None


@final
class Test(Unknown, frozen=True, kw_only=True):
    """Whether a state is truthy, or else equal to `equals`; the opposite when `negated`."""

    key: object
    equals: Lit | None = None
    negated: bool = False


@final
class External(Unknown, frozen=True, kw_only=True):
    """A package's export and the members read from it; no names for the package itself. `site` is the import."""

    package: str
    specifier: str
    names: tuple[str, ...]
    folder: str | None
    bound: bool = False


@final
class Made(Unknown, frozen=True, kw_only=True):
    """What a function that we cannot read returned, and the members read from that."""

    callee: Unknown
    arguments: tuple[Given, ...]
    names: tuple[str, ...] = ()


Count = Literal["one", "maybe", "many"]


class Item(Struct, frozen=True, eq=False):
    """An array's element, which is there once, perhaps, or any number of times.

    `hint` is a list that the unknown elements of a `many` may be, as for `Unknown`.
    """

    value: Value
    site: Site
    count: Count = "one"
    hint: Value | None = None
    spread_at: Site | None = None
    """The last spread that a `many` came through."""


@final
class Arr(Value, frozen=True, dict=True):
    """One that is `optional` was made from a run-time value, which may be absent: `rows?.map(…)`."""

    items: tuple[Item, ...]
    optional: bool = False

    @cached_property
    def exact(self) -> bool:
        return all(item.count == "one" for item in self.items)


class Keys(NamedTuple):
    """The keys an object may have. `unknown` is why there may be more."""

    names: tuple[str, ...]
    unknown: Unknown | None = None


class Obj(Value, frozen=True):
    """Anything with members that are looked up one at a time."""

    def get(self, ev: "Evaluator", key: str) -> Value:
        raise NotImplementedError

    def keys(self, ev: "Evaluator", for_handlers: bool = False) -> Keys:
        """`for_handlers` promises that only the names of handlers will be looked at."""
        raise NotImplementedError


@final
class Func(Value, frozen=True):
    node: Function
    env: Env

    @property
    def mentions(self) -> list[int]:
        """The entries of `Module.mentions` that its own text holds."""
        return self.env.source.module.mentions[self.node.first : self.node.last]


@final
class Compound(Value, frozen=True):
    """A function or component with static members."""

    base: Value
    members: Obj


@final
class Element(Value, frozen=True):
    node: Jsx
    env: Env

    @property
    def site(self) -> Site:
        return Site(self.env.source, self.node.at)


@final
class Choice(Value, frozen=True):
    """One of several values, in source order."""

    options: tuple[Value, ...]


AnyValue = TypeVar("AnyValue", bound=Value)


def options_of(value: Value) -> tuple[Value, ...]:
    return value.options if type(value) is Choice else (value,)


def choice(values: list[Value]) -> Value:
    if len(values) == 1:
        return values[0]
    distinct: dict[object, Value] = {}
    for value in values:
        for option in options_of(value):
            # A key that is missing lets an earlier layer of an object show, and `undefined` does not.
            key = (type(option), type(option.value), option.value) if isinstance(option, Lit) else option
            distinct.pop(key, None)
            distinct[key] = option
    if len(distinct) > MAX_ITEMS:
        return Unknown(f"more than {MAX_ITEMS:,} possible values")
    options = tuple(distinct.values())
    return Choice(options) if len(options) > 1 else options[0] if options else UNDEFINED


def is_undefined(value: Value) -> bool:
    return isinstance(value, Lit) and value.value is Undefined.UNDEFINED


def is_nothing(value: Value) -> bool:
    """Whether it is how code says "none": `undefined`, `null`, `false`, or a prop that is not passed."""
    if isinstance(value, Lit):
        return value.value is Undefined.UNDEFINED or value.value is None or value.value is False
    return isinstance(value, Falsy | Unsent)


def as_written(value: Value) -> Value:
    """The value, supposing that no unreadable spread replaces it."""
    if type(value) is Choice:
        return choice([as_written(option) for option in value.options])
    while type(value) is Shadowed:
        value = value.hint or Missing(Undefined.UNDEFINED, origin=value.origin)
    return value


def possibilities(value: Value) -> list[Value]:
    """Each value it is known to be able to take, reading a state's first value and a variable's assignments."""
    if type(value) is Choice:
        return [each for option in value.options for each in possibilities(option)]
    if isinstance(value, Unknown) and value.hint is not None:
        return possibilities(value.hint)
    return [value]


def derived(unknown: Unknown, hint: Value | None = None) -> Unknown:
    """A value computed from an unknown one, and so unknown for the same reason."""
    return Unknown(unknown.reason, unknown.site, hint, unknown.fault, origin=unknown.origin)


def labelled(value: AnyValue, label: Label) -> AnyValue:
    return structs.replace(value, label=label)

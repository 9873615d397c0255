"""A source file as plain records: only what the analysis reads, with every name bound to its variable.

Types are gone, destructuring is spelled out as member reads, and a class is a function of its props.
Positions (`at`) are byte offsets in the file's UTF-8 text.
"""

from collections.abc import Callable
from typing import Any, Literal, final

from msgspec import Struct

MODULE_SCOPE = -1
"""The `owner` of a variable declared outside every function."""

MAKES_ELEMENT = -1
LOADS_MODULE = -2
"""Entries of `Module.mentions` that are not variables."""

ELEMENT_MAKERS = frozenset({"createElement", "jsx", "jsxs", "jsxDEV"})


class Node(Struct, frozen=True, array_like=True, gc=False, eq=False):
    pass


@final
class Const(Node, frozen=True, tag=1):
    value: str | bool | int | float | None


@final
class Void(Node, frozen=True, tag=2):
    """`undefined`."""


@final
class Ref(Node, frozen=True, tag=3):
    """A use of the variable `Module.mentions[mention]`."""

    mention: int


@final
class Member(Node, frozen=True, tag=4):
    object: "Expr"
    key: str


@final
class Index(Node, frozen=True, tag=5):
    object: "Expr"
    key: "Expr"


@final
class Call(Node, frozen=True, tag=6):
    """`end` tells it from the other calls of a chain, which all start at one place."""

    callee: "Expr"
    arguments: tuple["Expr", ...]
    at: int
    end: int


@final
class Spread(Node, frozen=True, tag=7):
    value: "Expr"
    at: int


@final
class Array(Node, frozen=True, tag=8):
    items: tuple["Expr", ...]
    starts: tuple[int, ...]


@final
class Property(Node, frozen=True, tag=9):
    key: "str | Expr"
    value: "Expr"
    at: int


@final
class Object(Node, frozen=True, tag=10):
    parts: tuple[Property | Spread, ...]
    at: int


@final
class Jsx(Node, frozen=True, tag=11):
    """The tag of a plain element is a `Const`, and of a fragment `Void`. Children are the last prop."""

    tag: "Expr"
    parts: tuple[Property | Spread, ...]
    at: int


@final
class Template(Node, frozen=True, tag=12):
    parts: tuple["Expr", ...]


@final
class Unary(Node, frozen=True, tag=13):
    operator: str
    operand: "Expr"


@final
class Binary(Node, frozen=True, tag=14):
    operator: str
    left: "Expr"
    right: "Expr"


@final
class Logical(Node, frozen=True, tag=15):
    """`&&`, `||`, `??`, or `=` for a default, which replaces only `undefined`."""

    operator: str
    left: "Expr"
    right: "Expr"


@final
class Conditional(Node, frozen=True, tag=16):
    test: "Expr"
    yes: "Expr"
    no: "Expr"


@final
class Function(Node, frozen=True, tag=17):
    """`at` also names it as its variables' `owner`. Its text spans `Module.mentions[first:last]`."""

    body: tuple["Statement", ...]
    parameters: tuple[int, ...]
    variables: tuple[int, ...]
    at: int
    first: int
    last: int
    statics: Object | None = None


@final
class Argument(Node, frozen=True, tag=18):
    """What the enclosing function was given at `index`, or from there on."""

    index: int
    rest: bool = False


@final
class Without(Node, frozen=True, tag=19):
    """The rest of an object pattern."""

    object: "Expr"
    keys: tuple[str, ...]


@final
class Each(Node, frozen=True, tag=20):
    """The variable of a `for…of` loop."""

    of: "Expr"


@final
class Imported(Node, frozen=True, tag=21):
    """`name` is an export's, or `*` for the whole module."""

    specifier: str
    name: str
    at: int


@final
class Load(Node, frozen=True, tag=22):
    """`import(…)`."""

    specifier: "Expr"
    at: int


@final
class Global(Node, frozen=True, tag=23):
    name: str


@final
class Opaque(Node, frozen=True, tag=24):
    """Something whose value exists only at run time. `what` names it for a message."""

    what: str
    parts: tuple["Expr", ...]
    at: int


Expr = (
    Const | Void | Ref | Member | Index | Call | Spread | Array | Object | Jsx | Template | Unary | Binary | Logical
    | Conditional | Function | Argument | Without | Each | Imported | Load | Global | Opaque
)  # fmt: skip

VOID = Void()


@final
class Return(Node, frozen=True, tag=30):
    value: Expr


@final
class Do(Node, frozen=True, tag=31):
    value: Expr


@final
class If(Node, frozen=True, tag=32):
    test: Expr
    yes: tuple["Statement", ...]
    no: tuple["Statement", ...]


@final
class Block(Node, frozen=True, tag=33):
    """A loop, or a `switch` spelled as `If`s: what a `Jump` leaves."""

    body: tuple["Statement", ...]
    repeats: bool


@final
class Jump(Node, frozen=True, tag=34):
    """`break` or `continue`."""


@final
class Throw(Node, frozen=True, tag=35):
    pass


Statement = Return | Do | If | Block | Jump | Throw

How = Literal["assign", "add", "merge", "change", "pass"]


class Write(Node, frozen=True):
    """Something done to a variable, or to its member at `keys` (None for a computed key).

    `assign` gives it `values[0]`; `add` pushes `values`; `merge` is `Object.assign`; `change` is any other
    mutation; `pass` hands it to the function `values[0]` as its argument number `position`.
    One that is not `direct` is done to another variable that holds the same thing.
    """

    how: How
    keys: tuple[str | None, ...]
    values: tuple[Expr, ...]
    owner: int
    repeats: bool
    at: int
    first: int
    last: int
    position: int = 0
    direct: bool = True


class Variable(Node, frozen=True):
    """Its `value` spans `Module.mentions[first:last]`. One that holds a pattern's source has no name."""

    name: str
    owner: int
    value: Expr
    at: int
    first: int
    last: int


class Damage(Node, frozen=True):
    """Parse errors at `errors`, in the top-level statement between `start` and `end`."""

    start: int
    end: int
    errors: tuple[int, ...]


class Module(Node, frozen=True):
    """`loads` are the specifiers of its `import()`s, with "" for one that is computed.

    `refusal` is why the file could not be read at all, as a diagnostic's code and message.
    """

    variables: list[Variable]
    mentions: list[int]
    writes: dict[int, list[Write]]
    exports: dict[str, int]
    stars: list[Imported]
    statements: tuple[Statement, ...]
    loads: tuple[str, ...] = ()
    damage: tuple[Damage, ...] = ()
    refusal: tuple[str, str] | None = None


def empty_module(refusal: tuple[str, str] | None = None) -> Module:
    return Module([], [], {}, {}, [], (), refusal=refusal)


def written_name(node: Expr, module: Module) -> str:
    """The name of a variable or a member; empty for anything else."""
    if type(node) is Ref:
        return module.variables[module.mentions[node.mention]].name
    return node.key if type(node) is Member else ""


def operands(node: Expr) -> tuple[Expr, ...]:
    """The expressions directly inside `node`; a function's body is not among them."""
    return _OPERANDS[type(node)](node) if type(node) in _OPERANDS else ()


_OPERANDS: dict[type, Callable[[Any], tuple[Expr, ...]]] = {
    Call: lambda node: (node.callee, *node.arguments),
    Member: lambda node: (node.object,),
    Without: lambda node: (node.object,),
    Binary: lambda node: (node.left, node.right),
    Logical: lambda node: (node.left, node.right),
    Conditional: lambda node: (node.test, node.yes, node.no),
    Object: lambda node: tuple([part.value for part in node.parts]),
    Jsx: lambda node: (node.tag, *[part.value for part in node.parts]),
    Array: lambda node: node.items,
    Template: lambda node: node.parts,
    Opaque: lambda node: node.parts,
    Index: lambda node: (node.object, node.key),
    Unary: lambda node: (node.operand,),
    Spread: lambda node: (node.value,),
    Each: lambda node: (node.of,),
}


def expressions_in(statements: tuple[Statement, ...]) -> list[Expr]:
    found: list[Expr] = []
    for statement in statements:
        if type(statement) is Return or type(statement) is Do:
            found.append(statement.value)
        elif type(statement) is If:
            found += [statement.test, *expressions_in(statement.yes), *expressions_in(statement.no)]
        elif type(statement) is Block:
            found += expressions_in(statement.body)
    return found

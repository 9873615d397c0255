"""The state shared by the functions that turn one file's tree into records."""

from collections.abc import Callable
from sys import intern

from tree_sitter import Node

from oui.syntax.binder import Binder
from oui.syntax.records import VOID, Expr, Imported, Opaque, Ref, Statement

MAX_NESTING = 1000

ExpressionReader = Callable[["Lowering", Node], Expr]
StatementReader = Callable[["Lowering", Node, list[Statement]], None]


class TooDeep(Exception):
    pass


class Misparsed(Exception):
    """The tree has a shape that the grammar gives to valid code by mistake."""


class Lowering(Binder):
    def __init__(
        self,
        source: bytes,
        expressions: dict[str, ExpressionReader],
        statements: dict[str, StatementReader],
        *,
        declarations_only: bool,
        repaired: bool,
    ) -> None:
        super().__init__()
        self.source = source
        self.mentions_this = b"this." in source
        self.declarations_only = declarations_only
        self.exports: dict[str, int | Ref] = {}
        self.stars: list[Imported] = []
        self.loads: list[str] = []
        self.element_makers: set[str] = set()
        self._expressions = expressions
        self._statements = statements
        self._repaired = repaired
        self._depth = 0

    def text(self, node: Node) -> str:
        # The tree may be of a masked copy, and error recovery may cut a character in two.
        return intern(self.source[node.start_byte : node.end_byte].decode("utf-8", "replace"))

    def expression(self, node: Node | None) -> Expr:
        if node is None:
            return VOID
        kind = node.type
        if kind == "identifier":
            return self.mention(self.source[node.start_byte : node.end_byte].decode("utf-8", "replace"))
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise TooDeep
        found = self._expressions.get(kind, _opaque)(self, node)
        self._depth -= 1
        return found

    def statement(self, node: Node | None, into: list[Statement]) -> None:
        if node is None or (read := self._statements.get(node.type)) is None:
            return
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise TooDeep
        read(self, node, into)
        self._depth -= 1

    def misparsed(self) -> None:
        if not self._repaired:
            raise Misparsed


def parts_of(node: Node | None) -> list[Node]:
    """A node's named children, less comments."""
    return [child for child in node.named_children if not child.is_extra] if node else []


def first_part(node: Node) -> Node | None:
    child = node.named_child(0) if node.named_child_count else None
    while child is not None and child.is_extra:
        child = child.next_named_sibling
    return child


def _opaque(low: Lowering, node: Node) -> Expr:
    what = node.type.removesuffix("_expression").replace("_", " ")
    parts = tuple([low.expression(part) for part in parts_of(node) if part.type != "type_arguments"])
    return Opaque(f"a `{what}` expression", parts, node.start_byte)

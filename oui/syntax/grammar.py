"""The two tree-sitter grammars, as they come."""

from collections.abc import Iterator
from functools import cache

import tree_sitter_typescript
from tree_sitter import Language, Node, Parser, Tree

_TYPES = frozenset(
    {
        "asserts_annotation",
        "extends_type_clause",
        "implements_clause",
        "interface_declaration",
        "type_alias_declaration",
        "type_annotation",
        "type_arguments",
        "type_parameters",
        "type_predicate_annotation",
        # What may follow `as` and `satisfies`
        "function_type",
        "generic_type",
        "nested_type_identifier",
        "object_type",
        "tuple_type",
        "type_identifier",
        "type_query",
    }
)


def allows_jsx(path: str) -> bool:
    """Everywhere but in the files where `<T>x` is a cast."""
    return not path.endswith((".ts", ".mts", ".cts"))


@cache
def language(jsx: bool) -> Language:
    return Language(tree_sitter_typescript.language_tsx() if jsx else tree_sitter_typescript.language_typescript())


def parse_plainly(source: bytes, jsx: bool) -> Tree:
    return Parser(language(jsx)).parse(source)


def is_type(node: Node) -> bool:
    """Whether all of a node is erased when the code is compiled."""
    return node.type in _TYPES


def lineage(root: Node, offset: int) -> Iterator[Node]:
    """The nodes around a byte, innermost first."""
    node = root.descendant_for_byte_range(offset, offset + 1)
    while node is not None:
        yield node
        node = node.parent

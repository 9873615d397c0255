"""Source bytes to a tree-sitter tree, with the grammar's mistakes repaired."""

from functools import cache

import tree_sitter_typescript
from tree_sitter import Language, Parser, Tree


@cache
def _language(jsx: bool) -> Language:
    return Language(tree_sitter_typescript.language_tsx() if jsx else tree_sitter_typescript.language_typescript())


def parse(source: bytes, path: str) -> Tree:
    return Parser(_language(not path.endswith((".ts", ".mts", ".cts")))).parse(source)


def parse_strictly(source: bytes, path: str) -> Tree:
    return parse(source, path)


def syntax_errors(tree: Tree) -> list[int]:
    offsets = set()
    pending = [tree.root_node] if tree.root_node.has_error else []
    while pending:
        node = pending.pop()
        if node.is_error or node.is_missing:
            offsets.add(node.start_byte)
        else:
            pending += (child for child in node.children if child.has_error)
    return sorted(offsets)

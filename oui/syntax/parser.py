"""Source bytes to a tree-sitter tree, with the grammar's mistakes repaired.

A repaired tree is that of a masked copy of the source. Its byte offsets hold for the original; its text, rows
and columns do not.
"""

import re

from tree_sitter import Node, Tree

from oui.syntax.grammar import allows_jsx, is_type, parse_plainly

_STATEMENT_START = rb"\n[ \t]*+(?:export|import|const|let|var|function|class|enum|return)\s+[\w${*(<\[]"


def parse(source: bytes, path: str) -> Tree:
    """The tree, repaired where the grammar reports an error in valid code."""
    jsx = allows_jsx(path)
    tree = parse_plainly(source, jsx)
    if not tree.root_node.has_error:
        return tree
    from oui.syntax.repair import Reading, without_errors

    return without_errors(Reading(source, tree, jsx)).tree


def parse_strictly(source: bytes, path: str) -> Tree:
    """The tree, also repaired where the grammar groups an expression wrongly and reports nothing."""
    from oui.syntax.repair import Reading, without_errors, without_misparses

    jsx = allows_jsx(path)
    reading = Reading(source, parse_plainly(source, jsx), jsx)
    return without_misparses(without_errors(reading) if reading.tree.root_node.has_error else reading).tree


def syntax_errors(tree: Tree) -> list[int]:
    """The byte offsets of the errors in a tree, but for those wholly inside types."""
    offsets = set()
    pending = [tree.root_node] if tree.root_node.has_error else []
    while pending:
        node = pending.pop()
        if node.is_error:
            offsets.add(_first_unread(node))
        elif not is_type(node) or _may_hide_code(node):
            faulty = [child for child in node.children if child.has_error]
            pending += faulty
            if not faulty:  # a missing token, which may be one that the tree does not show
                offsets.add(node.end_byte)
    return sorted(offsets)


def _first_unread(error: Node) -> int:
    """An error node may begin with whole statements, even all those above the fault."""
    for child in error.children:
        if child.has_error or not child.type.endswith(("_statement", "_declaration", "comment")):
            return child.start_byte
    return error.start_byte


def _may_hide_code(broken_type: Node) -> bool:
    """A type that is left open runs on into the statements after it."""
    text = broken_type.text or b""
    return text.count(b"{") != text.count(b"}") or re.search(_STATEMENT_START, text) is not None

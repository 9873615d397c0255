"""One file's text to its `Module`."""

from tree_sitter import Node, Tree

from oui.syntax import expressions, functions, jsx, linkage, statements, types
from oui.syntax.aliases import with_aliased_writes
from oui.syntax.lowering import MAX_NESTING, Lowering, Misparsed, TooDeep
from oui.syntax.parser import parse, parse_strictly, syntax_errors
from oui.syntax.records import Damage, Module, Statement, empty_module

MAX_SOURCE_BYTES = 8 * 1024 * 1024

_EXPRESSIONS = expressions.EXPRESSIONS | functions.EXPRESSIONS | jsx.EXPRESSIONS | types.EXPRESSIONS
_STATEMENTS = statements.STATEMENTS | functions.STATEMENTS | linkage.STATEMENTS | types.STATEMENTS


def read_module(text: str, path: str) -> Module:
    source = text.encode()
    if len(source) > MAX_SOURCE_BYTES:
        return empty_module(("limit-exceeded", f"is larger than {MAX_SOURCE_BYTES >> 20} MiB"))
    try:
        try:
            return _lower(parse(source, path), source, path, repaired=False)
        except Misparsed:
            return _lower(parse_strictly(source, path), source, path, repaired=True)
    except TooDeep:
        return empty_module(("limit-exceeded", f"nests more than {MAX_NESTING:,} levels deep"))


def _lower(tree: Tree, source: bytes, path: str, *, repaired: bool) -> Module:
    declarations_only = path.endswith((".d.ts", ".d.mts", ".d.cts"))
    low = Lowering(source, _EXPRESSIONS, _STATEMENTS, declarations_only=declarations_only, repaired=repaired)
    body: list[Statement] = []
    for node in tree.root_node.named_children:
        low.statement(node, body)
    mentions, writes = low.finish()
    exports = {name: to if isinstance(to, int) else mentions[to.mention] for name, to in low.exports.items()}
    damage = _damage(tree.root_node, source, syntax_errors(tree))
    module = Module(low.variables, mentions, writes, exports, low.stars, tuple(body), tuple(low.loads), damage)
    return with_aliased_writes(module)


def _damage(root: Node, source: bytes, errors: list[int]) -> tuple[Damage, ...]:
    """Group errors by top-level statement. Debris after an unfinished statement is part of that statement."""
    found: list[Damage] = []
    start, finished, taken = 0, True, 0
    for node in root.children if errors else ():
        if finished or node.type != "ERROR":
            start = node.start_byte
        finished = node.type == "comment" or source[node.end_byte - 1 : node.end_byte] in (b";", b"}")
        before = taken
        while taken < len(errors) and errors[taken] <= node.end_byte:
            taken += 1
        if taken > before:
            found.append(Damage(start, node.end_byte, tuple(errors[before:taken])))
    if taken < len(errors):
        found.append(Damage(start, len(source), tuple(errors[taken:])))
    return tuple(found)

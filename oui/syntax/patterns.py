"""Declares the variables of a destructuring pattern, each as a read of the pattern's source."""

from tree_sitter import Node

from oui.syntax.binder import Scope
from oui.syntax.expressions import key_of
from oui.syntax.lowering import MAX_NESTING, Lowering, TooDeep, first_part
from oui.syntax.records import Call, Const, Expr, Index, Logical, Member, Opaque, Without


def declare_pattern(
    low: Lowering, pattern: Node | None, value: Expr, first: int, scope: Scope | None = None, depth: int = 0
) -> int:
    """Returns the variable that holds `value`, whose mentions start at `first`."""
    if depth > MAX_NESTING:
        raise TooDeep
    if pattern is None:
        return low.declare("", value, 0, first)
    kind = pattern.type
    if kind == "identifier" or kind == "shorthand_property_identifier_pattern":
        return low.declare(low.text(pattern), value, pattern.start_byte, first, scope)
    if kind == "assignment_pattern" or kind == "object_assignment_pattern":
        value = Logical("=", value, low.expression(pattern.child_by_field_name("right")))
        return declare_pattern(low, pattern.child(0), value, first, scope, depth + 1)
    source = low.declare("", value, pattern.start_byte, first)
    if kind == "object_pattern":
        _declare_members(low, pattern, source, scope, depth + 1)
    elif kind == "array_pattern":
        _declare_items(low, pattern, source, scope, depth + 1)
    return source


def _declare_members(low: Lowering, pattern: Node, source: int, scope: Scope | None, depth: int) -> None:
    taken: list[str | Expr] = []
    for part in pattern.named_children:
        kind = part.type
        if kind == "comment":
            continue
        first = len(low.mentioned)
        whole = low.refer_to(source)
        if kind == "rest_pattern":
            names = tuple([key for key in taken if isinstance(key, str)])
            rest: Expr = Without(whole, names)
            if len(names) < len(taken):
                rest = Opaque("the rest of an object after a computed key", (whole,), part.start_byte)
            declare_pattern(low, first_part(part), rest, first, scope, depth)
            continue
        key = key_of(low, part if kind == "shorthand_property_identifier_pattern" else part.child(0))
        taken.append(key)
        target = part.child_by_field_name("value") if kind == "pair_pattern" else part
        member = Member(whole, key) if isinstance(key, str) else Index(whole, key)
        declare_pattern(low, target, member, first, scope, depth)


def _declare_items(low: Lowering, pattern: Node, source: int, scope: Scope | None, depth: int) -> None:
    index = 0
    for part in pattern.children:
        if part.type == ",":
            index += 1
        elif part.is_named and not part.is_extra:
            first = len(low.mentioned)
            whole = low.refer_to(source)
            if part.type == "rest_pattern":
                rest = Call(Member(whole, "slice"), (Const(index),), part.start_byte, part.end_byte)
                declare_pattern(low, first_part(part), rest, first, scope, depth)
            else:
                declare_pattern(low, part, Member(whole, str(index)), first, scope, depth)

"""What a declared type says about a value: a type that is one literal is that literal."""

from tree_sitter import Node

from oui.syntax.expressions import key_of
from oui.syntax.lowering import ExpressionReader, Lowering, StatementReader, first_part, parts_of
from oui.syntax.records import Array, Expr, Object, Opaque, Property, Spread, Statement

_TELLING = frozenset(
    {"type_annotation", "literal_type", "readonly_type", "parenthesized_type", "type_query"}
    | {"type_identifier", "object_type", "interface_body", "tuple_type"}
)


def value_of_type(low: Lowering, node: Node | None) -> Expr:
    if node is not None and node.type in _TELLING:
        return low.expression(node)
    return _unsaid(node.start_byte if node else 0)


def _unsaid(at: int) -> Opaque:
    return Opaque("a declaration whose type is not one literal", (), at)


def _members(low: Lowering, node: Node) -> Expr:
    parts: list[Property | Spread] = [Spread(_unsaid(node.start_byte), node.start_byte)]
    for member in node.named_children:
        if member.type == "property_signature" and all(child.type != "?" for child in member.children):
            key = key_of(low, member.child_by_field_name("name"))
            parts.append(Property(key, value_of_type(low, member.child_by_field_name("type")), member.start_byte))
    return Object(tuple(parts), node.start_byte)


def _tuple(low: Lowering, node: Node) -> Expr:
    items = parts_of(node)
    if any(item.type not in _TELLING for item in items):
        return _unsaid(node.start_byte)
    return Array(tuple([low.expression(item) for item in items]), tuple([item.start_byte for item in items]))


def _named_type(low: Lowering, node: Node, into: list[Statement]) -> None:
    """In a declaration file a type gets a variable too, unless a value has its name."""
    if not low.declarations_only:
        return
    field, first = node.child_by_field_name, len(low.mentioned)
    if (name := field("name")) and low.text(name) not in low.scope.names:
        value = value_of_type(low, field("body") or field("value"))
        low.declare(low.text(name), value, node.start_byte, first)


EXPRESSIONS: dict[str, ExpressionReader] = {
    "object_type": _members,
    "interface_body": _members,
    "tuple_type": _tuple,
    "type_identifier": lambda low, node: low.mention(low.text(node)),
    **dict.fromkeys(["literal_type", "type_query"], lambda low, node: low.expression(first_part(node))),
    **dict.fromkeys(
        ["type_annotation", "readonly_type", "parenthesized_type"],
        lambda low, node: value_of_type(low, first_part(node)),
    ),
}
STATEMENTS: dict[str, StatementReader] = dict.fromkeys(["interface_declaration", "type_alias_declaration"], _named_type)

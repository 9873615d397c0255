"""JSX elements."""

from tree_sitter import Node

from oui.syntax.literals import jsx_text, with_entities
from oui.syntax.lowering import ExpressionReader, Lowering, first_part
from oui.syntax.records import MAKES_ELEMENT, VOID, Array, Const, Expr, Jsx, Property, Spread

_TRUE = Const(True)


def _self_closing(low: Lowering, node: Node) -> Expr:
    tag, parts = _opening(low, node)
    return Jsx(tag, tuple(parts), node.start_byte)


def _element(low: Lowering, node: Node) -> Expr:
    opening, *rest = node.named_children
    tag, parts = _opening(low, opening)
    children: list[Expr] = []
    starts: list[int] = []
    text_start, has_text = opening.end_byte, False
    for child in rest:
        kind = child.type
        if kind == "jsx_text" or kind == "html_character_reference" or kind == "comment":
            has_text = True
            continue
        if has_text:
            has_text = False
            if text := jsx_text(low.source[text_start : child.start_byte].decode("utf-8", "replace")):
                children.append(Const(text))
                starts.append(text_start)
        if kind == "jsx_closing_element":
            break
        text_start = child.end_byte
        inner = first_part(child) if kind == "jsx_expression" else child
        if inner is not None:
            children.append(low.expression(inner))
            starts.append(child.start_byte)
    if children:
        alone = len(children) == 1 and type(children[0]) is not Spread
        parts.append(Property("children", children[0] if alone else Array(tuple(children), tuple(starts)), starts[0]))
    return Jsx(tag, tuple(parts), node.start_byte)


def _opening(low: Lowering, node: Node) -> tuple[Expr, list[Property | Spread]]:
    low.mentioned.append(MAKES_ELEMENT)
    tag: Expr = VOID
    parts: list[Property | Spread] = []
    for child in node.named_children:
        kind = child.type
        if kind == "jsx_attribute":
            pieces = child.named_children
            value = _attribute_value(low, pieces[-1]) if len(pieces) > 1 else _TRUE
            parts.append(Property(low.text(pieces[0]), value, child.start_byte))
        elif kind == "identifier" or kind == "jsx_namespace_name":
            name = low.text(child)
            tag = Const(name) if "a" <= name[:1] <= "z" or "-" in name else low.mention(name)
        elif kind == "member_expression":
            tag = low.expression(child)
        elif kind == "jsx_expression" and isinstance(spread := low.expression(first_part(child)), Spread):
            parts.append(spread)
    return tag, parts


def _attribute_value(low: Lowering, node: Node) -> Expr:
    kind = node.type
    if kind == "string":
        return Const(with_entities(low.text(node)[1:-1]))
    return low.expression(first_part(node) if kind == "jsx_expression" else node)


EXPRESSIONS: dict[str, ExpressionReader] = {"jsx_element": _element, "jsx_self_closing_element": _self_closing}

"""Expressions, other than functions and JSX."""

from tree_sitter import Node

from oui.syntax.binder import Scope
from oui.syntax.literals import number_value, string_value
from oui.syntax.lowering import ExpressionReader, Lowering, first_part, parts_of
from oui.syntax.records import (
    ELEMENT_MAKERS,
    LOADS_MODULE,
    MAKES_ELEMENT,
    VOID,
    Array,
    Binary,
    Call,
    Conditional,
    Const,
    Expr,
    Index,
    Load,
    Logical,
    Member,
    Object,
    Opaque,
    Property,
    Ref,
    Spread,
    Template,
    Unary,
)

_ADDING = frozenset({"push", "unshift", "splice"})
_CHANGING = frozenset({"pop", "shift", "sort", "reverse", "fill", "copyWithin"})
_SETTING_MEMBERS = frozenset({"Object.defineProperty", "Object.defineProperties", "Reflect.set"})
_NOTED_METHODS = (
    _ADDING
    | _CHANGING
    | ELEMENT_MAKERS
    | {"glob", "assign", "set", "add", "apply", "call", "defineProperty", "defineProperties"}
)
_LOOSER_THAN_A_CALL = frozenset({"await_expression", "unary_expression", "binary_expression"})
_TYPED = frozenset({"as_expression", "satisfies_expression"})
_TRUE, _FALSE, _NULL = Const(True), Const(False), Const(None)


def string_of(low: Lowering, node: Node) -> str:
    return string_value(low.text(node)[1:-1])


def key_of(low: Lowering, node: Node | None) -> str | Expr:
    """A property's name, or the expression that computes it."""
    if node is None:
        return ""
    kind = node.type
    if kind == "string":
        return string_of(low, node)
    if kind == "number":
        return str(number_value(low.text(node)))
    return low.expression(first_part(node)) if kind == "computed_property_name" else low.text(node)


def _template(low: Lowering, node: Node) -> Expr:
    parts: list[Expr] = []
    start = node.start_byte + 1
    for child in node.named_children:
        if child.type == "template_substitution":
            parts += [_template_text(low, start, child.start_byte), low.expression(first_part(child))]
            start = child.end_byte
    last = _template_text(low, start, node.end_byte - 1)
    return Template((*parts, last)) if parts else last


def _template_text(low: Lowering, start: int, end: int) -> Const:
    return Const(string_value(low.source[start:end].decode("utf-8", "replace")))


def _member(low: Lowering, node: Node) -> Expr:
    target, key = node.child(0), node.child_by_field_name("property")
    if target is not None and target.type in _TYPED:
        low.misparsed()
    return Member(low.expression(target), low.text(key) if key else "")


def _subscript(low: Lowering, node: Node) -> Expr:
    target, key = low.expression(node.child(0)), low.expression(node.child_by_field_name("index"))
    return (
        Member(target, str(key.value)) if type(key) is Const and type(key.value) in (str, int) else Index(target, key)
    )


def _call(low: Lowering, node: Node) -> Expr:
    first = len(low.mentioned)
    children = node.named_children
    function, given = children[0], children[-1]
    kind = function.type
    if kind in _LOOSER_THAN_A_CALL:
        low.misparsed()
    callee = VOID if kind == "import" else low.expression(function)
    if given.type == "arguments":
        arguments = tuple([low.expression(each) for each in given.named_children if not each.is_extra])
    else:
        arguments = (low.expression(given),)
    at = node.start_byte
    if kind == "import":
        low.mentioned.append(LOADS_MODULE)
        low.loads += [str(each.value) if type(each) is Const else "" for each in arguments[:1]]
        return Load(arguments[0] if arguments else VOID, at)
    call = Call(callee, arguments, at, node.end_byte)
    if type(callee) is Member and callee.key in _NOTED_METHODS:
        _note_method(low, callee, call, low.text(function), first)
    elif low.element_makers and kind == "identifier" and low.text(function) in low.element_makers:
        low.mentioned.append(MAKES_ELEMENT)
    for position, argument in enumerate(arguments):
        if type(argument) is Ref or type(argument) is Member:
            low.passes(call, position)
    return call


def _note_method(low: Lowering, callee: Member, call: Call, spelling: str, first: int) -> None:
    method, arguments, at = callee.key, call.arguments, call.at
    if method in _ADDING:
        low.write("add", callee.object, arguments[2:] if method == "splice" else arguments, at, first)
    elif method in _CHANGING:
        low.write("change", callee.object, (), at, first)
    elif method in ELEMENT_MAKERS:
        low.mentioned.append(MAKES_ELEMENT)
    elif not arguments:
        return
    elif spelling == "import.meta.glob":
        low.mentioned.append(LOADS_MODULE)
        low.loads.append("")
    elif spelling == "Object.assign":
        low.write("merge", arguments[0], arguments[1:], at, first)
    elif spelling in _SETTING_MEMBERS or spelling.endswith((".push.apply", ".push.call")):
        low.write("assign", Index(arguments[0], VOID), (Opaque("a value that the code changes", (), at),), at, first)
    elif method in ("set", "add") and type(callee.object) is Ref and type(arguments[-1]) is not Const:
        # A `Map` or a `Set` is never readable, but it may be where a page finds its components.
        low.write("add", callee.object, arguments[-1:], at, first)


def _array(low: Lowering, node: Node) -> Expr:
    items: list[Expr] = []
    starts: list[int] = []
    is_taken = False
    for child in node.children:
        if child.is_named:
            if not child.is_extra:
                is_taken = True
                items.append(low.expression(child))
                starts.append(child.start_byte)
        elif child.type == ",":
            if not is_taken:
                items.append(VOID)
                starts.append(child.start_byte)
            is_taken = False
    return Array(tuple(items), tuple(starts))


def _object(low: Lowering, node: Node) -> Expr:
    if not low.mentions_this or not any(child.type == "method_definition" for child in node.named_children):
        return _properties(low, node)
    outer, first = low.scope, len(low.mentioned)
    low.scope = Scope(outer)
    this = low.declare("this", _properties(low, node), node.start_byte, first)
    low.scope = outer
    return low.refer_to(this)


def _properties(low: Lowering, node: Node) -> Object:
    parts: list[Property | Spread] = []
    for child in node.named_children:
        kind = child.type
        if kind == "pair":
            key = key_of(low, child.child(0))
            parts.append(Property(key, low.expression(child.child_by_field_name("value")), child.start_byte))
        elif kind == "shorthand_property_identifier":
            name = low.text(child)
            parts.append(Property(name, low.mention(name), child.start_byte))
        elif kind == "spread_element":
            parts.append(Spread(low.expression(first_part(child)), child.start_byte))
        elif kind == "method_definition":
            key = key_of(low, child.child_by_field_name("name"))
            parts.append(Property(key, low.expression(child), child.start_byte))
    return Object(tuple(parts), node.start_byte)


def _operator(node: Node) -> str:
    operator = node.child_by_field_name("operator")
    return operator.type if operator else ""


def _binary(low: Lowering, node: Node) -> Expr:
    operator, right = _operator(node), node.child_by_field_name("right")
    left = low.expression(node.child(0))
    if operator in ("&&", "||", "??"):
        return Logical(operator, left, low.expression(right))
    if operator[:1] in ("<", ">") and right and low.source.startswith((b"`", b"typeof import("), right.start_byte):
        low.misparsed()
    return Binary(operator, left, low.expression(right))


def _unary(low: Lowering, node: Node) -> Expr:
    operator, operand = _operator(node), low.expression(node.child_by_field_name("argument"))
    if operator in ("delete", "++", "--"):
        low.write(
            "change" if operator == "delete" else "assign",
            operand,
            (_changing(node),),
            node.start_byte,
            len(low.mentioned),
        )
        return _changing(node)
    return Unary(operator, operand)


def _changing(node: Node, *parts: Expr) -> Opaque:
    return Opaque("a value that the code changes", parts, node.start_byte)


def _ternary(low: Lowering, node: Node) -> Expr:
    field = node.child_by_field_name
    test = low.expression(node.child(0))
    return Conditional(test, low.expression(field("consequence")), low.expression(field("alternative")))


def _assignment(low: Lowering, node: Node) -> Expr:
    first = len(low.mentioned)
    value = low.expression(node.child_by_field_name("right"))
    if node.type != "assignment_expression" and _operator(node) not in ("??=", "||=", "&&="):
        value = _changing(node, value)
    assign(low, node.child_by_field_name("left"), value, first)
    return Opaque("an assignment", (value,), node.start_byte)


def assign(low: Lowering, target: Node | None, value: Expr, first: int) -> None:
    """Record that `target`, which may be a pattern, is given `value`."""
    pending = [(target, value)] if target else []
    while pending:
        node, value = pending.pop()
        kind = node.type
        if kind == "shorthand_property_identifier_pattern":
            low.write("assign", low.mention(low.text(node)), (value,), node.start_byte, first)
        elif kind.endswith("_pattern"):
            parts = parts_of(node)
            inner = parts[1:] if kind == "pair_pattern" else parts[:1] if "assignment" in kind else parts
            pending += [(part, _changing(node, value)) for part in inner]
        else:
            low.write("assign", low.expression(node), (value,), node.start_byte, first)


def _inner(low: Lowering, node: Node) -> Expr:
    return low.expression(first_part(node))


def _non_null(low: Lowering, node: Node) -> Expr:
    inner = first_part(node)
    if inner is not None and inner.type in (*_LOOSER_THAN_A_CALL, "update_expression", "new_expression"):
        low.misparsed()
    return low.expression(inner)


def _last(low: Lowering, node: Node) -> Expr:
    return low.expression(parts_of(node)[-1])


def _sequence(low: Lowering, node: Node) -> Expr:
    *before, last = [low.expression(part) for part in parts_of(node)]
    return Index(Array((last, *before), (node.start_byte,) * (len(before) + 1)), Const(0))


EXPRESSIONS: dict[str, ExpressionReader] = {
    "string": lambda low, node: Const(string_of(low, node)),
    "number": lambda low, node: Const(number_value(low.text(node))),
    "true": lambda low, node: _TRUE,
    "false": lambda low, node: _FALSE,
    "null": lambda low, node: _NULL,
    "undefined": lambda low, node: VOID,
    "this": lambda low, node: low.mention("this"),
    "ERROR": lambda low, node: Opaque("code that does not parse", (), node.start_byte),
    "regex": lambda low, node: Opaque("a regular expression", (), node.start_byte),
    "meta_property": lambda low, node: Opaque(f"`{low.text(node)}`", (), node.start_byte),
    "spread_element": lambda low, node: Spread(_inner(low, node), node.start_byte),
    "arguments": _array,
    "template_string": _template,
    "member_expression": _member,
    "subscript_expression": _subscript,
    "call_expression": _call,
    "array": _array,
    "object": _object,
    "binary_expression": _binary,
    "unary_expression": _unary,
    "update_expression": _unary,
    "ternary_expression": _ternary,
    "assignment_expression": _assignment,
    "augmented_assignment_expression": _assignment,
    "sequence_expression": _sequence,
    "non_null_expression": _non_null,
    "type_assertion": _last,
    **dict.fromkeys(
        ["parenthesized_expression", "as_expression", "satisfies_expression", "instantiation_expression"], _inner
    ),
    # A promise stands for what it resolves to.
    "await_expression": _inner,
}

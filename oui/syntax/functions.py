"""Functions, and classes as functions of their props."""

from msgspec import structs
from tree_sitter import Node

from oui.syntax.binder import Owner, Scope
from oui.syntax.expressions import key_of
from oui.syntax.lowering import ExpressionReader, Lowering, StatementReader, first_part, parts_of
from oui.syntax.patterns import declare_pattern
from oui.syntax.records import (
    Argument,
    Call,
    Expr,
    Function,
    If,
    Logical,
    Member,
    Object,
    Opaque,
    Property,
    Return,
    Spread,
    Statement,
)


def _function(low: Lowering, node: Node) -> Function:
    outer_owner, outer_scope, first = low.owner, low.scope, len(low.mentioned)
    low.scope = Scope(outer_scope)
    owner = low.owner = Owner(node.start_byte, low.scope)
    parameters = _parameters(low, node)
    body = node.child_by_field_name("body")
    statements: list[Statement] = []
    if body is not None and body.type == "statement_block":
        for child in body.named_children:
            low.statement(child, statements)
    else:
        statements.append(Return(low.expression(body)))
    low.owner, low.scope = outer_owner, outer_scope
    return Function(tuple(statements), parameters, tuple(owner.variables), owner.at, first, len(low.mentioned))


def _parameters(low: Lowering, function: Node) -> tuple[int, ...]:
    listed = function.child_by_field_name("parameters")
    if listed is None:
        return (declare_pattern(low, function.child_by_field_name("parameter"), Argument(0), len(low.mentioned)),)
    variables: list[int] = []
    for parameter in listed.named_children:
        pattern = parameter.child_by_field_name("pattern")
        if pattern is None or (kind := pattern.type) == "this":
            continue
        first = len(low.mentioned)
        value: Expr = Argument(len(variables), kind == "rest_pattern")
        if (default := parameter.child_by_field_name("value")) is not None:
            value = Logical("=", value, low.expression(default))
        variables.append(declare_pattern(low, first_part(pattern) if kind == "rest_pattern" else pattern, value, first))
    return tuple(variables)


def _generator(low: Lowering, node: Node) -> Function:
    function = _function(low, node)
    values = Opaque("a generator", (), node.start_byte)
    return structs.replace(function, body=(If(values, (Return(values),), ()), *function.body))


def _any_function(low: Lowering, node: Node) -> Function:
    kind = node.type
    return (
        _class(low, node) if "class" in kind else _generator(low, node) if "generator" in kind else _function(low, node)
    )


def _method(low: Lowering, node: Node) -> Expr:
    function = _generator(low, node) if _has_keyword(node, "*") else _function(low, node)
    return Call(function, (), node.start_byte, node.end_byte) if _has_keyword(node, "get") else function


def _has_keyword(node: Node, keyword: str) -> bool:
    return any(child.type == keyword for child in node.children)


def _class(low: Lowering, node: Node) -> Function:
    """A function that makes `this` from its argument and the members, and returns `this.render()`."""
    at, first = node.start_byte, len(low.mentioned)
    body = parts_of(node.child_by_field_name("body"))
    members = [part for part in body if part.type in ("method_definition", "public_field_definition")]
    statics = Object(tuple([_class_member(low, part) for part in members if _has_keyword(part, "static")]), at)
    outer_owner, outer_scope = low.owner, low.scope
    low.scope = Scope(outer_scope)
    owner = low.owner = Owner(at, low.scope)
    inherited = Spread(Opaque("a member of a class's instance", _bases(low, node), at), at)
    own = [_class_member(low, part) for part in members if not _has_keyword(part, "static")]
    state = Property("state", Opaque("a component's state", (), at), at)
    this = low.declare("this", Object((inherited, *own, state, Property("props", Argument(0), at)), at), at, first)
    render = Return(Call(Member(low.refer_to(this), "render"), (), at, -at - 1))
    low.owner, low.scope = outer_owner, outer_scope
    return Function((render,), (), tuple(owner.variables), at, first, len(low.mentioned), statics)


def _bases(low: Lowering, node: Node) -> tuple[Expr, ...]:
    clauses = [clause for part in node.named_children if part.type == "class_heritage" for clause in parts_of(part)]
    return tuple([low.expression(first_part(clause)) for clause in clauses if clause.type == "extends_clause"])


def _class_member(low: Lowering, node: Node) -> Property:
    key = key_of(low, node.child_by_field_name("name"))
    value = node if node.type == "method_definition" else node.child_by_field_name("value")
    unset = Opaque("a field that is set at run time", (), node.start_byte)
    return Property(key, low.expression(value) if value else unset, node.start_byte)


def _declare(low: Lowering, node: Node) -> int:
    name, first = node.child_by_field_name("name"), len(low.mentioned)
    value = _any_function(low, node)
    return low.declare(low.text(name) if name else "", value, node.start_byte, first)


def _expression(low: Lowering, node: Node) -> Expr:
    if node.child_by_field_name("name") is None:
        return _any_function(low, node)
    # Its own name is in scope inside it, and only there.
    outer = low.scope
    low.scope = Scope(outer)
    variable = _declare(low, node)
    low.scope = outer
    return low.refer_to(variable)


def _declaration(low: Lowering, node: Node, into: list[Statement]) -> None:
    _declare(low, node)


EXPRESSIONS: dict[str, ExpressionReader] = {
    "arrow_function": _function,
    "method_definition": _method,
    **dict.fromkeys(["function_expression", "generator_function", "class"], _expression),
}
STATEMENTS: dict[str, StatementReader] = dict.fromkeys(
    ["function_declaration", "generator_function_declaration", "class_declaration", "abstract_class_declaration"],
    _declaration,
)

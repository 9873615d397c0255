"""Statements. Declarations leave variables behind, and control flow is reduced to `If` and `Block`."""

from tree_sitter import Node

from oui.syntax.binder import Scope
from oui.syntax.expressions import assign, key_of
from oui.syntax.lowering import MAX_NESTING, Lowering, StatementReader, TooDeep, first_part, parts_of
from oui.syntax.patterns import declare_pattern
from oui.syntax.records import (
    VOID,
    Binary,
    Block,
    Conditional,
    Const,
    Do,
    Each,
    Expr,
    If,
    Jump,
    Logical,
    Object,
    Opaque,
    Property,
    Return,
    Statement,
    Throw,
)
from oui.syntax.types import value_of_type


def _variables(low: Lowering, node: Node, into: list[Statement]) -> None:
    scope = low.owner.scope if node.type == "variable_declaration" else None
    for declarator in node.named_children:
        if declarator.type != "variable_declarator":
            continue
        first = len(low.mentioned)
        given = declarator.child_by_field_name("value")
        ambient = given is None and (low.declarations_only or (node.parent or node).type == "ambient_declaration")
        value = value_of_type(low, declarator.child_by_field_name("type")) if ambient else low.expression(given)
        if scope is not None and low.owner.guards:
            # A `var` outlives its branch, and is undefined where that did not run.
            value = Conditional(Opaque("a `var` that is declared in a branch", (), declarator.start_byte), VOID, value)
        declare_pattern(low, declarator.child(0), value, first, scope)


def _enum(low: Lowering, node: Node, into: list[Statement]) -> None:
    name, first = node.child_by_field_name("name"), len(low.mentioned)
    outer = low.scope
    low.scope = Scope(outer)
    parts: list[Property] = []
    names_by_number: list[Property] = []
    value: Expr = Const(-1)
    for member in parts_of(node.child_by_field_name("body")):
        start = len(low.mentioned)
        assigned = member.type == "enum_assignment"
        key = key_of(low, member.child(0) if assigned else member)
        if assigned:
            value = low.expression(member.child_by_field_name("value"))
        elif type(value) is Const and isinstance(value.value, int | float):
            value = Const(value.value + 1)
        else:
            value = Binary("+", parts[-1].value, Const(1))
        variable = low.declare(key if isinstance(key, str) else "", value, member.start_byte, start)
        parts.append(Property(key, low.refer_to(variable), member.start_byte))
        if type(value) is Const and type(value.value) is int and isinstance(key, str):
            names_by_number.append(Property(str(value.value), Const(key), member.start_byte))
    low.scope = outer
    low.declare(
        low.text(name) if name else "", Object((*parts, *names_by_number), node.start_byte), node.start_byte, first
    )


def _scoped(low: Lowering, nodes: list[Node]) -> tuple[Statement, ...]:
    outer = low.scope
    low.scope = Scope(outer)
    statements: list[Statement] = []
    for node in nodes:
        low.statement(node, statements)
    low.scope = outer
    return tuple(statements)


def _guarded(low: Lowering, node: Node | None, test: Expr, holds: bool) -> tuple[Statement, ...]:
    statements: list[Statement] = []
    low.owner.guards.append((test, holds))
    low.statement(node, statements)
    low.owner.guards.pop()
    return tuple(statements)


def _if(low: Lowering, node: Node, into: list[Statement]) -> None:
    field = node.child_by_field_name
    test = low.expression(field("condition"))
    into.append(
        If(test, _guarded(low, field("consequence"), test, True), _guarded(low, field("alternative"), test, False))
    )


def _switch(low: Lowering, node: Node, into: list[Statement]) -> None:
    first = len(low.mentioned)
    subject = low.declare("", low.expression(node.child_by_field_name("value")), node.start_byte, first)
    cases = parts_of(node.child_by_field_name("body"))
    if len(cases) > MAX_NESTING:
        raise TooDeep
    outer = low.scope
    low.scope = Scope(outer)
    matches = [_case_test(low, case, subject) for case in cases]
    body: list[Statement] = []
    test: Expr | None = None
    for index, case in enumerate(cases):
        matched = matches[index] or _none_of(matches[index + 1 :])
        test = Logical("||", test, matched) if test else matched
        nodes = case.children_by_field_name("body")
        if nodes:
            statements: list[Statement] = []
            low.owner.guards.append((test, True))
            for child in nodes:
                low.statement(child, statements)
            low.owner.guards.pop()
            body.append(If(test, tuple(statements), ()))
            if statements and isinstance(statements[-1], Return | Jump | Throw):
                test = None
    low.scope = outer
    into.append(Block(tuple(body), False))


def _case_test(low: Lowering, case: Node, subject: int) -> Binary | None:
    value = case.child_by_field_name("value")
    return Binary("===", low.refer_to(subject), low.expression(value)) if value else None


def _none_of(later: list[Binary | None]) -> Expr:
    """When `default` runs. A case before it that matched has left the block, or falls through."""
    test: Expr = Const(True)
    for case in filter(None, later):
        test = Logical("&&", test, Binary("!==", case.left, case.right))
    return test


def _loop(low: Lowering, node: Node, into: list[Statement]) -> None:
    field = node.child_by_field_name
    outer = low.scope
    low.scope = Scope(outer)
    if node.type == "for_in_statement":
        _loop_variable(low, node)
    else:
        start = field("initializer")
        if start is not None and start.type.endswith(("_declaration", "_statement")):
            low.statement(start, into)
        elif start is not None:
            into.append(Do(low.expression(start)))
        into += [Do(low.expression(part)) for name in ("condition", "increment") if (part := field(name))]
    body: list[Statement] = []
    low.owner.loops += 1
    low.statement(field("body"), body)
    low.owner.loops -= 1
    low.scope = outer
    into.append(Block(tuple(body), True))


def _loop_variable(low: Lowering, node: Node) -> None:
    field, first = node.child_by_field_name, len(low.mentioned)
    source, operator = low.expression(field("right")), field("operator")
    value = Each(source) if operator and operator.type == "of" else Opaque("a loop's key", (source,), node.start_byte)
    if field("kind") is None:
        assign(low, field("left"), value, first)
    else:
        declare_pattern(low, field("left"), value, first)


def _try(low: Lowering, node: Node, into: list[Statement]) -> None:
    field = node.child_by_field_name
    attempt = _scoped(low, parts_of(field("body")))
    if (handler := field("handler")) is None:
        into += attempt
    else:
        failure = Opaque("a caught error", (), handler.start_byte)
        outer = low.scope
        low.scope = Scope(outer)
        declare_pattern(low, handler.child_by_field_name("parameter"), failure, len(low.mentioned))
        into.append(If(failure, attempt, _scoped(low, parts_of(handler.child_by_field_name("body")))))
        low.scope = outer
    if (finalizer := field("finalizer")) is not None:
        low.statement(finalizer.child_by_field_name("body"), into)


def _effect(low: Lowering, node: Node, into: list[Statement]) -> None:
    inner = first_part(node)
    if inner is not None and inner.type == "internal_module":
        low.statement(inner, into)
    else:
        into.append(Do(low.expression(inner)))


def _return(low: Lowering, node: Node, into: list[Statement]) -> None:
    inner = first_part(node)
    into.append(Return(low.expression(inner) if inner else VOID))


def _throw(low: Lowering, node: Node, into: list[Statement]) -> None:
    into += [Do(low.expression(first_part(node))), Throw()]


STATEMENTS: dict[str, StatementReader] = {
    "lexical_declaration": _variables,
    "variable_declaration": _variables,
    "enum_declaration": _enum,
    "expression_statement": _effect,
    "return_statement": _return,
    "throw_statement": _throw,
    "if_statement": _if,
    "switch_statement": _switch,
    "try_statement": _try,
    "statement_block": lambda low, node, into: into.extend(_scoped(low, node.named_children)),
    "labeled_statement": lambda low, node, into: into.append(Block(_scoped(low, parts_of(node)[1:]), False)),
    **dict.fromkeys(
        ["else_clause", "ambient_declaration"], lambda low, node, into: low.statement(first_part(node), into)
    ),
    **dict.fromkeys(["for_statement", "for_in_statement", "while_statement", "do_statement"], _loop),
    **dict.fromkeys(["break_statement", "continue_statement"], lambda low, node, into: into.append(Jump())),
}

"""Imports, exports and namespaces."""

from itertools import islice

from tree_sitter import Node

from oui.syntax.binder import Scope
from oui.syntax.expressions import string_of
from oui.syntax.lowering import Lowering, StatementReader, first_part, parts_of
from oui.syntax.records import ELEMENT_MAKERS, Imported, Object, Property, Ref, Statement


def _is_type(low: Lowering, node: Node, position: int) -> bool:
    keyword = node.child(position) if node.child_count > position + 1 else None
    return keyword is not None and keyword.type == "type" and not low.declarations_only


def _name(low: Lowering, node: Node) -> str:
    return string_of(low, node) if node.type == "string" else low.text(node)


def _import(low: Lowering, node: Node, into: list[Statement]) -> None:
    clause, source = first_part(node), node.child_by_field_name("source")
    if source is None or clause is None or clause.type != "import_clause" or _is_type(low, node, 1):
        return
    specifier, at, first = string_of(low, source), node.start_byte, len(low.mentioned)
    for part in clause.named_children:
        kind = part.type
        if kind == "identifier":
            low.declare(low.text(part), Imported(specifier, "default", at), part.start_byte, first)
        elif kind == "namespace_import" and (name := first_part(part)):
            low.declare(low.text(name), Imported(specifier, "*", at), part.start_byte, first)
        elif kind == "named_imports":
            for name_there, name_here, start in _specifiers(low, part):
                low.declare(name_here, Imported(specifier, name_there, at), start, first)
                if name_there in ELEMENT_MAKERS:
                    low.element_makers.add(name_here)


def _specifiers(low: Lowering, clause: Node) -> list[tuple[str, str, int]]:
    """Each `a as b` of a clause, and where it starts."""
    found = []
    for each in clause.named_children:
        if each.child_count == 1:
            name = low.text(each)
            found.append((name, name, each.start_byte))
        elif (names := parts_of(each)) and not _is_type(low, each, 0):
            found.append((_name(low, names[0]), _name(low, names[-1]), each.start_byte))
    return found


def _export(low: Lowering, node: Node, into: list[Statement]) -> None:
    field, at, first = node.child_by_field_name, node.start_byte, len(low.mentioned)
    if (declaration := field("declaration")) is not None:
        before = len(low.scope.names)
        low.statement(declaration, into)
        declared = list(islice(reversed(low.scope.names.items()), len(low.scope.names) - before))[::-1]
        if declared and any(child.type == "default" for child in node.children):
            low.exports["default"] = declared[0][1]
        else:
            low.exports.update(declared)
    elif (given := field("value")) is not None:
        value = low.expression(given)
        low.exports["default"] = value if type(value) is Ref else low.declare("", value, at, first)
    elif not _is_type(low, node, 1):
        _export_list(low, node)


def _export_list(low: Lowering, node: Node) -> None:
    clause, source = first_part(node), node.child_by_field_name("source")
    if clause is None:
        return
    at, first = node.start_byte, len(low.mentioned)
    specifier = string_of(low, source) if source else None
    if clause.type == "export_clause":
        for name, exported, start in _specifiers(low, clause):
            if specifier is None:
                low.exports[exported] = low.mention(name)
            else:
                low.exports[exported] = low.declare("", Imported(specifier, name, at), start, first)
    elif specifier is not None and clause.type == "namespace_export" and (alias := first_part(clause)):
        low.exports[_name(low, alias)] = low.declare("", Imported(specifier, "*", at), at, first)
    elif specifier is not None:
        low.stars.append(Imported(specifier, "*", at))


def _namespace(low: Lowering, node: Node, into: list[Statement]) -> None:
    """An object of its exports, which joins a function or class of the same name."""
    name, at, first = node.child_by_field_name("name"), node.start_byte, len(low.mentioned)
    outer_scope, outer_exports = low.scope, low.exports
    low.scope, low.exports = Scope(outer_scope), {}
    for statement in parts_of(node.child_by_field_name("body")):
        low.statement(statement, into)
    exported = low.scope.names if low.declarations_only else low.exports
    parts = [Property(key, low.refer_to(to) if isinstance(to, int) else to, at) for key, to in exported.items()]
    low.scope, low.exports = outer_scope, outer_exports
    if name is None:
        return
    if low.text(name) in low.scope.names:
        low.write("merge", low.mention(low.text(name)), (Object(tuple(parts), at),), at, first)
    else:
        low.declare(low.text(name), Object(tuple(parts), at), at, first)


STATEMENTS: dict[str, StatementReader] = {
    "import_statement": _import,
    "export_statement": _export,
    "internal_module": _namespace,
}

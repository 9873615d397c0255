"""Exact places in a file's text, for editing it. Positions are byte offsets, as in the records."""

import re
from typing import Literal

from msgspec import Struct
from tree_sitter import Node

from oui.syntax.grammar import lineage
from oui.syntax.lowering import first_part, parts_of
from oui.syntax.parser import parse, syntax_errors

_TAGS = ("jsx_opening_element", "jsx_self_closing_element")


class Name(Struct, frozen=True):
    """One name of an import or a re-export: `there` in the other module, `here` in this one."""

    there: str
    here: str
    start: int
    end: int
    comma: int | None = None
    is_type: bool = False
    after_comment: bool = False


class Linkage(Struct, frozen=True):
    """An `import` or `export … from` statement. `quoted` spans its specifier with the quotes.

    `whole` is the name given to the whole module, or `*` for `export *`. `braces` spans the list of `names`.
    """

    keyword: Literal["import", "export"]
    start: int
    end: int
    specifier: str
    quoted: tuple[int, int]
    default: Name | None
    whole: str | None
    names: tuple[Name, ...]
    braces: tuple[int, int] | None
    is_type: bool
    has_comments: bool


class Opening(Struct, frozen=True):
    """Where one more attribute or property goes: `at` the end of the last one, which starts at `last`.

    `keys` are those that are written there already.
    """

    at: int
    last: int | None
    keys: tuple[str, ...]


class Spans:
    def __init__(self, source: bytes, path: str) -> None:
        self.source = source
        self._tree = parse(source, path)
        self._root = self._tree.root_node

    @property
    def error_count(self) -> int:
        return len(syntax_errors(self._tree))

    def _text(self, node: Node) -> str:
        return self.source[node.start_byte : node.end_byte].decode()

    def _starting_at(self, at: int, *kinds: str) -> Node | None:
        for node in lineage(self._root, at):
            if node.start_byte != at:
                break
            if node.type in kinds:
                return None if node.has_error else node
        return None

    def in_tag(self, at: int) -> Opening | None:
        """None if no JSX tag starts there."""
        tag = self._starting_at(at, *_TAGS)
        if tag is None or not (parts := parts_of(tag)):
            return None
        attributes = [each for each in parts if each.type in ("jsx_attribute", "jsx_expression")]
        keys = [self._text(each.children[0]) for each in attributes if each.type == "jsx_attribute"]
        return Opening(parts[-1].end_byte, attributes[-1].start_byte if attributes else None, tuple(keys))

    def in_object(self, at: int) -> Opening | None:
        """None if no object literal starts there."""
        return self._object_opening(self._starting_at(at, "object"))

    def in_attribute(self, at: int, name: str) -> Opening | None:
        """None unless the tag that starts there gives `name` an object literal."""
        for each in parts_of(self._starting_at(at, *_TAGS)):
            if each.type == "jsx_attribute" and self._text(each.children[0]) == name:
                return self._object_opening(first_part(each.children[-1]))
        return None

    def _object_opening(self, node: Node | None) -> Opening | None:
        if node is None or node.type != "object":
            return None
        parts = parts_of(node)
        keys = [self._text(each.child_by_field_name("key") or each).strip("'\"") for each in parts]
        if not parts:
            return Opening(node.start_byte + 1, None, ())
        return Opening(parts[-1].end_byte, parts[-1].start_byte, tuple(keys))

    def linkages(self) -> list[Linkage]:
        statements = [each for each in self._root.children if each.type in ("import_statement", "export_statement")]
        sourced = [(each, each.child_by_field_name("source")) for each in statements]
        return [self._linkage(each, source) for each, source in sourced if source and not each.has_error]

    def _linkage(self, statement: Node, source: Node) -> Linkage:
        clause = first_part(statement)
        is_import = statement.type == "import_statement"
        default = whole = listed = None
        for part in clause.children if clause and clause.type == "import_clause" else statement.children:
            if part.type == "identifier":
                default = Name("default", self._text(part), part.start_byte, part.end_byte)
            elif part.type in ("namespace_import", "namespace_export", "*"):
                whole = self._text(first_part(part) or part)
            elif part.type in ("named_imports", "export_clause"):
                listed = part
        before_source = self.source[statement.start_byte : source.start_byte]
        return Linkage(
            "import" if is_import else "export",
            statement.start_byte,
            statement.end_byte,
            self._text(source)[1:-1],
            (source.start_byte, source.end_byte),
            default,
            whole,
            tuple([self._name(each) for each in parts_of(listed)]),
            (listed.start_byte, listed.end_byte) if listed else None,
            statement.children[1].type == "type",
            b"//" in before_source or b"/*" in before_source,
        )

    def _name(self, specifier: Node) -> Name:
        names, after, before = parts_of(specifier), specifier.next_sibling, specifier.prev_sibling
        while after is not None and after.is_extra:
            after = after.next_sibling
        return Name(
            self._text(names[0]),
            self._text(names[-1]),
            specifier.start_byte,
            specifier.end_byte,
            after.start_byte if after is not None and after.type == "," else None,
            specifier.children[0].type == "type",
            before is not None and before.is_extra,
        )

    def _mentions(self, name: str, after: int) -> list[Node]:
        pattern = re.compile(re.escape(name.encode()) + rb"(?![\w$])")
        found = [self._root.descendant_for_byte_range(*each.span()) for each in pattern.finditer(self.source, after)]
        return [node for node in found if node and node.end_byte - node.start_byte == len(name.encode())]

    def is_used_as_type(self, name: str, after: int) -> bool:
        """As in `x: Name` or `Name.Props`, but not `typeof Name`, nor a type of that name that the file declares."""
        mentions = self._mentions(name, after)
        if any(map(_names_a_type, mentions)):
            return False
        for node in mentions:
            outer = node.parent
            while outer is not None and outer.type == "nested_identifier":
                outer = outer.parent
            if node.type == "type_identifier" or (outer is not None and outer.type == "nested_type_identifier"):
                return True
        return False

    def members_read(self, name: str, after: int) -> set[str | None]:
        """The members read from a namespace import. None stands for a use of any other kind."""
        members: set[str | None] = set()
        for node in self._mentions(name, after):
            if node.type == "identifier" and (outer := node.parent) is not None:
                member = outer.child_by_field_name("property") if outer.type == "member_expression" else None
                members.add(self._text(member) if member else None)
        return members


def _names_a_type(node: Node) -> bool:
    outer = node.parent
    is_declaration = outer is not None and outer.type in ("type_alias_declaration", "interface_declaration")
    return outer is not None and is_declaration and outer.child_by_field_name("name") == node

"""Moves names from a mapped package's import, or re-export, to the bound module."""

import re
from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from oui.drafting.attributes import string
from oui.drafting.edits import Edit, line_start
from oui.drafting.records import Skip
from oui.inputs.records import Mapping
from oui.syntax.spans import Linkage, Name, Spans

_SPACE = re.compile(rb"\s*")
_TIGHT_BRACES = re.compile(rb"^import [^{\n]*\{\w", re.MULTILINE)
_REST_OF_LINE = re.compile(rb"[ \t]*\n")


class Move(NamedTuple):
    """`names` are the exports that the statement should take from the bound module, at the specifier `to`."""

    statement: Linkage
    names: Collection[str]
    to: str


def bound_exports(mapping: Mapping) -> set[str]:
    parts = [part for each in mapping.controls for part in (each.root, each.item.export if each.item else each.root)]
    return {part.partition(".")[0] for part in parts}


def check_movable(spans: Spans, statement: Linkage | None, name: str, mapping: Mapping) -> Linkage:
    """Raises `Skip` if the bound module cannot stand in for the package here."""
    if statement is None:
        raise Skip("not-editable", f"`{name}` does not come from a plain import. Load it from the bound module.")
    names = [each.here for each in _holding(statement, [name])]
    if statement.keyword == "import" and any(spans.is_used_as_type(each, statement.end) for each in names):
        raise Skip("used-as-type", f"`{name}` is also a type here, which the bound module lacks. Import the two apart.")
    if names or statement.whole == "*":
        return statement
    is_plain = statement.whole and statement.keyword == "import" and statement.default is None
    if not (is_plain and spans.members_read(statement.whole or "", statement.end) <= bound_exports(mapping)):
        raise Skip("namespace-import", f"`{name}` is read off the whole package. Import it by name, and run again.")
    return statement


def _export_of(statement: Linkage, name: Name) -> str:
    """`import Button from "kit/Button"` is the kit's `Button`."""
    return statement.specifier.rpartition("/")[2].partition(".")[0] if name.there == "default" else name.there


def _holding(statement: Linkage, exports: Collection[str]) -> list[Name]:
    names = [*([statement.default] if statement.default else []), *statement.names]
    return [each for each in names if not each.is_type and _export_of(statement, each) in exports]


def move_edits(spans: Spans, statements: list[Linkage], moves: list[Move]) -> list[Edit]:
    """The names that go to one module end up in one statement, where that loses no comment."""
    edits: list[Edit] = []
    gathered: dict[tuple[str, str], list[tuple[Move, list[Name]]]] = {}
    for move in moves:
        statement = move.statement
        if names := _holding(statement, move.names):
            gathered.setdefault((statement.keyword, move.to), []).append((move, names))
        elif statement.whole == "*":
            # A named export comes before any that a star brings.
            edits.append(_after(spans, statement, _statement(spans, move, sorted(move.names))))
        else:
            edits.append(_redirect(spans, move))
    for key, group in gathered.items():
        hosts = [each for each in statements if (each.keyword, each.specifier) == key and each.names]
        edits += _gather(spans, next((each for each in hosts if not each.is_type), None), group)
    return edits


def _gather(spans: Spans, host: Linkage | None, group: list[tuple[Move, list[Name]]]) -> Iterator[Edit]:
    """`host` is a statement that takes names from the bound module already."""
    listed: list[str] = []
    place: Callable[[str], Edit] | None = None
    for move, names in group:
        statement = move.statement
        takes_all = len(names) == len(statement.names) + bool(statement.default) and not statement.whole
        is_first = host is None and place is None
        if takes_all and (is_first or statement.has_comments) and all(each.there != "default" for each in names):
            host = statement if is_first else host
            yield _redirect(spans, move)
            continue
        listed += [_aliasing(_export_of(statement, each), each.here) for each in names]
        if not takes_all:
            yield from _without(spans.source, statement, names)
        elif not is_first:
            yield _removal(spans.source, statement)
        if is_first:
            place = _placing(spans, statement, takes_all)
    if place is not None:
        yield place(_statement(spans, group[0][0], listed))
    elif host is not None and listed:
        last = host.names[-1]
        gap = line_start(spans.source, last.start) or " "
        yield Edit(last.end, last.end, "".join([f",{gap}{each}" for each in listed]))


def _placing(spans: Spans, statement: Linkage, replaces: bool) -> Callable[[str], Edit]:
    return lambda text: Edit(statement.start, statement.end, text) if replaces else _after(spans, statement, text)


def _aliasing(there: str, here: str) -> str:
    return here if there == here else f"{there} as {here}"


def quote_of(spans: Spans, statement: Linkage) -> str:
    return chr(spans.source[statement.quoted[0]])


def _redirect(spans: Spans, move: Move) -> Edit:
    return Edit(*move.statement.quoted, string(move.to, quote_of(spans, move.statement)))


def _statement(spans: Spans, move: Move, names: list[str]) -> str:
    """In the style of the one that the names come from."""
    like, source = move.statement, spans.source
    pad = "" if _TIGHT_BRACES.search(source) else " "
    end = ";" if source[like.end - 1 : like.end] == b";" else ""
    return f"{like.keyword} {{{pad}{', '.join(names)}{pad}}} from {string(move.to, quote_of(spans, like))}{end}"


def _after(spans: Spans, statement: Linkage, text: str) -> Edit:
    """On a line of its own, below any comment that ends the statement's line."""
    source = spans.source
    comment = re.compile(rb"[ \t]*(//[^\n]*)?(?=\n|\Z)").match(source, statement.end)
    at = comment.end() if comment else statement.end
    return Edit(at, at, (line_start(source, statement.start) or "\n") + text)


def _removal(source: bytes, statement: Linkage) -> Edit:
    indent, rest = line_start(source, statement.start), _REST_OF_LINE.match(source, statement.end)
    return (
        Edit(statement.start - len(indent) + 1, rest.end()) if indent and rest else Edit(statement.start, statement.end)
    )


def _without(source: bytes, statement: Linkage, names: list[Name]) -> Iterator[Edit]:
    """Take some of a statement's names out of it, with their commas."""
    default, braces = statement.default, statement.braces
    kept = [each for each in statement.names if each not in names]
    if default is not None and default in names:
        yield Edit(default.start, _past_space(source, source.index(b",", default.end) + 1))
    elif default is not None and braces is not None and not kept:
        yield Edit(default.end, braces[1])
        return
    for name in [each for each in statement.names if each in names]:
        start, end = name.start, name.end
        if name.comma is not None and source[end : name.comma].strip():
            yield Edit(name.comma, name.comma + 1)
        elif name.comma is not None:
            end = name.comma + 1
        if name.start < kept[-1].start:
            yield Edit(start, _past_space(source, end))
        else:
            yield Edit(start if name.after_comment else len(source[:start].rstrip()), end)
    if kept and kept[-1].comma is not None and statement.names[-1].comma is None:
        yield Edit(kept[-1].comma, kept[-1].comma + 1)


def _past_space(source: bytes, at: int) -> int:
    found = _SPACE.match(source, at)
    return found.end() if found else at

"""JSON files that people write: their data, and the position of any part of it."""

import json
import math
import re
from collections.abc import Iterator
from itertools import accumulate

from msgspec import Struct

from oui.diagnostics import Diagnostic, Place
from oui.disk import Disk, TooLarge, Unreadable
from oui.inputs.records import Json

MAX_NESTING = 128

JsonPath = tuple[str | int, ...]

_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[\[\]{},]|-?(?:[0-9]+(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?|Infinity)|NaN|[a-z]+')
_SURROGATE = re.compile("[\ud800-\udfff]")
_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}'))


class Document(Struct, frozen=True):
    """`file` is relative to the app root. `text` is empty for data that no JSON file holds."""

    file: str
    text: str
    data: Json

    def place(self, *path: str | int) -> Place:
        return self.places([path])[0]

    def places(self, paths: list[JsonPath]) -> list[Place]:
        """Where each part starts (a member, at its key), or else the nearest part that would hold it."""
        if not paths:
            return []
        wanted = {path[:length] for path in paths for length in range(1, len(path) + 1)}
        found: dict[JsonPath, Place] = {(): Place(self.file)}
        line, counted = 1, 0
        for path, start, _ in _parts(self.text):
            if path in wanted:
                line, counted = line + self.text.count("\n", counted, start), start
                found[path] = Place(self.file, line, start - self.text.rfind("\n", 0, start))
        return [next(found[path[:n]] for n in range(len(path), -1, -1) if path[:n] in found) for path in paths]

    def report(self, problems: list["Problem"]) -> list[Diagnostic]:
        places = self.places([each.path for each in problems])
        return [Diagnostic(each.code, at, each.message, each.fix) for each, at in zip(problems, places, strict=True)]


class Problem(Struct, frozen=True):
    """A diagnostic whose place is still a path into its document."""

    code: str
    path: JsonPath
    message: str
    fix: str


def read_document(disk: Disk, path: str, code: str) -> Document | Diagnostic:
    """The JSON file at the absolute `path`, or why it is not one, under `code` or `limit-exceeded`."""
    text = read_input(disk, path, code)
    return text if isinstance(text, Diagnostic) else parse_document(disk.relative(path), text, code)


def read_input(disk: Disk, path: str, code: str) -> str | Diagnostic:
    place = Place(disk.relative(path))
    try:
        return disk.text(path)
    except TooLarge as error:
        return Diagnostic("limit-exceeded", place, f"The file {error}.", "Split it, or leave out what is not needed.")
    except Unreadable as error:
        fix = "Save it as UTF-8, readable by this user." if disk.is_file(path) else "Correct the path, or create it."
        return Diagnostic(code, place, f"The file {error}.", fix)


def parse_document(file: str, text: str, code: str, *, strict: bool = True) -> Document | Diagnostic:
    """Unless `strict`, repeated keys and values that no output could hold are let through, which is much faster."""
    if _nesting(text) > MAX_NESTING:
        return too_deep(Place(file))
    try:
        if not strict:
            return Document(file, text, json.loads(text, parse_int=float))
        data = json.loads(
            text, object_pairs_hook=_object, parse_int=_number, parse_float=_number, parse_constant=_number
        )
        if _SURROGATE_ESCAPE.search(text) and _SURROGATE.search(json.dumps(data, ensure_ascii=False)):
            raise _Unusable
        return Document(file, text, data)
    except json.JSONDecodeError as error:
        offset, message, fix = _syntax_fault(error)
    except _Unusable:
        offset, message, fix = next(_unusable_parts(text))
    return Diagnostic(code, place_at(file, text, offset), message, fix)


def place_at(file: str, text: str, offset: int) -> Place:
    return Place(file, text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset))


def too_deep(place: Place) -> Diagnostic:
    message = f"The document nests more than {MAX_NESTING} levels deep."
    return Diagnostic("limit-exceeded", place, message, "Flatten it, or close the brackets that were left open.")


def follow_pointer(data: Json, pointer: str) -> Json:
    """The part that a JSON Pointer names, or None."""
    first, *steps = pointer.split("/")
    for step in steps:
        members = {str(index): each for index, each in enumerate(data)} if isinstance(data, list) else data
        data = members.get(step.replace("~1", "/").replace("~0", "~")) if isinstance(members, dict) else None
    return None if first else data


def whole_text(text: str) -> str:
    """The text without halves of surrogate pairs, which UTF-8 cannot encode."""
    return _SURROGATE.sub("\ufffd", text)


def shown(value: Json) -> str:
    """A value as a message quotes it: as JSON, on one line, cut when long."""
    text = whole_text(json.dumps(value, ensure_ascii=False))
    return text if len(text) <= 80 else f"{text[:79]}…"


class _Unusable(Exception):
    """The text parses, but its data would be misread or could not be written back."""


def _object(members: list[tuple[str, Json]]) -> dict[str, Json]:
    data = dict(members)
    if len(data) < len(members):
        raise _Unusable
    return data


def _number(token: str) -> int | float:
    value = float(token)
    if not math.isfinite(value):
        raise _Unusable
    return int(value) if value.is_integer() and abs(value) <= 2**53 else value


def _nesting(text: str) -> int:
    """Measured before parsing, because the parser recurses on the C stack."""
    marks = text.encode().replace(b"\\\\", b"").replace(b'\\"', b"").translate(None, _NOT_STRUCTURE)
    brackets = b"".join(marks.replace(b'""', b"").split(b'"')[::2])
    return max(accumulate(1 if each in b"[{" else -1 for each in brackets), default=0)


def _parts(text: str) -> Iterator[tuple[JsonPath, int, re.Match[str]]]:
    """Every value of a JSON text in order: its path, where it or its key starts, and its first token."""
    path: list[str | int] = []
    key_start, at_key = None, False
    for token in _TOKEN.finditer(text):
        mark = token[0]
        if mark in ("]", "}"):
            path.pop()
            at_key = False
        elif mark == ",":
            if isinstance(path[-1], int):
                path[-1] += 1
            else:
                at_key = True
        elif at_key:
            path[-1], key_start, at_key = json.loads(mark), token.start(), False
        else:
            yield tuple(path), token.start() if key_start is None else key_start, token
            key_start, at_key = None, mark == "{"
            if mark in ("[", "{"):
                path.append("" if at_key else 0)


def _unusable_parts(text: str) -> Iterator[tuple[int, str, str]]:
    half_pair = "This string holds half of a surrogate pair, which is no character.", "Write the whole character."
    seen: set[JsonPath] = set()
    for path, start, token in _parts(text):
        mark = token[0]
        if path in seen:
            yield start, f"The key {shown(path[-1])} is written twice in this object.", "Merge the two, or remove one."
        elif path and _SURROGATE.search(str(path[-1])):
            yield start, *half_pair
        elif mark[0] == '"':
            if "\\u" in mark and _SURROGATE.search(json.loads(mark)):
                yield token.start(), *half_pair
        elif mark[0] in "-0123456789NI" and not math.isfinite(float(mark)):
            yield token.start(), f"JSON cannot hold the number {mark[:40]}.", "Write a finite number, or leave it out."
        seen.add(path)


def _syntax_fault(error: json.JSONDecodeError) -> tuple[int, str, str]:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if not before and not rest:
        return 0, "The file is empty.", "Write its JSON, or generate it again."
    if error.msg.startswith("Invalid \\"):
        return error.pos, "This backslash starts no JSON escape.", "Write / in paths, and \\\\ for a backslash."
    if error.msg.startswith(("Invalid control", "Unterminated")):
        message = "This string is not closed, or holds a raw line break, tab or control character."
        return error.pos, message, 'End it with ", and write a line break as \\n and a tab as \\t.'
    if rest.startswith(("//", "/*", "#")):
        return error.pos, "JSON allows no comments.", "Remove the comment."
    # Python 3.13 points at a trailing comma, earlier versions at the bracket after it.
    if "trailing comma" in error.msg or (before.endswith(",") and rest.startswith(("]", "}"))):
        comma = error.pos if rest.startswith(",") else len(before) - 1
        return comma, "JSON allows no trailing comma.", "Remove the comma."
    if rest.startswith(("<<<<<<<", "=======", ">>>>>>>")):
        return error.pos, "The file holds a merge conflict.", "Resolve the conflict and remove its markers."
    if rest.startswith("```"):
        return error.pos, "The file holds a Markdown code fence.", "Remove the lines that start with ```."
    if not rest:
        return len(before), "The file ends before its JSON does.", "Close the open brackets, or restore the lost end."
    if error.msg == "Extra data":
        return error.pos, "More text follows the end of the JSON.", "Remove it, or look for a bracket closed too early."
    if rest[0] in "'`“”‘’":
        return error.pos, "JSON strings and keys take straight double quotes.", f'Write " in place of {rest[0]}.'
    if not rest[0].isprintable():
        return error.pos, f"JSON allows no invisible character U+{ord(rest[0]):04X} here.", "Remove it."
    if error.msg.startswith("Expecting property name"):
        return error.pos, "A key in double quotes should come here.", 'Write the key as "key".'
    if error.msg.startswith("Expecting value"):
        return (
            error.pos,
            "A JSON value should come here.",
            'Write a "string", number, list, object, true, false or null.',
        )
    missing = "colon" if "':'" in error.msg else "comma or closing bracket"
    return error.pos, f"A {missing} should come before this.", f"Add the {missing}."

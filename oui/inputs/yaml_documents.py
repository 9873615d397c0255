"""YAML 1.2 as JSON data.

PyYAML's own loaders follow YAML 1.1, where `on` is true and `12:30` is 750, and they recurse without a limit.
So the data is built here, from the events of its C parser.
"""

import json
import re
from collections.abc import Iterable
from typing import Any

import yaml
from msgspec import Struct

from oui.diagnostics import Diagnostic, Place
from oui.inputs.documents import MAX_NESTING, Document, JsonPath, place_at, too_deep
from oui.inputs.records import Json

MAX_EXPANDED_VALUES = 20_000_000

_OLD_LINE_BREAK = re.compile("[\x85\u2028\u2029]")
_OLD_CONTROL = re.compile("[\x7f-\x9f]")
_ESCAPED_PAIR = re.compile(r"\\u(?<!\\\\u)(?i:d[89ab][0-9a-f]{2})\\u(?i:d[c-f][0-9a-f]{2})")
_WORDS = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
_NUMBER = re.compile(
    r"(?P<whole>[-+]?[0-9]{1,18})|(?P<based>0o[0-7]{1,20}|0x[0-9a-fA-F]{1,15})"
    r"|[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?"
)


class _Open(Struct):
    """A list or mapping that has not ended yet. A mapping's keys and values alternate in `items`."""

    items: list[Json]
    is_mapping: bool
    anchor: str | None
    values_before: int


def parse_yaml(file: str, text: str, code: str) -> Document | Diagnostic:
    text = _for_the_parser(text)
    try:
        return _build(file, text, code)
    except yaml.MarkedYAMLError as error:
        place = _place(file, error.problem_mark)
        if "nesting" in str(error.problem):  # the parser has a limit of its own, and looks ahead
            return too_deep(place)
        lines = text.split("\n")[max(0, place.line - 2) : place.line]
        return Diagnostic(code, place, f"The file is not YAML: {error.problem}.", _fix(lines))
    except yaml.reader.ReaderError as error:
        character = chr(error.character)
        message = f"YAML allows no control character U+{ord(character):04X}."
        return Diagnostic(code, place_at(file, text, text.find(character)), message, "Remove it.")


def yaml_places(file: str, text: str, paths: list[JsonPath]) -> list[Place]:
    """As `Document.places`, in a text that `parse_yaml` has read. A part behind an alias is placed at the alias."""
    wanted = {path[:length] for path in paths for length in range(1, len(path) + 1)}
    found: dict[JsonPath, Place] = {(): Place(file)}
    path: list[str | int] = []
    counts: list[int] = []  # of the nodes so far in each open list or mapping, keys included
    events: Iterable[Any] = iter(yaml.CBaseLoader(_for_the_parser(text)).get_event, None)
    for event in events:
        if isinstance(event, yaml.CollectionEndEvent):
            del path[-1], counts[-1]
        elif isinstance(event, yaml.NodeEvent):
            if path:
                if isinstance(path[-1], int):
                    path[-1] = counts[-1]
                elif counts[-1] % 2 == 0:
                    path[-1] = getattr(event, "value", "")
                counts[-1] += 1
                if tuple(path) in wanted:
                    found.setdefault(tuple(path), _place(file, event.start_mark))
            if isinstance(event, yaml.CollectionStartEvent):
                path.append("" if isinstance(event, yaml.MappingStartEvent) else 0)
                counts.append(0)
    return [next(found[each[:n]] for n in range(len(each), -1, -1) if each[:n] in found) for each in paths]


def _for_the_parser(text: str) -> str:
    """Rewrite what YAML 1.2 allows in text, as JSON does, but the parser takes for a line break or refuses."""
    text = _OLD_LINE_BREAK.sub(" ", text)
    text = _OLD_CONTROL.sub("\ufffd", text)
    return _ESCAPED_PAIR.sub(lambda pair: str(json.loads(f'"{pair[0]}"')), text)


def _fix(lines: list[str]) -> str:
    """For a fault in the last of the lines, which the one before it may have caused."""
    for line in reversed(lines):
        if line.startswith("```"):
            return "Remove the Markdown code fence."
        if line.lstrip(" ").startswith("\t"):
            return "Indent with spaces, not tabs."
        if ":\u00a0" in line or line.lstrip(" ").startswith("\u00a0"):
            return "Write a plain space in place of the no-break space (U+00A0) on this line or the one before."
    return "Check the indentation there, and put quotes round text that holds ': ' or ' #'."


def _build(file: str, text: str, code: str) -> Document | Diagnostic:
    documents = top = _Open([], False, None, 0)
    above: list[_Open] = []
    anchors: dict[str, tuple[Json, int]] = {}
    values = 0  # as many as there would be with every alias written out
    events: Iterable[Any] = iter(yaml.CBaseLoader(text).get_event, None)
    for event in events:
        kind = type(event)
        if kind is yaml.ScalarEvent:
            is_key = top.is_mapping and len(top.items) % 2 == 0
            value = event.value if is_key or not event.implicit[0] else _plain(event.value)
            top.items.append(value)
            values += 1
            if event.anchor:
                anchors[event.anchor] = value, 1
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            if len(above) == MAX_NESTING:
                return too_deep(_place(file, event.start_mark))
            above.append(top)
            top = _Open([], kind is yaml.MappingStartEvent, event.anchor, values)
            values += 1
            if event.anchor:  # an alias inside its own anchor never ends
                anchors[event.anchor] = None, MAX_EXPANDED_VALUES
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            value = _mapping(top.items) if top.is_mapping else top.items
            if top.anchor:
                anchors[top.anchor] = value, values - top.values_before
            top = above.pop()
            top.items.append(value)
        elif kind is yaml.AliasEvent:
            if event.anchor not in anchors:
                message = f"The alias *{event.anchor} has no anchor before it."
                fix = f"Mark a value with &{event.anchor}, or put quotes round text that starts with *."
                return Diagnostic(code, _place(file, event.start_mark), message, fix)
            value, size = anchors[event.anchor]
            top.items.append(value)
            values += size
            if values > MAX_EXPANDED_VALUES:
                message = f"The YAML aliases expand to more than {MAX_EXPANDED_VALUES:,} values."
                return Diagnostic("limit-exceeded", _place(file, event.start_mark), message, "Use $ref in their place.")
    filled = [each for each in documents.items if each is not None]
    if len(filled) > 1:
        return Diagnostic(code, Place(file), "The file holds several YAML documents.", "Keep one document in it.")
    return Document(file, "", filled[0] if filled else None)


def _plain(text: str) -> Json:
    if text in _WORDS:
        return _WORDS[text]
    number = _NUMBER.fullmatch(text)
    if number is None:
        return text
    return int(text) if number["whole"] else int(text, 0) if number["based"] else float(text)


def _mapping(items: list[Json]) -> dict[str, Json]:
    """Keys that JSON cannot have are left out. `<<` is not YAML 1.2, but OpenAPI's tools all merge it."""
    own = {key: value for key, value in zip(items[::2], items[1::2], strict=True) if isinstance(key, str)}
    if isinstance(own.get("<<"), dict | list):
        sources = own.pop("<<")
        for source in sources if isinstance(sources, list) else [sources]:
            for key, value in source.items() if isinstance(source, dict) else ():
                own.setdefault(key, value)
    return own


def _place(file: str, mark: Any) -> Place:
    return Place(file, mark.line + 1, mark.column + 1) if mark else Place(file)

"""The sizes past which the runtime refuses an action or a surface."""

import re
from collections.abc import Iterator

from oui.diagnostics import Diagnostic, Place
from oui.output.effects import effect_kind
from oui.output.jsontext import compact
from oui.output.surfaces import Surface
from oui.output.tools import Tool

ACTION_BYTES = 256 * 1024
INDEX_LINE_BYTES = 512
SURFACE_INDEX_BYTES = 128 * 1024

_INDEX_SENTENCE_CHARACTERS = 160
_INDEX_LINE_OVERHEAD = 70
_SENTENCE_END = re.compile(r"[.!?](?=\s)")
_DEFINITION_KEYS = ("title", "description", "input", "effect", "confirm")
_SMALLER_ACTION = {
    "control": "Shorten its description, or load its options at run time so that they are not all declared.",
    "room-action": "Shorten its description, or split its input among several actions.",
    "navigation": 'Shorten the pages\' titles, or list under "outside" the pages that the assistant does not need.',
}


def over_budget(surface: Surface, encoded_bytes: int) -> Iterator[Diagnostic]:
    """`encoded_bytes` is the size of the whole surface: when that fits an action's budget, each action does."""
    index_bytes = 0
    for tool in surface.tools:
        line_bytes = _index_line_bytes(tool)
        index_bytes += line_bytes
        if encoded_bytes > ACTION_BYTES and (size := _definition_bytes(tool)) > ACTION_BYTES:
            fix = _SMALLER_ACTION[tool.written["source"]]
            yield _too_large(f"The action `{tool.written['id']}`", size, ACTION_BYTES, tool.place, fix)
        elif line_bytes > INDEX_LINE_BYTES:
            fix = "Shorten its title, or the first sentence of its description."
            yield _too_large(f"The index line of `{tool.written['id']}`", line_bytes, INDEX_LINE_BYTES, tool.place, fix)
    if index_bytes > SURFACE_INDEX_BYTES:
        subject = f"The index of the {len(surface.tools)} actions of `{surface.id}`"
        fix = "Shorten their titles and first sentences, make repeated actions one per-row action, or split it up."
        yield _too_large(subject, index_bytes, SURFACE_INDEX_BYTES, min(tool.place for tool in surface.tools), fix)


def _too_large(subject: str, size: int, budget: int, place: Place, fix: str) -> Diagnostic:
    return Diagnostic("over-budget", place, f"{subject} takes {size:,} bytes; the runtime allows {budget:,}.", fix)


def _definition_bytes(tool: Tool) -> int:
    written = tool.written
    return len(compact({"id": written["name"], **{key: written[key] for key in _DEFINITION_KEYS if key in written}}))


def _index_line_bytes(tool: Tool) -> int:
    written = tool.written
    sentence = tool.own_description.strip()[:_INDEX_SENTENCE_CHARACTERS]
    if end := _SENTENCE_END.search(sentence):
        sentence = sentence[: end.end()]
    line = {"description": sentence, "id": written["name"], "title": written["title"]}
    if "effect" in written:
        line["effect"] = effect_kind(written["effect"])
    return len(compact(line)) + _INDEX_LINE_OVERHEAD

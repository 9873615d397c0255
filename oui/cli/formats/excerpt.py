"""The source line that a diagnostic points at, cut to fit, with the cells that its carets go under."""

import os
import re

from msgspec import Struct

from oui.cli.console import plain, width_of
from oui.diagnostics import Place
from oui.disk import Unreadable, join, read_text

_CHARACTERS_SHOWN = 110
_CHARACTERS_BEFORE = 40
_TOKEN = re.compile(r"""<?[\w$.-]+|"[^"]*"|'[^']*'""")


class Excerpt(Struct, frozen=True, gc=False):
    """`offset` and `width` count terminal cells."""

    text: str
    offset: int
    width: int


class Excerpts:
    """Keeps only the latest file, since diagnostics come sorted by place."""

    def __init__(self, root: str) -> None:
        self._root = root
        self._file: str | None = None
        self._lines: list[str] = []

    def at(self, place: Place) -> Excerpt | None:
        if not place.line:
            return None
        if place.file != self._file:
            self._file, self._lines = place.file, _lines_of(join(self._root, place.file))
        if place.line > len(self._lines):
            return None
        return _excerpt(self._lines[place.line - 1], max(place.column - 1, 0))


def _lines_of(path: str) -> list[str]:
    try:
        return read_text(path).split("\n") if os.path.isfile(path) else []
    except Unreadable:
        return []


def _excerpt(line: str, index: int) -> Excerpt:
    index = min(index, len(line))
    start = max(0, min(index - _CHARACTERS_BEFORE, len(line) - _CHARACTERS_SHOWN))
    end = start + _CHARACTERS_SHOWN
    token = _TOKEN.match(line, index, end)
    opening = "…" if start else ""
    text = f"{opening}{_shown(line[start:end])}{'…' if end < len(line) else ''}"
    marked = token[0] if token else line[index : index + 1]
    return Excerpt(text.rstrip(), width_of(opening + _shown(line[start:index])), max(1, width_of(_shown(marked))))


def _shown(source: str) -> str:
    return plain(source.replace("\t", "    "))

"""The source at a place, cut down to what a report shows."""

from itertools import takewhile

from oui.coverage.model import Spot
from oui.diagnostics import Place
from oui.disk import Disk, Unreadable, join

_WIDTH = 160
_CHARACTERS_BEFORE = 40
_LINES_FOLLOWING = 3


class Spots:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._lines: dict[str, list[str]] = {}

    def at(self, place: Place) -> Spot:
        lines = self._lines_of(place.file) if place.line else []
        if not 0 < place.line <= len(lines):
            return Spot(place.file, place.line or None, place.column or None, None, ())
        line = lines[place.line - 1]
        indent = _indent(line)
        start = max(indent, min(place.column - 1 - _CHARACTERS_BEFORE, len(line) - _WIDTH))
        # A formatter often leaves a tag alone on its line, and only its props say which control it is.
        after = [] if line.rstrip().endswith(">") else lines[place.line : place.line + _LINES_FOLLOWING]
        nested = takewhile(lambda each: _indent(each) > indent, after)
        source = ("…" if start > indent else "") + _cut(line[start:])
        return Spot(place.file, place.line, place.column or None, source, tuple(_cut(each[indent:]) for each in nested))

    def _lines_of(self, file: str) -> list[str]:
        if file not in self._lines:
            try:
                self._lines[file] = self._disk.text(join(self._disk.root, file)).split("\n")
            except Unreadable:  # the analysis has reported it
                self._lines[file] = []
        return self._lines[file]


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _cut(text: str) -> str:
    text = text.rstrip()
    return f"{text[:_WIDTH]}…" if len(text) > _WIDTH else text

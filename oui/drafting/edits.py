"""Changes to a file that leave every other byte as it is."""

import re
from bisect import bisect_left
from codecs import BOM_UTF8
from collections.abc import Iterable
from typing import NamedTuple

_LINE_END = re.compile(rb"\r\n?|\n")


class Edit(NamedTuple):
    """Offsets are bytes of the text as it is analysed: with no byte order mark, and with `\\n` endings."""

    start: int
    end: int
    text: str = ""


def edited(saved: bytes, edits: Iterable[Edit]) -> bytes:
    """The file as it is saved, with the edits made. New lines end as the line that they are put in does."""
    skipped = len(BOM_UTF8) if saved.startswith(BOM_UTF8) else 0
    pairs = [found.start() - skipped - before for before, found in enumerate(re.finditer(b"\r\n", saved))]
    pieces, done = [], 0
    for start, end, text in sorted(edits, key=lambda edit: edit[:2]):
        start, end = [offset + skipped + bisect_left(pairs, offset) for offset in (start, end)]
        ending = _LINE_END.search(saved, start) or _LINE_END.search(saved)
        pieces += [saved[done:start], text.encode().replace(b"\n", ending[0] if ending else b"\n")]
        done = max(done, end)
    return b"".join([*pieces, saved[done:]])


def line_start(text: bytes, at: int) -> str | None:
    """A line break and the indent before `at`, if `at` is the first thing on its line."""
    before = text[text.rfind(b"\n", 0, at) + 1 : at]
    return None if before.strip() else f"\n{before.decode()}"

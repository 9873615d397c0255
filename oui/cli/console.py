"""Writing to a terminal or a log in such a way that the app's text stays text."""

import io
import os
import re
import sys
from collections.abc import Iterable
from typing import TextIO

import click

# Controls, line separators, direction overrides and lone surrogates, then the first `#` of `##[`, `##vso[` and
# `##teamcity[`, which CI runners obey anywhere in a line.
_ACTIVE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]|#(?=#\w*\[)")
# GitHub obeys a line that starts with `::`, however far it is indented.
_WORKFLOW_COMMAND = re.compile(r"^([^\S\n]*):(?=:)", re.MULTILINE)

_STYLES = {"bold": "1", "dim": "2", "red": "1;31", "green": "1;32", "yellow": "1;33", "blue": "1;34", "cyan": "1;36"}


def use_utf8() -> None:
    """Print UTF-8 with `\\n` endings whatever the locale and the platform."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")


def plain(text: str) -> str:
    """`text` on one line, with whatever a terminal or a CI runner would act on spelled out. Use it on all app text."""
    return _ACTIVE.sub(lambda found: {"\n": "\\n", "\t": " "}.get(found[0]) or _as_escape(found), text)


def _as_escape(found: re.Match[str]) -> str:
    return f"\\u{ord(found[0]):04x}"


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty() and os.environ.get("TERM") != "dumb"


def wants_color() -> bool:
    return is_terminal(sys.stdout) and not os.environ.get("NO_COLOR")


def painted(text: str, style: str, color: bool) -> str:
    return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if color else text


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def width_of(text: str) -> int:
    """How many terminal cells `text` takes."""
    if text.isascii():
        return len(text)
    from unicodedata import category, east_asian_width

    return sum(0 if category(each) in ("Mn", "Me", "Cf") else 1 + (east_asian_width(each) in "WF") for each in text)


def table(rows: Iterable[Iterable[str]]) -> list[str]:
    """Rows of app text as lines with aligned columns."""
    cells = [[plain(cell) for cell in row] for row in rows]
    widths = [max(map(width_of, column)) for column in zip(*cells, strict=True)]
    return [
        "  ".join(cell + " " * (width - width_of(cell)) for cell, width in zip(row, widths, strict=True)).rstrip()
        for row in cells
    ]


def as_text(lines: Iterable[str]) -> str:
    """Lines joined for printing, none of which can be taken for a workflow command."""
    text = "".join(f"{line}\n" for line in lines)
    return _WORKFLOW_COMMAND.sub(r"\1\\u003a", text) if "::" in text else text


def as_json(data: object) -> str:
    """One JSON document, indented only for a person. Records are written as msgspec writes them."""
    import json

    from msgspec import to_builtins

    text = json.dumps(data, ensure_ascii=False, default=to_builtins, indent=2 if is_terminal(sys.stdout) else None)
    return "".join(f"{_ACTIVE.sub(_as_escape, line)}\n" for line in text.split("\n"))


def write(text: str, *, err: bool = False) -> bool:
    """Print `text` as it is. False when nobody is reading any more, as after `| head`."""
    try:
        click.echo(text, nl=False, err=err, color=True)
    except BrokenPipeError:
        return False
    except OSError as error:
        from oui.cli.usage import BadUsage

        fix = "Send it somewhere that can be written."
        raise BadUsage(f"The report cannot be printed: {error.strerror}.", fix) from error
    return True


def print_lines(lines: Iterable[str]) -> None:
    write(as_text(lines))


def print_json(data: object) -> None:
    write(as_json(data))

"""The one record in which every problem is reported."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct, structs

Severity = Literal["error", "warning"]

_WARNINGS = frozenset(
    {"package-not-installed", "types-unchecked", "uncontrolled", "control-unlisted", "left-unchecked"}
)


def severity_of(code: str) -> Severity:
    return "warning" if code in _WARNINGS else "error"


class Place(Struct, frozen=True, order=True, gc=False):
    """A file relative to the app root, and a position in it. Line 0 stands for the whole file."""

    file: str
    line: int = 0
    column: int = 0


class Diagnostic(Struct, frozen=True, gc=False):
    code: str
    place: Place
    message: str
    fix: str
    pages: tuple[str, ...] = ()

    @property
    def severity(self) -> Severity:
        return severity_of(self.code)

    @property
    def file(self) -> str:
        return self.place.file

    @property
    def line(self) -> int | None:
        return self.place.line or None

    @property
    def column(self) -> int | None:
        return self.place.column or None


class CannotRun(Exception):
    """The config is missing or invalid, so there is nothing to analyse."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = in_order(diagnostics)
        super().__init__("\n".join(f"{each.file}: {each.message} {each.fix}" for each in self.diagnostics))


def has_errors(diagnostics: Iterable[Diagnostic]) -> bool:
    return any(each.severity == "error" for each in diagnostics)


def in_order(diagnostics: Iterable[Diagnostic]) -> tuple[Diagnostic, ...]:
    """Sort by place, and report a problem once however many pages reach it."""
    merged: dict[tuple[Place, str, str], Diagnostic] = {}
    for each in diagnostics:
        key = (each.place, each.code, each.message)
        earlier = merged.setdefault(key, each)
        if earlier.pages != each.pages:
            merged[key] = structs.replace(earlier, pages=tuple(sorted({*earlier.pages, *each.pages})))
    return tuple(merged[key] for key in sorted(merged))


def did_you_mean(name: str, known: Iterable[str]) -> str | None:
    """The known name that `name` is most likely a slip for."""
    from difflib import get_close_matches

    by_lower = {each.lower(): each for each in sorted(known)}
    close = get_close_matches(name.lower(), by_lower, n=1, cutoff=0.7)
    return by_lower[close[0]] if close else None

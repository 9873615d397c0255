"""Diagnostics for a person: the place, the source line, the pages and the fix, then a summary."""

from collections.abc import Iterator

from oui.cli import exits
from oui.cli.console import as_text, counted, painted, plain, wants_color
from oui.cli.formats.excerpt import Excerpts
from oui.cli.reporting import Report
from oui.diagnostics import Diagnostic

_PAGES_NAMED = 5


def render(report: Report) -> str:
    color = wants_color()
    excerpts = Excerpts(report.root)
    lines = [line for each in report.diagnostics for line in _described(each, excerpts, color)]
    return as_text([*lines, *closing_lines(report, color)])


def closing_lines(report: Report, color: bool) -> list[str]:
    """The report's own lines, and its summary."""
    errors = sum(each.severity == "error" for each in report.diagnostics)
    warnings = len(report.diagnostics) - errors
    found = " and ".join(counted(number, noun) for number, noun in ((errors, "error"), (warnings, "warning")) if number)
    summary = f"{f'Found {found}. ' if found else ''}{plain(report.summary)}".strip()
    lines = [plain(line) for line in report.lines]
    return [*lines, painted(summary, "green" if report.status == exits.OK else "red", color)] if summary else lines


def place_of(diagnostic: Diagnostic) -> str:
    return ":".join(str(part) for part in (diagnostic.file, diagnostic.line, diagnostic.column) if part)


def pages_of(diagnostic: Diagnostic) -> str:
    named = ", ".join(diagnostic.pages[:_PAGES_NAMED])
    others = len(diagnostic.pages) - _PAGES_NAMED
    return f"{named} and {others} more" if others > 0 else named


def _described(diagnostic: Diagnostic, excerpts: Excerpts, color: bool) -> Iterator[str]:
    tone = "red" if diagnostic.severity == "error" else "yellow"
    place = painted(plain(place_of(diagnostic) or "oui"), "bold", color)
    label = painted(f"{diagnostic.severity}[{diagnostic.code}]", tone, color)
    yield f"{place}: {label} {plain(diagnostic.message)}"
    margin = " " * len(str(diagnostic.line or 0))
    if excerpt := excerpts.at(diagnostic.place):
        gutter = painted(f"{margin} |", "blue", color)
        yield gutter
        yield f"{painted(f'{diagnostic.line} |', 'blue', color)} {excerpt.text}"
        yield f"{gutter} {' ' * excerpt.offset}{painted('^' * excerpt.width, tone, color)}"
    if diagnostic.pages:
        yield f"{margin} {painted('= on:', 'blue', color)} {plain(pages_of(diagnostic))}"
    yield f"{margin} {painted('= fix:', 'cyan', color)} {plain(diagnostic.fix)}"
    yield ""

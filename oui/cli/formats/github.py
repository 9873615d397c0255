"""GitHub Actions annotations: one workflow command per diagnostic."""

from oui.cli.console import as_text, plain
from oui.cli.formats.repository import paths_in_repository
from oui.cli.formats.text import closing_lines, pages_of, place_of
from oui.cli.reporting import Report
from oui.diagnostics import Diagnostic


def render(report: Report) -> str:
    from_top = paths_in_repository(report.root)
    annotations = "".join(_annotation(each, each.file and from_top(each.file)) for each in report.diagnostics)
    return annotations + as_text(closing_lines(report, color=False))


def _annotation(diagnostic: Diagnostic, file: str) -> str:
    given = {"file": file, "line": diagnostic.line, "col": diagnostic.column, "title": f"oui ({diagnostic.code})"}
    properties = ",".join(f"{name}={_property(str(value))}" for name, value in given.items() if value)
    # The job's log shows the message without its properties, so the place is said again.
    lines = [f"{place_of(diagnostic) or 'oui'}: {diagnostic.message}", f"Fix: {diagnostic.fix}"]
    if diagnostic.pages:
        lines.insert(1, f"On: {pages_of(diagnostic)}")
    return f"::{diagnostic.severity} {properties}::{'%0A'.join(map(_data, lines))}\n"


def _data(text: str) -> str:
    return plain(text).replace("%", "%25")


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")

"""One object, for programs."""

from oui.cli import exits
from oui.cli.console import as_json
from oui.cli.reporting import Report


def render(report: Report) -> str:
    diagnostics = [
        {
            "code": each.code,
            "severity": each.severity,
            "file": each.file,
            "line": each.line,
            "column": each.column,
            "message": each.message,
            "fix": each.fix,
        }
        for each in report.diagnostics
    ]
    return as_json({"ok": report.status == exits.OK, **report.fields, "diagnostics": diagnostics})

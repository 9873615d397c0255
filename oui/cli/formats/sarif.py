"""A SARIF 2.1.0 log, for code scanning."""

from urllib.parse import quote

from oui.cli.console import as_json, plain
from oui.cli.formats.repository import paths_in_repository
from oui.cli.formats.text import pages_of
from oui.cli.reporting import Report
from oui.codes import all_codes
from oui.diagnostics import Diagnostic, severity_of
from oui.version import __version__

_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"


def render(report: Report) -> str:
    from_top = paths_in_repository(report.root)
    rules = [_rule(code) for code in sorted({each.code for each in report.diagnostics})]
    run = {
        "tool": {"driver": {"name": "oui", "version": __version__, "rules": rules}},
        "invocations": [{"executionSuccessful": report.could_run}],
        "columnKind": "unicodeCodePoints",
        "results": [_result(each, each.file and from_top(each.file)) for each in report.diagnostics],
    }
    return as_json({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]})


def _rule(name: str) -> dict[str, object]:
    rule: dict[str, object] = {"id": name, "defaultConfiguration": {"level": severity_of(name)}}
    if code := all_codes().get(name):
        texts = {"shortDescription": code.summary, "fullDescription": code.why, "help": code.fix}
        rule |= {key: {"text": text} for key, text in texts.items()}
    return rule


def _result(diagnostic: Diagnostic, file: str) -> dict[str, object]:
    pages = f" On: {pages_of(diagnostic)}." if diagnostic.pages else ""
    # In a SARIF message `[text](target)` is a link.
    text = plain(f"{diagnostic.message}{pages} Fix: {diagnostic.fix}").replace("](", "] (")
    # Code scanning needs a line even for a whole file.
    region = {"startLine": diagnostic.line or 1, "startColumn": diagnostic.column or 1}
    artifact = {"uri": quote(file, errors="surrogateescape"), "uriBaseId": "%SRCROOT%"}
    return {
        "ruleId": diagnostic.code,
        "level": diagnostic.severity,
        "message": {"text": text},
        "locations": [{"physicalLocation": {"artifactLocation": artifact, "region": region}}] if file else [],
    }

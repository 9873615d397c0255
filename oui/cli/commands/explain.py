"""`oui explain`."""

from collections.abc import Iterator
from textwrap import wrap

import click

from oui.cli import exits
from oui.cli.console import painted, print_json, print_lines, table, wants_color, write
from oui.cli.options import format_options
from oui.cli.usage import not_one_of
from oui.codes import Code, all_codes
from oui.codes.reference import reference_page, section

_WIDTH = 100
_DIFF_STYLES = {"-": "red", "+": "green"}


@click.command("explain")
@click.argument("name", metavar="[CODE]", required=False)
@format_options("markdown")
def command(name: str | None, format: str) -> int:
    """Say why a diagnostic is raised, with an example that fails and its fix.

    With no CODE, list them all.
    """
    codes = all_codes()
    if name is None:
        _list(list(codes.values()), format)
    elif name not in codes:
        raise not_one_of("code", name, codes, otherwise="Run `oui explain` to list the codes.")
    elif format == "json":
        print_json({"ok": True, **_as_data(codes[name])})
    elif format == "markdown":
        write(f"{section(codes[name])}\n")
    else:
        print_lines(_explained(codes[name], wants_color()))
    return exits.OK


def _list(codes: list[Code], format: str) -> None:
    if format == "json":
        print_json({"ok": True, "codes": [_as_data(each) for each in codes]})
    elif format == "markdown":
        write(reference_page())
    else:
        indent = " " * (max(len(each.code) for each in codes) + 2)
        rows = table((each.code, each.summary) for each in codes)
        print_lines(line for row in rows for line in wrap(row, _WIDTH, subsequent_indent=indent))


def _as_data(code: Code) -> dict[str, object]:
    return {
        "code": code.code,
        "severity": code.severity,
        "summary": code.summary,
        "why": code.why,
        "fix": code.fix,
        "example": {"failing": code.failing, "fixed": code.fixed} if code.example else None,
    }


def _explained(code: Code, color: bool) -> Iterator[str]:
    yield painted(f"{code.code} ({code.severity})", "bold", color)
    for paragraph in (code.summary, f"Why: {code.why}", f"Fix: {code.fix}"):
        yield ""
        yield from wrap(paragraph, _WIDTH, break_on_hyphens=False)
    if code.example:
        yield ""
        yield "Example (the - lines fail, the + lines fix it):"
    for name, diff in code.example.items():
        yield ""
        yield painted(f"# {name}", "blue", color)
        for line in diff.splitlines():
            yield painted(line, _DIFF_STYLES[line[0]], color) if line[:1] in _DIFF_STYLES else line

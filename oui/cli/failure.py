"""What is said when a command does not get to its own report: bad usage, Ctrl-C, or a fault of ours."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise, takewhile

import click

from oui.cli import exits
from oui.cli.console import as_text, plain, write
from oui.cli.registry import COMMANDS, module_of
from oui.cli.reporting import Report, rendered
from oui.cli.usage import BadUsage, as_diagnostic
from oui.diagnostics import Diagnostic, Place


def report_failure(error: BaseException, args: Sequence[str]) -> int:
    name = args[0] if args and args[0] in COMMANDS else None
    status = exits.CANNOT_RUN
    if isinstance(error, click.ClickException):
        problem = as_diagnostic(error, f"oui {name}" if name else "oui")
    elif isinstance(error, KeyboardInterrupt):
        status = exits.INTERRUPTED
        problem = Diagnostic("interrupted", Place(""), "The run was interrupted.", "Run the command again.")
    else:
        problem = crash_diagnostic(error)
    with suppress(BadUsage):  # the fault may be that the output cannot be written
        write(as_text([plain(f"oui: {problem.message} {problem.fix}")]), err=True)
        if format := _machine_format(args):
            loaded = name and f"oui.cli.commands.{name}" in sys.modules
            fields = getattr(module_of(name), "BLANK", {}) if name and loaded else {}
            write(rendered(Report(root=".", diagnostics=(problem,), fields=fields, could_run=False), format))
    return status


def crash_diagnostic(error: BaseException) -> Diagnostic:
    cause = f"{type(error).__name__}: {error}".rstrip(": .")[:300]
    fix = "Run again with OUI_TRACEBACK=1, and report what it prints as a bug in oui."
    return Diagnostic("internal-error", Place(""), f"Internal error ({cause}).", fix)


def _machine_format(args: Sequence[str]) -> str | None:
    """The format that a program is waiting for, read from the raw words since they may not have parsed."""
    words = [part for word in takewhile(lambda word: word != "--", args) for part in word.split("=", 1)]
    if "--json" in words:
        return "json"
    asked = [value for flag, value in pairwise(words) if flag == "--format"]
    return asked[-1] if asked and asked[-1] in ("json", "github", "sarif") else None

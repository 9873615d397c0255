"""Runs one command line and turns every way it can end into an exit code, never a traceback."""

import os
import sys
from collections.abc import Sequence

import click

from oui.cli import exits
from oui.cli.registry import root

_COMPLETION = "_OUI_COMPLETE"
_PRINTED_BY_CLICK = {"-h", "--help", "-V", "--version"}


def run(args: Sequence[str]) -> int:
    try:
        if _COMPLETION in os.environ:
            root.main(args, "oui", _COMPLETION)
        with root.make_context("oui", list(args) or ["--help"]) as context:
            status: int | None = root.invoke(context)
    except click.exceptions.Exit as done:
        return done.exit_code
    except (Exception, KeyboardInterrupt) as error:
        # click prints these itself. Any other broken pipe is a fault, since `console.write` raises none.
        if isinstance(error, BrokenPipeError) and (not args or _PRINTED_BY_CLICK.intersection(args)):
            return exits.OK
        from oui.cli.failure import report_failure

        if os.environ.get("OUI_TRACEBACK"):
            sys.excepthook(type(error), error, error.__traceback__)
        return report_failure(error, args)
    return status or exits.OK

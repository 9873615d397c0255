"""Runs one command line and turns every way it can end into an exit code, never a traceback."""

import os
import sys
from collections.abc import Sequence

import click

from oui.cli import exits
from oui.cli.registry import root

_COMPLETION = "_OUI_COMPLETE"


def run(args: Sequence[str]) -> int:
    try:
        if _COMPLETION in os.environ:
            root.main(args, "oui", _COMPLETION)
        with root.make_context("oui", list(args) or ["--help"]) as context:
            status: int | None = root.invoke(context)
    except click.exceptions.Exit as done:
        return done.exit_code
    except BrokenPipeError:
        return exits.OK
    except (Exception, KeyboardInterrupt) as error:
        from oui.cli.failure import report_failure

        if os.environ.get("OUI_TRACEBACK"):
            sys.excepthook(type(error), error, error.__traceback__)
        return report_failure(error, args)
    return status or exits.OK

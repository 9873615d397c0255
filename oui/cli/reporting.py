"""What a command has to say, in a form that every format can print."""

import os
from collections.abc import Callable, Mapping
from importlib import import_module

from msgspec import Struct

from oui.cli import exits
from oui.cli.console import write
from oui.diagnostics import CannotRun, Diagnostic, has_errors
from oui.disk import absolute, parent


class Report(Struct, frozen=True, kw_only=True):
    """`root` is the folder that the diagnostics' paths start from.

    `fields` go into the JSON beside `ok` and `diagnostics`. People get `lines` after the diagnostics, and then
    `summary` after the count of errors and warnings; both may hold the app's text as it is.
    """

    root: str
    diagnostics: tuple[Diagnostic, ...] = ()
    fields: Mapping[str, object] = {}
    lines: tuple[str, ...] = ()
    summary: str = ""
    could_run: bool = True

    @property
    def status(self) -> int:
        if not self.could_run:
            return exits.CANNOT_RUN
        return exits.FAILED if has_errors(self.diagnostics) else exits.OK


def cannot_run(error: CannotRun, config_path: str, blank: Mapping[str, object]) -> Report:
    """The report on a config that is missing or invalid."""
    return Report(root=app_root(config_path), diagnostics=error.diagnostics, fields=blank, could_run=False)


def app_root(config_path: str) -> str:
    return absolute(os.path.realpath(parent(absolute(config_path))))


def rendered(report: Report, format: str) -> str:
    render: Callable[[Report], str] = import_module(f"oui.cli.formats.{format}").render
    return render(report)


def show(report: Report, format: str) -> int:
    """Print the report, and give the exit code that goes with it."""
    write(rendered(report, format))
    return report.status

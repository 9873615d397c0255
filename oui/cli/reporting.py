"""What a command has to say, in a form that every format can print."""

from collections.abc import Callable, Mapping
from importlib import import_module

from msgspec import Struct

from oui.cli import exits
from oui.cli.console import write
from oui.diagnostics import CannotRun, Diagnostic, has_errors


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
    from oui.inputs.location import config_location

    return Report(root=config_location(config_path)[0], diagnostics=error.diagnostics, fields=blank, could_run=False)


def rendered(report: Report, format: str) -> str:
    render: Callable[[Report], str] = import_module(f"oui.cli.formats.{format}").render
    return render(report)


def show(report: Report, format: str) -> int:
    """Print the report, and give the exit code that goes with it."""
    write(rendered(report, format))
    return report.status

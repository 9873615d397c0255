"""`oui routes`."""

import click

from oui.cli.console import counted, table
from oui.cli.options import cache_option, config_option, json_option
from oui.cli.progress import progress_line
from oui.cli.reporting import Report, cannot_run, show
from oui.diagnostics import CannotRun
from oui.inputs.config import load_config
from oui.pipeline import list_routes

BLANK: dict[str, object] = {"routes": []}


@click.command("routes")
@config_option
@json_option
@cache_option
def command(config_path: str, format: str, cache: bool) -> int:
    """List each route with its component and the file that declares it.

    No controls are read. The routes that can be read are listed even when others cannot.
    """
    try:
        config = load_config(config_path)
    except CannotRun as error:
        return show(cannot_run(error, config_path, BLANK), format)
    with progress_line():
        listing = list_routes(config, cache=cache)
    rows = [(each.path, each.component, each.kind, each.file) for each in listing.routes]
    report = Report(
        root=config.root,
        diagnostics=listing.diagnostics,
        fields={"routes": listing.routes},
        lines=tuple(table(rows)),
        summary=f"Listed {counted(len(rows), 'route')}.",
    )
    return show(report, format)

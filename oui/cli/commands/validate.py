"""`oui validate`."""

import os

import click

from oui.cli.console import counted
from oui.cli.options import diagnostic_format_options
from oui.cli.reporting import Report, show
from oui.cli.usage import BadUsage
from oui.diagnostics import has_errors, in_order
from oui.disk import Disk, absolute
from oui.validation.paths import check_path

BLANK: dict[str, object] = {"checked": []}


@click.command("validate")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@diagnostic_format_options
def command(paths: tuple[str, ...], format: str) -> int:
    """Check files and packages by themselves, without reading an app's pages.

    Each PATH is a config, control table, mapping, room catalog, manifest, knowledge file or OpenAPI document, told
    apart by its content, or the folder of a package that declares controls or rooms.
    """
    for path in paths:
        if not os.path.exists(path):
            raise BadUsage(f"There is no file or folder `{path}`.", "Correct the path.")
    disk = Disk(absolute(os.path.realpath(".")))
    checked = [check_path(disk, path) for path in dict.fromkeys(paths)]
    outcomes = [{"path": each.path, "kind": each.kind, "ok": not has_errors(each.diagnostics)} for each in checked]
    report = Report(
        root=disk.root,
        diagnostics=in_order(diagnostic for each in checked for diagnostic in each.diagnostics),
        fields={"checked": outcomes},
        lines=tuple(f"Valid {each['kind']}: {each['path']}" for each in outcomes if each["ok"]),
        summary=f"Checked {counted(len(checked), 'path')}.",
        could_run=not any(each.kind == "config" and has_errors(each.diagnostics) for each in checked),
    )
    return show(report, format)

"""`oui report`."""

import click
from msgspec import structs, to_builtins

from oui.cli.console import counted, table
from oui.cli.options import cache_option, config_option, dry_run_option, json_option
from oui.cli.progress import progress_line
from oui.cli.reporting import Report, cannot_run, show
from oui.cli.usage import BadUsage
from oui.coverage import measure_app
from oui.coverage.model import Coverage, Page, Tally
from oui.diagnostics import CannotRun
from oui.inputs.location import config_location

BLANK: dict[str, object] = {**to_builtins(Coverage()), "written": []}

_BAR_CELLS = 10
_ROUTE_WIDTH = 36
_HEADINGS = ("Page", "Route", "Coverage", "Bound", "Drafts", "Gaps", "Excused", "")


@click.command("report")
@click.option("--html", "html_path", metavar="FILE", help="Also write the report as one self-contained web page.")
@dry_run_option
@config_option
@json_option
@cache_option
def command(html_path: str | None, dry_run: bool, config_path: str, format: str, cache: bool) -> int:
    """Show how many of each page's controls the assistant can use, and what is left to bind.

    An app with errors gets its whole report too, with exit code 1.
    """
    try:
        with progress_line():
            coverage, diagnostics = measure_app(config_path, cache=cache)
    except CannotRun as error:
        return show(cannot_run(error, config_path, BLANK), format)
    lines, written = _lines(coverage), []
    if html_path is not None:
        written = [html_path] if _save(coverage, html_path, dry_run) else []
        lines.append(f"{'Would write' if dry_run else 'Wrote'} {html_path}" if written else f"Up to date: {html_path}")
    fields = {each.encode_name: getattr(coverage, each.name) for each in structs.fields(coverage)}
    report = Report(
        root=config_location(config_path)[0],
        diagnostics=diagnostics,
        fields={**fields, "written": written, **({"dryRun": True} if dry_run else {})},
        lines=tuple(lines),
        summary=_summary(coverage.controls),
    )
    return show(report, format)


def _save(coverage: Coverage, path: str, dry_run: bool) -> bool:
    from oui.coverage.html import NotAReport, html_page, save_page

    page = html_page(coverage)
    try:
        return save_page(path, page, dry_run=dry_run)
    except NotAReport:
        raise BadUsage(f"`{path}` exists, and is not a report of ours.", "Give `--html` another file name.") from None
    except OSError as error:
        raise BadUsage(f"`{path}` cannot be written: {error.strerror}.", "Give `--html` another place.") from error


def _lines(coverage: Coverage) -> list[str]:
    total = ("Whole app", "each control once", *_figures(coverage.controls), "")
    lines = [*table([_HEADINGS, *map(_row, coverage.pages), total]), ""]
    if coverage.outside:
        lines.append(f"Outside, and not counted: {', '.join(page.name for page in coverage.outside)}.")
    if api := coverage.api:
        lines.append(f"No action uses {len(api.unused):,} of {counted(api.operations, 'API operation')}.")
    return lines


def _row(page: Page) -> tuple[str, ...]:
    route = page.routes[0] if page.routes else ""
    route = f"…{route[1 - _ROUTE_WIDTH :]}" if len(route) > _ROUTE_WIDTH else route
    more = f" +{len(page.routes) - 1}" if len(page.routes) > 1 else ""
    notes = ["frame"] * (page.kind == "frame") + ["room"] * bool(page.rooms) + ["unbound"] * (not page.enforced)
    return (page.name, route + more, *_figures(page.controls), ", ".join(notes))


def _figures(tally: Tally) -> list[str]:
    if tally.percent is None:
        bar = f"{'-':>{_BAR_CELLS + 5}}"
    else:
        bar = f"{'█' * (tally.percent * _BAR_CELLS // 100):░<{_BAR_CELLS}} {tally.percent:3}%"
    counts = (tally.bound, tally.drafts, tally.gaps, tally.excused)
    return [bar, *(f"{count:>{len(heading)},}" for count, heading in zip(counts, _HEADINGS[3:], strict=False))]


def _summary(tally: Tally) -> str:
    total = counted(tally.bound + tally.drafts + tally.gaps, "control")
    bound = "No controls to bind" if tally.percent is None else f"Bound {tally.bound:,} of {total} ({tally.percent}%)"
    return f"{bound}; {tally.excused:,} more excused." if tally.excused else f"{bound}."

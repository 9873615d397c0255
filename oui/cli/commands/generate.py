"""`oui generate`."""

from collections.abc import Callable
from functools import partial
from typing import Literal

import click

from oui.cli.console import counted
from oui.cli.options import cache_option, config_option, diagnostic_format_options, dry_run_option
from oui.cli.progress import progress_line
from oui.cli.reporting import Report, cannot_run, show
from oui.cli.usage import BadUsage
from oui.diagnostics import CannotRun, has_errors, in_order
from oui.output.folder import sync_output
from oui.pages.model import Tier2
from oui.pipeline import Progress, Run, Session, generate_from
from oui.result import Result, Stats

Mode = Literal["write", "check", "dry-run"]

BLANK: dict[str, object] = {
    "buildId": None,
    "written": [],
    "removed": [],
    "stale": [],
    "stats": Stats(),
    "tier2": Tier2(),
}


@click.command("generate")
@click.option("--check", is_flag=True, help="Write nothing, and fail if the output is stale.")
@dry_run_option
@click.option("--watch", is_flag=True, help="Run again whenever a file that was read changes.")
@config_option
@diagnostic_format_options
@cache_option
def command(check: bool, dry_run: bool, watch: bool, config_path: str, format: str, cache: bool) -> int:
    """Read the app, and write its manifest, knowledge and bound modules into the config's `out` folder.

    With any error the manifest and the knowledge stay as they were.
    """
    mode: Mode = "check" if check else "dry-run" if dry_run else "write"

    def reported(generate: Callable[[Progress], Run]) -> tuple[Report, Run | None]:
        try:
            with progress_line() as progress:
                run = generate(progress)
        except CannotRun as error:
            return cannot_run(error, config_path, BLANK), None
        return _synced(run, mode), run

    if not watch:
        return show(reported(lambda progress: generate_from(config_path, cache=cache, progress=progress))[0], format)
    if format == "sarif":
        raise BadUsage("A SARIF log describes one run, so `--watch` cannot print one.", "Use `--json`.")
    from oui.cli.watch import keep_running

    session = Session(config_path, cache=cache)
    return keep_running(
        lambda edited: reported(partial(session.generate, edited=edited)), session.save, config_path, format, BLANK
    )


def _synced(run: Run, mode: Mode) -> Report:
    config, result = run.config, run.result
    mapping_failed = result.stats.bound_modules < len(config.mappings)
    outcome = sync_output(
        config.root, config.out, result.contents, complete=result.ok, check=mode != "write", keep_orphans=mapping_failed
    )
    written, removed, problems = outcome.written, outcome.removed, outcome.diagnostics
    if mode == "dry-run":
        problems = tuple(each for each in problems if each.code != "stale-output")
        written = tuple(path for path in outcome.stale if path in result.contents)
        removed = tuple(path for path in outcome.stale if path not in result.contents)
    diagnostics = in_order((*result.diagnostics, *problems))
    ok = not has_errors(diagnostics)
    wrote, deleted = ("Would write", "Would remove") if mode == "dry-run" else ("Wrote", "Removed")
    return Report(
        root=config.root,
        diagnostics=diagnostics,
        fields={
            "buildId": result.build_id if ok else None,
            "written": written,
            "removed": removed,
            "stale": outcome.stale,
            "stats": result.stats,
            "tier2": result.tier2,
            **({"dryRun": True} if mode == "dry-run" else {}),
        },
        lines=(*(f"{wrote} {path}" for path in written), *(f"{deleted} {path}" for path in removed)),
        summary=_success(result, mode, bool(written or removed)) if ok else "Run `oui explain CODE` for an example.",
    )


def _success(result: Result, mode: Mode, changed: bool) -> str:
    stats = result.stats
    extras = ((stats.rooms, "room"), (stats.bound_modules, "bound module"))
    counts = [counted(stats.pages, "page"), counted(stats.actions, "action")]
    counts += [counted(number, noun) for number, noun in extras if number]
    left = "1 page or frame is" if stats.unbound_pages == 1 else f"{stats.unbound_pages:,} pages and frames are"
    unbound = f" {left} still in `unbound`." if stats.unbound_pages else ""
    state = "Up to date" if not changed else "Would generate" if mode == "dry-run" else "Generated"
    return f"{state}: {', '.join(counts)}.{unbound} Build {result.build_id}."

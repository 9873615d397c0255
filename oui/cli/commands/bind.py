"""`oui bind`."""

import re
from collections.abc import Iterator
from difflib import unified_diff

import click

from oui.cli.console import as_text, counted, painted, plain, wants_color, write
from oui.cli.options import cache_option, config_option, json_option
from oui.cli.progress import progress_line
from oui.cli.reporting import Report, cannot_run, show
from oui.cli.usage import BadUsage, not_one_of
from oui.diagnostics import CannotRun, Place
from oui.drafting.records import Change, Plan
from oui.drafting.writing import write_changes
from oui.inputs.config import load_config

BLANK: dict[str, object] = {key: [] for key in ("changes", "written", "moved", "drafts", "skipped", "enforced")}

_TONES = {"+": "green", "-": "red", "@": "cyan"}


@click.command("bind")
@click.argument("pages", metavar="[PAGE]...", nargs=-1)
@click.option("--write", "writes", is_flag=True, help="Change the files, in place of showing a diff.")
@click.option("--dry-run", is_flag=True, help="Only show the diff, as is the default.")
@config_option
@json_option
@cache_option
def command(pages: tuple[str, ...], writes: bool, dry_run: bool, config_path: str, format: str, cache: bool) -> int:
    """Move mapped imports to their bound modules, and put a draft `agent` on each unbound control.

    PAGE is the name of a page or a frame, or a route; with none, the whole app is done. A draft never reaches the
    assistant until a person rewrites its description.
    """
    from oui.drafting.planning import NoSuchPage, plan_edits

    if writes and dry_run:
        raise BadUsage("`--dry-run` contradicts `--write`.", "Leave one of them out.")
    try:
        config = load_config(config_path)
        with progress_line():
            plan = plan_edits(config, pages, cache=cache)
    except CannotRun as error:
        return show(cannot_run(error, config_path, BLANK), format)
    except NoSuchPage as error:
        raise not_one_of("page", error.name, error.known, otherwise="Run `oui report` to list the pages.") from None
    written, failures = write_changes(plan.changes) if writes else ([], [])
    if format == "text" and not writes:
        write(as_text(_shown_diff(plan, wants_color())))
    report = Report(
        root=config.root,
        diagnostics=(*plan.diagnostics, *failures),
        fields={**_fields(plan), "written": written} if format == "json" else {},
        lines=tuple(_lines(plan, written, writes and not failures)),
        summary=f"Wrote {len(written):,} of {counted(len(plan.changes), 'file')}."
        if failures
        else _summary(plan, writes),
    )
    return show(report, format)


def _diff(change: Change) -> Iterator[str]:
    """With the file's own line endings, so that `git apply` takes it."""
    before, after = [re.findall(r"[^\n]*\n|[^\n]+", each.decode()) for each in (change.before, change.after)]
    for line in unified_diff(before, after, f"a/{change.file}", f"b/{change.file}"):
        yield from [line] if line.endswith("\n") else [f"{line}\n", "\\ No newline at end of file\n"]


def _shown_diff(plan: Plan, color: bool) -> Iterator[str]:
    for change in plan.changes:
        for line in _diff(change):
            text = "\t".join(map(plain, line.rstrip("\r\n").split("\t")))
            yield painted(text, _TONES[line[0]], color) if line[0] in _TONES else text
        yield ""


def _at(place: Place) -> dict[str, object]:
    return {"file": place.file, "line": place.line or None, "column": place.column or None}


def _fields(plan: Plan) -> dict[str, object]:
    return {
        "changes": [{"file": each.file, "diff": "".join(_diff(each))} for each in plan.changes],
        "moved": [{**_at(each.place), "names": each.names, "to": each.to} for each in plan.moved],
        "drafts": [
            {**_at(each.place), "id": each.id, "title": each.title, "item": each.item, "pages": each.pages}
            for each in plan.drafts
        ],
        "skipped": [{**_at(each.place), "code": each.code, "reason": each.reason} for each in plan.skipped],
        "enforced": plan.enforced,
    }


def _lines(plan: Plan, written: list[str], is_done: bool) -> Iterator[str]:
    for each in plan.skipped:
        place = ":".join([str(part) for part in _at(each.place).values() if part])
        yield f"{place}: skipped[{each.code}] {each.reason}"
    yield from (f"Wrote {file}" for file in written)
    if plan.enforced:
        yield f"{'Dropped' if is_done else 'Would drop'} from `unbound`: {', '.join(plan.enforced)}"
    if plan.failing:
        yield f"Not in `unbound`, so `oui generate` fails until their drafts are finished: {', '.join(plan.failing)}"


def _summary(plan: Plan, writes: bool) -> str:
    skipped = f" Skipped {len(plan.skipped):,}." if plan.skipped else ""
    if not plan.changes:
        return f"Nothing to change.{skipped}"
    imports = counted(sum(len(each.names) for each in plan.moved), "import")
    drafts, files = counted(len(plan.drafts), "binding"), counted(len(plan.changes), "file")
    if not writes:
        return f"Would move {imports} and draft {drafts} in {files}.{skipped} Run again with `--write`."
    then = "Finish each `TODO(oui)`, and run `oui generate`." if plan.drafts else "Run `oui generate`."
    return f"Moved {imports} and drafted {drafts} in {files}.{skipped} {then}"

"""`oui diff`."""

import re
from collections.abc import Iterator

import click

from oui.cli import exits
from oui.cli.console import counted, painted, plain, print_json, print_lines, wants_color
from oui.cli.manifests import Manifests, Side
from oui.cli.options import OneOf, config_option, format_options
from oui.cli.reporting import cannot_run, show
from oui.diagnostics import CannotRun
from oui.output.changes import Change, compare_manifests

BLANK: dict[str, object] = {"old": None, "new": None, "changes": []}

# A name in backticks is safe as it is. Anywhere else, punctuation could start a link, HTML or a mention.
_MARKUP = re.compile(r"(`[\w.:/@*~^-]+`)|[\\`*_\[\]<>|~&#$@]")


@click.command("diff")
@click.argument("old_name", metavar="[OLD", default="HEAD")
@click.argument("new_name", metavar="[NEW]]", required=False)
@click.option("--fail-on", type=OneOf("level", "breaking", "any"), help="Exit 1 if there is such a change.")
@config_option
@format_options("markdown")
def command(old_name: str, new_name: str | None, fail_on: str | None, config_path: str, format: str) -> int:
    """Say what changed for the assistant between two manifests, dropped approvals first.

    OLD and NEW are each a manifest file, a git revision or REVISION:PATH. OLD defaults to HEAD, and NEW to the manifest
    in the config's `out` folder.
    """
    manifests = Manifests(config_path)
    try:
        old = manifests.named(old_name)
        new = manifests.current() if new_name is None else manifests.named(new_name)
    except CannotRun as error:
        return show(cannot_run(error, config_path, BLANK), "json" if format == "json" else "text")
    changes = compare_manifests(old.manifest, new.manifest)
    refused = any(fail_on == "any" or (fail_on == "breaking" and each.breaking) for each in changes)
    if format == "json":
        listed = [
            {"kind": each.kind, "action": each.action, "message": each.sentence, "breaking": each.breaking}
            for each in changes
        ]
        print_json(
            {"ok": not refused, "old": _as_data(old), "new": _as_data(new), "changes": listed, "diagnostics": []}
        )
    else:
        print_lines((_markdown if format == "markdown" else _text)(changes, _summary(changes, old, new)))
    return exits.FAILED if refused else exits.OK


def _as_data(side: Side) -> dict[str, object]:
    return {"name": side.name, "buildId": side.manifest.get("buildId") if side.manifest else None}


def _summary(changes: list[Change], old: Side, new: Side) -> str:
    before, after = (f"`{side.name}`" + ("" if side.manifest else " (which has no manifest)") for side in (old, new))
    if not changes:
        return f"No changes from {before} to {after}."
    breaking = sum(each.breaking for each in changes)
    return f"{counted(len(changes), 'change')} from {before} to {after}, {breaking or 'none'} breaking."


def _text(changes: list[Change], summary: str) -> Iterator[str]:
    color = wants_color()
    for each in changes:
        level, tone = ("breaking", "red") if each.breaking else ("change", "blue")
        yield f"{painted(f'{level}[{each.kind}]', tone, color)} {plain(each.sentence)}"
    yield plain(summary)


def _markdown(changes: list[Change], summary: str) -> Iterator[str]:
    yield from ("### What the assistant may do", "", _escaped(summary))
    groups: dict[str, list[str]] = {}
    for each in changes:
        title = "Approvals dropped" if each.kind == "approval-dropped" else "Breaking" if each.breaking else "Other"
        groups.setdefault(title, []).append(f"- {_escaped(each.sentence)}")
    for title, items in groups.items():
        yield from ("", f"#### {title}", "", *items)


def _escaped(sentence: str) -> str:
    # GitHub finds mentions after it has removed backslashes.
    return _MARKUP.sub(lambda found: found[1] or ("@&#8203;" if found[0] == "@" else f"\\{found[0]}"), plain(sentence))

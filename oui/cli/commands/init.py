"""`oui init`."""

from collections.abc import Iterator
from typing import Any

import click

from oui.adoption.planning import plan_setup
from oui.adoption.records import Choice, Plan, Undecided, Wishes
from oui.adoption.writing import create_files
from oui.cli.console import table
from oui.cli.options import config_option, dry_run_option, json_option
from oui.cli.progress import progress_line
from oui.cli.reporting import Report, cannot_run, show
from oui.cli.usage import BadUsage
from oui.diagnostics import CannotRun, has_errors

BLANK: dict[str, object] = {"config": None, "choices": [], "written": [], "kept": [], "next": []}

_WIDEST_LIST = 48


@click.command("init")
@click.option("--tsconfig", metavar="PATH", help="The tsconfig or jsconfig that the app compiles with.")
@click.option("--routes", metavar="PATH", help="The file that holds the routes, or a file-based router's folder.")
@click.option("--route-wrapper", "route_wrappers", metavar="NAME", multiple=True, help="A component to look through.")
@click.option("--design-system", "design_systems", metavar="PACKAGE", multiple=True, help="A package with a table.")
@click.option("--api-spec", metavar="PATH", help="The OpenAPI 3 document, as a file or a module path.")
@click.option("--messages", metavar="PATH", multiple=True, help="A message catalog, or a folder of them.")
@click.option("--locale", metavar="CODE", help="The language of the catalogs to look for.  [default: en]")
@click.option("--starter", "starters", metavar="NAME", multiple=True, help="antd, mantine, mui, radix or shadcn.")
@click.option("--shadcn-alias", metavar="ALIAS", help="How the app imports shadcn's folder, as in @/components/ui.")
@click.option("--out", metavar="FOLDER", help="Where `oui generate` is to write.")
@dry_run_option
@config_option
@json_option
def command(dry_run: bool, config_path: str, format: str, **wishes: Any) -> int:
    """Look at the app and write its first config, with starter mappings, so that `oui generate` passes.

    No file is overwritten. Whatever no option gives is looked for. Paths start from the config's folder. Repeat an
    option to give a list, and give it `none` to leave an optional setting empty.
    """
    try:
        with progress_line() as progress:
            plan = plan_setup(config_path, Wishes(**wishes), progress)
    except Undecided as error:
        raise BadUsage(error.message, error.fix) from None
    except CannotRun as error:
        return show(cannot_run(error, config_path, BLANK), format)
    if not dry_run and (failure := create_files(plan)):
        return show(Report(root=plan.root, diagnostics=(failure,), fields=BLANK), format)
    steps = list(_next_steps(plan, config_path, dry_run))
    fields = {"config": plan.settings, "choices": plan.choices, "written": list(plan.files), "kept": plan.kept}
    report = Report(
        root=plan.root,
        diagnostics=plan.diagnostics,
        fields={**fields, "next": steps, **({"dryRun": True} if dry_run else {})},
        lines=tuple(_lines(plan, steps, dry_run)),
        summary=f"`oui generate` {'would' if dry_run else 'will'} "
        + ("fail until that is fixed." if has_errors(plan.diagnostics) else "pass."),
    )
    return show(report, format)


def _next_steps(plan: Plan, config_path: str, dry_run: bool) -> Iterator[str]:
    option = "" if config_path == "oui.config.json" else f" --config {config_path}"
    if dry_run:
        yield "Run this again without `--dry-run`."
    if has_errors(plan.diagnostics):
        yield (
            "Fix each error as its `fix` says. If that brings more pages or controls to light, "
            f"delete {config_path} and run `oui init{option}` again, to list them in `unbound`."
        )
    yield f"Run `oui generate{option}`, and commit what both commands wrote."
    has_controls = "mappings" in plan.settings or plan.settings["designSystem"]
    if "unbound" in plan.settings and not has_controls:
        yield "Describe the controls in a mapping or a control table, and list it in the config."
    if "unbound" in plan.settings:
        yield "Install the runtime, `@ouispec/bindings`, if the app lacks it."
        yield f"Run `oui bind{option} PAGE` to draft a page's bindings, and `oui report{option}` for what is left."


def _lines(plan: Plan, steps: list[str], dry_run: bool) -> Iterator[str]:
    rows = table((each.setting, _values(each), each.why) for each in plan.choices)
    for choice, row in zip(plan.choices, rows, strict=True):
        yield row
        yield from (f"  note: {note}" for note in choice.notes)
    yield ""
    yield from (f"{'Would write' if dry_run else 'Wrote'} {path}" for path in plan.files)
    yield from (f"Kept {path}, which was there already" for path in plan.kept)
    yield from ("", "Next:", *(f"  {number}. {step}" for number, step in enumerate(steps, 1)), "")


def _values(choice: Choice) -> str:
    listed = ", ".join(choice.values) or "(none)"
    is_long = len(choice.values) > 1 and len(listed) > _WIDEST_LIST
    return f"{choice.values[0]} and {len(choice.values) - 1} more" if is_long else listed

"""The benchmark's command line."""

import re
from pathlib import Path

import click

from benchmarks.apps.generated import VARIANTS, Recipe, write_app
from benchmarks.apps.plan import SMALLEST_APP
from benchmarks.places import NODE_MODULES
from benchmarks.processes import Failed
from benchmarks.table import COMPARISONS, FAILED, HEADER, ROWS, table_lines

DEFAULT_APPS = ("50", "500", "5000", "mapped:500", "catalogs:500")

_RECIPE = re.compile(r"(?:([a-z-]+):)?(\d+)")
_seed_option = click.option("--seed", default=1, show_default=True, help="Seed of the generated apps.")


@click.group(epilog=f"A generated app is FILES or VARIANT:FILES. The variants are {', '.join(VARIANTS)}.")
def main() -> None:
    """Time oui beside the TypeScript checker and knip."""
    if not NODE_MODULES.is_dir():
        raise click.ClickException("The npm packages are missing. Run: npm ci --prefix tests/npm")


@main.command()
@click.argument("apps", nargs=-1)
@click.option("--rows", help=f"Rows to measure, with commas between: {', '.join(ROWS)}.")
@click.option("--runs", default=5, type=click.IntRange(min=1), show_default=True, help="Runs behind each median.")
@click.option(
    "--scaling-from",
    default=5000,
    type=click.IntRange(min=SMALLEST_APP),
    show_default=True,
    help="The scaling rows compare an app of this many files with one ten times its size.",
)
@_seed_option
def table(apps: tuple[str, ...], rows: str | None, runs: int, scaling_from: int, seed: int) -> None:
    """Print the table as Markdown.

    Each of APPS is a generated app (500, mapped:500), or a real app's folder or config, which is timed in a copy.
    With APPS, only the rows about them are measured by default; without, everything is.
    """
    chosen = rows.split(",") if rows else list(COMPARISONS if apps else ROWS)
    if unknown := [row for row in chosen if row not in ROWS]:
        raise click.UsageError(f"There is no row {unknown[0]!r}. Choose from: {', '.join(ROWS)}.")
    sources = [_recipe(app, seed) or _config(app) for app in apps or DEFAULT_APPS]
    try:
        lines = list(table_lines(sources, chosen, runs, scaling_from))
    except Failed as failure:
        raise click.ClickException(str(failure)) from failure
    click.echo("\n".join([HEADER, *map(str, lines)]))
    if any(line.figure == FAILED for line in lines):
        raise click.ClickException("Some rows could not be measured; the causes are above the table.")


@main.command()
@click.argument("app")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@_seed_option
def write(app: str, folder: Path, seed: int) -> None:
    """Write the generated APP (500, deep:50) into FOLDER, and print the path of its config."""
    recipe = _recipe(app, seed)
    if recipe is None:
        raise click.UsageError(f"{app!r} is no generated app. Give FILES or VARIANT:FILES.")
    if folder.exists() and any(folder.iterdir()):
        raise click.UsageError(f"{folder} is not empty. Give a new folder.")
    click.echo(write_app(recipe, folder))


def _recipe(text: str, seed: int) -> Recipe | None:
    match = _RECIPE.fullmatch(text)
    if match is None:
        return None
    recipe = Recipe(int(match[2]), match[1] or "plain", seed)
    if recipe.variant not in VARIANTS:
        raise click.UsageError(f"There is no variant {recipe.variant!r}. Choose from: {', '.join(VARIANTS)}.")
    if recipe.files < SMALLEST_APP:
        raise click.UsageError(f"A generated app has at least {SMALLEST_APP} files.")
    return recipe


def _config(text: str) -> Path:
    path = Path(text).resolve()
    config = path / "oui.config.json" if path.is_dir() else path
    if not config.is_file():
        raise click.UsageError(f"{config} does not exist. Give a config, or a folder with an oui.config.json.")
    return config


if __name__ == "__main__":
    main(prog_name="python -m benchmarks")

"""The rows of the table: what each compares, and the target it is held to."""

import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec import Struct

from benchmarks.apps.generated import Recipe
from benchmarks.measures import Medians, take
from benchmarks.subject import Subject

HEADER = "| App | Work | oui | Against | Ratio | Target | Met |\n|---|---|--:|--:|--:|---|---|"
FAILED = "failed"
SCALING_LIMIT = 12


class Comparison(Struct, frozen=True):
    """A row for each app: how many times smaller `measure` is than `against`."""

    work: str
    measure: str
    against: str = "baseline"


class Timing(Struct, frozen=True):
    """A row with an app of its own, and nothing to compare with."""

    work: str
    measure: str
    recipe: Recipe
    limit_seconds: float | None = None


class Line(Struct, frozen=True):
    app: str
    work: str
    figure: str
    against: str = ""
    ratio: str = ""
    target: str = ""
    met: bool | None = None

    def __str__(self) -> str:
        met = {True: "yes", False: "**no**", None: ""}[self.met]
        return f"| {' | '.join([self.app, self.work, self.figure, self.against, self.ratio, self.target, met])} |"


COMPARISONS = {
    "cold": Comparison("Cold", "cold"),
    "knip": Comparison("Cold, against knip", "cold", "knip"),
    "rerun": Comparison("Rerun, nothing changed", "rerun"),
    "check": Comparison("`--check`, nothing changed", "check"),
    "edit": Comparison("Rerun, one file changed", "edit"),
    "watch": Comparison("`--watch`, save to fresh output", "watch"),
    "api": Comparison("Python API, cold", "api"),
    "routes": Comparison("`oui routes`, cold", "routes"),
    "memory": Comparison("Peak memory, cold", "memory", "baseline memory"),
}
TIMINGS = {
    "help": Timing("`oui --help`", "help", Recipe(50)),
    "validate": Timing("`oui validate` on the config", "validate", Recipe(50)),
    "big-api": Timing("Cold, with a 13 MB OpenAPI document", "cold", Recipe(50, "big-api")),
    "diagnostics": Timing("Cold, reporting 5,000 diagnostics", "cold", Recipe(50, "diagnostics")),
    "deep": Timing("Cold, 30 levels that each render the next twice", "cold", Recipe(50, "deep"), limit_seconds=1),
}
ROWS = (*COMPARISONS, "scaling", *TIMINGS)


def table_lines(apps: Iterable[Recipe | Path], rows: list[str], runs: int, scaling_from: int) -> Iterator[Line]:
    if compared := [row for row in COMPARISONS if row in rows]:
        for app in apps:
            yield from _compare(app, compared, runs)
    if "scaling" in rows:
        yield from _scaling(scaling_from, runs)
    yield from (_time(timing, runs) for row, timing in TIMINGS.items() if row in rows)


def target_ratio(row: str, app: Recipe | Path) -> int | None:
    """How many times smaller than what it is compared with a row's figure should be."""
    small = isinstance(app, Recipe) and app.files < 100
    variant = app.variant if isinstance(app, Recipe) else None
    targets = {"rerun": 20, "check": 20, "edit": 10, "watch": None if small else 30}
    if variant == "catalogs":
        # Vite runs the app's code every time, so its rows stand apart, with no target.
        return None
    if variant == "mapped":
        return (targets | {"cold": 1}).get(row)
    return (targets | {"cold": 10 if small else 5, "knip": None if small else 1, "memory": 3}).get(row)


def _compare(app: Recipe | Path, rows: list[str], runs: int) -> Iterator[Line]:
    names = [name for row in rows for name in (COMPARISONS[row].against, COMPARISONS[row].measure)]
    [(label, medians)] = _measure([app], names, runs)
    for row in rows:
        work, measure, against = COMPARISONS[row].work, COMPARISONS[row].measure, COMPARISONS[row].against
        if measure not in medians or against not in medians:
            yield Line(label, work, FAILED)
            continue
        ratio, target = medians[against] / medians[measure], target_ratio(row, app)
        figures = (_figure(medians, measure), _figure(medians, against), f"{ratio:.1f}x")
        if target is None:
            yield Line(label, work, *figures)
        else:
            yield Line(label, work, *figures, f"at least {target}x", ratio >= target)


def _scaling(files: int, runs: int) -> Iterator[Line]:
    (small_label, small), (label, large) = _measure([Recipe(files), Recipe(files * 10)], ["cold", "memory"], runs)
    for measure in ("cold", "memory"):
        work = f"{COMPARISONS[measure].work}, against {small_label}"
        if measure not in small or measure not in large:
            yield Line(label, work, FAILED)
            continue
        growth = large[measure] / small[measure]
        figures = (_figure(large, measure), _figure(small, measure), f"{growth:.1f}x")
        yield Line(label, work, *figures, f"at most {SCALING_LIMIT}x", growth <= SCALING_LIMIT)


def _time(timing: Timing, runs: int) -> Line:
    [(label, medians)] = _measure([timing.recipe], [timing.measure], runs)
    if timing.measure not in medians:
        return Line(label, timing.work, FAILED)
    figure, limit = _figure(medians, timing.measure), timing.limit_seconds
    if limit is None:
        return Line(label, timing.work, figure)
    return Line(label, timing.work, figure, target=f"under {limit:g} s", met=medians[timing.measure] < limit)


def _measure(apps: list[Recipe | Path], names: list[str], runs: int) -> list[tuple[str, Medians]]:
    with tempfile.TemporaryDirectory(prefix="oui-benchmark-") as scratch:
        subjects = [Subject(app, Path(scratch, str(index))) for index, app in enumerate(apps)]
        return list(zip((subject.label for subject in subjects), take(subjects, names, runs), strict=True))


def _figure(medians: Medians, measure: str) -> str:
    return f"{medians[measure] / 2**20:,.0f} MiB" if "memory" in measure else f"{medians[measure]:.3f} s"

"""Takes the measurements of one or more apps, interleaved, and gives their medians."""

import sys
from collections.abc import Callable, Iterable
from statistics import median

from benchmarks.processes import Command, Failed, peak_bytes, seconds
from benchmarks.subject import Subject
from benchmarks.watching import seconds_from_save

Medians = dict[str, float]


def _cold(subject: Subject, command: Command, measure: Callable[[Command], float] = seconds) -> float:
    subject.forget()
    return measure(command)


def _warm(subject: Subject, command: Command) -> float:
    seconds(subject.generate())
    return seconds(command)


def _after_edit(subject: Subject) -> float:
    seconds(subject.generate())
    subject.edit()
    return seconds(subject.generate())


def _watching(subject: Subject) -> float:
    seconds(subject.generate())
    return seconds_from_save(subject)


# Each one brings the app into the state it needs, so any of them can be taken alone.
MEASURES: dict[str, Callable[[Subject], float]] = {
    "baseline": lambda app: seconds(app.baseline()),
    "baseline memory": lambda app: peak_bytes(app.baseline()),
    "knip": lambda app: seconds(app.knip()),
    "cold": lambda app: _cold(app, app.generate()),
    "memory": lambda app: _cold(app, app.generate(), peak_bytes),
    "rerun": lambda app: _warm(app, app.generate()),
    "check": lambda app: _warm(app, app.generate("--check")),
    "edit": _after_edit,
    "watch": _watching,
    "api": lambda app: _cold(app, app.python_api()),
    "routes": lambda app: _cold(app, app.oui("routes", "--config", app.config.name)),
    "validate": lambda app: _cold(app, app.oui("validate", app.config.name)),
    "help": lambda app: seconds(app.oui("--help")),
}


def take(subjects: list[Subject], names: Iterable[str], runs: int) -> list[Medians]:
    """Each round takes every measure once, so a busy spell slows them alike. One that fails is left out."""
    wanted = list(dict.fromkeys(names))
    samples: list[dict[str, list[float]]] = [{name: [] for name in wanted} for _ in subjects]
    for subject in subjects:
        # Untimed: it fills the system's file cache, and writes the bound modules that the baseline imports.
        seconds(subject.generate())
    for round_number in range(1, runs + 1):
        for subject, taken in zip(subjects, samples, strict=True):
            print(f"{subject.label}: round {round_number} of {runs}", file=sys.stderr)
            for name in list(taken):
                try:
                    taken[name].append(MEASURES[name](subject))
                except Failed as failure:
                    print(f"{subject.label}: {name} failed: {failure}", file=sys.stderr)
                    del taken[name]
    return [{name: median(values) for name, values in taken.items()} for taken in samples]

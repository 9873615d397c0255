"""The controls that are not actions, each once however many pages render it."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import structs

from oui.coverage.model import Excuse, Finding
from oui.coverage.spots import Spots
from oui.diagnostics import Place
from oui.pages.findings import GAPS, Excused, Problem
from oui.pages.model import Screen
from oui.pages.screens import Surveyed
from oui.values.model import Site
from oui.values.program import Program

DRAFT = "draft-binding"

_UNCOVERED = GAPS | {"binding-invalid", "binding-unreadable", "effect-invalid"}
"""A control whose binding is at fault gives no action, so it is as far out of reach as one that has none."""

# These are about a whole element, however they are worded. Any other may be about a slot, which its message names.
_PER_ELEMENT = frozenset({"raw-element", "foreign-control", "direct-import", "entries-unreadable"})

Shown = Iterable[tuple[Surveyed, Screen]]


class _Gap(NamedTuple):
    problem: Problem
    screens: dict[str, Screen]


def gaps_of(shown: Shown, program: Program, spots: Spots) -> tuple[Finding, ...]:
    found: dict[tuple[Site, str, str], _Gap] = {}
    for surveyed, screen in shown:
        for problem in surveyed.survey.problems:
            if problem.code in _UNCOVERED:
                key = (_control_site(problem), problem.code, "" if problem.code in _PER_ELEMENT else problem.message)
                found.setdefault(key, _Gap(problem, {})).screens[screen.id] = screen
    placed = sorted(
        [((program.place(site), code, slot), gap) for (site, code, slot), gap in found.items()], key=lambda row: row[0]
    )
    return tuple([_finding(place, gap, program, spots) for (place, _, _), gap in placed])


def _control_site(problem: Problem) -> Site:
    """One wrong import is one error, but keeps each of its uses from the assistant."""
    return problem.element.site if problem.code == "direct-import" and problem.element else problem.site


def _finding(place: Place, gap: _Gap, program: Program, spots: Spots) -> Finding:
    problem, message = gap.problem, gap.problem.message
    if _control_site(problem) != problem.site:
        imported = program.place(problem.site)
        where = f"line {imported.line}" if imported.file == place.file else f"{imported.file}:{imported.line}"
        message = f"This mapped control is imported straight from its package, at {where}."
    is_tolerated = problem.code in GAPS and all(screen.unbound for screen in gap.screens.values())
    return Finding(
        **structs.asdict(spots.at(place)),
        code=problem.code,
        severity=None if is_tolerated else "error",
        message=message,
        fix=problem.fix,
        on=tuple(gap.screens),
    )


def excuses_of(shown: Shown, program: Program, spots: Spots) -> tuple[Excuse, ...]:
    reasons: dict[Site, set[str]] = {}
    on: dict[Site, dict[str, None]] = {}
    for surveyed, screen in shown:
        for each in surveyed.survey.others:
            if isinstance(each, Excused):
                reasons.setdefault(each.site, set()).add(each.reason)
                on.setdefault(each.site, {})[screen.id] = None
    return tuple(
        Excuse(**structs.asdict(spots.at(place)), reason=" / ".join(sorted(reasons[site])), on=tuple(on[site]))
        for place, site in sorted([(program.place(site), site) for site in reasons], key=lambda row: row[0])
    )

"""Which problems of a screen are errors, and whether `unbound` is true to the app."""

from collections.abc import Collection

from oui.diagnostics import severity_of
from oui.inputs.records import Config
from oui.pages.actions import Declared
from oui.pages.findings import GAPS, Offered, Problem
from oui.pages.reports import Reports, suggest
from oui.pages.screens import Surveyed
from oui.values.model import Site


def _reported(screen: Surveyed) -> list[Problem]:
    problems = screen.survey.problems
    return problems if screen.is_enforced else [each for each in problems if each.code not in GAPS]


def report_problems(screen: Surveyed, is_partly_unread: bool, reports: Reports) -> None:
    for each in _reported(screen):
        # A form's submit button may be in the part that was not read.
        if each.form is None or not is_partly_unread:
            reports.add(each.code, each.site, each.message, each.fix, (screen.name,), _subject(each))


def _subject(problem: Problem) -> str | None:
    """A gap that is read with different props, and so worded differently, is still one. Each slot has its own."""
    if problem.code not in GAPS:
        return None
    return problem.part if isinstance(problem.part, str) else ""


def report_unused(screen: Surveyed, declared: Declared, reports: Reports) -> None:
    offered: dict[Site, set[str]] = {}
    for offer in screen.found(Offered):
        if not declared.is_at(offer.id, offer.site):
            offered.setdefault(offer.site, set()).add(offer.id)
    if not offered:
        return
    errors = [each for each in _reported(screen) if severity_of(each.code) == "error"]
    sites_at_fault = {each.site for each in errors}
    swallowed = {name for each in errors for name in each.swallows}
    as_offered = {(offer.site, offer.id) for offer in screen.found(Offered)}
    for site in offered.keys() - sites_at_fault:
        # A wrapper may use a binding only to build other ids on its own.
        built = [name for name in declared.ids_at(site) if (site, name) not in as_offered]
        for name in offered[site] - swallowed:
            if not any(name in each for each in built):
                message = f"The binding `{name}` reaches no control or display."
                fix = "Put it on a control of a design system or a mapping, or have this component pass `agent` to one."
                reports.add("binding-unused", site, message, fix, (screen.name,))


def check_unbound_list(
    screens: list[Surveyed], unread: Collection[Surveyed], config: Config, reports: Reports, routes_known: bool
) -> None:
    by_name = {screen.name: screen for screen in screens if not screen.leaves_no_trace or screen in unread}
    for position, name in enumerate(config.unbound):
        screen = by_name.get(name)
        if screen is None and routes_known:
            message, fix = f"`{name}` in `unbound` is no page or frame.", _name_meant(name, by_name)
        elif screen is not None and screen.outside is None and screen not in unread and not screen.survey.gaps:
            message, fix = f"`{name}` has nothing left to bind.", "Remove it from `unbound`, so that it stays bound."
        else:
            continue
        reports.add_setting("unbound-list", ("unbound", position), message, fix)


def _name_meant(name: str, names: Collection[str]) -> str:
    if apart := [f"`{each}`" for each in names if each.startswith(f"{name}@")]:
        return f"Did you mean {' or '.join(apart)}?"
    return suggest(name, names, "Remove it from `unbound`.")

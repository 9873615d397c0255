"""Which problems of a screen are errors, and whether `unbound` and `outside` are true to the app."""

from oui.diagnostics import did_you_mean
from oui.inputs.records import Config
from oui.pages.actions import Declared
from oui.pages.findings import GAPS, Offered
from oui.pages.reports import Reports
from oui.pages.screens import Surveyed, is_on
from oui.values.model import Site


def report_problems(screen: Surveyed, config: Config, reports: Reports) -> None:
    is_enforced = screen.outside is None and screen.name not in config.unbound
    for each in screen.survey.problems:
        if is_enforced or each.code not in GAPS:
            reports.add(each.code, each.site, each.message, each.fix, (screen.name,))


def report_unused(screens: list[Surveyed], declared: Declared, config: Config, reports: Reports) -> None:
    """A binding is used if its id, or one built from it, is declared at its site."""
    offers = [(screen, each) for screen in screens for each in screen.survey.others if isinstance(each, Offered)]
    if not offers:
        return
    at_site: dict[Site, list[str]] = {}
    for name in declared.screens:
        for site in declared.sites(name):
            at_site.setdefault(site, []).append(name)
    errors = [
        each
        for screen in screens
        for each in screen.survey.problems
        if each.code != "uncontrolled"
        and (each.code not in GAPS or (screen.outside is None and screen.name not in config.unbound))
    ]
    at_fault, swallowed = {each.site for each in errors}, {name for each in errors for name in each.swallows}
    for screen, offer in offers:
        is_used = any(offer.id in name for name in at_site.get(offer.site, ()))
        if not is_used and offer.site not in at_fault and offer.id not in swallowed:
            message = f"The binding `{offer.id}` reaches no control or display."
            fix = "Put it on a control of a design system or a mapping, or have this component pass `agent` on to one."
            reports.add("binding-unused", offer.site, message, fix, (screen.name,))


def check_unbound_list(
    screens: list[Surveyed], config: Config, reports: Reports, routes_known: bool, gaps_known: bool
) -> None:
    by_name = {screen.name: screen for screen in screens if not screen.leaves_no_trace}
    for position, name in enumerate(config.unbound):
        screen = by_name.get(name)
        if screen is None and routes_known and gaps_known:
            apart = [each for each in by_name if each.startswith(f"{name}@")]
            close = ", ".join(apart) or did_you_mean(name, by_name)
            fix = f"Did you mean `{close}`?" if close else "Remove it from `unbound`."
            reports.add_setting(
                "unbound-list", ("unbound", position), f"`{name}` in `unbound` is no page or frame.", fix
            )
        elif screen is not None and screen.outside is None and not screen.survey.gaps and gaps_known:
            fix = "Remove it from `unbound`, so that it stays bound."
            reports.add_setting("unbound-list", ("unbound", position), f"`{name}` has nothing left to bind.", fix)


def check_outside(
    screens: list[Surveyed], declared: Declared, config: Config, reports: Reports, routes_known: bool
) -> None:
    pages = [screen for screen in screens if screen.is_page]
    for position, entry in enumerate(config.outside):
        named = [page for page in pages if entry.component == page.name or entry.route in page.routes]
        problems = [
            problem for page in named if (problem := _outside_problem(page, entry.route, screens, declared, config))
        ]
        if not named and routes_known:
            wanted = entry.component or entry.route or ""
            close = did_you_mean(
                wanted, [each for page in pages for each in ((page.name,) if entry.component else page.routes)]
            )
            problems.append(
                (f"`{wanted}` in `outside` is no page.", f"Did you mean `{close}`?" if close else "Remove the entry.")
            )
        for message, fix in problems:
            reports.add_setting("outside-invalid", ("outside", position), message, fix)


def _outside_problem(
    page: Surveyed, by_route: str | None, screens: list[Surveyed], declared: Declared, config: Config
) -> tuple[str, str] | None:
    if page.name in config.unbound:
        return f"`{page.name}` is in both `outside` and `unbound`.", "Keep it in one of them."
    named = {entry.route for entry in config.outside}
    is_named = any(entry.component == page.name for entry in config.outside)
    if by_route and not is_named and (others := [route for route in page.routes if route not in named]):
        return (
            f"`{page.name}` is also on {others[0]}, which is not in `outside`.",
            "List all its routes, or name the component.",
        )
    inside = [screen for screen in screens if screen.has_surface]
    for frame in inside:
        if not frame.is_page and any(
            route != "*" and is_on(route, path) for route in frame.routes for path in page.routes
        ):
            message = f"The frame `{frame.name}` is around `{page.name}`, where the assistant never is."
            return message, "Move the page out of the frame, or take it out of `outside`."
    found = [
        *[each.bound.binding.id for each in page.survey.ways],
        *[each.binding.id for each, _ in page.survey.displays],
    ]
    own = [
        f"the binding `{name}`" for name in found if not any(screen.has_surface for screen in declared.screens[name])
    ]
    own += ["a room" for key in page.survey.rooms if not any(key in screen.survey.rooms for screen in inside)]
    if own:
        return (
            f"`{page.name}` is in `outside`, but has {own[0]}, which no other page has.",
            "Remove that, or take the page out of `outside`.",
        )
    return None

"""The pages that the assistant is never on, and whether `outside` is true to the app."""

from oui.inputs.records import Config
from oui.pages.actions import Declared
from oui.pages.model import OutsideRoute
from oui.pages.reports import Reports, suggest
from oui.pages.screens import Surveyed, is_on


def outside_routes(screens: list[Surveyed]) -> tuple[OutsideRoute, ...]:
    routes = [OutsideRoute(path, page.outside) for page in screens if page.outside is not None for path in page.routes]
    return tuple(sorted(routes, key=lambda route: route.path))


def check_outside(
    screens: list[Surveyed], declared: Declared, config: Config, reports: Reports, routes_known: bool
) -> None:
    if not config.outside:
        return
    by_name = {page.name: page for page in screens if page.is_page}
    by_route = {route: page for page in by_name.values() for route in page.routes}
    rules, checked = _Rules(screens, declared, config), set()
    for position, entry in enumerate(config.outside):
        wanted, known = (entry.component, by_name) if entry.component else (entry.route or "", by_route)
        page, problem = known.get(wanted), None
        if page is None and routes_known:
            problem = f"`{wanted}` in `outside` is no page.", suggest(wanted, known, "Remove the entry.")
        elif page is not None and page not in checked:
            checked.add(page)
            problem = rules.problem_of(page)
        if problem is not None:
            reports.add_setting("outside-invalid", ("outside", position), *problem)


class _Rules:
    def __init__(self, screens: list[Surveyed], declared: Declared, config: Config) -> None:
        inside = [screen for screen in screens if screen.has_surface]
        self._declared = declared
        self._frames = [screen for screen in inside if not screen.is_page]
        self._rooms = {key for screen in inside for key in screen.survey.rooms}
        self._names = {entry.component for entry in config.outside}
        self._routes = {entry.route for entry in config.outside}

    def problem_of(self, page: Surveyed) -> tuple[str, str] | None:
        """The message and the fix."""
        if page.unbound:
            return f"`{page.name}` is in both `outside` and `unbound`.", "Keep it in one of them."
        unnamed = [route for route in page.routes if route not in self._routes]
        if unnamed and page.name not in self._names:
            message = f"`{page.name}` is also on {unnamed[0]}, which is not in `outside`."
            return message, "List all its routes, or name the component."
        if frame := next((frame for frame in self._frames if _is_around(frame, page)), None):
            message = f"The frame `{frame.name}` is around `{page.name}`, where the assistant never is."
            return message, "Move the page out of the frame, or take it out of `outside`."
        if own := self._own_part(page):
            message = f"`{page.name}` is in `outside`, but has {own}, which no other page has."
            return message, "Remove that, or take the page out of `outside`."
        return None

    def _own_part(self, page: Surveyed) -> str | None:
        for name, _ in page.ways_by_id():
            if not self._declared.shown_on(name):
                return f"the binding `{name}`"
        return None if self._rooms.issuperset(page.survey.rooms) else "a room"


def _is_around(frame: Surveyed, page: Surveyed) -> bool:
    return any(route != "*" and is_on(route, path) for route in frame.routes for path in page.routes)

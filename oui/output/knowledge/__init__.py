"""The knowledge: what a model that cannot see the screen needs to know beyond its tools' own descriptions."""

from oui.inputs.records import Api, Json
from oui.output.knowledge.calls import Calls
from oui.output.knowledge.detail import detail, summary
from oui.output.knowledge.links import link_lines
from oui.output.knowledge.overview import overview
from oui.output.knowledge.recipes import screen_recipes
from oui.output.knowledge.room_text import RoomText
from oui.output.tools import Tool
from oui.pages.model import Address, App, Screen


def app_overview(app: App) -> Json:
    return _entry("Pages of the app", overview(app))


def screen_knowledge(
    app: App,
    screen: Screen,
    controls: dict[str, Tool],
    api: Api | None,
    rooms: list[RoomText],
    leads_to: dict[str, Address],
    adjacent: list[str],
) -> Json:
    """`controls` are the tools of all the screen's actions."""
    calls = Calls(app, controls)
    places = calls.by_place(screen)
    lines = (*link_lines(app, screen, leads_to, api), *(line for room in rooms for line in room.relationships))
    return {
        "surface": screen.id,
        "routes": sorted(set(screen.routes)),
        "summary": _entry(screen.title, summary(app, screen, places)),
        "detail": _entry(f"{screen.title}: actions", detail(app, screen, places, calls, rooms)),
        "relationships": _entry(f"{screen.title}: relationships", "\n".join(lines)) if lines else None,
        "recipes": [*screen_recipes(screen, places, calls), *(each for room in rooms for each in room.recipes)],
        "adjacent": adjacent,
    }


def _entry(title: str, content: str) -> Json:
    return {"title": title, "content": content}

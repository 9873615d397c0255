"""The knowledge: what a model that cannot see the screen needs to know beyond its tools' own descriptions."""

from oui.inputs.records import Api, Json
from oui.output.knowledge.calls import Calls
from oui.output.knowledge.detail import detail, summary
from oui.output.knowledge.links import Links
from oui.output.knowledge.overview import overview
from oui.output.knowledge.recipes import screen_recipes
from oui.output.knowledge.room_text import describe_room
from oui.output.rooms import loaded_catalogs
from oui.output.tools import Tool
from oui.pages.model import App


def build_knowledge(app: App, controls: dict[str, Tool], api: Api | None) -> dict[str, Json]:
    """The document without its version and build id."""
    calls = Calls(app, controls)
    links = Links(app, api)
    room_texts = {room: describe_room(catalog) for room, catalog in loaded_catalogs(app).items()}
    knowledge: dict[str, Json] = {"overview": _entry("Pages of the app", overview(app)), "pages": []}
    for screen in sorted(app.screens, key=lambda screen: screen.name):
        rooms = [room_texts[room] for room in screen.rooms if room in room_texts]
        places = calls.by_place(screen)
        relationships = "\n".join((*links.lines(screen), *(line for room in rooms for line in room.relationships)))
        part = {
            "surface": screen.id,
            "routes": sorted(set(screen.routes)),
            "summary": _entry(screen.title, summary(app, screen, places)),
            "detail": _entry(f"{screen.title}: actions", detail(app, screen, places, calls, rooms)),
            "relationships": _entry(f"{screen.title}: relationships", relationships) if relationships else None,
            "recipes": [*screen_recipes(screen, places, calls), *(each for room in rooms for each in room.recipes)],
            "adjacent": links.adjacent(screen),
        }
        knowledge.setdefault("pages" if screen.kind == "page" else "frames", []).append(part)
    return knowledge


def _entry(title: str, content: str) -> Json:
    return {"title": title, "content": content}

"""The manifest's surfaces, in their order."""

from collections.abc import Collection, Iterable, Iterator

from msgspec import Raw, Struct

from oui.inputs.records import Api, Json
from oui.output.jsontext import as_javascript, compact
from oui.output.observations import LOCATION, PROBLEMS, STATE, problems_observation
from oui.output.rooms import loaded_catalogs
from oui.output.tools import Tool, navigation_tool, room_tools
from oui.output.wording import as_sentence, first_few, one_line
from oui.pages.model import App, Display, Screen

_TITLES_OFFERED = 6

# Every page repeats these, so they are encoded once.
_SCREEN_OBSERVATIONS = Raw(compact([STATE, PROBLEMS]))
_SHARED_OBSERVATIONS = Raw(compact([STATE]))


class Surface(Struct, frozen=True, gc=False):
    id: str
    kind: str
    title: str
    description: str
    routes: Iterable[str]
    tools: list[Tool]
    observations: Json
    displays: Iterable[Display] = ()

    def written(self) -> Json:
        written = {
            "id": self.id,
            "kind": self.kind,
            "title": self.title,
            "description": self.description,
            "routes": sorted(set(self.routes)),
            "actions": sorted((tool.written for tool in self.tools), key=lambda action: action["name"]),
            "observations": self.observations,
        }
        if self.displays:
            written["displays"] = [
                {"id": each.id, "title": each.title, "description": each.description, "labels": each.labels}
                for each in sorted(self.displays, key=lambda each: each.id)
            ]
        return written


def other_surfaces(app: App, controls: dict[str, Tool], api: Api | None, config_file: str) -> list[Surface]:
    """Those that follow the screens' own."""
    navigation = Surface(
        id="app:navigation",
        kind="navigation",
        title="Navigation",
        description="Moves between the app's pages.",
        routes=[address.path for address in app.addresses],
        tools=[navigation_tool(app, config_file)],
        observations=[LOCATION, PROBLEMS],
    )
    return [*_shared(app, controls), *_rooms(app, api), navigation]


def offered_titles(app: App, screen: Screen) -> list[str]:
    """What a screen has, most telling first: its rooms, the controls in plain sight, its displays, the rest."""
    rooms = [catalog["title"] for room in screen.rooms if room in app.rooms and (catalog := app.rooms[room].catalog)]
    plain: list[str] = []
    hidden: list[str] = []
    for action_id, steps in screen.reach.items():
        if action := app.actions.get(action_id):
            (hidden if steps else plain).append(action.title)
    displays = [display.title for display in known_displays(app, screen.displays)]
    return list(dict.fromkeys((*rooms, *plain, *displays, *hidden)))


def screen_description(app: App, screen: Screen) -> str:
    return screen.subtitle or _offer(offered_titles(app, screen))


def _offer(titles: list[str]) -> str:
    return as_sentence(f"Offers {first_few(titles, _TITLES_OFFERED, one_line)}") if titles else "Has no actions."


def known_displays(app: App, ids: Iterable[str]) -> list[Display]:
    return [app.displays[each] for each in dict.fromkeys(ids) if each in app.displays]


def screen_surface(app: App, screen: Screen, tools: list[Tool], shared: Collection[str]) -> Surface:
    return Surface(
        id=screen.id,
        kind=screen.kind,
        title=screen.title,
        description=screen_description(app, screen),
        routes=screen.routes,
        tools=tools,
        observations=_SCREEN_OBSERVATIONS,
        displays=known_displays(app, (each for each in screen.displays if each not in shared)),
    )


def _shared(app: App, controls: dict[str, Tool]) -> Iterator[Surface]:
    for shared in sorted(app.shared, key=lambda shared: shared.name):
        tools = [controls[each] for each in shared.actions if each in controls]
        displays = known_displays(app, shared.displays)
        titles = [*(tool.written["title"] for tool in tools), *(display.title for display in displays)]
        yield Surface(
            id=f"shared:{shared.name}",
            kind="shared",
            title=shared.title,
            description=_offer(list(dict.fromkeys(titles))),
            routes=shared.routes,
            tools=tools,
            observations=_SHARED_OBSERVATIONS,
            displays=displays,
        )


def _rooms(app: App, api: Api | None) -> Iterator[Surface]:
    routes: dict[str, list[str]] = {}
    for screen in app.screens:
        for room in screen.rooms:
            routes.setdefault(room, []).extend(screen.routes)
    for room, catalog in loaded_catalogs(app).items():
        observations = [
            {key: as_javascript(each[key]) for key in ("id", "description", "schema")}
            for each in catalog["observations"]
        ]
        if all(each["id"] != "problems" for each in observations):
            observations.append(problems_observation(catalog.get("problems", ())))
        yield Surface(
            id=f"room:{room}",
            kind="room",
            title=catalog["title"],
            description=catalog["description"],
            routes=routes.get(room, ()),
            tools=room_tools(catalog, app.rooms[room].file, api),
            observations=observations,
        )

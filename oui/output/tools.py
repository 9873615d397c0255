"""The manifest's actions: those of controls, those of rooms, and navigation."""

from collections.abc import Collection

from msgspec import Struct

from oui.diagnostics import Place
from oui.inputs.recipes import room_tool
from oui.inputs.records import Api, Json, Kind
from oui.names import tool_name
from oui.output.descriptions import STEP_NOUNS, control_description, room_action_description
from oui.output.input_schemas import closed_object, input_schema
from oui.output.jsontext import as_javascript
from oui.output.rooms import room_action_id
from oui.pages.model import Action, Address, App, DialogStep, MenuStep, NavEntry, ReachStep, Screen, TabStep

NAVIGATE_ID = "app.navigate"
NAVIGATE_TOOL = tool_name(NAVIGATE_ID)


class Tool(Struct, frozen=True, gc=False):
    """An action as the manifest has it, with the description that its author wrote and the place to change it."""

    written: dict[str, Json]
    own_description: str
    place: Place


def nav_path(nav: NavEntry) -> str:
    return f"{nav.group} › {nav.label}" if nav.group else nav.label


def control_tools(app: App, kinds: dict[str, Kind], api: Api | None, wanted: Collection[str]) -> dict[str, Tool]:
    """Those that are `wanted`, by id. One on several screens is reached through the screen with the first route."""
    addresses = {address.path: address for address in app.addresses}
    tools: dict[str, Tool] = {}
    for screen in sorted(app.screens, key=lambda screen: (screen.first_address, screen.kind)):
        route_step = _route_step(screen, addresses)
        reaches: dict[tuple[ReachStep, ...], list[Json]] = {}
        for action_id, steps in screen.reach.items():
            if action_id not in wanted or action_id in tools or action_id not in app.actions:
                continue
            reach = reaches.get(steps)
            if reach is None:
                reach = reaches[steps] = [route_step, *map(_reach_step, steps)]
            action = app.actions[action_id]
            description = control_description(action, steps, kinds, api)
            tools[action_id] = _control_tool(action, description, input_schema(action, kinds), reach)
    return tools


def room_tools(catalog: Json, file: str, api: Api | None) -> list[Tool]:
    room = catalog["room"]
    tools = []
    for entry in catalog["actions"]:
        written = {
            "name": room_tool(catalog, entry["id"]),
            "id": room_action_id(room, entry["id"]),
            "source": "room-action",
            "title": entry["title"],
            "description": room_action_description(entry, api),
            "input": as_javascript(entry["input"]),
            "reach": [{"kind": "room", "room": room, "where": entry["control"]}],
        }
        written |= {key: as_javascript(entry[key]) for key in ("effect", "destructive") if entry.get(key)}
        tools.append(Tool(written, entry["description"], Place(file)))
    return tools


def navigation_tool(app: App, config_file: str) -> Tool:
    # The routes are listed once, and tersely: thousands of them must fit one action's budget.
    routes = "; ".join(f"{address.path} {address.title}" for address in app.addresses)
    path = {"type": "string", "description": f"A route, with real values for :name and *. Routes and titles: {routes}"}
    description = "Opens a page of the app."
    written = {
        "name": NAVIGATE_TOOL,
        "id": NAVIGATE_ID,
        "source": "navigation",
        "title": "Go to a page",
        "description": description,
        "input": closed_object({"path": path}),
        "reach": [],
    }
    return Tool(written, description, Place(config_file))


def _control_tool(action: Action, description: str, schema: Json, reach: list[Json]) -> Tool:
    written = {
        "name": tool_name(action.id),
        "id": action.id,
        "source": "control",
        "control": action.kind,
        "title": action.title,
        "description": description,
        "input": schema,
        "reach": reach,
        "declaredIn": action.place.file,
    }
    if action.effect:
        written["effect"] = as_javascript(action.effect)
    if action.destructive:
        written["destructive"] = True
    if action.confirm:
        written["confirm"] = True
    if action.itemized:
        written["itemized"] = True
    return Tool(written, action.description, action.place)


def _route_step(screen: Screen, addresses: dict[str, Address]) -> dict[str, str]:
    path = screen.first_address
    # A frame has no address of its own: the way to it is the first page that it is around.
    shown: Screen | Address = addresses.get(path, screen) if screen.kind == "shell" else screen
    step = {"kind": "route", "path": path, "title": shown.title}
    if shown.nav:
        step["nav"] = nav_path(shown.nav)
    return step


def _reach_step(step: ReachStep) -> Json:
    written: dict[str, Json] = {"kind": STEP_NOUNS[type(step)], "title": step.title}
    if isinstance(step, TabStep):
        written |= {"binding": step.binding, "value": as_javascript(step.value)}
    elif not isinstance(step, MenuStep):
        written["openedBy"] = sorted(step.opened_by)
    if isinstance(step, DialogStep) and step.binding:
        written["binding"] = step.binding
    return written

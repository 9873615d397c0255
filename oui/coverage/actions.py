"""Every action of the manifest, in a person's words too, and the API operations that none of them names."""

import msgspec

from oui.coverage.model import ApiUse, ListedAction, UnusedOperation
from oui.inputs.records import Api, Json, Kind
from oui.output.effects import effect_kind, effect_text, find_operation, request_line
from oui.output.jsontext import compact
from oui.output.knowledge.shapes import shape
from oui.output.rooms import loaded_catalogs
from oui.output.tools import Tool, control_tools, navigation_tool, room_tools
from oui.pages.model import App

_PLAIN_EFFECTS = {
    "view": "Changes the view",
    "selection": "Changes the selection",
    "edit": "Makes an edit",
    "file": "Works with a file",
    "job": "Starts a job",
    "mutate": "Saves",
    "transaction": "Runs a transaction",
}
_BY_NATURE = {"dialog": "Closes the dialog", "navigation": "Goes to that page"}


def list_actions(app: App, kinds: dict[str, Kind], api: Api | None, config_file: str) -> tuple[ListedAction, ...]:
    """Controls' actions by id, then rooms', then navigation."""
    on: dict[str, list[str]] = {}
    for screen in app.screens:
        for name in screen.reach:
            on.setdefault(name, []).append(screen.id)
    controls = control_tools(app, kinds, api, app.actions)
    listed = [_listed(controls[name], app.actions[name].kind, on[name], app, api) for name in sorted(controls)]
    for room, catalog in loaded_catalogs(app).items():
        hosts = [screen.id for screen in app.screens if room in screen.rooms]
        listed += [_listed(tool, "room", hosts, app, api) for tool in room_tools(catalog, app.rooms[room].file, api)]
    return (*listed, _listed(navigation_tool(app, config_file), "navigation", [], app, api))


def _listed(tool: Tool, kind: str, on: list[str], app: App, api: Api | None) -> ListedAction:
    # Some of the manifest's numbers are already text, so this goes by way of its encoding.
    written = msgspec.json.decode(compact(tool.written))
    effect, destructive = written.get("effect"), "destructive" in written
    return ListedAction(
        id=written["id"],
        name=written["name"],
        kind=kind,
        title=written["title"],
        description=tool.own_description,
        input=written["input"],
        takes=_takes(tool.written["input"]),
        reach=written["reach"],
        effect=effect,
        does=_does(effect, app, api) or _BY_NATURE.get(kind),
        destructive=destructive,
        needs_approval=destructive or "confirm" in written or effect_kind(effect) == "transaction",
        file=tool.place.file,
        line=tool.place.line or None,
        on=tuple(on),
    )


def _takes(schema: Json) -> tuple[str, ...]:
    """A room's schema may hold anything."""
    properties, required = schema.get("properties"), schema.get("required")
    needed = required if isinstance(required, list) else ()
    return tuple(
        f"{name}{'' if name in needed else '?'}: {_value(each)}"
        for name, each in (properties.items() if isinstance(properties, dict) else ())
    )


def _value(schema: Json) -> str:
    return "a row" if isinstance(schema, dict) and "x-row-of" in schema else shape(schema)


def _does(effect: Json, app: App, api: Api | None) -> str | None:
    kind = effect_kind(effect)
    if kind == "navigate":
        return f"Goes to {effect_text(effect, 'to')}"
    if kind == "open":
        name = effect_text(effect, "container") or ""
        return f"Opens {app.actions[name].title if name in app.actions else name}"
    words = _PLAIN_EFFECTS.get(kind or "")
    if named := effect_text(effect, "operation"):
        operation = find_operation(api, named)
        return f"{words or kind} through {request_line(operation) if operation else named}"
    return words


def api_use(api: Api | None, actions: tuple[ListedAction, ...]) -> ApiUse | None:
    if api is None or api.operations is None:
        return None
    used = {effect_text(action.effect, "operation") for action in actions}
    operations = [each for found in api.operations.values() for each in found]
    unused = [
        UnusedOperation(each.id, each.method, each.path, each.summary) for each in operations if each.id not in used
    ]
    return ApiUse(len(operations), tuple(sorted(unused, key=lambda each: (each.path, each.method))))

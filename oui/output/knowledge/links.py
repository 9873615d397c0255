"""Where actions lead, and what data they change."""

from collections.abc import Iterator

from oui.inputs.recipes import room_tool
from oui.inputs.records import Api, Json
from oui.names import tool_name
from oui.output.effects import effect_kind, effect_text, find_operation, request_line
from oui.output.rooms import loaded_catalogs, room_action_id
from oui.output.wording import one_line
from oui.pages.model import Address, App, Screen

_Effects = list[tuple[str, str, Json]]  # an action's id, its tool and its effect


class Links:
    def __init__(self, app: App, api: Api | None) -> None:
        self._api = api
        self._destinations = app.destinations
        self._addresses = {address.path: address for address in app.addresses}
        self._effects = dict(_effects_by_screen(app))
        pages = {screen.id for screen in app.screens if screen.kind == "page"}
        self._adjacent: dict[str, set[str]] = {screen.id: set() for screen in app.screens}
        for screen_id, effects in self._effects.items():
            for action_id, _, effect in effects:
                address = self._destination(action_id, effect)
                if address and address.screen and address.screen in self._adjacent and address.screen != screen_id:
                    self._adjacent[screen_id] |= {address.screen} & pages
                    self._adjacent[address.screen] |= {screen_id} & pages

    def adjacent(self, screen: Screen) -> list[str]:
        return sorted(self._adjacent[screen.id])

    def lines(self, screen: Screen) -> Iterator[str]:
        leads: dict[str, list[str]] = {}
        changes: dict[str, list[str]] = {}
        for action_id, tool, effect in self._effects[screen.id]:
            if effect_kind(effect) == "navigate":
                address, to = self._destination(action_id, effect), effect_text(effect, "to")
                leads.setdefault(f"{one_line(address.title)} ({to})" if address else f"{to}", []).append(tool)
            elif operation_id := effect_text(effect, "operation"):
                operation = find_operation(self._api, operation_id)
                target = f"{operation_id} ({request_line(operation)})" if operation else operation_id
                changes.setdefault(target, []).append(tool)
        for heading, targets in (("Leads to", leads), ("Changes data", changes)):
            if targets:
                yield f"{heading}: " + "; ".join(f"{', '.join(tools)} → {target}" for target, tools in targets.items())

    def _destination(self, action_id: str, effect: Json) -> Address | None:
        if effect_kind(effect) != "navigate":
            return None
        path = (effect_text(effect, "to") or "").partition("?")[0].partition("#")[0]
        return self._addresses.get(self._destinations.get(action_id, path))


def _effects_by_screen(app: App) -> Iterator[tuple[str, _Effects]]:
    of_control = {
        action.id: (action.id, tool_name(action.id), action.effect)
        for action in app.actions.values()
        if isinstance(action.effect, dict)
    }
    of_room = {
        room: [
            (room_action_id(room, entry["id"]), room_tool(catalog, entry["id"]), entry["effect"])
            for entry in catalog["actions"]
            if isinstance(entry.get("effect"), dict)
        ]
        for room, catalog in loaded_catalogs(app).items()
    }
    for screen in app.screens:
        effects: _Effects = [of_control[each] for each in screen.reach if each in of_control]
        yield screen.id, effects + [each for room in screen.rooms for each in of_room.get(room, ())]

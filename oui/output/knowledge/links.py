"""Where actions lead, and what data they change."""

from collections.abc import Iterator

from oui.inputs.recipes import room_tool
from oui.inputs.records import Api, Json
from oui.names import tool_name
from oui.output.effects import effect_kind, effect_text, find_operation, request_line
from oui.output.rooms import loaded_catalogs, room_action_id
from oui.output.wording import one_line
from oui.pages.model import Address, App, Screen


class Links:
    """Which screens lead to which."""

    def __init__(self, app: App) -> None:
        addresses = {address.path: address for address in app.addresses}
        going = {name: addresses[path] for name, path in app.destinations.items() if path in addresses}
        by_room = {
            room: [room_action_id(room, entry["id"]) for entry in catalog["actions"]]
            for room, catalog in loaded_catalogs(app).items()
        }
        pages = {screen.id for screen in app.screens if screen.kind == "page"}
        self._leads_to: dict[str, dict[str, Address]] = {}
        self._adjacent: dict[str, set[str]] = {screen.id: set() for screen in app.screens}
        for screen in app.screens:
            offered = [*screen.reach, *[name for room in screen.rooms for name in by_room.get(room, ())]]
            leads_to = self._leads_to[screen.id] = {name: going[name] for name in offered if name in going}
            for address in leads_to.values():
                if address.screen and address.screen in self._adjacent and address.screen != screen.id:
                    self._adjacent[screen.id] |= {address.screen} & pages
                    self._adjacent[address.screen] |= {screen.id} & pages

    def leads_to(self, screen: Screen) -> dict[str, Address]:
        """By the id of the action that goes there."""
        return self._leads_to[screen.id]

    def adjacent(self, screen: Screen) -> list[str]:
        return sorted(self._adjacent[screen.id])


def link_lines(app: App, screen: Screen, leads_to: dict[str, Address], api: Api | None) -> Iterator[str]:
    leads: dict[str, list[str]] = {}
    changes: dict[str, list[str]] = {}
    for action_id, tool, effect in _effects(app, screen):
        if effect_kind(effect) == "navigate":
            address, to = leads_to.get(action_id), effect_text(effect, "to")
            leads.setdefault(f"{one_line(address.title)} ({to})" if address else f"{to}", []).append(tool)
        elif operation_id := effect_text(effect, "operation"):
            operation = find_operation(api, operation_id)
            target = f"{operation_id} ({request_line(operation)})" if operation else operation_id
            changes.setdefault(target, []).append(tool)
    for heading, targets in (("Leads to", leads), ("Changes data", changes)):
        if targets:
            yield f"{heading}: " + "; ".join(f"{', '.join(tools)} → {target}" for target, tools in targets.items())


def _effects(app: App, screen: Screen) -> Iterator[tuple[str, str, Json]]:
    """The id, the tool and the effect of each action whose effect may name something."""
    for name in screen.reach:
        if name in app.actions and isinstance(effect := app.actions[name].effect, dict):
            yield name, tool_name(name), effect
    for room in screen.rooms:
        catalog = (app.rooms[room].catalog if room in app.rooms else None) or {}
        for entry in catalog.get("actions", ()):
            if isinstance(entry.get("effect"), dict):
                yield room_action_id(room, entry["id"]), room_tool(catalog, entry["id"]), entry["effect"]

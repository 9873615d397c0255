"""The rooms that can be written out, and the ids of their actions."""

from oui.inputs.records import Json
from oui.pages.model import App


def loaded_catalogs(app: App) -> dict[str, Json]:
    return {room: app.rooms[room].catalog for room in sorted(app.rooms) if app.rooms[room].catalog is not None}


def room_action_id(room: str, entry_id: str) -> str:
    return f"{room}/action/{entry_id}"

"""What the knowledge says of a room, on every screen that shows it."""

from collections.abc import Iterator

from msgspec import Struct

from oui.inputs.recipes import expand_recipe
from oui.inputs.records import Json
from oui.output.knowledge.shapes import shape
from oui.output.rooms import room_tool
from oui.output.wording import one_line


class RoomText(Struct, frozen=True):
    detail: str
    relationships: list[str]
    recipes: list[Json]


def describe_room(catalog: Json) -> RoomText:
    return RoomText(
        detail="\n".join(map(one_line, (*_actions(catalog), *_fields(catalog), *_commands(catalog)))),
        relationships=list(map(one_line, _relationships(catalog))),
        recipes=[expand_recipe(catalog, recipe) for recipe in catalog.get("recipes", ())],
    )


def _arguments(entry: Json) -> str:
    names = entry["input"].get("properties")
    return f" {{{', '.join(sorted(names))}}}" if names and isinstance(names, dict) else ""


def _call(catalog: Json, entry_id: str) -> str:
    arguments = next((_arguments(entry) for entry in catalog["actions"] if entry["id"] == entry_id), "")
    return room_tool(catalog["room"], entry_id) + arguments


def _actions(catalog: Json) -> Iterator[str]:
    yield f'Room "{catalog["title"]}": {catalog["description"]}'
    if catalog["actions"]:
        yield "Actions: " + "; ".join(
            f"{entry['title']} [{room_tool(catalog['room'], entry['id'])}]{_arguments(entry)}"
            for entry in catalog["actions"]
        )


def _fields(catalog: Json) -> Iterator[str]:
    sections: dict[str, list[Json]] = {}
    for field in catalog["fields"]:
        sections.setdefault(field["section"]["id"], []).append(field)
    if sections:
        yield f"Fields, set by id with {_call(catalog, 'set-properties')}:"
    for fields in sections.values():
        yield f"{fields[0]['section']['title']}:"
        for field in fields:
            yield f"- {_id_and_title(field)} = {shape(field['value'])}: {field['description']}"


def _commands(catalog: Json) -> Iterator[str]:
    available = [command for command in catalog["commands"] if command["status"] == "available"]
    if available:
        yield f"Commands, run by id with {_call(catalog, 'run-command')}:"
    for command in available:
        options = f", options {shape(command['options'])}" if command.get("options") else ""
        yield f"- {_id_and_title(command)}{options}: {command['description']}"
    if reserved := [command["title"] for command in catalog["commands"] if command["status"] != "available"]:
        yield f"Not available: {', '.join(reserved)}"


def _id_and_title(entry: Json) -> str:
    return f"{entry['id']} ({entry['title']})"


def _relationships(catalog: Json) -> Iterator[str]:
    by_target: dict[str, list[str]] = {}
    for field in catalog["fields"]:
        targets = field["appliesTo"]
        by_target.setdefault(targets if isinstance(targets, str) else ", ".join(targets), []).append(field["id"])
    for targets, ids in by_target.items():
        if targets:
            yield f"{catalog['title']} fields for {targets}: {', '.join(ids)}"
    if animated := [field["id"] for field in catalog["fields"] if field.get("animation", {}).get("keyframeable")]:
        yield f"{catalog['title']} fields that animate: {', '.join(animated)}"

"""What the knowledge says of a room, on every screen that shows it."""

from collections.abc import Iterator

from msgspec import Struct

from oui.inputs.recipes import RUN_COMMAND, SET_PROPERTIES, animated_fields, expand_recipe, room_tool
from oui.inputs.records import Json
from oui.output.jsontext import literal
from oui.output.knowledge.shapes import shape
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
    return room_tool(catalog, entry_id) + arguments


def _actions(catalog: Json) -> Iterator[str]:
    yield f'Room "{catalog["title"]}": {catalog["description"]}'
    if catalog["actions"]:
        yield "Actions: " + "; ".join(
            f"{entry['title']} [{room_tool(catalog, entry['id'])}]{_arguments(entry)}" for entry in catalog["actions"]
        )


def _fields(catalog: Json) -> Iterator[str]:
    sections: dict[str, list[Json]] = {}
    for field in catalog["fields"]:
        sections.setdefault(field["section"]["id"], []).append(field)
    if sections:
        yield f"Fields, set by id with {_call(catalog, SET_PROPERTIES)}:"
    for fields in sections.values():
        yield f"{fields[0]['section']['title']}:"
        for field in fields:
            yield f"- {_id_and_title(field)} = {shape(field['value'])}: {field['description']}"


def _commands(catalog: Json) -> Iterator[str]:
    available = [command for command in catalog["commands"] if command["status"] == "available"]
    if available:
        yield f"Commands, run by id with {_call(catalog, RUN_COMMAND)}:"
    for command in available:
        options = f", options {_options(command['options'])}" if command.get("options") else ""
        yield f"- {_id_and_title(command)}{options}: {command['description']}"
    if reserved := [command["title"] for command in catalog["commands"] if command["status"] != "available"]:
        yield f"Not available: {', '.join(reserved)}"


def _options(options: Json) -> str:
    """A catalog may give a command's options as a schema, or as data of its own."""
    is_schema = isinstance(options, dict) and not options.keys().isdisjoint(("type", "enum", "properties"))
    return shape(options) if is_schema else literal(options)


def _id_and_title(entry: Json) -> str:
    return f"{entry['id']} ({entry['title']})"


def _relationships(catalog: Json) -> Iterator[str]:
    by_target: dict[str, list[str]] = {}
    for field in catalog["fields"]:
        by_target.setdefault(", ".join(field["appliesTo"]), []).append(field["id"])
    for targets, ids in by_target.items():
        if targets:
            yield f"{catalog['title']} fields for {targets}: {', '.join(ids)}"
    if animated := animated_fields(catalog):
        yield f"{catalog['title']} fields that animate: {', '.join(animated)}"

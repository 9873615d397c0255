"""The placeholders in a catalog's recipes."""

import re
from collections.abc import Iterator

from oui.inputs.checking import suggestion
from oui.inputs.documents import JsonPath, Problem, shown
from oui.inputs.records import Json
from oui.names import tool_name

SET_PROPERTIES = "set-properties"
RUN_COMMAND = "run-command"

_PLACEHOLDER = re.compile(r"\{(room|keyframeable)\}|\{(action|command|field):([^{}\s]+)\}")


def room_tool(catalog: dict[str, Json], action_id: str) -> str:
    return tool_name(f"{catalog['room']}.{action_id}")


def animated_fields(catalog: dict[str, Json]) -> list[str]:
    return [field["id"] for field in catalog["fields"] if field.get("animation", {}).get("keyframeable")]


def expand_recipe(catalog: dict[str, Json], recipe: dict[str, Json]) -> dict[str, Json]:
    """The recipe with each placeholder replaced by what the assistant would call."""

    def meaning(placeholder: re.Match[str]) -> str:
        word, kind, entry = placeholder.groups()
        if word:
            return str(catalog["title"]) if word == "room" else ", ".join(animated_fields(catalog)) or "no field"
        if kind == "action":
            return room_tool(catalog, entry)
        return f"{room_tool(catalog, RUN_COMMAND if kind == 'command' else SET_PROPERTIES)} {entry}"

    name, trigger, *steps = (_PLACEHOLDER.sub(meaning, text) for _, text in _texts(recipe))
    return {"name": name, "trigger": trigger, "steps": steps}


def recipe_problems(catalog: dict[str, Json]) -> Iterator[Problem]:
    usable = {
        kind: {entry["id"]: entry.get("status") != "reserved" for entry in catalog[f"{kind}s"]}
        for kind in ("action", "command", "field")
    }
    for index, recipe in enumerate(catalog.get("recipes", ())):
        named: dict[tuple[str, str], JsonPath] = {}
        for at, text in _texts(recipe):
            for _, kind, entry in _PLACEHOLDER.findall(text):
                if kind and not usable[kind].get(entry):
                    named.setdefault((kind, entry), ("recipes", index, *at))
        for (kind, entry), at in named.items():
            if entry in usable[kind]:
                why, fix = "is reserved", 'Leave it out of the recipe until its status is "available".'
            else:
                why, fix = "the room lacks", suggestion(entry, usable[kind], f"Add the {kind}, or reword the recipe.")
            message = f"The recipe {shown(recipe['name'])} names the {kind} {shown(entry)}, which {why}."
            yield Problem("recipe-unknown-entry", at, message, fix)


def _texts(recipe: dict[str, Json]) -> Iterator[tuple[JsonPath, str]]:
    yield ("name",), recipe["name"]
    yield ("trigger",), recipe["trigger"]
    for index, step in enumerate(recipe["steps"]):
        yield ("steps", index), step

"""What a catalog must hold beyond its shape, checked for the rooms that a page shows."""

import re
from collections.abc import Iterator

from oui.diagnostics import Diagnostic, Place
from oui.inputs.documents import Document, Problem, shown
from oui.inputs.effects import effect_problem
from oui.inputs.recipes import RUN_COMMAND, SET_PROPERTIES, recipe_problems, room_tool
from oui.inputs.records import Json, Room
from oui.inputs.room_schemas import INVALID, UNIONS, schema_rule_problems
from oui.names import MAX_TOOL_NAME


def room_problems(room: Room) -> list[Diagnostic]:
    """Effects are checked for their shape only; what they name is known once the pages are read."""
    catalog = room.catalog
    if catalog is None:
        return []
    rules = (_repeated_ids, _action_problems, _missing_actions, schema_rule_problems, recipe_problems)
    return Document(room.file, room.text, catalog).report([problem for rule in rules for problem in rule(catalog)])


def room_place(room: Room, *json_path: str | int) -> Place:
    """Where a part of the catalog, such as `("actions", 2, "effect")`, is written."""
    return Document(room.file, room.text, room.catalog).place(*json_path)


def _repeated_ids(catalog: dict[str, Json]) -> Iterator[Problem]:
    for entries in ("actions", "fields", "commands", "observations"):
        first: dict[str, int] = {}
        for index, entry in enumerate(catalog[entries]):
            if first.setdefault(entry["id"], index) != index:
                message = f"Two {entries} have the id {shown(entry['id'])}."
                yield Problem(INVALID, (entries, index, "id"), message, "Give each its own id.")


def _action_problems(catalog: dict[str, Json]) -> Iterator[Problem]:
    for index, action in enumerate(catalog["actions"]):
        at, name, tool = ("actions", index), shown(action["id"]), room_tool(catalog, action["id"])
        if len(tool) > MAX_TOOL_NAME:
            message = f"The tool name of the action {name} is {len(tool)} characters long; the most is {MAX_TOOL_NAME}."
            yield Problem(INVALID, (*at, "id"), message, "Shorten the action's id or the room's.")
        elif not re.fullmatch(r"[A-Za-z0-9_]+", tool):
            message = f"The action {name} would be the tool {shown(tool)}, which no model can call."
            yield Problem(INVALID, (*at, "id"), message, "Use only letters, digits, dots and hyphens in ids.")
        if union := next((keyword for keyword in UNIONS if keyword in action["input"]), None):
            message = f"The input of the action {name} has `{union}` at its top, which a tool's input may not."
            yield Problem(INVALID, (*at, "input", union), message, "Move it into a property, or split the action.")
        elif action["input"].get("type") != "object":
            message = f"The input of the action {name} is not an object's schema."
            yield Problem(INVALID, (*at, "input"), message, 'Give it "type": "object", with each value as a property.')
        if problem := effect_problem(action["effect"]):
            yield Problem("effect-invalid", (*at, "effect"), f"In the action {name}: {problem[0]}", problem[1])


def _missing_actions(catalog: dict[str, Json]) -> Iterator[Problem]:
    actions = {action["id"] for action in catalog["actions"]}
    if catalog["fields"] and SET_PROPERTIES not in actions:
        message = f'The room has fields, but no "{SET_PROPERTIES}" action to set them.'
        yield Problem(INVALID, ("fields",), message, f'Add an action with the id "{SET_PROPERTIES}".')
    if RUN_COMMAND not in actions and any(command["status"] == "available" for command in catalog["commands"]):
        message = f'The room has available commands, but no "{RUN_COMMAND}" action to run them.'
        yield Problem(INVALID, ("commands",), message, f'Add an action with the id "{RUN_COMMAND}".')

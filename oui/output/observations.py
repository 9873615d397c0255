"""What a surface reports while the app runs."""

from collections.abc import Sequence

from oui.inputs.records import Json
from oui.output.wording import as_sentence


def _part(type_name: str, description: str, **keywords: Json) -> Json:
    return {"type": type_name, "description": description, **keywords}


def _observation(name: str, description: str, schema: Json) -> Json:
    return {"id": name, "description": description, "schema": schema}


def problems_observation(declared: Sequence[Json] = ()) -> Json:
    """`declared` lists a room's kinds of problem."""
    kind = _part("string", "The kind of problem.")
    if declared:
        kind["enum"] = list(dict.fromkeys(each["kind"] for each in declared))
        kind["description"] = " ".join(as_sentence(f"{each['kind']}: {each['description']}") for each in declared)
    way_out = {"action": _part("string", "The action to call."), "choices": _part("array", "What it may be given.")}
    properties = {
        "kind": kind,
        "message": _part("string", "What the person is told."),
        "hides": _part("array", "What it keeps from showing.", items={"type": "string"}),
        "resolve": _part("object", "How to put it right.", properties=way_out),
        "detail": _part("object", "Facts about it."),
    }
    problem = {"type": "object", "properties": properties, "required": ["kind", "message"]}
    return _observation("problems", "What is wrong here now.", _part("array", "Empty when all is well.", items=problem))


_SHOWN_ROWS = {"x-rows": {"ref": "item.key", "title": "item.title", "index": ["id"]}}
_STATE_PARTS = {
    "values": _part("object", "Each control's value, by action id."),
    "lists": _part("object", "The rows of each per-row action, by action id."),
    "unavailable": _part("array", "Actions that cannot be used now.", items={"type": "string"}),
    "shown": _part("array", "What the displays show.", items={"type": "object"}, **_SHOWN_ROWS),
}

STATE = _observation(
    "state", "What is on screen now.", _part("object", "Controls and displays.", properties=_STATE_PARTS)
)
PROBLEMS = problems_observation()
LOCATION = _observation(
    "location",
    "Where the person is now.",
    _part("object", "The open page.", properties={"path": _part("string", "Its address.")}),
)

"""Reads an `agent` value, and notes what is wrong with it."""

import re
from collections.abc import Collection

from oui.inputs.effects import effect_problem
from oui.inputs.records import Json
from oui.names import MAX_TOOL_NAME
from oui.pages.findings import Binding, Excused, Fault, Offered, Problem, Where
from oui.pages.props import is_given, where_of
from oui.pages.reports import suggest
from oui.pages.translations import translation_in
from oui.render.walk import Walk
from oui.values.evaluator import Evaluator
from oui.values.model import (
    UNDEFINED,
    Arr,
    Element,
    Lit,
    Obj,
    Site,
    Undefined,
    Unknown,
    Value,
    as_written,
    is_nothing,
    is_undefined,
    options_of,
)
from oui.values.operators import unknown_in

DRAFT_MARK = "TODO(oui)"
ID_PATTERN = r"[a-z][a-z0-9-]*(?:\.[a-z0-9][a-z0-9-]*)+"
BINDING_KEYS = ("id", "description", "title", "effect", "destructive", "confirm")

_ID = re.compile(ID_PATTERN)
_READ_KEYS = (*BINDING_KEYS, "nonAgent")
_MAX_JSON_DEPTH = 4
_MAX_PART_DEPTH = 2


class _Unreadable(Exception):
    def __init__(self, what: str, value: Value) -> None:
        self.what = what
        self.value = value


class _Invalid(Exception):
    def __init__(self, message: str, fix: str, code: str = "binding-invalid") -> None:
        self.problem = (code, message, fix)


def read_bindings(walk: Walk, agent: Value, site: Site, slots: Collection[str] = ()) -> list[Binding] | None:
    """The bindings that `agent` may be. None if it gives none; empty if it opts out or is at fault.

    `slots` are the other keys that it may have.
    """
    options = [walk.ev.known(option) for option in options_of(as_written(agent)) if not is_nothing(option)]
    found = [_read_one(walk, option, site, slots) for option in options]
    return [each for one in found for each in one or ()] if any(one is not None for one in found) else None


def slot_agent(ev: Evaluator, agent: Value, name: str) -> Value:
    """A slot may be named as a binding's key is. `confirm: true` is then the binding's, and an object the slot's."""
    value = ev.member(agent, name)
    return UNDEFINED if name in BINDING_KEYS and _is_own_key(value) else value


def _is_own_key(value: Value) -> bool:
    return isinstance(value, Lit) and not is_nothing(value)


def _read_one(walk: Walk, agent: Value, site: Site, slots: Collection[str]) -> list[Binding] | None:
    ev = walk.ev
    name = ev.member(agent, "id")
    where = where_of(site, name, agent)
    try:
        data = _read_keys(ev, agent, slots)
        if not data and slots:
            return None
        if "nonAgent" in data:
            walk.note(Excused(_reason(data), where.site), where.anchor)
            return []
        _check_draft(data)
        if "effect" in data and (wrong := effect_problem(data["effect"])) is not None:
            note_problem(walk, where, "effect-invalid", *wrong)
            # The run has failed. An effect that names nothing lets the binding's other problems be found.
            data["effect"] = "edit"
        return [_binding(data, where, is_given(ev.member(agent, "item")))]
    except _Unreadable as error:
        _note_unreadable(walk, error, where if where.anchor else where_of(site, error.value), _ids(ev, name))
    except _Invalid as error:
        note_problem(walk, where, *error.problem, swallows=_ids(ev, name))
    return []


def _ids(ev: Evaluator, name: Value) -> tuple[str, ...]:
    options = map(ev.known, options_of(as_written(name)))
    return tuple([each.value for each in options if isinstance(each, Lit) and isinstance(each.value, str)])


def _read_keys(ev: Evaluator, agent: Value, slots: Collection[str]) -> dict[str, Json]:
    """Its own keys that have a value, but for `item`."""
    if isinstance(agent, Unknown):
        raise _Unreadable("agent", agent)
    if not isinstance(agent, Obj):
        raise _Invalid("`agent` is not an object.", "Give it `{ id, description }` or `{ nonAgent: 'reason' }`.")
    names, unknown = agent.keys(ev)
    if unknown is not None:
        raise _Unreadable("agent", unknown)
    own = [key for key in names if key not in slots or (key in BINDING_KEYS and _is_own_key(agent.get(ev, key)))]
    data = {key: _json(ev, key, agent.get(ev, key)) for key in own if key in _READ_KEYS}
    data = {key: value for key, value in data.items() if value is not Undefined.UNDEFINED}
    # With no key of its own, it only holds slots' bindings; a misspelt slot is then an unused binding.
    for key in own if data or not slots else ():
        if key not in _READ_KEYS and key != "item":
            fix = suggest(key, (*_READ_KEYS, "item"), f"Its keys are {', '.join(BINDING_KEYS)} and item.")
            raise _Invalid(f"A binding has no key `{key}`.", fix)
    return data


def note_problem(
    walk: Walk,
    where: Where,
    code: str,
    message: str,
    fix: str,
    element: Element | None = None,
    swallows: tuple[str, ...] = (),
    part: str | Obj | None = None,
) -> None:
    forwarded = where.anchor is not None or code == "binding-unreadable"
    walk.note(Problem(code, where.site, message, fix, element, forwarded, swallows, part=part), where.anchor)


def _note_unreadable(walk: Walk, error: _Unreadable, where: Where, ids: tuple[str, ...]) -> None:
    why = unknown_in(error.value)
    if why.fault is not None:
        walk.note(Fault(why.fault))
        return
    message = f"This binding's `{error.what}` cannot be read: {walk.ev.program.explain(why)}."
    fix = "Write it with literals, constants or the component's props. Only `item` may be a run-time value."
    note_problem(walk, where, "binding-unreadable", message, fix, swallows=ids)


def _json(ev: Evaluator, what: str, value: Value, depth: int = 0) -> Json:
    value = ev.known(value)
    if type(value) is Element:
        value = translation_in(ev, value) or value
    if isinstance(value, Lit):
        return value.value
    if isinstance(value, Obj) and depth < _MAX_JSON_DEPTH:
        names, unknown = value.keys(ev)
        if unknown is None:
            members = {name: value.get(ev, name) for name in names}
            return {name: _json(ev, what, each, depth + 1) for name, each in members.items() if not is_undefined(each)}
        value = unknown
    if type(value) is Arr:
        return []
    is_data = len(options_of(value)) > 1 or isinstance(value, Unknown)
    raise _Unreadable(what, value if is_data else Unknown("a function or an element"))


def _reason(data: dict[str, Json]) -> str:
    if not _is_text(data["nonAgent"]):
        raise _Invalid("`nonAgent` gives no reason.", "Say why the assistant must not use this control.")
    if len(data) > 1:
        raise _Invalid("This binding both opts out and binds.", "Keep either `nonAgent`, or `id` and `description`.")
    return str(data["nonAgent"])


def _is_draft(description: Json) -> bool:
    return isinstance(description, str) and description.lstrip().startswith(DRAFT_MARK)


def _check_draft(data: dict[str, Json]) -> None:
    if _is_draft(data.get("description")):
        fix = "Say what the control does, add any `effect` or `destructive`, and remove the mark."
        raise _Invalid(f"The binding `{data.get('id')}` is a draft that nobody has reviewed.", fix, "draft-binding")


def _is_text(value: Json) -> bool:
    return isinstance(value, str) and bool(value.strip())


def _binding(data: dict[str, Json], where: Where, has_item: bool) -> Binding:
    name, description = data.get("id"), data.get("description")
    if not isinstance(name, str) or not _ID.fullmatch(name):
        problem = f"`{name}` is not a valid id." if isinstance(name, str) else "This binding has no `id`."
        raise _Invalid(problem, "Use lower-case words joined by dots, such as `notes.bulk-delete`.")
    if len(name) > MAX_TOOL_NAME:
        raise _Invalid(f"The id `{name}` has more than {MAX_TOOL_NAME} characters.", "Shorten it.")
    if not isinstance(description, str) or not description.strip():
        raise _Invalid(f"`{name}` has no description.", "Say in `description` what the control does.")
    if "title" in data and not _is_text(data["title"]):
        raise _Invalid(f"The `title` of `{name}` is not text.", "Give it a title, or leave the key out.")
    for key in ("destructive", "confirm"):
        if not isinstance(data.get(key, False), bool):
            raise _Invalid(f"`{key}` of `{name}` is neither true nor false.", "Use true or false, or leave it out.")
    flags = data.get("destructive", False), data.get("confirm", False)
    return Binding(name, description, where, data.get("title"), data.get("effect"), *flags, has_item)


def offered_in(ev: Evaluator, agent: Value, site: Site, depth: int = 0) -> list[tuple[str, Where]]:
    """The ids of the readable bindings that a value is or holds."""
    found: list[tuple[str, Where]] = []
    for option in options_of(as_written(agent)):
        if not isinstance(option, Obj):
            continue
        name, description = option.get(ev, "id"), option.get(ev, "description")
        if isinstance(name, Lit) and isinstance(description, Lit) and _is_text(description.value):
            if isinstance(name.value, str) and _ID.fullmatch(name.value) and not _is_draft(description.value):
                found.append((name.value, where_of(site, name)))
        elif depth < _MAX_PART_DEPTH:
            keys = [key for key in option.keys(ev).names if key != "item"]
            found += [each for key in keys for each in offered_in(ev, option.get(ev, key), site, depth + 1)]
    return found


def note_offers(walk: Walk, agent: Value, site: Site) -> None:
    """Only bindings written here: one that is passed on was noted where it was given."""
    for name, where in offered_in(walk.ev, agent, site):
        if where.anchor is None or where_of(site, agent).anchor is None:
            walk.note(Offered(name, where.site), where.anchor)

"""Checks a manifest or a knowledge file: its shape, and then that its parts agree with each other."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec.structs import replace

from oui.bundled import bundled_text
from oui.diagnostics import Diagnostic
from oui.disk import Disk
from oui.inputs.checking import named, schema_problems
from oui.inputs.documents import JsonPath, Problem, read_document, shown
from oui.inputs.records import Json
from oui.names import tool_name
from oui.validation.screening import suspicion

_MANIFEST, _KNOWLEDGE = "manifest-invalid", "knowledge-invalid"
_GENERATE = "Write the file again with `oui generate`."

_Written = Iterable[tuple[JsonPath, str]]


def check_generated(disk: Disk, path: str, format: Literal["manifest", "knowledge"]) -> list[Diagnostic]:
    code, long_list, disagreements = {
        "manifest": (_MANIFEST, "surfaces", _manifest_problems),
        "knowledge": (_KNOWLEDGE, "pages", _knowledge_problems),
    }[format]
    document = read_document(disk, path, code)
    if isinstance(document, Diagnostic):
        return [document]
    return document.report(_shape_problems(document.data, format, code, long_list) or [*disagreements(document.data)])


def _shape_problems(data: Json, format: str, code: str, long_list: str) -> list[Problem]:
    if not (isinstance(data, dict) and isinstance(data.get(long_list), list)):
        return schema_problems(data, format, code)
    is_suspect = suspicion(data, json.loads(bundled_text("schemas", f"{format}.schema.json")), depth=2)
    if not is_suspect(()):
        return []
    # Sound members give way to null, which keeps the others' indices and is quickly refused.
    members = [each if is_suspect((long_list, index)) else None for index, each in enumerate(data[long_list])]
    return [
        replace(each, fix=f"{each.fix} Or write the file again with `oui generate`.")
        for each in schema_problems({**data, long_list: members}, format, code)
        if each.path[:1] != (long_list,) or is_suspect(each.path[:2])
    ]


def _manifest_problems(manifest: Json) -> Iterator[Problem]:
    surfaces = dict(_members((), manifest, "surfaces"))
    actions = {at: each for holder, surface in surfaces.items() for at, each in _members(holder, surface, "actions")}
    steps = {at: each for holder, action in actions.items() for at, each in _members(holder, action, "reach")}
    yield from _repeated(_MANIFEST, "surface id", _values(surfaces, "id"))
    yield from _repeated("duplicate-id", "action id", _values(actions, "id"))
    ids = Counter(each["id"] for each in actions.values())
    distinct = {at: each for at, each in actions.items() if ids[each["id"]] == 1}
    yield from _repeated("duplicate-tool-name", "tool name", _values(distinct, "name"))
    for at, action in actions.items():
        if action["source"] == "control" and action["name"] != (name := tool_name(action["id"])):
            message = f"The tool name of {shown(action['id'])} is {shown(name)}, not {shown(action['name'])}."
            yield Problem(_MANIFEST, (*at, "name"), message, _GENERATE)

    openers = (each for at, step in steps.items() for each in _members(at, step, "openedBy"))
    tabs = _values({at: each for at, each in steps.items() if each["kind"] == "tab"}, "binding")
    yield from _dangling(_MANIFEST, "action", (*openers, *tabs), set(ids))
    routes = {route for each in surfaces.values() for route in each["routes"]}
    yield from _dangling("unknown-route", "route", _values(steps, "path"), routes)
    rooms = {each["id"].removeprefix("room:") for each in surfaces.values() if each["kind"] == "room"}
    yield from _dangling(_MANIFEST, "room", _values(steps, "room"), rooms)
    effects = {(*at, "effect"): each["effect"] for at, each in actions.items() if isinstance(each.get("effect"), dict)}
    containers = {*ids, *(each["binding"] for each in steps.values() if "binding" in each)}
    yield from _dangling("unknown-container", "dialog or tab set", _values(effects, "container"), containers)


def _knowledge_problems(knowledge: Json) -> Iterator[Problem]:
    parts = dict((*_members((), knowledge, "pages"), *_members((), knowledge, "frames")))
    yield from _repeated(_KNOWLEDGE, "surface id", _values(parts, "surface"))
    adjacent = (each for at, part in parts.items() for each in _members(at, part, "adjacent"))
    yield from _dangling(_KNOWLEDGE, "page", adjacent, {each["surface"] for each in parts.values()})


def _members(at: JsonPath, holder: Json, key: str) -> Iterator[tuple[JsonPath, Json]]:
    return (((*at, key, index), each) for index, each in enumerate(holder.get(key, ())))


def _values(holders: dict[JsonPath, Json], key: str) -> list[tuple[JsonPath, str]]:
    return [((*at, key), each[key]) for at, each in holders.items() if key in each]


def _repeated(code: str, noun: str, written: _Written) -> Iterator[Problem]:
    first: dict[str, JsonPath] = {}
    for at, name in written:
        if first.setdefault(name, at) != at:
            yield Problem(
                code, at, f"The {noun} {shown(name)} is already that of {named(first[name][:-1])}.", _GENERATE
            )


def _dangling(code: str, noun: str, written: _Written, known: set[str]) -> Iterator[Problem]:
    for at, name in written:
        if name not in known:
            yield Problem(code, at, f"{named(at)} is {shown(name)}, but the file has no such {noun}.", _GENERATE)

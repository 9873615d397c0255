"""Whatever is done to an input, its loader gives records or diagnostics that can be printed."""

import copy
import json
import os
import random
from pathlib import Path

import msgspec
import pytest
import yaml
from input_apps import FULL_CATALOG, FULL_TABLE, opened, write_app
from miniature import write_files

from oui.diagnostics import CannotRun
from oui.inputs.openapi import load_api
from oui.inputs.packages import load_design_systems, person_only
from oui.inputs.recipes import expand_recipe
from oui.inputs.rooms import package_rooms, room_problems

ROUNDS = int(os.environ.get("OUI_FUZZ_ROUNDS", "100"))

API = {
    "openapi": "3.1.0",
    "paths": {"/a": {"get": {"operationId": "a", "summary": "A"}}, "/b": {"$ref": "#/parts/0"}},
    "parts": [{"put": {"$ref": "api.yaml#/paths/~1a/get"}}],
}
DECLARED = {
    "agentControls": "table.json",
    "agentCatalog": [{"path": "room.json", "hosts": ["Desk"]}],
    "personOnly": {"Pay": "Money"},
}
SOUND = {
    "oui.config.json": json.loads((Path(__file__).parents[2] / "oui.config.example.json").read_text(encoding="utf-8")),
    "node_modules/ui/package.json": {"oui": DECLARED},
    "node_modules/ui/table.json": FULL_TABLE,
    "node_modules/ui/room.json": FULL_CATALOG,
    "api.json": API,
    "api.yaml": API,
}
ODD_VALUES = [None, True, 0, -1.5, "", " ", "a\0", "\ud800", "/", "..", "#", "x" * 5000, [], [[]], [None], {}, {"": {}}]
ODD_BYTES = [b"", b"\xff", b"\0", b"\r", b"\t", b"\\", b"\\ud800", b"NaN", b"&a ", b"*a ", b"<<: ", b"? ", b"!x "]
ODD_BYTES += [bytes([each]) for each in b"\"'[]{},:-#%"]


def holders(value):
    if isinstance(value, dict | list) and value:
        yield value
        for member in value.values() if isinstance(value, dict) else value:
            yield from holders(member)


def damaged(chance, name):
    data = json.loads(json.dumps(SOUND[name]))
    in_structure = chance.random() < 0.6
    if in_structure:
        holder = chance.choice(list(holders(data)))
        key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if isinstance(holder, dict) and chance.random() < 0.3:
            holder[str(chance.choice(ODD_VALUES))] = holder.pop(key)
        else:
            holder[key] = copy.deepcopy(chance.choice([*ODD_VALUES, chance.choice(list(holders(data)))]))
    text = (yaml.safe_dump(data) if name.endswith(".yaml") else json.dumps(data)).encode()
    for _ in range(0 if in_structure else chance.randint(1, 3)):
        at = chance.randrange(len(text) + 1)
        text = text[:at] + chance.choice(ODD_BYTES) + text[at + chance.choice([0, 0, 1, 9, 900]) :]
    return text


def load_what_reads(name, root):
    try:
        config, _, resolver = app = opened(root)
    except CannotRun as error:
        return None, list(error.diagnostics)
    if name.startswith("api"):
        return load_api(*app)
    if name.endswith("table.json"):
        *records, diagnostics = load_design_systems(*app)
        return records, diagnostics
    rooms, diagnostics = package_rooms(*app)
    catalogs = [room.catalog for room in rooms if room.catalog]
    records = [expand_recipe(each, recipe) for each in catalogs for recipe in each.get("recipes", ())]
    diagnostics += (problem for room in rooms for problem in room_problems(room))
    if name.endswith("package.json"):
        records.append(person_only(resolver, f"{config.root}/node_modules/ui"))
        diagnostics += load_design_systems(*app)[2]
    return records, diagnostics


@pytest.mark.parametrize("name", SOUND)
def test_a_damaged_file_never_gives_a_traceback(tmp_path, name):
    chance = random.Random(name)
    files = {key: value for key, value in SOUND.items() if key != "oui.config.json"}
    files["package.json"] = {"dependencies": {"ui": "1"}}
    write_app(tmp_path, files, designSystem=["ui"], apiSpec=name if name.startswith("api") else None)
    assert load_what_reads(name, tmp_path)[1] == []
    refused = 0
    for _ in range(ROUNDS):
        records, diagnostics = load_what_reads(name, write_files(tmp_path, {name: damaged(chance, name)}))
        json.dumps(msgspec.to_builtins(records), ensure_ascii=False, allow_nan=False).encode()
        refused += bool(diagnostics)
        for each in diagnostics:
            assert each.file.encode() and each.message.encode() and each.fix.encode()
            assert "\n" not in each.message + each.fix
            assert len(each.message) < 1000
    assert refused > ROUNDS // 10

"""Whatever we call readable is what Node computes, or has it among its possibilities."""

import json
import math
import subprocess

import pytest
from miniature import write_app
from random_programs import Writer

import oui
from oui.pipeline import analyse_app
from oui.pipeline.depth import recursing_deeply
from oui.values.model import Arr, Choice, Falsy, Lit, Obj, Undefined, Unknown

PROGRAMS = 1500
RUNNER = """
const worlds = [
  { a: true, b: "a", list: [1, "b"], object: { a: 2, c: 3 } },
  { a: 0, b: undefined, list: undefined, object: {} },
  { a: "b", b: 1, list: [], object: null },
];
const spell = (value) =>
  Array.isArray(value) ? { list: Array.from(value, spell) }
  : value && typeof value === "object" ? { object: Object.entries(value).map(([key, each]) => [key, spell(each)]) }
  : typeof value === "number" ? { number: String(value) }
  : typeof value === "function" || value === undefined ? { other: typeof value }
  : { plain: value };
const run = (code, world) => {
  try { return [spell(new Function("live", `return ${code}`)(structuredClone(world)))]; } catch { return []; }
};
const programs = JSON.parse(require("fs").readFileSync(0, "utf8"));
console.log(JSON.stringify(programs.map((code) => worlds.flatMap((world) => run(code, world)))));
"""
FALSY = [{"plain": each} for each in ("", False, None)] + [{"number": "0"}, {"number": "NaN"}, {"other": "undefined"}]


def allows(ev, ours, real):
    if isinstance(ours, Falsy):
        return real in FALSY
    if isinstance(ours, Unknown):
        return True
    if isinstance(ours, Choice):
        return any(allows(ev, option, real) for option in ours.options)
    if isinstance(ours, Arr):
        return allows_list(ev, ours, real["list"]) if "list" in real else ours.optional and real in FALSY
    if isinstance(ours, Obj):
        return "object" in real and allows_object(ev, ours, dict(real["object"]))
    return is_same(ours.value, real) if isinstance(ours, Lit) else real == {"other": "function"}


def is_same(ours, real):
    if type(ours) in (int, float):
        number = float(real.get("number", "nan"))
        return "number" in real and (math.isclose(ours, number, rel_tol=1e-15) or (ours != ours and number != number))
    return real == ({"other": "undefined"} if ours is Undefined.UNDEFINED else {"plain": ours})


def allows_list(ev, ours, real):
    if ours.exact:
        return len(real) == len(ours.items) and all(
            map(lambda item, each: allows(ev, item.value, each), ours.items, real)
        )
    sure = sum(item.count == "one" for item in ours.items)
    return len(real) >= sure and all(any(allows(ev, item.value, each) for item in ours.items) for each in real)


def allows_object(ev, ours, real):
    names, unknown = ours.keys(ev)
    if unknown is None and not real.keys() <= set(names):
        return False
    return all(allows(ev, ours.get(ev, name), real.get(name, {"other": "undefined"})) for name in {*names, *real})


@pytest.mark.parametrize("seed", [1, 2])
@recursing_deeply
def test_random_programs_agree_with_node(tmp_path, seed):
    writer = Writer(seed)
    programs = [writer.program() for _ in range(PROGRAMS)]
    node = subprocess.run(
        ["node", "-e", RUNNER], input=json.dumps(programs), capture_output=True, encoding="utf-8", check=True
    )
    source = "import { live } from 'outside';\n" + "".join(
        f"export const v{n} = {each};\n" for n, each in enumerate(programs)
    )
    ev = analyse_app(oui.load_config(write_app(tmp_path, {"src/random.ts": source})), cache=False).ev
    module = ev.program.source(f"{ev.program.disk.root}/src/random.ts")
    values = [ev.export(module, f"v{n}") for n in range(PROGRAMS)]
    wrong = [
        (program, real)
        for program, ours, outcomes in zip(programs, values, json.loads(node.stdout), strict=True)
        for real in outcomes
        if not allows(ev, ours, real)
    ]
    assert sorted(wrong, key=lambda each: len(each[0]))[:8] == []
    assert sum(not isinstance(value, Unknown) for value in values) > PROGRAMS / 2

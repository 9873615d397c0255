import json
import random

import pytest

from oui.diagnostics import Place
from oui.inputs.documents import MAX_NESTING, Document, parse_document


@pytest.mark.parametrize(
    ("text", "line", "column", "cause"),
    [
        ('{\n  // why\n  "a": 1\n}', 2, 3, "comments"),
        ('{"a": 1 /* why */}', 1, 9, "comments"),
        ('{\n  "a": [1, 2,\n  ]\n}', 2, 13, "trailing comma"),
        ('{"é": 1,}', 1, 8, "trailing comma"),
        ('{"a": {"b": 1,\n "b": 2}}', 2, 2, '"b" is written twice'),
        ('{"a": 1, "\\u0061": 2}', 1, 10, '"a" is written twice'),
        ('{"a": NaN}', 1, 7, "NaN"),
        ("[1, -Infinity]", 1, 5, "-Infinity"),
        ("[1e999]", 1, 2, "1e999"),
        (f"[{'9' * 5000}]", 1, 2, "cannot hold"),
        ('["ok", "\\ud83d"]', 1, 8, "surrogate"),
        ('{"\\udc00": 1}', 1, 2, "surrogate"),
        ("{'a': 1}", 1, 2, "double quotes"),
        ("{“a”: 1}", 1, 2, "double quotes"),
        ("{a: 1}", 1, 2, "key in double quotes"),
        ('{"a": True}', 1, 7, "JSON value"),
        ('{"a": "src\\app"}', 1, 11, "backslash"),
        ('{"a": "x\n}', 1, 9, "not closed"),
        ('{"a": 1\n "b": 2}', 2, 2, "comma"),
        ('{"a" 1}', 1, 6, "colon"),
        ('{"a":\u00a01}', 1, 6, "U+00A0"),
        ('{"a": [1]\n', 1, 10, "ends before"),
        ("{} {}", 1, 4, "More text"),
        ('{\n<<<<<<< HEAD\n"a": 1}', 2, 1, "merge conflict"),
        ("```json\n{}\n```", 1, 1, "code fence"),
        ("[NaNa]", 1, 2, "NaN"),
        (" \n", 1, 1, "empty"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_is_placed_and_named(text, line, column, cause):
    problem = parse_document("a.json", text, "config-invalid")
    assert (problem.code, problem.place) == ("config-invalid", Place("a.json", line, column))
    assert cause in problem.message


def test_what_only_looks_like_a_fault_is_read():
    data = {"url": "http://a/*b*/", "pair": "😀", "text": "\\ud800 NaN ,]", "brackets": '\\"' + "[" * 500}
    assert parse_document("a.json", json.dumps(data), "x").data == data


def test_whole_numbers_are_integers_however_they_are_written():
    assert repr(parse_document("a.json", "[5.0, 1e2, 0.5, 1e300]", "x").data) == "[5, 100, 0.5, 1e+300]"


@pytest.mark.parametrize("strict", [True, False])
def test_nesting_has_a_limit(strict):
    assert isinstance(parse_document("a.json", "[" * MAX_NESTING + "]" * MAX_NESTING, "x", strict=strict), Document)
    for depth in (MAX_NESTING + 1, 200_000):
        assert (
            parse_document("a.json", '{"a":' * depth + "1" + "}" * depth, "x", strict=strict).code == "limit-exceeded"
        )


def test_a_part_that_is_absent_is_placed_at_what_would_hold_it():
    document = parse_document("a.json", '{\n "a": [{}, {"b": 1}]}', "x")
    assert document.place("a", 1, "c") == Place("a.json", 2, 12)
    assert document.place("z") == Place("a.json")


def random_value(chance, depth=0):
    shape = chance.choice("ssn[[{{" if depth < 4 else "sn")
    members = range(chance.randrange(4))
    if shape == "[":
        return [random_value(chance, depth + 1) for _ in members]
    if shape == "{":
        return {chance.choice('é"{,:\\') + str(n): random_value(chance, depth + 1) for n in members}
    return chance.choice([None, True, -1.5]) if shape == "n" else "".join(chance.choices('a"\\[]{},: 語', k=3))


def parts_of(value, path=()):
    members = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, member in members:
        yield (*path, key), key if isinstance(key, str) else member
        yield from parts_of(member, (*path, key))


def test_every_part_of_a_random_document_is_found_where_it_is_written():
    chance = random.Random(1)
    for _ in range(200):
        data = [random_value(chance)]
        text = json.dumps(data, indent=chance.choice([None, 2, "\t"]), ensure_ascii=chance.random() < 0.5)
        document = parse_document("a.json", text, "x")
        for path, written in parts_of(data):
            place = document.place(*path)
            rest = "\n".join(text.split("\n")[place.line - 1 :])[place.column - 1 :]
            assert json.JSONDecoder().raw_decode(rest)[0] == written

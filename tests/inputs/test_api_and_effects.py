import json

import pytest
from input_apps import codes, open_app, said

from oui.inputs.effects import effect_problem, operation_problem
from oui.inputs.openapi import load_api
from oui.inputs.records import Api, Operation
from oui.inputs.yaml_documents import parse_yaml


def load(root, files):
    return load_api(*open_app(root, files, apiSpec=next(iter(files))))


def document(paths, **more):
    return {"openapi": "3.1.0", "paths": paths, **more}


def listed(api):
    return [f"{each.id} {each.method} {each.path}" for found in api.operations.values() for each in found]


def mutate(name):
    return {"kind": "mutate", "operation": name}


def test_no_api(tmp_path):
    assert load_api(*open_app(tmp_path)) == (None, [])


def test_only_the_operations_under_paths_count_and_other_faults_do_not_matter(tmp_path):
    paths = {
        "/a": {"put": {"operationId": "save", "summary": " Save\n it \ud800"}, "get": {}, "x-a": {"operationId": "no"}},
        "/b": {"post": 3, "additionalOperations": {"COPY": {"operationId": "copy", "summary": 7}}},
        "/c": None,
        "x-d": {"get": {"operationId": "no"}},
    }
    api, diagnostics = load(tmp_path, {"api.json": document(paths, webhooks={"w": {"post": {"operationId": "no"}}})})
    assert diagnostics == []
    assert api.operations == {
        "save": (Operation("save", "PUT", "/a", "Save it \ufffd"),),
        "copy": (Operation("copy", "COPY", "/b", None),),
    }


def test_references_lead_through_files_from_where_each_is_written(tmp_path):
    files = {
        "../spec/api.yaml": """
            openapi: 3.0
            paths:
              /local: {$ref: '#/components/pathItems/a~1b'}
              /far:
                $ref: my%20paths/far.json#/item
                delete: {operationId: beside}
            components:
              pathItems:
                a/b: {get: {operationId: local}}
        """,
        "../spec/my paths/far.json": {"item": {"post": {"$ref": "../post.yml"}}},
        "../spec/post.yml": "operationId: far",
    }
    api, diagnostics = load(tmp_path / "app", files)
    assert (listed(api), diagnostics) == (["local GET /local", "beside DELETE /far", "far POST /far"], [])


def test_a_module_path(tmp_path):
    files = {
        "node_modules/client/package.json": {"exports": {"./api": "./dist/openapi"}},
        "node_modules/client/dist/openapi": document({"/a": {"get": {"operationId": "a"}}}),
    }
    assert listed(load_api(*open_app(tmp_path, files, apiSpec="client/api"))[0]) == ["a GET /a"]


@pytest.mark.parametrize(
    ("ref", "why"),
    [
        ("https://example.invalid/a.json", "not a relative path"),
        ("gone.yaml", "does not exist"),
        ("#/no", "nothing"),
        ("api.json#/paths/~1a", "circle"),
    ],
)
def test_a_reference_that_leads_nowhere_is_named_when_an_operation_is_missed(tmp_path, ref, why):
    api, diagnostics = load(
        tmp_path, {"api.json": document({"/a": {"$ref": ref}, "/b": {"get": {"operationId": "b"}}})}
    )
    assert (listed(api), diagnostics) == (["b GET /b"], [])
    code, _, fix = operation_problem(mutate("hidden"), api)
    assert code == "unknown-operation"
    assert ref in fix
    assert why in fix


BOMB = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}x]\n" for n in range(30))


@pytest.mark.parametrize(
    ("name", "content", "code", "words"),
    [
        ("api.json", None, "api-unreadable", "neither a file nor a module"),
        ("api.json", "{", "api-unreadable", "ends before"),
        ("api.yaml", "a:\n\t- b", "api-unreadable", "not tabs"),
        ("api.yaml", "a:\u00a01\nb: 2", "api-unreadable", "no-break space"),
        ("api.yaml", "```yaml\na: 1\n```", "api-unreadable", "code fence"),
        ("api.yaml", "a: b: c", "api-unreadable", "not YAML"),
        ("api.yaml", "é: \x01", "api-unreadable", "U+0001"),
        ("api.yaml", "a: *b", "api-unreadable", "*b"),
        ("api.yaml", "a: 1\n---\nb: 2", "api-unreadable", "several"),
        ("api.yaml", "swagger: '2.0'", "api-not-openapi3", "Swagger 2"),
        ("api.yaml", "openapi: 30.1", "api-not-openapi3", "30.1"),
        ("api.yaml", "", "api-not-openapi3", "no `openapi`"),
        ("api.json", [], "api-not-openapi3", "no `openapi`"),
        ("api.yaml", BOMB, "limit-exceeded", "aliases"),
        ("api.yaml", "a: &a [*a]", "limit-exceeded", "aliases"),
        ("api.yaml", "[" * 200_000, "limit-exceeded", "nests"),
        ("api.yaml", "- " * 200_000, "limit-exceeded", "nests"),
        ("api.json", document({f"/{n}": {"$ref": f"#/paths/~1{n + 1}"} for n in range(70)}), "limit-exceeded", "64"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_document_that_fails_has_no_operation_checked_against_it(tmp_path, name, content, code, words):
    api, diagnostics = load(tmp_path, {name: content})
    assert codes(diagnostics) == [code]
    assert words in said(diagnostics[0])
    assert operation_problem(mutate("anything"), api) is None


def test_yaml_is_read_as_version_1_2():
    text = "%YAML 1.2\n---\n200: [on, no, 12:30, 2024-01-01, 1_000, =, 010, 0x1F, 1e3, true, ~, '1', !!str 2]\n---\n"
    expected = ["on", "no", "12:30", "2024-01-01", "1_000", "=", 10, 31, 1000.0, True, None, "1", "2"]
    assert json.dumps(parse_yaml("a.yaml", text, "x").data) == json.dumps({"200": expected})


def test_yaml_text_may_hold_what_json_text_may():
    text = 'a: "\\uD83D\\uDE00 it\x92s"\nb: |\n  one\u2028two\n'
    assert parse_yaml("a.yaml", text, "x").data == {"a": "😀 it\ufffds", "b": "one two\n"}


def test_yaml_aliases_and_merges():
    data = parse_yaml("a.yaml", "a: &a {x: &one 1, y: 2}\nb: {y: 3, <<: [*a], z: *one}", "x").data
    assert data["b"] == {"x": 1, "y": 3, "z": 1}


@pytest.mark.parametrize(
    "effect",
    [
        "view",
        "file",
        {"kind": "navigate", "to": "/a"},
        {"kind": "open", "container": "a.b"},
        {"kind": "job", "estimatedDuration": "1 min", "timeoutMs": 0.5},
        {"kind": "transaction"},
        {"kind": "transaction", "operation": "pay", "approvalMinutes": 30.0},
    ],
)
def test_effects_of_the_right_shape(effect):
    assert effect_problem(effect) is None


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        (None, "not an effect"),
        (["view"], "not an effect"),
        ({"to": "/a"}, "not an effect"),
        ("veiw", 'Did you mean "view"?'),
        ("mutate", '{ kind: "mutate", operation: … }'),
        ({"kind": "edit"}, 'effect: "edit"'),
        ({"kind": "open"}, "needs `container`"),
        ({"kind": "mutate", "operationId": "a"}, 'Did you mean "operation"?'),
        ({"kind": "navigate", "to": 1}, "`to`"),
        ({"kind": "job", "operation": "a"}, 'no key "operation"'),
        *(({"kind": "job", "timeoutMs": value}, "positive") for value in (0, True, "1", float("inf"), float("nan"))),
        *(({"kind": "transaction", "approvalMinutes": value}, "1 to 30") for value in (0, 31, 1.5, True)),
    ],
)
def test_effects_of_a_wrong_shape(effect, words):
    assert words in " ".join(effect_problem(effect))


def test_operations_are_checked_against_the_api():
    twice = (Operation("twice", "GET", "/a", None), Operation("twice", "PUT", "/b", None))
    api = Api({"saveSong": (Operation("saveSong", "PUT", "/s", None),), "twice": twice})
    assert operation_problem(mutate("saveSong"), api) is None
    assert operation_problem({"kind": "transaction"}, None) is None
    assert operation_problem("edit", None) is None
    assert operation_problem({"kind": "transaction", "operation": "saveSong"}, None)[0] == "no-api"
    assert operation_problem(mutate("saveSnog"), api)[::2] == ("unknown-operation", 'Did you mean "saveSong"?')
    code, message, _ = operation_problem(mutate("twice"), api)
    assert code == "duplicate-operation"
    assert "GET /a and PUT /b" in message

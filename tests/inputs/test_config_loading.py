import json
import subprocess
import sys
from pathlib import Path

import pytest
from input_apps import SETTINGS, codes, open_app, said, write_app
from jsonschema import Draft7Validator
from miniature import write_files
from msgspec.structs import fields

from oui.bundled import bundled_text
from oui.diagnostics import CannotRun, Place
from oui.inputs.checking import schema_problems
from oui.inputs.config import load_config, setting_place
from oui.inputs.records import Config, ShellEntry
from oui.inputs.standalone import check_config


def problems(root, files=(), **settings):
    return check_config(str(write_app(root, files, **settings) / "oui.config.json"))


def test_settings_become_a_record(tmp_path):
    shell = [{"module": "routes.tsx", "export": "Bar"}]
    files = {"locales/en/common.json": {}}
    config, _, _ = open_app(tmp_path / "é app", files, shell=shell, messages=["locales/en"], routes="locales")
    assert (config.root, config.file) == ((tmp_path / "é app").resolve().as_posix(), "oui.config.json")
    assert (config.shell, config.messages, config.nav) == (
        (ShellEntry("routes.tsx", "Bar", ("*",)),),
        ("locales/en",),
        (),
    )


def test_the_default_is_the_config_of_the_working_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(write_app(tmp_path, out="generated"))
    assert load_config().out == "generated"


def test_a_file_saved_on_windows_gives_the_same_config(tmp_path):
    clean = load_config(write_app(tmp_path) / "oui.config.json")
    text = json.dumps(SETTINGS | {"$schema": "s.json", "$comment": "Ours"}, indent="\t").replace("\n", "\r\n")
    assert (
        load_config(write_files(tmp_path, {"oui.config.json": text.encode("utf-8-sig")}) / "oui.config.json") == clean
    )


@pytest.mark.parametrize("name", ["oui.config.json", "nowhere/oui.config.json", "."])
def test_a_missing_config_points_to_init(tmp_path, name):
    with pytest.raises(CannotRun) as raised:
        load_config(tmp_path / name)
    (problem,) = raised.value.diagnostics
    assert problem.code == "config-missing"
    assert "oui init" in problem.fix


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"routewrappers": []}, 'Did you mean "routeWrappers"?'),
        ({"apiClient": "@acme/client"}, "`apiClient` became `apiSpec`"),
        ({"file": "a"}, "`file` is not a known key"),
        ({"nav": "nav.ts"}, "`nav` must be a list"),
        ({"apiSpec": False}, "`apiSpec` must be a string or null"),
        ({"out": " "}, "`out` must be a path"),
        ({"out": "a\0b"}, "`out` must be a path"),
        ({"out": "routes.tsx"}, "`out` names the file"),
        ({"routes": ""}, "`routes` must be a path"),
        ({"routes": "routes.ts"}, 'Did you mean "routes.tsx"?'),
        ({"routes": ".\\routes.tsx"}, '"./routes.tsx"'),
        ({"tsconfig": "."}, "`tsconfig` names the folder"),
        ({"nav": ["routes.tsx", "gone.ts"]}, '`nav[1]` names "gone.ts"'),
        ({"messages": ["gone"]}, '`messages[0]` names "gone"'),
        ({"shell": [{"module": "gone.tsx", "export": "Bar"}]}, "`shell[0].module` names"),
        ({"shell": [{"module": "routes.tsx"}]}, "`shell[0].export` is missing"),
        ({"appCatalogs": [{"module": "a.ts", "export": "a"}]}, "`appCatalogs[0].hosts` is missing"),
        ({"outside": ["Login"]}, "`outside[0]` must be an object"),
        ({"outside": [{"reason": "Why"}]}, "either `component` or `route`"),
        ({"outside": [{"component": "A", "route": "/a", "reason": "Why"}]}, "either `component` or `route`"),
        ({"outside": [{"route": "/a", "reason": " "}]}, "`outside[0].reason` must be text that is not blank"),
    ],
)
def test_a_wrong_setting_is_one_diagnostic_that_names_it(tmp_path, settings, words):
    (problem,) = problems(tmp_path, **settings)
    assert (problem.code, problem.file) == ("config-invalid", "oui.config.json")
    assert problem.line
    assert words in said(problem)


def test_every_problem_is_reported_in_one_run(tmp_path):
    found = problems(tmp_path, {"oui.config.json": '{"tsconfig": "gone.json",\n"unbound": 1, "extra": 1}'})
    assert [(each.line, each.message.split("`")[1]) for each in found] == [
        *((None, name) for name in ("apiSpec", "designSystem", "out", "routes")),
        (1, "tsconfig"),
        (2, "unbound"),
        (2, "extra"),
    ]


@pytest.mark.parametrize(("content", "words"), [("[]", "must be an object"), ("{}".encode("utf-16"), "UTF-8")])
def test_a_file_that_holds_no_settings(tmp_path, content, words):
    found = problems(tmp_path, {"oui.config.json": content})
    assert codes(found) == ["config-invalid"]
    assert words in found[0].message


def test_the_place_of_a_setting(tmp_path):
    config, disk, _ = open_app(tmp_path, unbound=["A", "B"])
    assert setting_place(disk, config, "unbound", 1) == Place("oui.config.json", 9, 5)


def test_finding_the_config_imports_no_validator():
    code = "import sys, oui.inputs.location as c; c.config_location('a'); sys.exit('jsonschema' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_the_example_config_holds_every_setting_and_fits_the_schema():
    example = json.loads((Path(__file__).parents[2] / "oui.config.example.json").read_text(encoding="utf-8"))
    assert schema_problems(example, "config", "config-invalid") == []
    assert example.keys() == json.loads(bundled_text("schemas", "config.schema.json"))["properties"].keys()
    assert example.keys() - {"$schema", "$comment"} == {each.encode_name for each in fields(Config)} - {"root", "file"}


@pytest.mark.parametrize("name", ["config", "control-table", "catalog", "declaration"])
def test_the_schemas_are_valid_json_schema(name):
    schema = json.loads(bundled_text("schemas", f"{name}.schema.json"))
    assert Draft7Validator(Draft7Validator.META_SCHEMA).is_valid(schema)

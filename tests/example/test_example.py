"""The example app, judged by its committed output alone."""

import json
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest

REPOSITORY = Path(__file__).parents[2]
EXAMPLE = REPOSITORY / "examples" / "nursery"


def read_json(path):
    return json.loads(path.read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def manifest():
    return read_json(EXAMPLE / "src/oui/oui-manifest.json")


@pytest.fixture(scope="module")
def knowledge():
    return read_json(EXAMPLE / "src/oui/oui-knowledge.json")


@pytest.fixture(scope="module")
def actions(manifest):
    return {action["id"]: action for surface in manifest["surfaces"] for action in surface["actions"]}


def test_the_committed_output_is_current_without_node(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("OUI_CACHE_DIR", str(tmp_path))
    command = [sys.executable, "-c", "from oui.cli import main; main()", "generate", "--check", "--json"]
    run = subprocess.run(command, cwd=EXAMPLE, capture_output=True, encoding="utf-8")
    report = json.loads(run.stdout)
    assert [each for each in report["diagnostics"] if each["code"] != "package-not-installed"] == []
    assert (run.returncode, report["stats"]["pages"], report["stats"]["unboundPages"]) == (0, 6, 0)


def test_the_output_fits_its_schemas(manifest, knowledge):
    jsonschema.validate(manifest, read_json(REPOSITORY / "schemas/manifest.schema.json"))
    jsonschema.validate(knowledge, read_json(REPOSITORY / "schemas/knowledge.schema.json"))


def test_every_action_can_be_reached_by_following_the_manifest(manifest, actions):
    surfaces = {surface["id"]: surface for surface in manifest["surfaces"]}
    addresses = set(surfaces["app:navigation"]["routes"])
    reached = set()

    def can_take(step):
        match step["kind"]:
            case "route":
                return step["path"] in addresses
            case "tab":
                tabs = step["binding"]
                return tabs in reached and step["value"] in actions[tabs]["input"]["properties"]["value"]["enum"]
            case "dialog" | "panel":
                return bool(step["openedBy"]) and reached.issuperset(step["openedBy"])
            case "room":
                return bool(addresses.intersection(surfaces[f"room:{step['room']}"]["routes"]))
        return step["kind"] == "menu"

    while more := {key for key in actions.keys() - reached if all(map(can_take, actions[key]["reach"]))}:
        reached |= more
    assert reached == actions.keys()
    assert all(each["reach"][0]["kind"] == "route" for each in actions.values() if each["source"] == "control")


@pytest.mark.parametrize(
    ("action", "steps"),
    [
        ("plant.light", [("route", "Plant"), ("tab", "Care")]),
        ("plants.new.name", [("route", "Plants"), ("dialog", "New plant")]),
        ("plants.delete.confirm", [("route", "Plants"), ("dialog", "Delete this plant?")]),
        ("plants.export-csv", [("route", "Plants"), ("menu", "Export")]),
        ("orders.packed", [("route", "Orders"), ("panel", "Order Detail")]),
    ],
)
def test_a_hidden_control_says_what_it_is_behind(actions, action, steps):
    assert [(step["kind"], step["title"]) for step in actions[action]["reach"]] == steps


def test_it_shows_every_kind_of_surface_and_effect(manifest, actions):
    effects = [action["effect"] for action in actions.values() if "effect" in action]
    kinds = {effect if isinstance(effect, str) else effect["kind"] for effect in effects}
    assert kinds == {"view", "selection", "edit", "file", "navigate", "open", "mutate", "job", "transaction"}
    assert {surface["kind"] for surface in manifest["surfaces"]} == {"page", "shell", "shared", "room", "navigation"}


def test_the_overview_spends_under_120_characters_a_page(knowledge):
    assert len(knowledge["overview"]["content"]) < 120 * len(knowledge["pages"])

import copy
import json
import random

import pytest
from app_records import action, app, documents, page_of, screen
from harbour import HARBOUR

from oui.inputs.records import Option
from oui.output.changes import compare_manifests

PAY = {"kind": "transaction"}
A, B = Option("a", "A"), Option("b", "B")


def manifest(records):
    return json.loads(documents(records).manifest_text)


def changes(old, new):
    found = compare_manifests(manifest(page_of(*old)), manifest(page_of(*new)))
    return [(each.kind, each.action, each.breaking) for each in found if each.kind != "surface-edited"]


@pytest.mark.parametrize(
    ("old", "new", "kinds"),
    [
        ({}, {}, []),
        ({"destructive": True}, {}, ["approval-dropped"]),
        ({"destructive": True}, {"confirm": True}, ["approval-dropped", "approval-added"]),
        ({"effect": PAY}, {"effect": {"kind": "job"}}, ["approval-dropped", "effect-changed"]),
        ({}, {"effect": "view"}, ["effect-changed"]),
        ({}, {"description": "Other words"}, ["action-edited"]),
        ({}, {"itemized": True}, ["input-narrowed"]),
        ({"kind": "text"}, {}, ["input-narrowed"]),
        ({"kind": "text"}, {"kind": "toggle"}, ["input-narrowed"]),
    ],
)
def test_changes_to_one_action(old, new, kinds):
    assert [kind for kind, *_ in changes([action("a.go", **old)], [action("a.go", **new)])] == kinds


@pytest.mark.parametrize(
    ("kind", "wide", "narrow"),
    [
        ("number", {"max": 10}, {"max": 9}),
        ("number", {"min": -1}, {"min": 0}),
        ("number", {}, {"min": 0}),
        ("number", {"step": 0.1}, {"step": 0.3}),
        ("text", {}, {"pattern": "a+"}),
        ("text", {}, {"inputType": "email"}),
        ("choice", {"options": (A, B)}, {"options": (B,)}),
        ("choice", {}, {"options": (A,)}),
        ("choice", {"clearable": True}, {}),
        ("multi-choice", {"options": (A, B)}, {"options": (A,)}),
        ("file", {}, {"accept": ["a/b"]}),
        ("file", {"accept": ["a/b", "c/d"]}, {"accept": ["a/b"]}),
        ("color", {"allowNone": True}, {}),
        ("color", {"paintKinds": ["linear", "radial"]}, {"paintKinds": ["linear"]}),
    ],
)
def test_an_input_narrows_one_way_and_widens_the_other(kind, wide, narrow):
    wide, narrow = [action("a.set", kind, wide)], [action("a.set", kind, narrow)]
    assert changes(wide, narrow) == [("input-narrowed", "a.set", True)]
    assert changes(narrow, wide) == [("input-widened", "a.set", False)]


def test_reordered_options_take_the_same():
    old, new = ([action("a.set", "choice", {"options": each})] for each in ((A, B), (B, A)))
    assert changes(old, new) == [("action-edited", "a.set", False)]


def test_a_dropped_approval_comes_first_even_across_a_rename():
    old = [action("a.first"), action("z.wipe", description="Wipes it", destructive=True)]
    new = [action("a.other"), action("y.wipe", description="Wipes it")]
    assert changes(old, new) == [
        ("approval-dropped", "z.wipe", True),
        ("action-removed", "a.first", True),
        ("action-renamed", "z.wipe", True),
        ("action-added", "a.other", False),
    ]


def test_a_rename_is_not_guessed_among_lookalikes():
    old, new = ([action(f"{area}.go", description="Goes") for area in areas] for areas in ("ab", "c"))
    assert [kind for kind, *_ in changes(old, new)] == ["action-removed", "action-removed", "action-added"]


def test_routes_and_moves():
    old = app([screen("Home", "/ /old", ["a.go"]), screen("Other", "/other")], [action("a.go")])
    new = app([screen("Home", "/ /new"), screen("Other", "/other", ["a.go"])], [action("a.go")])
    found = {each.sentence: each.breaking for each in compare_manifests(manifest(old), manifest(new))}
    assert found["The route /old is gone."] is True
    assert found["The route /new is new."] is False
    assert found["`a.go` moved from `page:Home` to `page:Other`."] is False


def test_a_manifest_damaged_anywhere_is_still_compared():
    sound = manifest(HARBOUR)
    for surface in sound["surfaces"]:
        surface["observations"] = []
    rng = random.Random(3)
    for _ in range(300):
        damaged = copy.deepcopy(sound)
        holder, key = damaged, "surfaces"
        while isinstance(holder[key], (dict, list)) and holder[key] and rng.random() < 0.9:
            holder = holder[key]
            if isinstance(holder, list):
                key = rng.randrange(len(holder))
            else:
                deeper = [each for each in ("actions", "input", "properties") if each in holder and rng.random() < 0.8]
                key = rng.choice(deeper or sorted(holder))
        was_empty = holder[key] in (None, [])
        holder[key] = rng.choice([None, -7.5, "junk", [[None]], {"junk": {}}])
        if not was_empty:
            assert compare_manifests(damaged, sound)
            assert compare_manifests(sound, damaged)
    assert {each.kind for each in compare_manifests(None, sound)} == {"action-added", "route-added", "surface-edited"}

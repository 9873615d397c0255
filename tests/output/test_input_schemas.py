import math
import random
from decimal import Decimal

import pytest
from app_records import Built, action, page_of
from jsonschema import Draft202012Validator

from oui.inputs.records import DerivedSchema, Kind, Option

SIZES = (Option("s", "Small"), Option("m", "Medium", disabled=True), Option("l", "Large", "The biggest"))
EITHER = ["string", "number"]
DATE = {"type": "string", "format": "date"}
UPLOAD = {"type": "string", "format": "oui-attachment"}
BAND = Kind(
    "x-band",
    "Set the band of",
    DerivedSchema(
        {"type": "array", "prefixItems": [{"type": "number"}, {"type": "object"}]},
        {
            "/prefixItems/0/minimum": "min",
            "/prefixItems/0/multipleOf": "step",
            "/prefixItems/1/properties/a~1b/enum": "options",
            "/prefixItems/7/maximum": "min",
        },
    ),
)


def value_of(kind, props):
    built = Built(page_of(action("form.field", kind, props)), {"x-band": BAND})
    return built.actions["form.field"]["input"]["properties"]["value"]


def bare_value(kind, props):
    value = value_of(kind, props)
    assert value.pop("description")
    return value


@pytest.mark.parametrize(
    ("kind", "props", "schema"),
    [
        ("toggle", {}, {"type": "boolean"}),
        ("text", {"inputType": "url", "maxLength": 9.0, "min": 1}, {"type": "string", "format": "uri", "maxLength": 9}),
        ("text", {"inputType": "tel", "pattern": "[0-9]+"}, {"type": "string", "pattern": "[0-9]+"}),
        ("text", {"inputType": "number", "min": 0, "maxLength": 3}, {"type": "number", "minimum": 0}),
        ("text", {"minLength": 1.5, "maxLength": -1, "pattern": ""}, {"type": "string", "minLength": 1}),
        ("text", {"minLength": 9, "maxLength": 3}, {"type": "string"}),
        ("number", {"step": 5, "unit": "px"}, {"type": "number", "multipleOf": 5, "x-unit": "px"}),
        ("number", {"min": 0.3, "step": 0.1}, {"type": "number", "minimum": 0.3, "multipleOf": 0.1}),
        ("number", {"min": 0.25, "step": 0.1}, {"type": "number", "minimum": 0.25}),
        ("number", {"step": 0, "max": math.inf}, {"type": "number"}),
        ("number", {"step": -1, "min": math.nan}, {"type": "number"}),
        ("number", {"min": 200, "max": 100, "step": 7}, {"type": "number"}),
        ("choice", {"options": SIZES}, {"type": "string", "enum": ["s", "l"]}),
        ("tabs", {"options": (Option(1, "A"), Option(1.0, "B"))}, {"type": "number", "enum": [1]}),
        ("choice", {"options": (Option(1, "A"), Option("1", "B"))}, {"type": EITHER, "enum": [1, "1"]}),
        ("choice", {"options": (*SIZES, Option("m", "M"))}, {"type": "string", "enum": ["s", "l", "m"]}),
        ("choice", {"options": SIZES[1:2]}, {"type": EITHER}),
        ("choice", {"clearable": True}, {"type": [*EITHER, "null"]}),
        ("choice", {"options": SIZES[:1], "clearable": True}, {"type": ["string", "null"], "enum": ["s", None]}),
        (
            "multi-choice",
            {"options": SIZES, "clearable": True},
            {"type": "array", "uniqueItems": True, "items": {"type": "string", "enum": ["s", "l"]}},
        ),
        ("date", {}, DATE),
        (
            "date-range",
            {},
            {
                "type": "object",
                "properties": {"start": DATE, "end": DATE},
                "required": ["start", "end"],
                "additionalProperties": False,
            },
        ),
        ("file", {"accept": []}, {**UPLOAD, "x-oui-attachment": {"as": "file"}}),
        (
            "file",
            {"accept": ("audio/*",), "multiple": True},
            {
                "type": "array",
                "minItems": 1,
                "items": {**UPLOAD, "x-oui-attachment": {"as": "file", "mediaTypes": ["audio/*"]}},
            },
        ),
        ("color", {"paintKinds": ["solid"], "allowNone": False}, {"type": "string"}),
        ("color", {"allowNone": True}, {"anyOf": [{"type": "string"}, {"type": "null"}]}),
        ("x-band", {}, BAND.derive_schema.schema),
        (
            "x-band",
            {"min": 1.0, "step": 2, "options": SIZES},
            {
                "type": "array",
                "prefixItems": [
                    {"type": "number", "minimum": 1},
                    {"type": "object", "properties": {"a/b": {"enum": ["s", "l"]}}},
                ],
            },
        ),
    ],
)
def test_a_value_follows_from_kind_and_props(kind, props, schema):
    assert bare_value(kind, props) == schema


def test_value_comes_before_item_and_a_button_takes_neither():
    actions = Built(page_of(action("a.row", "toggle", itemized=True), action("a.go"))).actions
    assert actions["a.row"]["input"]["required"] == ["value", "item"]
    assert actions["a.row"]["input"]["properties"]["item"]["x-row-of"] == "state/lists/a.row"
    assert actions["a.go"]["input"] == {"type": "object", "properties": {}, "additionalProperties": False}


def test_a_choice_names_its_first_twenty_options():
    text = value_of("choice", {"options": tuple(Option(f"v{n}", f"Title {n}") for n in range(25))})["description"]
    assert '"v0" (Title 0)' in text
    assert text.endswith('"v19" (Title 19) and 5 more.')


@pytest.mark.parametrize(("count", "listed"), [(0, False), (1, True), (100, True), (101, False)])
def test_font_families_are_listed_up_to_a_hundred(count, listed):
    options = tuple(Option(n, f"Font {n}") for n in range(count))
    family = value_of("font", {"options": options})["properties"]["family"]
    assert family.get("enum") == ([option.title for option in options] if listed else None)


STOPS = [{"offset": 0, "color": "red"}, {"offset": 1, "color": "blue"}]
POINTS = [{"at": [0, 0.5], "color": "red"}]


@pytest.mark.parametrize(
    ("paint", "taken"),
    [
        ("#fff", True),
        (None, False),
        ({"kind": "radial", "stops": STOPS, "angle": 90}, True),
        ({"kind": "linear", "stops": STOPS[:1]}, False),
        ({"kind": "conic", "stops": STOPS}, False),
        ({"kind": "freeform-gradient", "points": POINTS, "lines": [[0, 1]]}, True),
        ({"kind": "mesh-gradient", "rows": 24, "columns": 1, "points": POINTS}, True),
        ({"kind": "mesh-gradient", "rows": 25, "columns": 1, "points": POINTS}, False),
        ({"kind": "pattern", "pattern": "s", "scale": 2}, True),
        ({"kind": "pattern", "pattern": "m"}, False),
    ],
)
def test_paints(paint, taken):
    kinds = ["solid", "linear", "pattern", "radial", "mesh-gradient", "freeform-gradient"]
    assert Draft202012Validator(value_of("color", {"paintKinds": kinds, "options": SIZES})).is_valid(paint) is taken


def test_every_stop_of_a_random_slider_is_taken():
    rng = random.Random(2)
    sliders = {}
    for n in range(150):
        low, step = Decimal(rng.randint(-40, 40)) / 4, Decimal(rng.randint(1, 24)) / 8
        sliders[f"s.n{n}"] = [float(low + step * stop) for stop in range(6)]
    actions = [
        action(name, "number", {"min": stops[0], "max": stops[-1], "step": stops[1] - stops[0]})
        for name, stops in sliders.items()
    ]
    built = Built(page_of(*actions))
    for name, stops in sliders.items():
        schema = Draft202012Validator(built.actions[name]["input"])
        assert all(schema.is_valid({"value": stop}) for stop in stops)
        assert not schema.is_valid({"value": stops[-1] + 1})

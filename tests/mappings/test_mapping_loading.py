import json

import pytest
from mapped_app import BUTTON, CHOICE, MappedApp, mapping, package

from oui.bundled import bundled_text
from oui.inputs.records import Container, DerivedSchema, Kind, Part, ValueFrom

KIT = package("export declare const Push: any;")
COMPOUND = {"root": {"export": "Pick.Root"}, "item": {"export": "Pick.Item"}}


def load(tmp_path, *written, files=(), design_system=(), **options):
    mappings = {f"m{index}.json": each for index, each in enumerate(written)}
    return MappedApp(tmp_path, mappings, KIT | dict(files), design_system).load(**options)


def codes(diagnostics):
    return [(each.code, each.file) for each in diagnostics]


def test_a_mapping_becomes_records(tmp_path):
    tabs = {**CHOICE, "kind": "tabs", "valueFrom": {"arg": 1, "path": "target.value"}, "parts": COMPOUND}
    (loaded,), diagnostics = load(tmp_path, mapping(Push=BUTTON, Pick=tabs))
    push, pick = loaded.controls
    assert diagnostics == []
    assert (loaded.file, loaded.slug, loaded.source) == ("m0.json", "toy-kit", None)
    assert loaded.module.endswith("/out/bound/toy-kit.ts")
    assert (push.root, push.item, push.descriptor.title_props) == ("Push", None, ())
    assert (pick.root, pick.item) == ("Pick.Root", Part("Pick.Item", "value", ("children",)))
    assert (pick.value_from, pick.descriptor.container) == (ValueFrom(1, "target.value"), Container("tabs", "value"))


@pytest.mark.parametrize(
    ("controls", "said"),
    [
        ({}, "1 or more entries"),
        ({"push": BUTTON}, "an export's name"),
        ({"Push\n": BUTTON}, "an export's name"),
        ({"Push": []}, "must be an object"),
        ({"Push": {"callbacks": ["onClick"]}}, "kind` is missing"),
        ({"Push": {**BUTTON, "kind": 3}}, "must be a string"),
        ({"Push": {**BUTTON, "callbacks": []}}, "1 or more items"),
        ({"Push": {**BUTTON, "titleProp": []}}, "not a known key"),
        ({"Push": {**BUTTON, "kind": "toggle", "controlled": "on"}}, "valueFrom` is missing"),
        ({"Push": {**BUTTON, "kind": "tabs", "valueFrom": {"arg": 0}}}, "controlled` is missing"),
        ({"Push": {**CHOICE, "valueFrom": {"arg": -1}}}, "at least 0"),
        ({"Push": {**CHOICE, "valueFrom": {"arg": 0, "path": "a..b"}}}, "joined by dots"),
        ({"Push": {**CHOICE, "schemaProps": {"options": "data"}}}, "schemaProps.options"),
        ({"Push": {**BUTTON, "parts": {"root": {"export": "A.B.C"}}}}, "Name.Member"),
        ({"Push": {**CHOICE, "parts": COMPOUND, "options": {"prop": "a", "value": "b", "title": "c"}}}, "left out"),
        ({"Push": BUTTON, "Shove": {**BUTTON, "parts": {"root": {"export": "Push"}}}}, "already claimed"),
        ({"Push": BUTTON, "Pick": {**CHOICE, "parts": COMPOUND | {"item": {"export": "Push"}}}}, "already claimed"),
        ({"Pick": {**CHOICE, "parts": COMPOUND | {"item": COMPOUND["root"]}}}, "already claimed"),
    ],
)
def test_a_wrong_shape_is_reported_once_and_leaves_the_package_known(tmp_path, controls, said):
    (loaded,), (problem,) = load(tmp_path, mapping(**controls))
    assert (problem.code, problem.file) == ("mapping-invalid", "m0.json")
    assert said in problem.message
    assert problem.line
    assert (loaded.package, loaded.controls) == ("@toy/kit", ())


@pytest.mark.parametrize(
    "written",
    [None, "{", [], {"controls": {"Push": BUTTON}}, *(mapping(name, Push=BUTTON) for name in (7, "@/", "./kit"))],
)
def test_a_file_that_names_no_package_gives_no_mapping(tmp_path, written):
    mappings, diagnostics = load(tmp_path, written)
    assert (mappings, codes(diagnostics)) == ((), [("mapping-invalid", "m0.json")])


def test_a_byte_order_mark_and_windows_line_endings_change_nothing(tmp_path):
    written = mapping(Push=BUTTON)
    saved = json.dumps(written, indent=1).replace("\n", "\r\n").encode("utf-8-sig")
    assert load(tmp_path, saved) == load(tmp_path, written)


@pytest.mark.parametrize(
    ("name", "slug"),
    [
        ("@toy/listed", "toy-listed"),
        ("@toy/kit/Plain_JS", "toy-kit-plain-js"),
        ("@toy/kit/typed", "toy-kit-typed"),
        ("@toy/gone", None),
        ("@toy/kit/gone", None),
        ("@/gone", None),
        ("@/look.css", None),
    ],
)
def test_what_resolves(tmp_path, name, slug):
    files = {
        "package.json": {"dependencies": {"@toy/listed": "1"}},
        "node_modules/@toy/kit/Plain_JS.js": "",
        "node_modules/@toy/kit/typed/index.d.ts": "",
        "src/look.css": "",
    }
    (loaded,), diagnostics = load(tmp_path, mapping(name, Push=BUTTON), files=files)
    if slug:
        assert (loaded.slug, diagnostics) == (slug, [])
    else:
        assert (loaded.controls, codes(diagnostics)) == ((), [("mapping-unresolved", "m0.json")])


def test_an_alias_maps_a_file_of_the_app_once(tmp_path):
    written = mapping("@/ui/push", Push=BUTTON), mapping("@/ui/push/index", Push=BUTTON)
    (loaded,), diagnostics = load(tmp_path, *written, files={"src/ui/push/index.tsx": ""})
    assert (loaded.slug, loaded.source) == ("ui-push", (tmp_path.resolve() / "src/ui/push/index.tsx").as_posix())
    assert codes(diagnostics) == [("mapping-conflict", "m1.json")]


@pytest.mark.parametrize(
    ("listed", "conflicts"), [("@toy/kit", True), ("@toy/kit/react", True), ("@toy", True), ("@toy/kitchen", False)]
)
def test_a_design_system_cannot_be_mapped(tmp_path, listed, conflicts):
    _, diagnostics = load(tmp_path, mapping(Push=BUTTON), design_system=(listed,))
    assert codes(diagnostics) == [("mapping-conflict", "m0.json")] * conflicts


def test_the_first_mapping_of_a_package_or_slug_stands(tmp_path):
    written = mapping(Push=BUTTON), mapping(Pick=CHOICE), mapping("toy-kit", Pick=CHOICE)
    (first, same_slug), diagnostics = load(tmp_path, *written)
    assert ([each.name for each in first.controls], same_slug.controls) == (["Push"], ())
    assert codes(diagnostics) == [("mapping-conflict", "m1.json"), ("mapping-conflict", "m2.json")]


def test_kinds_are_built_in_or_registered(tmp_path):
    written = mapping(Dial={**CHOICE, "kind": "x-dial"}, Flip={**CHOICE, "kind": "togle"})
    registered = {"x-dial": Kind("x-dial", "Turn", DerivedSchema({}))}
    assert [each.code for each in load(tmp_path, written)[1]] == ["unknown-kind"] * 2
    for options in ({"kinds": registered}, {"kinds_known": False}):
        (loaded,), (problem,) = load(tmp_path, written, **options)
        assert (loaded.controls, problem.fix) == ((), 'Did you mean "toggle"?')


def test_the_schema_agrees_with_the_control_table_on_what_they_share():
    own, table = (
        json.loads(bundled_text("schemas", f"{name}.schema.json"))["definitions"]
        for name in ("mapping", "control-table")
    )
    for name in ("text", "schemaProps", "defaults"):
        assert own[name] == table[name]
    for key in ("options", "titleProps"):
        assert own["control"]["properties"][key] == table["descriptor"]["properties"][key]

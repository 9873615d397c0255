import pytest
from input_apps import CLIPS, FULL_CATALOG, action, catalog, codes, command, field, open_app, said

from oui.inputs.recipes import expand_recipe
from oui.inputs.rooms import package_rooms, room_problems
from oui.inputs.standalone import check_catalog

MIX = "node_modules/mix"
NUMBER = {"type": "number"}
READERS = [action("inspect"), action("query")]


def load(root, data=FULL_CATALOG, declared="room.json", files=()):
    base = {
        "package.json": {"dependencies": {"absent": "1"}, "devDependencies": {"mix": "1"}},
        f"{MIX}/package.json": {"oui": {"agentCatalog": declared}},
        f"{MIX}/room.json": data,
    }
    return package_rooms(*open_app(root, base | dict(files)))


def observing(schema, actions=READERS):
    return catalog(actions=actions, observations=[{"id": "clips", "description": "The clips.", "schema": schema}])


def rows(**keys):
    return CLIPS | {"x-rows": {"ref": "id", "title": "name", **keys}}


def with_steps(*steps):
    return FULL_CATALOG | {"recipes": [{"name": "Do", "trigger": "Asked", "steps": list(steps)}]}


@pytest.mark.parametrize(
    ("declared", "hosts"),
    [
        ("./room.json", ()),
        ({"path": "room.json", "hosts": ["Desk"]}, ("Desk",)),
        ([{"path": "room.json", "hosts": ["Desk"]}, "room.json", {"path": "room.json", "hosts": ["B"]}], ("Desk", "B")),
    ],
)
def test_each_form_of_declaration(tmp_path, declared, hosts):
    (room,), diagnostics = load(tmp_path, declared=declared)
    assert (room.package, room.file, room.hosts, room.catalog) == ("mix", f"{MIX}/room.json", hosts, FULL_CATALOG)
    assert diagnostics == room_problems(room) == []


def test_a_package_that_is_not_a_dependency_has_no_room(tmp_path):
    assert load(tmp_path, files={"package.json": {}}) == ((), [])


@pytest.mark.parametrize(
    ("data", "entry", "words"),
    [
        (None, {}, "does not exist"),
        (FULL_CATALOG, {"path": 1}, "`agentCatalog.path` must be a string"),
        (FULL_CATALOG, {"host": []}, 'Did you mean "hosts"?'),
        (catalog(title=""), {}, "`title` must be"),
        (catalog(actions=[action("a") | {"kind": "field"}]), {}, '`actions[0].kind` must be "action"'),
        (catalog(commands=[command("a", "later")]), {}, '"available" or "reserved"'),
        (catalog(problems=[{"kind": "a", "description": "A", "id": "a"}]), {}, "`problems[0].id`"),
    ],
)
def test_a_catalog_of_the_wrong_shape_keeps_its_hosts(tmp_path, data, entry, words):
    (room,), (problem,) = load(tmp_path, data, {"path": "room.json", "hosts": ["Desk"]} | entry)
    assert (room.hosts, room.catalog, problem.code, room_problems(room)) == (("Desk",), None, "catalog-invalid", [])
    assert words in said(problem)


def test_a_catalog_under_both_keys(tmp_path):
    both = {key: {"agentCatalog": "room.json"} for key in ("oui", "closure")}
    assert codes(load(tmp_path, files={f"{MIX}/package.json": both})[1]) == ["declaration-conflict"]


def test_two_catalogs_with_one_id(tmp_path):
    found, (problem,) = load(tmp_path, declared=["room.json", "two.json"], files={f"{MIX}/two.json": catalog()})
    assert [room.catalog for room in found] == [FULL_CATALOG, None]
    assert (problem.code, problem.file, problem.line) == ("catalog-invalid", f"{MIX}/two.json", 2)


@pytest.mark.parametrize(
    "data",
    [
        catalog(commands=[command("later", "reserved")]),
        catalog(actions=[action("a" * 58)]),
        catalog(actions=[action("a", count={"type": "integer"}, type={"enum": [1], "default": NUMBER})]),
        catalog(
            actions=[action("a", at={"type": "array", "x-unit": "px", "items": {"type": "array", "items": NUMBER}})]
        ),
        catalog(actions=[action("a", at={"x-unit": "px", "anyOf": [NUMBER, {"type": "null"}]})]),
        observing({"type": "array", "items": {"type": "object", "properties": {"level": NUMBER}}}, []),
        observing(rows(index=["name"]), [*READERS, action("cut", clip={"type": "string", "x-ref": "clips"})]),
        observing({"type": "object", "properties": {"all": rows(selection="picked"), "picked": {"type": "array"}}}),
    ],
)
def test_catalogs_that_keep_the_rules(tmp_path, data):
    (room,), diagnostics = load(tmp_path, data)
    assert diagnostics == room_problems(room) == []


@pytest.mark.parametrize(
    ("data", "code", "words"),
    [
        (catalog(actions=[action("a") | {"input": {"type": "string"}}]), "catalog-invalid", "not an object's"),
        (catalog(actions=[action("a") | {"input": {"anyOf": []}}]), "catalog-invalid", "`anyOf` at its top"),
        (catalog(fields=[field("a")]), "catalog-invalid", "set-properties"),
        (catalog(commands=[command("a")]), "catalog-invalid", "run-command"),
        (catalog(actions=[action("a" * 59)]), "catalog-invalid", "65 characters"),
        (catalog(actions=[action("a b")]), "catalog-invalid", "mixer_a b"),
        (catalog(actions=[action("a"), action("a")]), "catalog-invalid", "Two actions"),
        (catalog(actions=[action("a", by={"type": ["number", "null"]})]), "catalog-invalid", "input.properties.by"),
        (
            catalog(actions=[action("a", by={"x-unit": "px", "properties": {"x": NUMBER}})]),
            "catalog-invalid",
            "no unit",
        ),
        (
            catalog(actions=[action("set-properties")], fields=[field("a", {"items": NUMBER})]),
            "catalog-invalid",
            "unit",
        ),
        (observing({"properties": {"all": CLIPS}}, []), "catalog-invalid", "no `x-rows`"),
        (observing(CLIPS | {"x-rows": {"ref": "id"}}), "catalog-invalid", "must be {ref, title"),
        (observing(rows(title="nmae")), "catalog-invalid", 'Did you mean "name"?'),
        (observing(rows(index=["track"])), "catalog-invalid", '"track", which the rows lack'),
        (observing(rows(selection="picked")), "catalog-invalid", '"picked"'),
        (observing(rows(), READERS[:1]), "catalog-invalid", 'no "query" action'),
        (observing(rows(), [*READERS, action("a", c={"x-ref": "clip"})]), "catalog-invalid", 'Did you mean "clips"?'),
        (catalog(actions=[action("a", "change")]), "effect-invalid", 'action "a"'),
        (with_steps("{field:gian}", "{field:gian}"), "recipe-unknown-entry", 'Did you mean "gain"?'),
        (with_steps("{action:gain}"), "recipe-unknown-entry", "the room lacks"),
        (with_steps("{command:clip.warp}"), "recipe-unknown-entry", "reserved"),
    ],
)
def test_a_broken_rule_is_one_diagnostic_and_no_part_of_the_shape(tmp_path, data, code, words):
    (room,), diagnostics = load(tmp_path, data)
    (problem,) = room_problems(room)
    assert (diagnostics, problem.code, problem.file) == ([], code, f"{MIX}/room.json")
    assert problem.line
    assert words in said(problem)


def test_a_catalog_is_checked_by_itself(tmp_path):
    config, disk, _ = open_app(tmp_path, {"room.json": catalog(fields=[field("a")])})
    assert codes(check_catalog(disk, f"{config.root}/room.json")) == ["catalog-invalid"]


def test_a_recipe_names_the_tools_to_call():
    assert expand_recipe(FULL_CATALOG, FULL_CATALOG["recipes"][0]) == {
        "name": "Fade in the Mixer",
        "trigger": "Asked to fade",
        "steps": ["mixer_run_command clip.split", "mixer_set_properties gain, or any of gain", "mixer_bounce {at: 1}"],
    }

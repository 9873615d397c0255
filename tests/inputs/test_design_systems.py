import pytest
from input_apps import DIAL_KIND, FULL_CATALOG, FULL_TABLE, codes, open_app, opened, said, write_app

from oui.inputs.packages import load_design_systems, person_only
from oui.inputs.records import Container, Slot
from oui.inputs.standalone import check_package, check_table

UI = "node_modules/ui"
DECLARED = {"agentControls": "./table.json"}
PLAIN = {"callbacks": [], "titleProps": []}


def package(table, folder=UI, **keys):
    return {f"{folder}/package.json": keys or {"oui": DECLARED}, f"{folder}/table.json": table}


def load(root, files, names=("ui",)):
    return load_design_systems(*open_app(root, files, designSystem=list(names)))


@pytest.mark.parametrize("key", ["oui", "closure"])
def test_a_table_becomes_records(tmp_path, key):
    (system,), kinds, diagnostics = load(tmp_path, package(FULL_TABLE, **{key: DECLARED}), ["ui", "ui"])
    assert diagnostics == []
    assert list(system.controls) == ["Dial", "Pick", "Tile"]
    assert system.controls["Pick"].container == Container("tabs", "at")
    assert system.controls["Tile"].slots == {"pin": Slot("toggle", "onPin", defaults={"min": 0})}
    assert kinds["x-dial"].derive_schema.props == {"/maximum": "max"}


def test_a_workspace_member_needs_no_install(tmp_path):
    files = {"package.json": {"workspaces": ["packages/*"]}} | package({}, "packages/kit", name="ui", oui=DECLARED)
    write_app(tmp_path / "web", designSystem=["ui"])
    write_app(tmp_path, files)
    (system,), _, diagnostics = load_design_systems(*opened(tmp_path / "web"))
    assert (system.controls, diagnostics) == ({}, [])
    assert system.folder.endswith("/packages/kit")


@pytest.mark.parametrize(
    ("files", "code", "file"),
    [
        ({}, "design-system-unresolved", "oui.config.json"),
        (package({}, name="ui"), "control-table-missing", f"{UI}/package.json"),
        (package({}, oui={"agentControls": ["table.json"]}), "control-table-missing", f"{UI}/package.json"),
        (package(None), "control-table-missing", f"{UI}/table.json"),
        (package({}, oui=DECLARED, closure=DECLARED), "declaration-conflict", f"{UI}/package.json"),
        (package('{"A": }'), "control-table-invalid", f"{UI}/table.json"),
        (package([]), "control-table-invalid", f"{UI}/table.json"),
    ],
)
def test_a_design_system_that_fails_is_still_listed(tmp_path, files, code, file):
    (system,), _, (problem,) = load(tmp_path, files)
    assert (system.name, system.controls, problem.code, problem.file) == ("ui", None, code, file)


def test_a_misspelt_design_system_suggests_the_dependency(tmp_path):
    _, _, (problem,) = load(tmp_path, {"package.json": {"dependencies": {"@acme/kit": "1"}}}, ["@acme/kti"])
    assert '"@acme/kit"' in problem.fix


def pointing(pointer, prop="max"):
    return DIAL_KIND | {"deriveSchema": {"schema": {"type": "number"}, "props": {pointer: prop}}}


@pytest.mark.parametrize(
    ("table", "code", "words"),
    [
        ({"button": PLAIN}, "control-table-invalid", "The key `button`"),
        ({"A\n": PLAIN}, "control-table-invalid", "export's name"),
        ({"A": {"callbacks": []}}, "control-table-invalid", "`A.titleProps` is missing"),
        ({"A": PLAIN | {"slot": {}}}, "control-table-invalid", 'Did you mean "slots"?'),
        (
            {"A": PLAIN | {"slots": {"x": {"kind": "button", "title": "X"}}}},
            "control-table-invalid",
            "`A.slots.x.title`",
        ),
        ({"A": PLAIN | {"schemaProps": {"options": "data"}}}, "control-table-invalid", "`A.schemaProps.options`"),
        ({"A": PLAIN | {"schemaProps": {"maxlength": "n"}}}, "control-table-invalid", 'Did you mean "maxLength"?'),
        ({"A": PLAIN | {"defaults": {"min": True}}}, "control-table-invalid", "must be a number"),
        ({"A": PLAIN | {"display": {"labelKey": "k"}}}, "control-table-invalid", "needs `itemsProp`"),
        (
            {"A": PLAIN | {"container": {"kind": "tab", "stateProp": "s"}}},
            "control-table-invalid",
            '"dialog" or "tabs"',
        ),
        ({"$kinds": {}, "A": PLAIN | {"kind": "x-dial"}}, "control-table-invalid", "must be a list"),
        ({"$kinds": [DIAL_KIND | {"note": ""}]}, "control-table-invalid", "`$kinds[0].note`"),
        ({"A": PLAIN | {"kind": "buton"}}, "unknown-kind", 'Did you mean "button"?'),
        ({"A": PLAIN | {"slots": {"x": {"kind": "x-dial"}}}}, "unknown-kind", "`A.slots.x.kind`"),
        ({"A": PLAIN | {"entries": FULL_TABLE["Tile"]["entries"] | {"kind": "x"}}}, "unknown-kind", "`A.entries.kind`"),
        ({"$kinds": [DIAL_KIND | {"kind": "dial"}]}, "kind-invalid", "x-"),
        ({"$kinds": [DIAL_KIND | {"verb": " "}], "A": PLAIN | {"kind": "x-dial"}}, "kind-invalid", "`$kinds[0].verb`"),
        ({"$kinds": [DIAL_KIND | {"verb": "Turn: now"}]}, "kind-invalid", "punctuation"),
        ({"$kinds": [pointing("maximum")]}, "kind-invalid", "JSON Pointer"),
        ({"$kinds": [pointing("/items/maximum")]}, "kind-invalid", "leads nowhere"),
        ({"$kinds": [pointing("/maximum", "top")]}, "kind-invalid", '"top"'),
        ({"$kinds": [DIAL_KIND, DIAL_KIND | {"verb": "Spin"}]}, "kind-invalid", "earlier in this table"),
    ],
)
def test_a_fault_in_a_table_is_one_diagnostic(tmp_path, table, code, words):
    (system,), _, (problem,) = load(tmp_path, package(table))
    assert (system.controls, problem.code, problem.file) == (None, code, f"{UI}/table.json")
    assert problem.line
    assert words in said(problem)


@pytest.mark.parametrize(
    ("second", "expected"),
    [
        ({"$kinds": [DIAL_KIND]}, []),
        ({"$kinds": [DIAL_KIND | {"verb": "Spin"}]}, ["kind-invalid"]),
        ({"A": PLAIN | {"kind": "x-dial"}}, ["unknown-kind"]),
    ],
)
def test_a_second_table_may_repeat_a_kind_but_not_change_or_borrow_it(tmp_path, second, expected):
    _, kinds, diagnostics = load(tmp_path, package(FULL_TABLE) | package(second, "node_modules/two"), ["ui", "two"])
    assert (codes(diagnostics), kinds["x-dial"].verb) == (expected, "Turn")


@pytest.mark.parametrize(
    ("listed", "names"), [({"Pay": "Money"}, ["Pay"]), ({"Pay": None}, ["Pay"]), (["Pay"], ["Pay"]), (None, [])]
)
def test_a_person_only_component_counts_even_when_badly_declared(tmp_path, listed, names):
    config, _, resolver = open_app(tmp_path, package({}, oui={"personOnly": listed}))
    found = person_only(resolver, f"{config.root}/{UI}")
    assert list(found) == names
    assert all(why.strip() for why in found.values())


def test_a_package_is_checked_by_itself(tmp_path):
    declared = DECLARED | {"agentCatalog": "room.json", "personOnly": {"Pay": ""}}
    files = package({"A": {}}, oui=declared) | {f"{UI}/room.json": FULL_CATALOG | {"fields": []}}
    config, disk, resolver = open_app(tmp_path, files)
    in_table = ["control-table-invalid"] * 2
    assert codes(check_table(disk, f"{config.root}/{UI}/table.json")) == in_table
    _, found = check_package(disk, resolver, f"{config.root}/{UI}")
    assert codes(found) == ["recipe-unknown-entry", *in_table, "declaration-invalid"]


def test_a_subpath_with_its_own_package_json_is_a_design_system(tmp_path):
    files = package({"Plain": PLAIN}) | package({"Pro": PLAIN}, f"{UI}/pro")
    systems, _, diagnostics = load(tmp_path, files, ["ui", "ui/pro", "ui/gone"])
    assert [list(each.controls or ()) for each in systems] == [["Plain"], ["Pro"], []]
    assert codes(diagnostics) == ["design-system-unresolved"]

"""`oui validate` on configs, tables, mappings, catalogs, manifests and knowledge files."""

import json
from pathlib import Path

import pytest
from miniature import NODE_MODULES

from oui.cli.dispatch import run

EXAMPLE = Path(__file__).parents[2] / "examples/nursery"
TABLE = {"Press": {"kind": "button", "callbacks": ["onPress"], "titleProps": []}}
CONFIG = {"tsconfig": "tsconfig.json", "routes": "routes.tsx", "designSystem": [], "apiSpec": None, "out": "agent"}
APP = {"app/tsconfig.json": {}, "app/routes.tsx": "export {};"}
ENTRY = {"title": "Orders", "content": "Lists orders."}
ROUTE = {"kind": "route", "path": "/orders", "title": "Orders"}


def mapping(package="widgetry", **changes):
    return {"package": package, "controls": {"Press": {"kind": "button", "callbacks": ["onPress"], **changes}}}


def action(id, *steps, **changes):
    return {
        "id": id,
        "name": id.replace(".", "_").replace("-", "_"),
        "source": "control",
        "control": "button",
        "declaredIn": "Orders.tsx",
        "title": "Go",
        "description": 'Press "Go": Goes',
        "input": {"type": "object"},
        "reach": [ROUTE, *steps],
        **changes,
    }


def manifest(*actions_by_page):
    common = {"kind": "page", "title": "Orders", "description": "", "routes": ["/orders"], "observations": []}
    surfaces = [{"id": f"page:P{n}", "actions": each, **common} for n, each in enumerate(actions_by_page)]
    return {"version": 1, "buildId": "0" * 16, "surfaces": surfaces}


def knowledge(*adjacent):
    page = {"surface": "page:Orders", "routes": ["/"], "summary": ENTRY, "detail": ENTRY, "relationships": None}
    pages = [{**page, "recipes": [], "adjacent": list(adjacent)}]
    return {"version": 1, "buildId": "0" * 16, "overview": ENTRY, "pages": pages}


def test_each_format_is_known_by_its_content(check):
    contents = {
        "config": CONFIG,
        "control-table": TABLE,
        "mapping": mapping(),
        "catalog": (EXAMPLE / "packages/bed-planner/agent-catalog.json").read_bytes(),
        "manifest": manifest([action("orders.go")]),
        "knowledge": knowledge(),
        "openapi": (EXAMPLE / "openapi.yaml").read_bytes(),
    }
    files = {f"app/file{index}": content for index, content in enumerate(contents.values())}
    outcome = check(APP | files, *files)
    assert (outcome.status, outcome.kinds, outcome.codes) == (0, list(contents), ["types-unchecked"])


@pytest.mark.parametrize("content", ["[1]", "{}", '{"actions": {"save": "Save"}}', "", "# Notes\na: b: c", b"\xff\x00"])
@pytest.mark.parametrize("name", ["other.json", "other.txt"])
def test_any_other_file_is_refused(check, name, content):
    outcome = check({name: content}, name)
    assert (outcome.status, outcome.kinds, outcome.codes) == (1, [None], ["unknown-format"])


def test_a_damaged_file_is_reported_as_what_it_was_meant_to_be(check):
    outcome = check({"t.json": json.dumps(TABLE)[:-1] + ",}"}, "t.json")
    assert outcome.marks == [("control-table-invalid", ",}")]


def test_a_bad_config_ends_as_it_does_for_generate_and_is_placed_from_here(check):
    outcome = check({**APP, "app/oui.config.json": {**CONFIG, "navs": []}}, "app/oui.config.json")
    assert (outcome.status, outcome.marks) == (2, [("config-invalid", '"navs": []')])


def test_a_missing_path_is_bad_usage_and_a_plain_folder_is_no_package(check):
    assert check({}, "absent.json")[::2] == (2, [])
    assert "give app/oui.config.json" in check({"app/oui.config.json": CONFIG}, "app").said


@pytest.mark.parametrize(("format", "sign"), [("github", "::error file=t.json,line=3"), ("sarif", '"startLine": 3')])
def test_ci_formats(check, capsys, format, sign):
    check({"t.json": {"Press": {**TABLE["Press"], "kind": "buton"}}}, "t.json")
    assert run(["validate", "t.json", "--format", format]) == 1
    assert sign.replace(" ", "") in capsys.readouterr().out.replace(" ", "")


def test_a_mapping_alone_is_checked_against_the_package_beside_it(check, tmp_path):
    files = {
        "node_modules/widgetry/package.json": {"name": "widgetry"},
        "node_modules/widgetry/index.d.ts": "export declare function Press(props: { onPress(): void }): null;",
    }
    assert check(
        {**files, "m/a.json": mapping(kind="dialogue", valueFrom={"arg": 0}, controlled="on")}, "m/a.json"
    ).codes == ["unknown-kind"]
    (tmp_path / "node_modules/typescript").symlink_to(NODE_MODULES / "typescript")
    assert check({"m/a.json": mapping(callbacks=["onPres"])}, "m/a.json").marks == [("mapping-misfit", '"onPres"')]


def test_a_mapping_that_an_app_lists_is_checked_as_that_app_would(check):
    files = {**APP, "app/oui.config.json": {**CONFIG, "mappings": ["m/a.json"]}, "app/m/a.json": mapping()}
    assert check(files, "app/m/a.json").marks == [("mapping-unresolved", '"package": "widgetry"')]


def test_shape_faults_of_a_manifest_keep_their_places_among_sound_surfaces(check):
    written = manifest([action("a.one")], [action("a.two", confirm=False)], [action("a.three")]) | {"version": 2}
    assert check({"m.json": written}, "m.json").marks == [
        ("manifest-invalid", '"version": 2'),
        ("manifest-invalid", '"confirm": false'),
    ]


def test_the_parts_of_a_manifest_must_agree(check):
    written = manifest(
        [action("a.b-c"), action("a.open"), action("a.named", name="other")],
        [
            action("a.b.c", {"kind": "dialog", "title": "Edit", "openedBy": ["a.open", "a.gone"]}),
            action("a.open", {"kind": "tab", "binding": "a.tabs", "value": "x", "title": "X"}),
            action("a.far", reach=[{**ROUTE, "path": "/far"}], effect={"kind": "open", "container": "a.box"}),
        ],
    )
    assert check({"m.json": written}, "m.json").marks == [
        ("manifest-invalid", '"name": "other"'),
        ("duplicate-tool-name", '"name": "a_b_c"'),
        ("manifest-invalid", '"a.gone"'),
        ("duplicate-id", '"id": "a.open"'),
        ("manifest-invalid", '"binding": "a.tabs"'),
        ("unknown-route", '"path": "/far"'),
        ("unknown-container", '"container": "a.box"'),
    ]


def test_the_knowledge_names_only_its_own_pages(check):
    assert check({"k.json": knowledge("page:Gone")}, "k.json").marks == [("knowledge-invalid", '"page:Gone"')]

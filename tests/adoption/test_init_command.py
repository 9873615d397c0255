"""What `oui init` writes, says and refuses."""

import jsonschema
import pytest
from adopted_app import page
from miniature import CONTROLS


def test_only_pages_with_gaps_are_unbound(app):
    config = app.adopt()
    assert (config["tsconfig"], config["routes"], config["out"]) == ("tsconfig.json", "src/App.tsx", "src/oui")
    assert config["unbound"] == ["Pets"]


def test_each_file_names_a_schema_that_is_in_the_app_and_fits_it(app):
    app.depend_on({"@mantine/core": "^8.0.0"})
    for file in ("oui.config.json", *app.adopt()["mappings"]):
        document = app.read(file)
        assert document["$schema"].startswith("./")
        jsonschema.validate(document, app.read((app.root / file).parent / document["$schema"]))


def test_a_dry_run_changes_nothing_and_tells_what_the_real_run_does(app):
    app.depend_on({"antd": "5.1.0"})
    before = app.files()
    rehearsed = app.oui("init", "--dry-run")
    assert app.files() == before
    assert [each["file"] for each in rehearsed["diagnostics"] if each["code"] == "types-unchecked"] == ["oui/antd.json"]
    done = app.oui("init")
    assert (rehearsed["config"], rehearsed["written"]) == (done["config"], done["written"])
    assert set(app.files()) - set(before) == {app.root / each for each in done["written"]}


def test_a_config_is_never_overwritten(app):
    app.write({"oui.config.json": "half written"})
    assert "already exists" in app.refusal()


def test_a_mapping_that_is_there_is_kept_and_used(app):
    own = {"package": "antd", "controls": {"Button": {"kind": "button", "callbacks": ["onClick"]}}}
    app.depend_on({"antd": "^6"})
    app.write({"oui/antd.json": own})
    told = app.oui("init")
    assert (told["kept"], told["config"]["mappings"]) == (["oui/antd.json"], ["oui/antd.json"])
    assert app.read("oui/antd.json") == own


def test_a_failed_write_leaves_no_file_behind(app):
    app.write({"oui": "in the way"})
    before = app.files()
    told = app.oui("init")
    assert (told["status"], [each["code"] for each in told["diagnostics"]]) == (1, ["output-unwritable"])
    assert app.files() == before


def test_what_would_still_fail_is_reported_once_with_its_fix(app):
    absent = 'import { Chart } from "charts";'
    app.write({f"src/pages/{name}.tsx": page(name, "<Chart />", absent) for name in ("Pets", "About")})
    told = app.oui("init")
    [problem] = told["diagnostics"]
    assert (told["status"], problem["code"]) == (1, "unresolved-import")
    assert "2 places" in problem["message"]
    app.depend_on({"charts": "1"})
    assert app.oui("generate")["ok"]


def test_an_app_with_bindings_gets_the_errors_that_generate_will_give(app):
    bound = "<button onClick={() => {}} agent={{ id: 'pets.feed', description: 'Feeds' }} />"
    app.write({"src/pages/Pets.tsx": page("Pets", bound)})
    told = app.oui("init")
    assert [each["code"] for each in told["diagnostics"] if each["severity"] == "error"] == ["binding-unused"]
    assert told["diagnostics"] == app.oui("generate")["diagnostics"]


def test_the_text_says_what_was_chosen_and_what_comes_next(app):
    status, text = app.text_of("init")
    assert status == 0
    for part in ("src/App.tsx", "Wrote oui.config.json", "1. Run `oui generate`", "`oui generate` will pass."):
        assert part in text


def test_another_folder_can_be_set_up_and_absolute_paths_are_not_kept(app, monkeypatch):
    monkeypatch.chdir(app.root.parent)
    assert "folder below (web)" in app.refusal()
    told = app.oui("init", "--config", "web/oui.config.json", "--routes", str(app.root.resolve() / "src/App.tsx"))
    assert told["config"]["routes"] == "src/App.tsx"
    assert "`oui generate --config web/oui.config.json`" in told["next"][0]


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        (["--routes", "src/Ap.tsx"], "src/App.tsx"),
        (["--tsconfig", "src"], "Name a file"),
        (["--api-spec", "pets.yaml"], "neither a file nor a module"),
        (["--messages", "texts"], "does not exist"),
        (["--locale", "de"], "--messages"),
        (["--starter", "mantin"], "Use `mantine`"),
        (["--shadcn-alias", "~/ui"], "No shadcn file"),
        (["--out", "package.json"], "--out"),
        (["--config", "src"], "is a folder"),
        (["--config", "nowhere/oui.config.json"], "does not exist"),
    ],
)
def test_a_wrong_flag_is_explained(app, flags, advice):
    assert advice in app.refusal(*flags)


def test_several_unusual_tsconfigs_need_the_flag(app):
    tsconfig = app.read("tsconfig.json")
    app.write({"tsconfig.json": None, "tsconfig.web.json": tsconfig, "tsconfig.tools.json": {}})
    assert "--tsconfig" in app.refusal()
    assert app.adopt("--tsconfig", "tsconfig.web.json")["tsconfig"] == "tsconfig.web.json"


def test_a_broken_tsconfig_stops_the_run(app):
    app.write({"tsconfig.json": {"extends": "./gone.json"}})
    assert "gone.json" in app.refusal()


def test_a_package_that_declares_a_table_is_a_design_system(app):
    app.depend_on({"@pets/kit": "1", "plain": "1"})
    app.write(
        {
            "node_modules/@pets/kit/package.json": {"name": "@pets/kit", "oui": {"agentControls": "table.json"}},
            "node_modules/@pets/kit/table.json": CONTROLS,
            "node_modules/plain/package.json": {"name": "plain"},
        }
    )
    assert app.adopt()["designSystem"] == ["@pets/kit"]

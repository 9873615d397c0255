"""The benchmark's apps are what its table says they are."""

import json
import re

import pytest
from click.testing import CliRunner
from miniature import write_files

import oui
from benchmarks.__main__ import main
from benchmarks.apps.generated import DIAGNOSTICS, Recipe, write_app
from benchmarks.processes import Failed, output
from benchmarks.subject import Subject


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("OUI_CACHE_DIR", str(tmp_path / "cache"))


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def generate(config):
    return oui.generate(oui.load_config(config))


def test_the_seed_decides_the_app(tmp_path):
    for name, seed in [("first", 1), ("again", 1), ("other", 2)]:
        write_app(Recipe(120, seed=seed), tmp_path / name)
    assert contents(tmp_path / "first/src") == contents(tmp_path / "again/src") != contents(tmp_path / "other/src")


@pytest.mark.parametrize("files", [50, 500])
def test_an_app_has_about_the_files_asked_for_and_the_baseline_resolves_them(tmp_path, files):
    subject = Subject(Recipe(files), tmp_path)
    written = len(contents(subject.root / "src"))
    assert 0.95 * files <= written <= files
    baseline = json.loads(output(subject.baseline()))
    assert baseline["appFiles"] >= written
    assert baseline["resolved"] == baseline["tags"] > written


@pytest.mark.parametrize("variant", ["plain", "deep"])
def test_an_app_generates_with_no_diagnostics(tmp_path, variant):
    result = generate(write_app(Recipe(120, variant), tmp_path / "app"))
    assert result.diagnostics == ()
    steps = {step["kind"] for each in result.manifest["surfaces"] for one in each["actions"] for step in one["reach"]}
    assert steps == {"route", "tab", "dialog", "panel", "menu", "room"}


def test_the_app_with_diagnostics_reports_as_many_as_its_row_says(tmp_path):
    assert len(generate(write_app(Recipe(50, "diagnostics"), tmp_path / "app")).diagnostics) == DIAGNOSTICS


def test_every_edit_changes_the_output(tmp_path):
    subject = Subject(Recipe(50), tmp_path)
    builds = set()
    for _ in range(3):
        builds.add(generate(subject.config).build_id)
        subject.edit()
    assert len(builds) == 3


def test_a_real_app_is_timed_and_left_as_it_was(tmp_path):
    app = write_app(Recipe(50), tmp_path / "app").parent
    before = contents(app)
    run = CliRunner().invoke(main, ["table", str(app), "--rows", "edit", "--runs", "1"])
    assert re.search(r"\| Rerun, one file changed \| [\d.]+ s \| [\d.]+ s \| [\d.]+x \|", run.stdout), run.output
    assert contents(app) == before


def test_an_app_whose_output_would_land_in_the_original_is_refused(tmp_path):
    app = write_files(tmp_path / "app", {"oui.config.json": {"out": str(tmp_path / "app/out")}})
    with pytest.raises(Failed, match="outside the copy"):
        Subject(app / "oui.config.json", tmp_path / "scratch")

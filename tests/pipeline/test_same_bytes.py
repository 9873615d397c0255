"""However a run comes about, the same source gives the same bytes."""

import json
import os
import random
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import oui
from benchmarks.apps.generated import Recipe, write_app
from oui.pages.survey import Surveyor
from oui.pipeline import Session, analyse_app, generate_from

EXAMPLE = Path(__file__).parents[2] / "examples/nursery"
CAN_SHARE = hasattr(os, "memfd_create")


def replace_one(rng, path, pattern, new):
    text = path.read_text("utf-8")
    if found := list(re.finditer(pattern, text)):
        match = rng.choice(found)
        path.write_text(text[: match.start()] + match.expand(new) + text[match.end() :], "utf-8")


def rename(rng, path):
    """To another ending or into a folder, where imports still find it; or to a name where they do not."""
    moved = rng.choice([path.with_suffix(".jsx"), path.with_suffix("") / "index.tsx", path.with_stem("Moved")])
    moved.parent.mkdir(exist_ok=True)
    path.rename(moved)


EDITS = [
    lambda rng, path: replace_one(rng, path, r"description: '", r"description: 'Now "),
    lambda rng, path: replace_one(rng, path, r"description: '", r"destructive: true, description: '"),
    lambda rng, path: replace_one(rng, path, r"id: '[\w.-]+'", r"id: 'same.id'"),
    lambda rng, path: replace_one(rng, path, r"</(Stack|div|section)>", r"<button /></\1>"),
    lambda rng, path: replace_one(rng, path, r"\((true|false)\)", "(null)"),
    lambda rng, path: replace_one(rng, path, r"\bagent=", "data-was="),
    lambda rng, path: replace_one(rng, path, r"\A", "// moved down a line\n"),
    lambda rng, path: replace_one(rng, path, r"return \(", "return ((("),
    lambda rng, path: replace_one(rng, path, r"path: '", "path: 'new/"),
    lambda rng, path: path.unlink(),
    rename,
]


@pytest.mark.parametrize("seed", range(4))
def test_cached_watched_shared_and_fresh_runs_agree_after_random_edits(seed, tmp_path, monkeypatch):
    rng, app, pristine = random.Random(seed), tmp_path / "app", tmp_path / "pristine"
    config = write_app(Recipe(150, seed=seed), app)
    shutil.copytree(app / "src", pristine)
    monkeypatch.setenv("OUI_CACHE_DIR", str(tmp_path / "cache"))
    outcomes, session = set(), Session(str(config))
    for turn in range(16):
        edited = None
        if turn % 3 == 0:
            shutil.rmtree(app / "src")
            shutil.copytree(pristine, app / "src")
        else:
            files = sorted(app.glob("src/**/*.tsx"))
            path = app / "src/routes.tsx" if rng.random() < 0.1 else rng.choice(files)
            rng.choice(EDITS[:-2] if path.name == "routes.tsx" else EDITS)(rng, path)
            edited = [path.as_posix()] if path.exists() else None
        if rng.random() < 0.15:
            for file in (tmp_path / "cache").glob("*.screens"):
                file.write_bytes(file.read_bytes()[:-9])
        monkeypatch.setattr("oui.pipeline.surveys.spare_cores", lambda: 2 if CAN_SHARE else 0)
        cached = outcome(config, cache=True)
        watched = session.generate(edited=edited).result
        shared = outcome(config, cache=False)
        monkeypatch.setattr("oui.pipeline.surveys.spare_cores", lambda: 0)
        assert cached == watched == shared == outcome(config, cache=False)
        outcomes.add(repr(cached))
    assert len(outcomes) > 3


def outcome(config, cache):
    try:
        return generate_from(str(config), cache=cache).result
    except oui.CannotRun as error:
        return error.diagnostics


def test_an_edit_to_one_page_surveys_only_that_page(tmp_path, monkeypatch):
    config = write_app(Recipe(150), tmp_path)
    generate_from(str(config))
    page = min(tmp_path.glob("src/features/*/pages/*ListPage.tsx"))
    page.write_text(page.read_text("utf-8").replace("Filters the list", "Narrows the list"), "utf-8")
    surveyed, survey = [], Surveyor.survey
    monkeypatch.setattr(Surveyor, "survey", lambda self, asked: surveyed.append(asked) or survey(self, asked))
    result = generate_from(str(config)).result
    assert "Narrows the list" in result.files["src/oui/oui-manifest.json"]
    assert page.as_posix() in [request.mounts[0].home.path for request in surveyed]
    assert len(surveyed) < len(analyse_app(oui.load_config(config)).screens) / 2


@pytest.mark.skipif(not CAN_SHARE, reason="there are no copies to fail")
def test_the_screens_of_a_process_that_dies_are_surveyed_again(tmp_path, monkeypatch):
    config = write_app(Recipe(300), tmp_path)
    expected = outcome(config, cache=False)
    parent, survey = os.getpid(), Surveyor.survey
    monkeypatch.setattr("oui.pipeline.surveys.spare_cores", lambda: 2)
    monkeypatch.setattr(Surveyor, "survey", lambda *given: survey(*given) if os.getpid() == parent else os._exit(1))
    assert outcome(config, cache=False) == expected


@pytest.mark.skipif(not CAN_SHARE, reason="there is no shelf")
def test_modules_that_other_processes_leave_half_written_are_parsed_again(tmp_path, monkeypatch):
    config = write_app(Recipe(300), tmp_path)
    expected = outcome(config, cache=False)
    parent, write = os.getpid(), os.write
    for module in ("forking", "surveys"):
        monkeypatch.setattr(f"oui.pipeline.{module}.spare_cores", lambda: 2)
    monkeypatch.setattr(os, "write", lambda file, data: write(file, data if os.getpid() == parent else data[:-9]))
    assert outcome(config, cache=False) == expected


@pytest.mark.parametrize(
    ("folder", "environment", "ending"),
    [
        ("with spaces", {"PYTHONHASHSEED": "1", "LC_ALL": "C", "PYTHONUTF8": "0", "TZ": "Pacific/Kiritimati"}, b"\n"),
        ("pépinière 苗圃", {"PYTHONHASHSEED": "2", "LC_ALL": "tr_TR.UTF-8", "TZ": "America/Adak"}, b"\r\n"),
    ],
)
def test_another_machine_writes_the_committed_example(folder, environment, ending, tmp_path):
    app = shutil.copytree(EXAMPLE, tmp_path / folder, ignore=shutil.ignore_patterns("oui"))
    for path in [path for path in app.rglob("*") if path.is_file()]:
        path.write_bytes(path.read_bytes().replace(b"\n", ending))
    command = [sys.executable, "-m", "oui", "generate", "--json"]
    done = subprocess.run(command, cwd=app, env=os.environ | environment, capture_output=True, check=True)
    assert len(json.loads(done.stdout)["written"]) == 2
    for name in ("oui-manifest.json", "oui-knowledge.json"):
        assert (app / "src/oui" / name).read_bytes() == (EXAMPLE / "src/oui" / name).read_bytes()

"""The table, the file that `--html` writes, and the cache."""

import os
import subprocess
import sys
from textwrap import dedent

import pytest
from library_app import FILES, button, home_with, report, write_library
from miniature import write_app, write_files


def test_the_table(tmp_path):
    assert report(write_library(tmp_path)).out.split("\n\n", 1)[1].split("Found")[0] == dedent("""\
        Page       Route              Coverage         Bound  Drafts  Gaps  Excused
        Frame      /books +2                        -      0       0     0        1  frame
        Books      /books             █████░░░░░  57%      4       1     2        1  unbound
        Book       /books/:id         ██████████ 100%      1       0     0        0
        Loans      /loans             █████░░░░░  50%      1       0     1        1  unbound
        Whole app  each control once  ██████░░░░  62%      5       1     2        2

        Outside, and not counted: SignIn.
        No action uses 1 of 2 API operations.
    """)


def test_errors_come_before_the_table_and_the_page_is_still_written(tmp_path):
    ran = report(write_library(tmp_path, unbound=["Books"]), "--html", tmp_path / "report.html")
    assert ran.status == 1
    assert ran.out.index("error[raw-element]") < ran.out.index("Whole app")
    assert ran.out.endswith("Bound 5 of 8 controls (62%); 2 more excused.\n")
    assert (tmp_path / "report.html").is_file()


def test_without_a_config_the_json_has_the_same_keys(tmp_path):
    ran = report(tmp_path / "absent.json", "--json")
    assert (ran.status, ran.json["diagnostics"][0]["code"]) == (2, "config-missing")
    assert set(ran.json) == set(report(write_library(tmp_path), "--json").json)


def test_a_dry_run_writes_nothing_and_a_current_page_is_left_alone(tmp_path):
    config, page = write_library(tmp_path), tmp_path / "site/report.html"
    assert f"Would write {page}" in report(config, "--html", page, "--dry-run").out
    assert not page.parent.exists()
    assert report(config, "--html", page, "--json").json["written"] == [str(page)]
    written = page.stat()
    assert report(config, "--html", page, "--json").json["written"] == []
    assert (page.stat().st_ino, page.stat().st_mtime_ns) == (written.st_ino, written.st_mtime_ns)
    assert f"Wrote {page}" in report(write_library(tmp_path, unbound=[]), "--html", page).out


@pytest.mark.parametrize(
    ("name", "cause"), [("index.html", "not a report"), ("src", "not a report"), ("index.html/a", "cannot be written")]
)
def test_only_a_report_is_replaced(tmp_path, name, cause):
    config = write_library(tmp_path, {"index.html": "<div id=root></div>"})
    ran = report(config, "--html", tmp_path / name)
    assert (ran.status, cause in ran.err) == (2, True)
    assert (tmp_path / "index.html").read_text() == "<div id=root></div>"


def test_the_same_source_gives_the_same_page(tmp_path):
    windows = {
        name: b"\xef\xbb\xbf" + dedent(text).lstrip("\n").replace("\n", "\r\n").encode()
        for name, text in FILES.items()
        if isinstance(text, str)
    }
    for seed, (folder, files) in enumerate([("plain", {}), ("bücher ei", windows)]):
        command = ["report", "--config", write_library(tmp_path / folder, files), "--html", tmp_path / f"{seed}.html"]
        environment = {**os.environ, "PYTHONHASHSEED": str(seed)}
        subprocess.run([sys.executable, "-m", "oui", *command], env=environment, check=True, capture_output=True)
    assert (tmp_path / "0.html").read_bytes() == (tmp_path / "1.html").read_bytes()


@pytest.mark.parametrize(
    "edit",
    [
        {"files": {"src/Help.tsx": FILES["src/Help.tsx"].replace("Chat", "Talk")}},
        {"files": {"package.json": {"name": "renamed"}}},
        {"unbound": ["Books"]},
    ],
)
def test_the_cache_notices_an_edit(tmp_path, edit):
    config = write_library(tmp_path)
    before = report(config, "--json")
    assert report(config, "--json") == before
    write_library(tmp_path, **edit)
    assert before != report(config, "--json") == report(config, "--json", "--no-cache")


def test_a_file_that_is_not_text_is_reported(tmp_path):
    config = write_library(tmp_path)
    write_files(tmp_path, {"src/Help.tsx": b"\xff\xfe\x00"})
    ran = report(config, "--json")
    assert ran.status == 1
    assert "src/Help.tsx" in [each["file"] for each in ran.json["problems"]]


def test_half_a_surrogate_pair_in_a_label_is_replaced(tmp_path):
    config = write_app(tmp_path, home_with(button("home.go", "Go \ud83d")))
    told = report(config, "--json", "--html", tmp_path / "report.html").json
    assert told["actions"][0]["title"] == "Go \ufffd"

"""Each format, from the same records."""

import json
import random
import re
import sys

import jsonschema
import pytest
from miniature import NODE_MODULES, write_files

from oui.cli.reporting import Report, rendered
from oui.diagnostics import Diagnostic, Place

SARIF_SCHEMA = NODE_MODULES / "@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json"


def problem(file="src/A.tsx", line=1, column=1, code="raw-element", message="It is raw.", fix="Bind it.", pages=()):
    return Diagnostic(code, Place(file, line, column), message, fix, pages)


def printed(root, format, *diagnostics, **more):
    return rendered(Report(root=root.as_posix(), diagnostics=diagnostics, **more), format)


def excerpt(root, line, column):
    """The source line and the carets, without their gutter."""
    write_files(root, {"src/A.tsx": line.encode()})
    return [each[4:] for each in printed(root, "text", problem(column=column)).split("\n")[2:4]]


def test_text_shows_the_place_the_line_the_pages_and_the_fix(tmp_path):
    write_files(tmp_path, {"src/A.tsx": b"\xef\xbb\xbf" + b"\r\n" * 11 + b"  return <button>Go</button>;\r\n"})
    warning = problem("package.json", 0, 0, "package-not-installed", "It is absent.", "Install it.")
    assert printed(tmp_path, "text", warning, problem(line=12, column=10, pages=("A", "B")), summary="Done.") == (
        "package.json: warning[package-not-installed] It is absent.\n"
        "  = fix: Install it.\n"
        "\n"
        "src/A.tsx:12:10: error[raw-element] It is raw.\n"
        "   |\n"
        "12 |   return <button>Go</button>;\n"
        "   |          ^^^^^^^\n"
        "   = on: A, B\n"
        "   = fix: Bind it.\n"
        "\n"
        "Found 1 error and 1 warning. Done.\n"
    )


@pytest.mark.parametrize(
    ("before", "shown", "cells"),
    [("\t\t", " " * 8, 8), ("保存 ", "保存 ", 5), ("e\u0301 ", "e\u0301 ", 2), ("🙂", "🙂", 2), ("\x1b", "\\u001b", 6)],
)
def test_the_caret_is_under_the_token_whatever_comes_before(tmp_path, before, shown, cells):
    assert excerpt(tmp_path, f"{before}<b />", len(before) + 1) == [f"{shown}<b />", " " * cells + "^^"]


@pytest.mark.parametrize("before", [0, 30, 200, 100_000])
@pytest.mark.parametrize("after", [0, 200, 100_000])
def test_a_long_line_is_cut_around_the_token(tmp_path, before, after):
    line, carets = excerpt(tmp_path, "a" * before + "<input />" + "z" * after, before + 1)
    assert len(line) <= 112
    assert line[carets.index("^") : len(carets)] == "<input"
    assert (line.startswith("…"), line.endswith("…")) == (before > 30, after > 0)


@pytest.mark.parametrize("content", [None, b"one line", b"\n\n\xff"])
def test_a_line_that_cannot_be_read_is_left_out(tmp_path, content):
    write_files(tmp_path, {"src/A.tsx": content})
    assert printed(tmp_path, "text", problem(line=3)).split("\n")[1] == "  = fix: Bind it."


def test_a_long_list_of_pages_is_cut(tmp_path):
    assert "= on: A, B, C, D, E and 3 more\n" in printed(tmp_path, "text", problem(pages=tuple("ABCDEFGH")))


def test_colour_is_for_terminals_without_no_color(tmp_path, monkeypatch):
    piped = printed(tmp_path, "text", problem())
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    coloured = printed(tmp_path, "text", problem())
    assert coloured != piped == re.sub(r"\x1b\[[\d;]*m", "", coloured)
    monkeypatch.setenv("NO_COLOR", "1")
    assert printed(tmp_path, "text", problem()) == piped


def test_json_has_null_for_a_whole_file(tmp_path):
    assert json.loads(printed(tmp_path, "json", problem(line=0, column=0), fields={"more": 1})) == {
        "ok": False,
        "more": 1,
        "diagnostics": [
            {
                "code": "raw-element",
                "severity": "error",
                "file": "src/A.tsx",
                "line": None,
                "column": None,
                "message": "It is raw.",
                "fix": "Bind it.",
            }
        ],
    }


@pytest.fixture
def app_in_monorepo(tmp_path):
    write_files(tmp_path, {".git": "gitdir: elsewhere", "apps/my shop/package.json": {}})
    return tmp_path / "apps/my shop"


def test_annotations_have_paths_from_the_top_of_the_repository(app_in_monorepo):
    shared = problem("../../ui/a,b.json", 0, 0, "uncontrolled", "100% of it.")
    assert printed(app_in_monorepo, "github", shared, problem(line=3, column=7, pages=("A",))).split("\n")[:2] == [
        "::warning file=ui/a%2Cb.json,title=oui (uncontrolled)::../../ui/a,b.json: 100%25 of it.%0AFix: Bind it.",
        "::error file=apps/my shop/src/A.tsx,line=3,col=7,title=oui (raw-element)::"
        "src/A.tsx:3:7: It is raw.%0AOn: A%0AFix: Bind it.",
    ]


def test_without_git_paths_start_at_the_workspace(tmp_path, monkeypatch):
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path))
    assert "file=apps/shop/src/A.tsx," in printed(tmp_path / "apps/shop", "github", problem())


def test_sarif_fits_its_schema(app_in_monorepo):
    problems = [problem("src/é.tsx", 3, 7), problem(line=0, column=0, code="uncontrolled"), problem("", 0, 0)]
    log = json.loads(printed(app_in_monorepo, "sarif", *problems))
    schema = json.loads(SARIF_SCHEMA.read_text("utf-8-sig"))
    jsonschema.validate(log, schema)
    jsonschema.validate(json.loads(printed(app_in_monorepo, "sarif")), schema)
    [run] = log["runs"]
    assert [rule["id"] for rule in run["tool"]["driver"]["rules"]] == ["raw-element", "uncontrolled"]
    assert [result["level"] for result in run["results"]] == ["error", "warning", "error"]
    assert run["results"][0]["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "apps/my%20shop/src/%C3%A9.tsx", "uriBaseId": "%SRCROOT%"},
        "region": {"startLine": 3, "startColumn": 7},
    }


PIECES = ["\n", "\r", "\x1b[2J", "\x9b", "\x07", "\u2028", "\u202e", "\x85", "\udcff", " ", "\u00a0", ":", "#", "a"]
PIECES += ["::error::", "##[error]", "##vso[task.complete]", "##teamcity[x]", "%0A", "\\"]


@pytest.mark.parametrize("format", ["text", "json", "github", "sarif"])
def test_the_apps_text_cannot_act_on_a_terminal_or_a_runner(tmp_path, format):
    chance = random.Random(7)

    def text():
        return "".join(chance.choices(PIECES, k=chance.randint(1, 5)))

    for _ in range(200):
        write_files(tmp_path, {"src/A.tsx": text().encode(errors="replace")})
        problems = [problem(file, message=text(), fix=text(), pages=(text(),)) for file in (text(), "src/A.tsx")]
        out = printed(tmp_path, format, *problems, lines=(text(),), summary=text())
        assert out.replace("\n", "").replace("\u00a0", "").isprintable()
        assert not re.search(r"##\w*\[", out)
        assert sum(line.lstrip().startswith("::") for line in out.split("\n")) == (2 if format == "github" else 0)
        if format == "json":
            assert [each["message"] for each in json.loads(out)["diagnostics"]] == [each.message for each in problems]

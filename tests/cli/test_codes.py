"""The table of codes is complete, its page is current, and each example does what it says."""

import ast
import json
import re
from pathlib import Path

import pytest
from miniature import write_files
from shop_app import FILES, SETTINGS, install

from oui import codes

ROOT = Path(__file__).parents[2]
TABLE = codes.all_codes()
CODE_SHAPED = re.compile(r"[a-z]+(-[a-z0-9]+)+")


def play(oui, root, files):
    """Lay out one side of an example and run its commands; give the last one's result."""
    files = dict(files)
    commands = files.pop(codes.SHELL, "oui generate").splitlines()
    files[codes.SETTINGS] = SETTINGS | json.loads(f"{{{files.get(codes.SETTINGS, '')}}}")
    write_files(root, files)
    for program, *args in map(str.split, commands):
        if program == "npm":
            install(root, args[-1])
        else:
            ran = oui(*args, "--json")
    return ran


@pytest.mark.parametrize("name", [name for name, code in TABLE.items() if code.example])
def test_the_example_fails_with_its_code_and_passes_once_fixed(name, oui, shop):
    code = TABLE[name]
    without_typescript = {"types-unchecked"} - {name}

    failed = play(oui, shop, code.failing)
    assert set(failed.codes) - without_typescript == {name}, failed.out
    assert (failed.status == 0) == (code.severity == "warning")

    gone = set(code.failing) - set(code.fixed) - {codes.SHELL}
    write_files(shop, {file: FILES.get(file) for file in gone})
    passed = play(oui, shop, code.fixed)
    assert (passed.status, set(passed.codes) - without_typescript) == (0, set()), passed.out


def test_only_codes_that_no_input_causes_lack_an_example():
    assert {name for name, code in TABLE.items() if not code.example} == {"interrupted", "internal-error"}


def test_examples_are_diffs_that_fit_a_terminal():
    lines = [line for code in TABLE.values() for diff in code.example.values() for line in diff.splitlines()]
    assert [line for line in lines if line[:2] not in ("  ", "- ", "+ ") or len(line) > 100] == []


def source_nodes():
    for path in (ROOT / "oui").rglob("*.py"):
        yield from ast.walk(ast.parse(path.read_text("utf-8")))


def raised_codes():
    """Hyphenated words that are given first to a diagnostic's maker, or that end as codes do."""
    endings = {name.rpartition("-")[2] for name in TABLE} - {"list", "file", "only", "import", "element", "item", "id"}
    for node in source_nodes():
        if isinstance(node, ast.Call) and re.search(r"(?i)diagnostic|problem|report", ast.unparse(node.func)):
            words = [each.value for each in node.args[:1] if isinstance(each, ast.Constant)]
        else:
            words = [node.value] if isinstance(node, ast.Constant) else []
            words = [word for word in words if str(word).rpartition("-")[2] in endings]
        yield from (word for word in words if isinstance(word, str) and CODE_SHAPED.fullmatch(word))


def test_every_code_that_the_source_raises_is_in_the_table():
    raised = set(raised_codes())
    assert {"config-invalid", "bad-usage"} <= raised
    assert raised - set(TABLE) == set()


def test_the_reference_page_is_current(oui):
    page = oui("explain", "--format", "markdown").out
    assert (ROOT / "docs/diagnostics.md").read_text("utf-8") == page


def test_explain_gives_the_reason_the_example_and_the_fix(oui):
    ran = oui("explain", "unknown-operation")
    assert ran.status == 0
    assert ran.out.startswith("unknown-operation (error)\n")
    assert re.search(r"(?s)\nWhy: .*\nFix: .*\n- .*'cancelOrders'.*\n\+ .*'cancelOrder'", ran.out)


def test_explain_gives_programs_both_sides_of_the_example(oui):
    told = oui("explain", "uncontrolled", "--json").json
    assert told["severity"] == "warning"
    assert "on={late}" in told["example"]["fixed"]["src/Orders.tsx"]
    assert "on={late}" not in told["example"]["failing"]["src/Orders.tsx"]


def test_explain_alone_lists_every_code(oui):
    assert re.findall(r"(?m)^\S+", oui("explain").out) == list(TABLE)
    assert [each["code"] for each in oui("explain", "--json").json["codes"]] == list(TABLE)


def test_explain_suggests_the_nearest_code(oui):
    assert oui("explain", "raw-elemnt") == (2, "", "oui: There is no code `raw-elemnt`. Use `raw-element`.\n")

"""Each of these would take years, or all memory, without a limit."""

import pytest
from miniature import actions
from probing import AGENT, maximum, run_page


def levels(first, step, count):
    """Declares `v0` to `v<count>`; in `step`, `$` is the one before."""
    return f"const v0 = {first};" + "".join(f"const v{n + 1} = {step.replace('$', f'v{n}')};" for n in range(count))


BIG = "const big = Array.from({ length: 50000 }, () => 1);"
RUNAWAYS = {
    "calls": levels("(n) => n", "(n) => $(n) + $(n + 1)", 60) + "const N = v60(1)",
    "lists": levels("[1]", "[...$, ...$]", 60) + "const N = v60.length",
    "text": levels("'ab'", "$ + $", 60) + "const N = v60.length",
    "joined text": levels("'ab'", "[$, $].join('').concat($)", 60) + "const N = v60.length",
    "conditions": levels("1", "$ * 2 + (live ? 0 : 1)", 60) + "const N = v60",
    "copies": BIG + "const N = big.map(() => [...big]).flat().length",
    "loops": BIG + "const N = big.map(() => big.map(() => big.length)[0])[49999]",
    "long texts": BIG + "const s = 'a'.repeat(900000); const N = big.map((_, i) => s + i)[49999].length",
    "look-ups": BIG + "const N = big.map(() => big[live])[49999]",
    "flattening": levels("[1]", "[$, $, $]", 30) + "const N = v30.flat(Infinity).length",
    "trees": "const f = (o) => f([o]) + f([o, o]); const N = f([])",
    "self-application": "const N = ((f) => f(f))((f) => f(f))",
    "a chain past the depth": levels("1", "$ + 1", 5000) + "const N = v5000",
    "a cycle of objects": "const a = { ...b }, b = { ...a }; const N = Object.keys(a).length + a.x",
    "padding": "const N = 'a'.padEnd(1e12).length + 'a'.repeat(1e12).length + 9 ** 9 ** 9",
}


@pytest.mark.parametrize("code", RUNAWAYS.values(), ids=RUNAWAYS)
def test_a_runaway_value_is_unreadable(tmp_path, code):
    assert maximum(tmp_path, code) is None


@pytest.mark.parametrize(
    "code",
    [
        levels("-993", "$ + 1", 1000) + "const N = v1000",
        levels("{ a: 7 }", "{ ...$, ...$ }", 60) + "const N = v60.b ?? v60.a",
        levels("{ a: 1 }", "Object.assign({}, $, $)", 60) + "const N = v60.b ?? Object.keys(v60).length * 7",
        "const N = " + "(" * 300 + "7" + ")" * 300,
        "const N = [7]" + ".map((x) => x)" * 300 + "[0]",
    ],
    ids=["chain", "spreads", "merges", "brackets", "methods"],
)
def test_a_large_value_within_the_limits_is_read(tmp_path, code):
    assert maximum(tmp_path, code) == 7


def test_a_list_that_holds_itself_many_times_over_can_be_a_prop(tmp_path):
    code = (
        levels("[1]", "[$, $]", 60) + f"const Gauge = (p) => <Range onChange={{live}} max={{p.all.length}} {AGENT} />"
    )
    found = actions(run_page(tmp_path, code, "<Gauge all={v60} />"))
    assert found["probe.it"]["input"]["properties"]["value"]["maximum"] == 2

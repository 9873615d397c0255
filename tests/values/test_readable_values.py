# ruff: noqa: E501
import pytest
from miniature import actions, errors
from probing import AGENT, enum, maximum, run_page

SEVEN = [
    "const N = 7",
    "const A = 3, N = A * 2 + 1",
    "const N = (7 as number satisfies number)!",
    "enum E { A = 6, B }; const N = E.B",
    "enum E { A = 1 << 2, B = A | 3 }; const N = E['B']",
    "const { a: { b: [, N] } } = { a: { b: [1, 7] } }",
    "const { N = 7 } = {}",
    "const { a, ...rest } = { a: 1, b: 7 }; const N = rest.a ?? rest.b",
    "const [, ...rest] = [1, 7]; const N = rest[0]",
    "const N = { ...{ a: 1 }, ...{ a: 7 } }.a",
    "const N = { ...live, a: 7 }.a",
    "const N = { a: 7, other: live() }.a",
    "const k = 'a'; const N = { [k + 'b']: 7 }.ab",
    "const N = Object.freeze({ a: 7 }).a",
    "const N = useMemo(() => 7, [])",
    "const N = { get a() { return 7 } }.a",
    "const N = Object.assign({}, { a: 1 }, { a: 7 }).a",
    "const N = Object.fromEntries([['a', 7]]).a",
    "const N = Math.max(...[1, 7])",
    "let N = 7",
    "const N = twice(3) + 1; function twice(n) { return n * 2 }",
    "const f = (a, b = a + 1, ...c) => b + c.length; const N = f(6)",
    "const add = (a) => (b) => a + b; const other = add(1)(1), N = add(3)(4)",
    "function f(k) { switch (k) { case 'a': return 1; case 'b': case 'c': return 7; default: return 9 } } const N = f('b')",
    "function f(k) { if (k > 1) { return 7 } throw new Error() } const N = f(2)",
    "const A = 1; const f = (A) => A; const N = f(7)",
    "const A = 7; function f() { { const A = 1 } return A } const N = f()",
    "const A = 7; function g() { let A = 1; A = 2 } const N = A",
    "const A = 7; try {} catch (A) { A = 1 } for (let A of []) A++; const N = A",
    "class Limits { static top = 7 } const N = Limits.top",
    "namespace Limits { export const top = 7 } const N = Limits.top",
    "const o = { a: 7, b: 1 }; o.b = 2; const N = o.a",
    "const o = { a: 7 }; const copy = { ...o }; copy.a = 9; const N = o.a",
    "const o = { a: 7 }; let p = o; p = { a: 9 }; const N = o.a",
    "const o = { a: 7 }; const show = (x) => x.a; show(o); const N = o.a",
    "const N = live ? 7 : 3",
    "const N = [1, 7].find((n) => n > 2)",
    "const N = [3, 4].reduce((a, b) => a + b, 0)",
    "const N = Number.MAX_SAFE_INTEGER % 8",
    "const f = (() => 7).bind(null); const N = f()",
    "const N = await Promise.resolve({ a: 7 }).then((o) => o.a)",
]

NO_BOUND = [
    "const N = live",
    "let N = 7; N = 9",
    "let N = 7; const grow = () => { N++ }",
    "let N = 7; [N] = live",
    "let N = 7; ({ a: N } = live)",
    "let N = 7; for (N of live);",
    "var N = 7; var N = 9",
    "const [N] = useState(7)",
    "const N = live ?? 7",
    "const N = live && 7",
    "const N = { a: 7, ...live }.a",
    "const N = { a: 7, [live]: 9 }.a",
    "const N = { a: 1, b: 7 }[live]",
    "const N = new Map([['a', 7]]).get('a')",
    "const Math = live; const N = Math.max(7)",
    "const A = 7; function f() { return A; var A = live } const N = f()",
    "const N = N + 1",
    "const f = (n) => (n ? f(n - 1) : 7); const N = f(3)",
    "function f() { let n = 0; for (const x of [3, 4]) n += x; return n } const N = f()",
    "const o = { a: 7 }; o.a = 9; const N = o.a",
    "const o = { a: 7 }; o[live] = 9; const N = o.a",
    "const o = { a: 7 }; delete o.a; const N = o.a",
    "const o = { a: 7 }; Object.assign(o, live); const N = o.a",
    "const o = { a: 7 }; const p = o, q = p; q.a = 9; const N = o.a",
    "const o = { a: 7 }; const { inner } = { inner: o }; inner.a = 9; const N = o.a",
    "const o = { a: 7 }; const all = { ...{ o } }; all.o.a = 9; const N = o.a",
    "const o = { a: 7 }; const { x, ...rest } = { x: 1, o }; rest.o.a = 9; const N = o.a",
    "const o = { a: 7 }; let p; p = o; p.a = 9; const N = o.a",
    "const o = { a: 7 }; const p = live ? o : live.x ?? {}; p.a = 9; const N = o.a",
    "const o = { a: 7 }; function get() { if (live) { for (;;) return o } } const p = get(); p.a = 9; const N = o.a",
    "const o = { a: 7 }; const p = useMemo(() => o, []); p.a = 9; const N = o.a",
    "const o = { a: 7 }; const p = Object.assign(o, {}); p.a = 9; const N = o.a",
    "const o = { in: { a: 7 } }; function grow(x) { x.a = 9 } grow(o.in); const N = o.in.a",
    "const o = { a: 7 }; const tools = { grow(...all) { all[0].a = 9 } }; tools.grow(o); const N = o.a",
    "const o = { a: 7 }; [1].reduce((sum, n) => { sum.a += n; return sum }, o); const N = o.a",
    "const o = { in: { a: 7 } }; for (const [, v] of Object.entries(o)) v.a = 9; const N = o.in.a",
    "const o = { in: { a: 7 } }; Object.values(o).forEach((v) => { v.a = 9 }); const N = o.in.a",
    "import { merge } from 'lodash'; const o = { a: 7 }; merge(o, live); const N = o.a",
    "class Limits { static top = 7 } const grow = () => { Limits.top = 9 }; const N = Limits.top",
    "const F = () => null; F.a = 7; F.b = 1; if (live) F.a = 1; const N = F.a",
    "const N = { a: 1 }.hasOwnProperty('a') ? live : 7",
    "const N = '😀'.length",
    "const N = { ...[9] }[0] ?? 7",
]

WIDEST = [
    "const N = { a: 1, b: 7 }[live] ?? 50",
    "const N = { a: { top: 7 } }[live]?.top || 50",
    "const N = [7].filter(live)[0] ?? 50",
    "const N = [7].at(live) ?? 50",
    "const N = live?.map((x) => x) ? 7 : 50",
    "const N = Object.keys({ ...(live ? { a: 1 } : {}) }).length ? 7 : 50",
    "function f() { try { return live() ? 7 : 8 } catch { return 50 } } const N = f()",
    "function f() { for (const x of live) { if (x) continue; return 7 } return 50 } const N = f()",
    "const N = await (live ? { a: 7 } : { a: 50 }).then((o) => o.a)",
]

A_AND_B = [
    "const L = ['a', 'b']",
    "const L = [{ value: 'a' }].concat([{ value: 'b' }])",
    "const L = ['a', 'b', 'c'].filter((x) => x !== 'c').map((value) => ({ value }))",
    "const L = ['a', 'b'].filter(live)",
    "const L = ['a', 'b'].filter((x) => live.has(x))",
    "const L = ['a', live && 'b'].filter(Boolean)",
    "const L = [{ value: 'a', disabled: live }, { value: 'b' }, { value: 'c', disabled: true }]",
    "const L = live ? ['a'] : ['b']",
    "const L = ['a', ...(live ? ['b'] : [])]",
    "const L = { x: ['a'] }[live] ?? ['b']",
    "enum E { A = 'a', B = 'b' } const L = Object.values(E)",
    "const L = Object.entries({ a: 1, b: 2 }).map(([value, label]) => ({ value, label }))",
    "const L = Object.keys({ a: 1, ...(live ? { b: 2 } : {}) })",
    "const L = [['a'], ['b']].flatMap((x) => x)",
    "const L = [[['a']], 'b'].flat(Infinity)",
    "const L = 'a,b'.split(',')",
    "const L = Array.from({ length: 2 }, (_, i) => 'ab'[i])",
    "const L = [...['a', 'b']].sort(live).filter((_, i) => i > 0)",
    "const L = ['a', 'b']; const copy = [...L]; copy.push('c')",
    "const L = ['a', 'b']; const copy = L.map((x) => ({ x })); copy.forEach((o) => { o.x = 1 }); copy.pop()",
]

NO_ENUM = [
    "const L = ['a', ...live]",
    "const L = ['a'].concat(live)",
    "const L = ['a', ...new Set(['b'])]",
    "const L = live?.map((x) => x.id) ?? ['a']",
    "const L = Object.keys({ a: 1, ...live })",
    "const [all] = useState(['a']); const L = all.filter(Boolean).map((x) => x)",
    "const L = ['a']; L.push('b')",
    "const L = ['a']; L[1] = 'b'",
    "const L = ['a']; L.length = 0",
    "const L = ['a']; L.splice(0, 1, ...live)",
    "const L = ['a']; export function register(x) { L.push(x) }",
    "const L = ['a'].map((x) => x); const same = L; same.push('b')",
    "const L = ['a']; const holder = { list: L }; holder.list.push('b')",
    "const L = ['a']; const add = (to) => to.push('b'); const fill = (to) => add(to); fill(L)",
    "const L = ['a']; const add = ({ list }) => list.push('b'); add({ list: L })",
    "const L = [{ value: 'a', disabled: true }, 'b']; L.forEach((o) => { o.disabled = false })",
    "const L = [{ value: 'a' }]; L.filter(live).forEach((o, i, all) => { all[i].value = 'b' })",
    "const L = [{ value: 'a' }]; for (const o of [...L]) o.value = 'b'",
    "const L = [{ value: 'a' }]; const first = L.find(live); first.value = 'b'",
    "const one = { value: 'a' }; const all = [1].map(() => one); all[0].value = 'b'; const L = [one]",
    "const L = ['a', 'b'].reduce((all, x) => { all.push(x); return all }, [])",
    "import { add } from './tools'; const L = ['a']; add(L)",
    "import { L } from './tools'; L.push('b')",
    "import { GROWING as L } from './tools'",
]

LODASH = {"node_modules/lodash/package.json": {"name": "lodash"}}
TOOLS = """
    export const L = ['a'], GROWING = ['a'];
    const append = (list) => list.push('b');
    export const add = (list) => append(list);
    export const grow = () => add(GROWING);
"""


@pytest.mark.parametrize("code", SEVEN)
def test_a_readable_number_is_the_bound(tmp_path, code):
    assert maximum(tmp_path, code) == 7


@pytest.mark.parametrize("code", NO_BOUND)
def test_an_unreadable_number_gives_no_bound(tmp_path, code):
    assert maximum(tmp_path, code, LODASH) is None


@pytest.mark.parametrize("code", WIDEST)
def test_a_bound_allows_every_possibility(tmp_path, code):
    assert maximum(tmp_path, code) == 50


@pytest.mark.parametrize("code", A_AND_B)
def test_a_readable_list_gives_every_option_it_may_hold(tmp_path, code):
    assert enum(tmp_path, code) == ["a", "b"]


@pytest.mark.parametrize("code", NO_ENUM)
def test_an_unreadable_list_gives_no_enum(tmp_path, code):
    assert enum(tmp_path, code, {"src/tools.ts": TOOLS}) is None


@pytest.mark.parametrize(
    "code",
    [
        "import { TOP as N } from './barrel'",
        "import * as all from './barrel'; const N = all.limits.TOP",
        "import N from './limits'",
        "import { CAST as N } from './limits'",
        "const N = require('./limits').TOP",
        "import { TOP as N } from 'typed'",
        "import { SET as N } from 'typed'",
        "import { LIMITS } from 'typed'; const N = LIMITS.top",
        "import { LIMITS } from 'typed'; const N = { ...LIMITS }.top + 0",
        "import { Size } from 'typed'; const N = Size.Large",
    ],
)
def test_constants_are_read_across_modules_and_from_declarations(tmp_path, code):
    assert maximum(tmp_path, code, MODULES) == 7


@pytest.mark.parametrize("name", ["WIDE", "EITHER", "LIMITS.maybe", "LIMITS.absent"])
def test_a_declared_type_that_is_not_one_literal_is_unreadable(tmp_path, name):
    code = f"import {{ WIDE, EITHER, LIMITS }} from 'typed'; const N = {name} ?? 3"
    assert maximum(tmp_path, code, MODULES) is None


MODULES = {
    "src/limits.ts": "export const TOP = 7, CAST = <number>7; export default TOP;",
    "src/barrel.ts": "export * from './limits'; export * as limits from './limits';",
    "node_modules/typed/package.json": {"name": "typed", "types": "index.d.ts"},
    "node_modules/typed/index.d.ts": """
        export declare const TOP: 7, WIDE: number, EITHER: 7 | 9;
        export declare const SET = 7;
        export declare const LIMITS: { readonly top: 7; maybe?: 7 };
        export declare enum Size { Large = 7 }
    """,
}


def test_a_class_field_is_readable_until_a_method_changes_it(tmp_path):
    def bound(method):
        code = f"class Gauge {{ top = 7; {method} render() {{ return <Range onChange={{live}} max={{this.top}} {AGENT} /> }} }}"
        return actions(run_page(tmp_path, code, "<Gauge />"))["probe.it"]["input"]["properties"]["value"].get("maximum")

    assert (bound(""), bound("grow() { this.top = 9 }")) == (7, None)


def test_the_entries_after_a_list_that_may_be_absent_are_kept(tmp_path):
    code = """
        import { Menu } from "@mini/kit";
        const entry = (id, item) => ({ label: "Go", onClick: live, agent: { id, description: "Goes", item } });
    """
    control = "<Menu items={live?.map((row) => entry('rows.open', row)) ?? [entry('rows.add')]} />"
    assert set(actions(run_page(tmp_path, code, control))) == {"rows.open", "rows.add"}


def test_a_changed_binding_is_unreadable_and_the_message_names_the_variable(tmp_path):
    code = "const erase = { id: 'a.b', description: 'Erases' }; const same = erase; same.destructive = live;"
    result = run_page(tmp_path, code, "<Button onClick={live} agent={erase} />")
    assert [each.split()[0] for each in errors(result)] == ["binding-unreadable"]
    assert any("`erase`, which the code changes" in each.message for each in result.diagnostics)


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("import { useProps } from 'outside'; const N = useProps('Gauge', { a: 1, b: 7 }, { a: 2 }).b", 7),
        ("import omit from 'lodash/omit'; const N = omit({ a: 1, b: 2 }, ['a'], 'b').a ?? 7", 7),
        ("import omit from 'lodash/omit'; const N = omit({ a: 1 }, live).a", None),
        ("import { useDisclosure } from 'outside'; const N = useDisclosure()[0] === true ? 7 : 3", 7),
        ("import { createElement } from 'react'; const N = createElement('a', { n: 7 }, 1, 2).props.n", 7),
        ("import { createElement } from 'react'; const o = { n: 7 }; const N = createElement('a', o).props.n", 7),
        ("const N = useState(() => 7)[0]", None),
    ],
)
def test_library_functions_that_we_know(tmp_path, code, expected):
    assert maximum(tmp_path, code, LODASH) == expected


@pytest.mark.parametrize("label", ["`Edit ${T[live]}`", "'Edit ' + [{ n: 'hen' }].find(live)?.n"])
def test_a_look_up_that_may_miss_never_shows_as_undefined(tmp_path, label):
    result = run_page(tmp_path, "const T = { a: 'hen' }", f"<Button onClick={{live}} {AGENT}>{{{label}}}</Button>")
    assert actions(result)["probe.it"]["title"] == "Edit hen"


@pytest.mark.parametrize(
    "code",
    [
        "const N = Math.max(...live)",
        "const N = 'a'.concat(...live).length",
        "const N = (live ? () => 7 : live)()",
        "const N = (live && (() => 7))()",
        "const N = Object.assign(() => live, { a: 7 })()",
        "const N = Object.assign([], [7])[0]",
        "const N = Object.assign(live ? { a: 7 } : {}, live).a",
        "const N = Array.from({ length: 1 }, () => 7).flat(live)[0]",
        "const N = { then: () => live }.then(() => 7)",
        "const N = (await Promise.resolve({ a: live }).catch(() => ({ a: 7 }))).a",
        "const N = require(live).TOP",
        "const N = (7).toFixed(0) * 'a'.split(live).length",
        "const N = 'a'.replace('a', '$&$&').length",
        "const [all] = useState([[7]]); const N = all.flatMap((x) => x)[0]",
        "const N = (() => 7).length",
        "const N = 'ab'[live] ?? [7].find",
    ],
)
def test_a_call_that_we_cannot_follow_is_unreadable(tmp_path, code):
    assert maximum(tmp_path, code) is None

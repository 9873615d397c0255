"""Changes and spellings that would leave a schema too narrow if they went unseen."""

import pytest
from miniature import actions, generate_app
from probing import AGENT, HEAD, enum, maximum, run_page

LISTS = {"src/lists.ts": "export const L = ['a']; export const add = (list) => { list.push('b'); };"}


@pytest.mark.parametrize(
    "code",
    [
        "import { L, add } from './lists'; add(L);",
        "import { add } from './lists'; const L = ['a'].map((x) => x); add(L);",
        "import * as lists from './lists'; const L = ['a']; lists.add(L);",
        "import { add } from './lists'; const o = { list: ['a'] }; add(o.list); const L = o.list;",
        "const L = ['a']; const get = () => L; get().push('b');",
        "const L = ['a']; (live ? L : []).push('b');",
        "const L = ['a']; L.push.apply(L, live);",
        "const L = ['a']; Array.prototype.push.apply(L, live);",
        "function* more() { yield 'b'; } const L = ['a', ...more()];",
    ],
)
def test_a_list_that_may_grow_has_no_enum(code, tmp_path):
    assert enum(tmp_path, code, LISTS) is None


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("const o = { a: 1, grow() { this.a = 9; } }; const N = o.a;", None),
        ("const o = { a: 1, twice() { return this.a * 2; } }; const N = o.twice();", 2),
        ("const o = { a: 1 }; Reflect.set(o, 'a', 9); const N = o.a;", None),
        ("const N = [, 7, 1][1];", 7),
        ("enum E { Low, High } const N = E[1].length;", 4),
        ("const N = { 1.0: 7 }[1];", 7),
        ("function f() { if (live) { var x = 1; } return x ?? 7; } const N = f();", 7),
        ("function f() { a: { if (live) break a; return 1; } return 7; } const N = f();", 7),
        ("const N = 1 in { 1: 1 } ? 7 : 1;", 7),
        ("const N = 'a' in { ...(live ? { a: 1 } : {}) } ? 1 : 7;", 7),
    ],
)
def test_a_bound_is_never_too_low(code, expected, tmp_path):
    assert maximum(tmp_path, code) == expected


def test_a_component_that_is_put_in_a_map(tmp_path):
    code = f"const B = () => <Button onClick={{live}} {AGENT} />; const views = new Map(); views.set('y', B);"
    assert list(actions(run_page(tmp_path, code, "<V />", body="const V = views.get(live);"))) == ["probe.it"]


def test_components_from_a_glob(tmp_path):
    files = {
        "src/Home.tsx": """
            const found = import.meta.glob("./parts/*.tsx", { eager: true });
            export const Home = () => <>{Object.values(found).map((part) => <part.default />)}</>;
        """,
        "src/parts/One.tsx": f"{HEAD}export default () => <Button onClick={{live}} {AGENT} />;",
    }
    assert list(actions(generate_app(tmp_path, files))) == ["probe.it"]


def test_props_handed_on_through_a_render_function(tmp_path):
    code = """
        const Give = ({ children, ...props }) => children(props);
        const Gauge = (props) => <Give {...props}>{(given) => <Range {...given} />}</Give>;
    """
    found = actions(run_page(tmp_path, code, f"<Gauge max={{7}} onChange={{live}} {AGENT} />"))
    assert found["probe.it"]["input"]["properties"]["value"]["maximum"] == 7

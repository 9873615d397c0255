"""Changes and spellings that would leave a schema too narrow if they went unseen."""

import pytest
from miniature import actions, generate_app, write_app
from probing import AGENT, HEAD, enum, maximum, run_page

import oui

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
        ("const N = 1 < (-2) ? 1 : 7;", 7),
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


@pytest.mark.parametrize(
    "changer",
    [
        "import { L } from './lists'; L.push('b');",
        "import { L as mine } from './lists'; export function later() { mine.unshift('b'); }",
        "import * as all from './lists'; all.L.splice(0, 0, 'b');",
        "import { L } from './barrel'; if (window.beta) L[1] = 'b';",
        "import { L } from './lists'; Object.assign(L, ['b']);",
        "import { L } from './lists';\nL\n  .push('b');",
        "import { L } from './lists';\nObject.assign(\n  L,\n  ['b'],\n);",
        "import {\n  // the shop's sizes\n  L,\n} from './lists';\nL.push('b');",
    ],
)
@pytest.mark.parametrize(
    "way",
    [
        "import './changer';",
        "import { unused } from './between';",
        "import.meta.glob('./ch*.ts', { eager: true });",
        "const load = () => import(`./${live}.ts`);",
    ],
)
def test_a_list_that_a_third_file_changes_has_no_enum(changer, way, tmp_path):
    files = LISTS | {
        "src/changer.ts": changer,
        "src/barrel.ts": "export * from './lists';",
        "src/between.ts": "import './changer'; export const unused = 1;",
    }
    assert enum(tmp_path, f"import {{ L }} from './lists'; {way}", files) is None


def test_a_third_file_that_changes_its_own_list_leaves_the_enum(tmp_path):
    files = LISTS | {"src/changer.ts": "import { L } from './lists'; export const M = [...L]; M.push(L[0]);"}
    assert enum(tmp_path, "import { L } from './lists'; import './changer';", files) == ["a"]


@pytest.mark.parametrize(("key", "expected"), [("high", None), ("low", 1)])
def test_only_the_key_that_a_third_file_sets_is_unreadable(key, expected, tmp_path):
    files = {
        "src/limits.ts": "export const limits = { low: 1, high: 5 };",
        "src/changer.ts": "import { limits } from './limits'; limits.high = 9;",
    }
    code = f"import {{ limits }} from './limits'; import './changer'; const N = limits.{key};"
    assert maximum(tmp_path, code, files) == expected


@pytest.mark.parametrize(
    ("declared", "added", "shown"),
    [
        ("{}", "views.extra = Extra;", "<views.extra />"),
        ("{}", "views.extra = <Extra />;", "<div>{views[live]}</div>"),
        ("[]", "views.push(<Extra />);", "<div>{views}</div>"),
    ],
)
def test_a_component_that_a_third_file_registers(declared, added, shown, tmp_path):
    plugin = (
        f"{HEAD}import {{ views }} from './views'; const Extra = () => <Button onClick={{live}} {AGENT} />; {added}"
    )
    files = {"src/views.ts": f"export const views = {declared};", "src/plugin.tsx": plugin}
    result = run_page(tmp_path, "import { views } from './views'; import './plugin';", shown, files)
    assert list(actions(result)) == ["probe.it"]


@pytest.mark.parametrize("changer", ["src/routes.tsx", "src/plugin.tsx"])
def test_a_route_that_another_file_adds_is_listed_once(changer, tmp_path):
    adding = "const Extra = () => <p>More</p>; table.push({ path: '/extra', element: <Extra /> });"
    files = {
        "src/table.tsx": "import { Home } from './Home'; export const table = [{ path: '/', element: <Home /> }];",
        "src/plugin.tsx": "import { table } from './table';",
        "src/routes.tsx": "import { createBrowserRouter } from 'react-router'; import { table } from './table';"
        "import './plugin'; export default createBrowserRouter(table);",
    }
    files[changer] += adding
    listing = oui.list_routes(oui.load_config(write_app(tmp_path, files)), cache=False)
    assert [(each.path, each.component) for each in listing.routes] == [("/", "Home"), ("/extra", "Extra")]
    assert not listing.diagnostics


@pytest.mark.parametrize("change", ["L.sort();", "L.forEach((each) => { each.seen = true; });"])
def test_a_third_file_that_only_reorders_or_marks_leaves_the_enum(change, tmp_path):
    changer = f"import {{ L }} from './lists'; import {{ live }} from 'outside'; live.timeout = 5; {change}"
    assert enum(tmp_path, "import { L } from './lists'; import './changer';", LISTS | {"src/changer.ts": changer}) == [
        "a"
    ]


EARLY_READER = f"""{HEAD}import {{ L }} from '../../src/lists';
    const Inner = () => <Picker onChange={{live}} options={{L}} {AGENT} />;
    export default function Page() {{ if (!L.length) return null; return <Inner />; }}
"""
LATE_CHANGER = "import { L } from '../../src/lists'; L.push('b'); export default () => <p>More</p>;"


@pytest.mark.parametrize(
    ("file", "settings"),
    [
        ("app/z/page.tsx", {}),
        ("other/z/Bar.tsx", {"shell": [{"module": "other/z/Bar.tsx", "export": "default"}]}),
        ("other/z/nav.tsx", {"nav": ["other/z/nav.tsx"]}),
    ],
)
def test_a_change_that_is_met_after_the_routes_have_read_the_list(file, settings, tmp_path):
    files = LISTS | {"app/a/page.tsx": EARLY_READER, file: LATE_CHANGER}
    result = generate_app(tmp_path, files, routes="app", **settings)
    assert "enum" not in actions(result)["probe.it"]["input"]["properties"]["value"]

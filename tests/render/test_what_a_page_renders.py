# ruff: noqa: E501
import pytest
from miniature import actions, errors
from rendering import render

# Each page can render `a` and `b`, and never `no`.
PAGES = {
    "every return": "function Home() { if (live) return @a; switch (live.k) { case 1: return @b } return null }",
    "an unused neighbour": "const Other = () => @no; const Home = () => <>{live ? @a : live.x && @b}</>",
    "a prop": "const Home = () => <Frame corner={@a} rows={[{ body: @b }]} />",
    "a constant": "const top = @a, spare = @no; const Home = () => { const foot = @b; return <p>{top}{foot}</p> }",
    "helpers": "function head() { return @a } const Home = () => { const foot = () => @b; return [head(), foot()] }",
    "a hook": "function useParts() { return { head: @a, Foot: () => @b } } const Home = () => { const { head, Foot } = useParts(); return <>{head}<Foot /></> }",
    "a memo": "const Home = () => { const parts = useMemo(() => [@a, @b], []); return <p>{parts}</p> }",
    "a reassigned variable": "const Home = () => { let body = @a; if (live) body = @b; return body }",
    "pushes": "const Home = () => { const all = [@a]; const same = all; if (live) same.push(@b); return all }",
    "render props": "const Home = () => <Frame render={() => @a}>{({ close }) => @b}</Frame>",
    "an own render prop": "const Box = ({ head, children }) => <p>{head()}{children(1)}</p>; const Home = () => <Box head={() => @a}>{() => @b}</Box>",
    "components as props": "const A = () => @a, B = () => @b; const Box = ({ view: View }) => <View />; const Home = () => <Frame empty={A}><Box view={B} /></Frame>",
    "a default component": "const A = () => @a; const Box = ({ View = A }) => <View />; const Home = () => <><Box /><Box View={() => @b} /></>",
    "a table and an unknown key": "const views = { x: () => @a, y: () => @b }; const Home = () => { const View = views[live]; return <View /> }",
    "a table and a known key": "const views = { x: () => @a, y: () => @no, z: () => @b }; const Home = () => { const View = views['x']; return <><View /><views.z /></> }",
    "a table and a fallback": "const B = () => @b, views = { x: () => @a }; const Home = () => { const View = views[live] ?? B; return <View /> }",
    "a table filled later": "const views = {}; views.x = () => @a; views[live] = () => @b; const Home = () => { const View = views[live.k]; return <View /> }",
    "a Map": "const A = () => @a, B = () => @b, views = new Map([['x', A], ['y', B]]); const Home = () => { const View = views.get(live); return <View /> }",
    "a search": "const tabs = [{ id: 1, view: () => @a }, { id: 2, view: () => @b }]; const Home = () => { const tab = tabs.find((each) => each.id === live); return <tab.view /> }",
    "a state": "const A = () => @a, B = () => @b; const Home = () => { const [View, show] = useState(() => A); live(() => show(() => B)); return <View /> }",
    "a handler": "const Home = () => { const ask = () => live.open({ children: @a }); return <Frame data-non-agent='Asks' onX={ask}>@b</Frame> }",
    "a context": "const Slot = createContext(null); const Inner = () => useContext(Slot).view; const Home = () => <Slot.Provider value={{ view: @a }}><Inner /><Slot.Consumer>{() => @b}</Slot.Consumer></Slot.Provider>",
    "a context's default": "const Slot = createContext({ View: () => @a }); const Home = () => { const { View } = useContext(Slot); return <><View />@b</> }",
    "memo and forwardRef": "const A = memo(forwardRef((p, ref) => @a)), B = React.memo(function B() { return @b }); const Home = () => <><A /><B /></>",
    "a library's HOC": "const A = connect(live)(() => @a), B = styled(() => @b)`margin: 0`; const Home = () => <><A /><B /></>",
    "an own HOC": "const framed = (Inner) => (p) => <>@a<Inner {...p} /></>; const No = framed(() => @no); const Home = framed(() => @b)",
    "static members": "const Card = () => @a; Card.Foot = () => @b; Card.Head = () => @no; const Home = () => <><Card /><Card.Foot /></>",
    "assigned members": "const Card = Object.assign(() => @no, { A: () => @a, B: () => @b, No: () => @no }); const { B } = Card; const Home = () => <><Card.A /><B /></>",
    "a class": "class Home extends Component { foot = () => @b; head() { return @a } render() { return <>{this.head()}{this.foot()}</> } }",
    "a subclass": "class Base extends Component { render() { return <>@a{this.foot()}</> } } class Home extends Base { foot() { return @b } }",
    "createElement": "const A = () => @a; const Home = () => createElement('p', null, createElement(A), React.cloneElement(@b))",
    "recursion": "const Odd = ({ n }) => n ? <Even n={n - 1} /> : @a, Even = ({ n }) => n ? <Odd n={n + 2} /> : @b; const Home = () => <Odd n={live} />",
    "a recursive helper": "const down = (n) => (n > 1000 ? @a : [down(n + 1), @b]); const Home = () => down(0)",
    "a barrel": "import { A, B } from './barrel'; const Home = () => <><A /><B /></>",
    "a namespace": "import * as parts from './barrel'; const Home = () => <><parts.A /><parts.B /></>",
    "lazy": "const A = lazy(() => import('./parts')), B = lazy(() => import('./parts').then((m) => ({ default: m.B }))); const Home = () => <><A /><B /></>",
}
MODULES = {
    "parts": "export const B = () => @b, No = () => @no; export default function Part() { return @a }",
    "barrel": "export * from './parts'; export { default as A } from './parts';",
}


@pytest.mark.parametrize("code", PAGES.values(), ids=PAGES)
def test_a_page_holds_what_it_can_render_and_no_more(tmp_path, code):
    assert set(actions(render(tmp_path, code, **MODULES))) == {"seen.a", "seen.b"}


@pytest.mark.parametrize(
    ("declared", "used"),
    [
        ("const Nub = styled.button`margin: 0`", "<Nub />"),
        ("const Nub = styled('button')({})", "<Nub />"),
        ("", "<motion.button />"),
        ("const Nub = live ? Frame : 'button'", "<Nub />"),
        ("", "createElement('button')"),
    ],
)
def test_a_plain_button_under_another_name_is_raw(tmp_path, declared, used):
    found = errors(render(tmp_path, f"{declared}; const Home = () => {used}"))
    assert [each.split()[0] for each in found] == ["raw-element"]


def test_children_are_where_the_component_puts_them(tmp_path):
    code = """
        const Sheet = ({ corner, children }) => <>{corner}<Modal open={live} title="Shear" onClose={live} agent={bind('shut')}>{children}</Modal></>;
        const Layer = (props) => <Sheet {...props} />;
        const Home = () => <Layer corner={@outside}>@inside</Layer>;
    """
    found = actions(render(tmp_path, code))
    steps = [[step["kind"] for step in found[name]["reach"]] for name in ("seen.outside", "seen.inside")]
    assert steps == [["route"], ["route", "dialog"]]


def test_a_column_is_a_row(tmp_path):
    columns = "export const useColumns = () => useMemo(() => [live.display({ header: () => @a, cell: () => @b })], [])"
    home = "import { useColumns } from './columns'; const Home = () => <Frame columns={useColumns()} />"
    result = render(tmp_path, home, columns=columns)
    assert [(each.code, "seen.b" in each.message) for each in result.diagnostics if each.severity == "error"] == [
        ("row-without-item", True)
    ]


@pytest.mark.parametrize(
    ("code", "problem"),
    [
        ("const Tip = ({ pick }) => <div onClick={pick} />; const Home = () => <Frame view={Tip} />", "raw-element"),
        (
            "const Tip = (p) => <Frame onClick={p.close.go} />; const Home = () => <Frame view={Tip} />",
            "foreign-control",
        ),
        (
            "const useSave = () => ({ ...live(), a: 1 }); const Home = () => <Button onClick={useSave().go} />",
            "unbound-control",
        ),
    ],
)
def test_a_handler_from_an_unreadable_spread_is_still_a_handler(tmp_path, code, problem):
    assert [each.split()[0] for each in errors(render(tmp_path, code))] == [problem]

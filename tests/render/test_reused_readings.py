"""A reading is shared only between uses that nothing in it can tell apart."""

import pytest
from miniature import BASE_APP, errors, generate_app

NO_RUNTIME = {"package.json": {"dependencies": dict.fromkeys(["react", "react-router", "outside"], "*")}}
TWO_PAGES = {
    "src/routes.tsx": """
        import { createBrowserRouter } from "react-router";
        import { One, Two } from "./pages";
        export default createBrowserRouter([{ path: "/", element: <One /> }, { path: "/two", element: <Two /> }]);
    """
}


def gaps(result):
    return {(each.line, each.pages) for each in result.diagnostics if each.severity == "error"}


def test_a_plain_function_that_returns_what_its_page_holds(tmp_path):
    pages = """
        const List = ({ read }) => <ul>{read().map(({ Cell }) => <Cell />)}</ul>;
        const A = () => <button />;
        const B = () => <input />;
        export const One = () => { const cells = [{ Cell: A }]; return <List read={() => cells} />; };
        export const Two = () => { const cells = [{ Cell: B }]; return <List read={() => cells} />; };
    """
    assert gaps(generate_app(tmp_path, TWO_PAGES | {"src/pages.tsx": pages})) == {(2, ("One",)), (3, ("Two",))}


def test_spread_props_differ_by_their_handlers(tmp_path):
    pages = """
        const Box = (props) => <div {...props} />;
        export const One = () => <Box title="quiet" />;
        export const Two = () => <Box title="loud" onClick={f} />;
    """
    assert gaps(generate_app(tmp_path, TWO_PAGES | {"src/pages.tsx": pages})) == {(1, ("Two",))}


@pytest.mark.parametrize("package", [NO_RUNTIME, {"package.json": BASE_APP["package.json"]}])
@pytest.mark.parametrize(
    ("row", "items", "expected"),
    [
        ("<item.View />", "[{ View: Quiet }, { View: Loud }]", ["raw-element src/Home.tsx:4"]),
        ("<li>{item.content}</li>", "[{ content: 'text' }, { content: <Loud /> }]", ["raw-element src/Home.tsx:4"]),
        ("<li>{item.draw()}</li>", "[{ draw: () => <Loud /> }]", ["raw-element src/Home.tsx:4"]),
        ("<li {...item} />", "[{ title: 'a' }, { onClick: f }]", ["raw-element src/Home.tsx:2"]),
        ("<Far onPick={item.pick} />", "[{}, { pick: () => 1 }]", ["foreign-control src/Home.tsx:2"]),
        ("<Far onPick={item.pick} />", "[{}, { pick: 'text' }]", []),
        ("<button data-non-agent={item.why} />", "[{ why: 'Decor' }, { why: 'Debug' }]", []),
        ("<button data-non-agent={item.why} />", "[{ why: 'Decor' }, {}]", ["raw-element src/Home.tsx:2"]),
    ],
)
def test_gaps_in_a_list_whether_or_not_the_app_can_have_bindings(row, items, expected, package, tmp_path):
    home = f"""
        import {{ Far }} from "outside";
        const List = ({{ items }}) => <ul>{{items.map((item) => {row})}}</ul>;
        const Quiet = () => <p />;
        const Loud = () => <button />;
        export const Home = () => <List items={{{items}}} />;
    """
    assert errors(generate_app(tmp_path, package | {"src/Home.tsx": home}, designSystem=[])) == expected

"""After an edit, exactly the screens that it can be felt on are surveyed again."""

import random

import pytest
from miniature import actions, errors, write_app, write_files

import oui
from oui.pages.survey import Surveyor
from oui.pipeline import Session, generate_from


def button(name, description="Saves"):
    return f"<Button onClick={{f}} agent={{{{ id: 'app.{name}', description: '{description}' }}}} />"


def module(code):
    return f"import {{ Button, Picker }} from '@mini/kit';\n{code}\n"


def component(name, content, head=""):
    return module(f"{head}\nexport const {name} = (props) => <div>{content}</div>;")


SIZE_PICKER = "<Picker onChange={f} options={SIZES} agent={{ id: 'app.size', description: 'Picks' }} />"
FILES = {
    "src/routes.tsx": """
        import { createBrowserRouter } from "react-router";
        import { Guard } from "./Guard";
        import { Layout } from "./Layout";
        import { table } from "./table";
        import "./plugin";
        const children = table.map((row) => ({ path: row.path, element: <Guard page={row.component} /> }));
        export const router = createBrowserRouter([{ element: <Layout tone={table.length} />, children }]);
    """,
    "src/table.ts": """
        import { Home } from "./Home";
        import { Orders } from "./Orders";
        import { Stock } from "./Stock";
        export const table = [
          { path: "/", component: Home },
          { path: "/orders", component: Orders },
          { path: "/stock", component: Stock },
        ];
    """,
    "src/Guard.tsx": "export const Guard = ({ page: Page }) => <Page />;",
    "src/Layout.tsx": component(
        "Layout", button("menu") + "{table.map((row) => <a href={row.path} />)}", "import { table } from './table';"
    ),
    "src/Home.tsx": component("Home", button("home") + "{useNote()}", "import { useNote } from './note';"),
    "src/Orders.tsx": component("Orders", "<Part />", "import { Part } from './Part';"),
    "src/Stock.tsx": component("Stock", SIZE_PICKER, "import { SIZES } from './sizes';"),
    "src/Part.tsx": component("Part", button("part")),
    "src/note.ts": "export { useNote } from './inner';",
    "src/inner.ts": "export const useNote = () => 'text';",
    "src/sizes.ts": "export const SIZES = ['s', 'm'];",
    "src/plugin.ts": "export {};",
}
EDITS = {
    "a page": ("src/Home.tsx", component("Home", button("home", "Stores")), {"Home"}),
    "a page's part": ("src/Part.tsx", component("Part", button("part", "Stores")), {"Orders"}),
    "a page's constant": ("src/sizes.ts", "export const SIZES = ['xl'];", {"Stock"}),
    "the layout": ("src/Layout.tsx", component("Layout", button("menu", "Opens")), {"Layout"}),
    "a hook that was never parsed": (
        "src/inner.ts",
        "import { createElement } from 'react'; export const useNote = () => createElement('button');",
        {"Home"},
    ),
    "a file that starts changing a list": (
        "src/plugin.ts",
        "import { SIZES } from './sizes'; SIZES.push('l');",
        {"Stock"},
    ),
    "a page that is no longer exported": ("src/Stock.tsx", component("Other", ""), {"Layout", "Guard"}),
    "a page that becomes a redirect": (
        "src/Stock.tsx",
        "import { Navigate } from 'react-router'; export const Stock = () => <Navigate to='/' />;",
        {"Layout", "Guard"},
    ),
    "a page that renders another": (
        "src/Home.tsx",
        component("Home", "<Orders />", "import { Orders } from './Orders';"),
        {"Home"},
    ),
    "the wrapper": ("src/Guard.tsx", component("Guard", button("guard") + "<props.page />"), {"Layout", "Guard"}),
}


@pytest.fixture
def config(tmp_path, monkeypatch):
    monkeypatch.setenv("OUI_CACHE_DIR", str(tmp_path / "cache"))
    return write_app(tmp_path / "app", FILES)


def fresh(config):
    return oui.generate(oui.load_config(config), cache=False)


@pytest.mark.parametrize("edit", EDITS)
def test_what_an_edit_has_surveyed_again(edit, config, monkeypatch):
    file, text, expected = EDITS[edit]
    before = generate_from(str(config)).result
    assert errors(before) == []
    write_files(config.parent, {file: text})
    after = fresh(config)
    surveyed, survey = set(), Surveyor.survey
    monkeypatch.setattr(Surveyor, "survey", lambda self, asked: surveyed.add(asked.name) or survey(self, asked))
    assert generate_from(str(config)).result == after != before
    assert surveyed == expected


@pytest.mark.parametrize("seed", range(6))
def test_edits_made_and_undone_in_any_order(seed, config):
    rng, session = random.Random(seed), Session(str(config))
    session.generate()
    for _ in range(30):
        edits = [rng.choice(list(EDITS.values())) for _ in range(rng.choice([1, 1, 2]))]
        files = {file: text if rng.random() < 0.6 else FILES[file] for file, text, _ in edits}
        write_files(config.parent, files)
        expected = fresh(config)
        assert session.generate(edited=[(config.parent / file).as_posix() for file in files]).result == expected
        assert generate_from(str(config)).result == expected
        if rng.random() < 0.2:
            session.save()


def test_a_saved_session_serves_the_next_process(config):
    session = Session(str(config))
    result = session.generate().result
    session.save()
    stages = []
    assert generate_from(str(config), progress=stages.append).result == result
    assert stages == []


def test_a_form_on_a_partly_unread_page_is_judged_alike_from_the_cache(config):
    unread = component("Part", "<form onSubmit={f}><Lost /></form>", "import { Lost } from './lost';")
    write_files(config.parent, {"src/Part.tsx": unread})
    assert errors(generate_from(str(config)).result) == ["unresolved-import src/Part.tsx:2"]
    write_files(config.parent, {"src/sizes.ts": "export const SIZES = ['xl'];"})
    assert errors(generate_from(str(config)).result) == ["unresolved-import src/Part.tsx:2"]


def test_a_literal_prop_that_a_route_gives_its_page(config):
    routes = """
        import { createBrowserRouter } from "react-router";
        import { Home } from "./Home";
        export default createBrowserRouter([{ path: "/", element: <Home label="%s" /> }]);
    """
    home = component("Home", "<Button onClick={f} agent={{ id: 'app.go', description: props.label }} />")
    for label in ("First", "Second"):
        write_files(config.parent, {"src/Home.tsx": home, "src/routes.tsx": routes % label})
        assert label in generate_from(str(config)).result.files["out/oui-manifest.json"]


@pytest.mark.parametrize("helper", ["withTools", "((page, more) => withTools(page, more))"])
def test_what_a_package_wraps_a_page_with(helper, config):
    routes = """
        import { createBrowserRouter } from "react-router";
        import { %s as Page } from "./wrapped";
        export default createBrowserRouter([{ path: "/", element: <Page /> }]);
    """
    head = "import { withTools } from 'outside'; import { Orders } from './Orders'; import { Tools } from './Tools';"
    wrapped = f"{head} export const A = {helper}(Orders, {{ Tools }}), B = {helper}(Orders, {{ tools: %s }});"
    steps = [
        ("cut", {"src/routes.tsx": routes % "A", "src/Tools.tsx": component("Tools", button("cut"))}),
        ("copy", {"src/Tools.tsx": component("Tools", button("copy"))}),
        ("paste", {"src/routes.tsx": routes % "B"}),
        ("print", {"src/wrapped.tsx": module(wrapped % button("print"))}),
    ]
    write_files(config.parent, {"src/wrapped.tsx": module(wrapped % button("paste"))})
    for name, files in steps:
        write_files(config.parent, files)
        assert actions(generate_from(str(config)).result).keys() == {"app.part", f"app.{name}"}

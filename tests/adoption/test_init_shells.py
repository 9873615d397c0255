"""`oui init` lists what holds controls around the router."""

import pytest
from adopted_app import page, routes_in_jsx

HEADER = {"src/Header.tsx": page("Header", "<button onClick={() => {}}>Sign out</button>")}
IMPORTS = """
    import { Outlet, Route, RouterProvider, Routes, createBrowserRouter, useRoutes } from "react-router";
    import Header from "@/Header";
    import Pets from "@/pages/Pets";
"""
TABLE = '<Routes><Route path="/pets" element={<Pets />} /></Routes>'
OBJECTS = '[{ path: "/pets", element: <Pets /> }]'
INNER_APP = 'import App from "./App"; import Header from "./Header";'


def module(code):
    return f"{IMPORTS}\n    {code}"


@pytest.fixture(autouse=True)
def with_header(app):
    app.write(HEADER)


@pytest.mark.parametrize(
    ("files", "file", "export", "name"),
    [
        ({"src/App.tsx": module(f"export const App = () => <><Header />{TABLE}</>;")}, "App", "App", "App"),
        ({"src/App.tsx": module(page("Site", f"<><Header />{{useRoutes({OBJECTS})}}</>"))}, "App", "default", "Site"),
        (
            {"src/Root.tsx": f"{INNER_APP} export const Root = () => <><Header /><App /></>;"},
            *("Root", "Root", "Root"),
        ),
        (
            {
                "src/App.tsx": module(f"export const router = createBrowserRouter({OBJECTS});"),
                "src/Root.tsx": module(
                    'import { router } from "./App";'
                    "export const Root = () => <><Header /><RouterProvider router={router} /></>;"
                ),
            },
            *("Root", "Root", "Root"),
        ),
        (
            {"src/main.tsx": f"{INNER_APP} root.render(<><Header /><App /></>);"},
            *("Header", "default", "Header"),
        ),
        (
            {
                "src/App.tsx": module(page("App", f"<><Header />{TABLE}</>")),
                "src/Root.tsx": f"{INNER_APP} export const Root = () => <main><App /></main>;",
            },
            *("App", "default", "App"),
        ),
    ],
    ids=["routes", "hook", "above", "provider", "entry-file", "innermost"],
)
def test_a_control_around_the_router_is_on_a_frame(app, files, file, export, name):
    app.write(files)
    config = app.adopt()
    assert config["shell"] == [{"module": f"src/{file}.tsx", "export": export}]
    assert (config["unbound"], config["notes"]) == (sorted([name, "Pets"]), "")
    assert "src/Header.tsx" in [gap["file"] for gap in app.oui("report")["gaps"]]


def test_a_component_that_only_shows_the_routes_is_not_listed(app):
    unused = "export const Unused = () => <Header />;"
    app.write({"src/App.tsx": module(f"{unused} export const App = () => {TABLE};")})
    assert "shell" not in app.adopt()


def test_a_layout_with_routes_of_its_own_stays_a_layout(app):
    inner = f"export const Farm = () => <><Header />{TABLE}</>;"
    outer = 'export const App = () => <Routes><Route path="/farm/*" element={<Farm />} /></Routes>;'
    app.write({"src/App.tsx": module(inner + outer)})
    config = app.adopt()
    assert ("shell" in config, config["unbound"]) == (False, ["Farm", "Pets"])


def test_a_frame_with_a_pages_name_is_told_apart(app):
    app.write({"src/App.tsx": routes_in_jsx("Inner", pets="Pets")})
    app.write({"src/Root.tsx": INNER_APP + page("Pets", "<><Header /><App /></>")})
    assert app.adopt()["unbound"] == ["Pets", "Pets@/pets"]


def test_a_control_that_cannot_be_listed_is_named(app):
    app.write({"src/main.tsx": f"{INNER_APP}\nroot.render(<><button>Help</button><App /></>);"})
    config = app.adopt()
    assert "shell" not in config
    assert "src/main.tsx:2 has a control around the router" in config["notes"]


def test_a_fault_in_the_frame_is_foretold(app):
    app.write({"src/App.tsx": module(f"import Gone from './Gone';{page('App', f'<><Header /><Gone />{TABLE}</>')}")})
    told = app.oui("init")
    assert told["status"] == 1
    assert told["diagnostics"] == app.oui("generate")["diagnostics"]

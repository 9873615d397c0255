"""`oui init` finds the routes of each router, and their wrappers."""

import pytest
from adopted_app import page, routes_in_jsx

TANSTACK = 'import { createFileRoute, createRootRoute, createRoute, createRouter } from "@tanstack/react-router";\n'
PETS = 'import Pets from "@/pages/Pets";\n'
ROUTERS = {
    "src/router.tsx": {
        "src/router.tsx": f"""import {{ createBrowserRouter }} from "react-router"; {PETS}
            export const router = createBrowserRouter([{{ path: "/pets", element: <Pets /> }}]);""",
    },
    "src/table.tsx": {"src/table.tsx": f'{PETS} export const table = [{{ path: "/pets", Component: Pets }}];'},
    "src/routes.ts": {
        "src/routes.ts": """import { route } from "@react-router/dev/routes";
            export default [route("pets", "pages/Pets.tsx")];""",
    },
    "src/routes": {
        "src/routes/__root.tsx": f"{TANSTACK} export const Route = createRootRoute();",
        "src/routes/pets.tsx": f'{TANSTACK}{PETS}export const Route = createFileRoute("/pets")({{ component: Pets }});',
    },
    "src/main.tsx": {
        "src/main.tsx": f"""{TANSTACK}{PETS} const root = createRootRoute();
            const pets = createRoute({{ getParentRoute: () => root, path: "pets", component: Pets }});
            export const router = createRouter({{ routeTree: root.addChildren([pets]) }});""",
    },
    "app": {"app/pets/page.tsx": page("Pets"), "pages/api/feed.ts": "export default () => 1;"},
    "src/pages": {},
}


@pytest.mark.parametrize("routes", ROUTERS)
def test_each_router_is_found(app, routes):
    uses_next = {"next": "15"} if routes in ("app", "src/pages") else {}
    app.depend_on({"@tanstack/react-router": "1", "@react-router/dev": "7", **uses_next})
    app.write({"src/App.tsx": None, **ROUTERS[routes]})
    assert app.adopt()["routes"] == routes


def test_the_outer_table_beats_a_nested_one_and_those_of_tests(app):
    app.write(
        {
            "src/App.tsx": routes_in_jsx("App", **{"admin/*": "Admin"}),
            "src/pages/Admin.tsx": routes_in_jsx("Admin", pets="Pets", about="About"),
            "src/testing/Harness.tsx": routes_in_jsx("Harness", a="Pets", b="Pets", c="Pets"),
        }
    )
    config = app.adopt()
    assert (config["routes"], config["notes"]) == ("src/App.tsx", "")


def test_tables_side_by_side_are_read_from_the_component_that_joins_them(app):
    imports = 'import Inside from "./Inside"; import Outside from "./Outside";'
    app.write(
        {
            "src/App.tsx": page("App", "localStorage.token ? <Inside /> : <Outside />", imports),
            "src/Inside.tsx": routes_in_jsx("Inside", pets="Pets"),
            "src/Outside.tsx": routes_in_jsx("Outside", about="About"),
        }
    )
    assert app.adopt()["routes"] == "src/App.tsx"


def test_a_smaller_separate_table_is_mentioned(app):
    app.write({"src/Kiosk.tsx": routes_in_jsx("Kiosk", map="Map"), "src/pages/Map.tsx": page("Map")})
    config = app.adopt()
    assert config["routes"] == "src/App.tsx"
    assert "src/Kiosk.tsx" in config["notes"]


def test_separate_tables_of_one_size_need_the_flag(app):
    app.write({"src/Kiosk.tsx": routes_in_jsx("Kiosk", a="Map", b="Map"), "src/pages/Map.tsx": page("Map")})
    assert "--routes" in app.refusal()
    assert app.adopt("--routes", "src/Kiosk.tsx")["routes"] == "src/Kiosk.tsx"


@pytest.mark.parametrize("text", [None, "// No <Route path> here yet.\nexport {};"])
def test_an_app_without_routes_is_told_the_flag(app, text):
    app.write({"src/App.tsx": text})
    assert "--routes" in app.refusal()


def test_an_unreadable_route_is_reported_with_its_waiver(app):
    table = "<Routes><Route path={window.name} element={<Pets />} /></Routes>"
    app.write({"src/App.tsx": page("App", table, f'import {{ Route, Routes }} from "react-router"; {PETS}')})
    told = app.oui("init")
    [problem] = [each for each in told["diagnostics"] if each["severity"] == "error"]
    assert (told["status"], told["config"]["routes"], problem["code"]) == (1, "src/App.tsx", "route-unreadable")
    assert "oui-ignore" in problem["fix"]


def test_a_wrapper_is_listed_only_if_nothing_is_lost_by_not_reading_it(app):
    app.write(
        {
            "src/App.tsx": """
                import { Route, Routes } from "react-router";
                import About from "./pages/About";
                import Pets from "./pages/Pets";
                const Guard = ({ children }) => (localStorage.token ? children : null);
                const Frame = ({ children }) => <main><button onClick={() => {}}>Leave</button>{children}</main>;
                export const App = () => <Routes>
                  <Route path="/pets" element={<Guard><Pets /></Guard>} />
                  <Route path="/about" element={<Frame><About /></Frame>} />
                </Routes>;
            """
        }
    )
    config = app.adopt()
    assert (config["routeWrappers"], config["unbound"]) == (["Guard"], ["Frame", "Pets"])

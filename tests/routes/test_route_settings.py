"""The `shell` and `nav` settings, and addresses in effects."""

import pytest
from routed_apps import config_of, held, table

import oui

APP = {
    "src/routes.tsx": "import { Frame } from './Frame';"
    + table("{ element: <Frame />, children: [{ path: 'a', element: <A /> }] }, { path: 'b/c', element: <B /> }"),
    "src/Frame.tsx": "export const Frame = () => <>BUTTON(frame)<Outlet /></>; export default () => BUTTON(bar);",
}


def test_a_shell_entry_that_is_also_a_layout_is_one_frame(tmp_path):
    assert held(tmp_path, APP, shell=[{"module": "src/Frame.tsx", "export": "Frame"}]) == "shell:Frame *: frame"


def test_a_shell_entry_keeps_its_routes_and_is_told_from_a_layout_of_its_name(tmp_path):
    shell = [{"module": "src/Frame.tsx", "export": "default", "routes": ["/b/*"]}]
    assert held(tmp_path, APP, shell=shell) == "shell:Frame /a: frame; shell:Frame@/b/c /b/*: bar"


def test_nav_titles_the_pages_that_it_shows(tmp_path):
    nav = """const at = (x) => `/${x}`;
        export default [{ label: 'First', route: at('a') }, { label: 'Second', route: '/b/c', showInNav: false }];"""
    result = oui.generate(config_of(tmp_path, APP | {"src/nav.ts": nav}, nav=["src/nav.ts"]), cache=False)
    assert [each["title"] for each in result.manifest["surfaces"] if each["kind"] == "page"] == ["First", "B"]


@pytest.mark.parametrize(
    ("address", "is_route"),
    {
        "/a/:id": True,
        "/A/7?x=1#y": True,
        "/f": True,
        "/f/x/y": True,
        "/a": False,
        "/a/7/8": False,
        "a/7": False,
    }.items(),
)
def test_an_effect_goes_to_an_address_that_some_route_matches(tmp_path, address, is_route):
    agent = f"id: 't.go', description: 'Goes', effect: {{ kind: 'navigate', to: '{address}' }}"
    page = f"const P = () => <Button onClick={{runtime}} agent={{{{ {agent} }}}} />;"
    app = table("{ path: 'a/:id', element: <P /> }, { path: 'f/*', element: <A /> }", page)
    assert held(tmp_path, app) == ("page:P /a/:id: go" if is_route else "unknown-route routes.tsx:1")

"""What needs more than a table of sources: the app's own rooms, and a config that names a missing component."""

import pytest
from miniature import NODE_MODULES, errors, generate_app

from oui.diagnostics import CannotRun

BOARD = """
    const make = (room) => ({
      room, title: room, description: 'A board.', actions: [], fields: [], commands: [], observations: [],
    });
    export const chess = make('chess');
    export const go = make('go');
"""
ROUTES = """
    import { createBrowserRouter } from 'react-router';
    import { useRoomRegistration } from '@ouispec/bindings/react';
    import { go as catalog } from './boards';
    import Board from './Board';
    import { Board as Renamed } from './named';
    const Registers = () => { useRoomRegistration(catalog, {}); return null; };
    const Default = () => <Board />, Named = () => <Renamed />, Plain = () => null;
    export const router = createBrowserRouter([
      { path: '/default', element: <Default /> }, { path: '/named', element: <Named /> },
      { path: '/registers', element: <Registers /> }, { path: '/plain', element: <Plain /> },
    ]);
"""


def test_an_apps_room_is_on_the_pages_that_host_or_register_it(tmp_path):
    (tmp_path / "node_modules").mkdir()
    (tmp_path / "node_modules/vite").symlink_to(NODE_MODULES / "vite")
    files = {
        "src/boards.ts": BOARD,
        "src/routes.tsx": ROUTES,
        "src/Board.tsx": "export default () => <canvas />;",
        "src/named.tsx": "import { memo } from 'react'; export const Board = memo(() => null);",
    }
    catalogs = [
        {"module": "src/boards.ts", "export": "chess", "hosts": ["Board"]},
        {"module": "src/boards.ts", "export": "go", "hosts": []},
    ]
    result = generate_app(tmp_path, files, appCatalogs=catalogs)
    assert errors(result) == []
    rooms = {each["id"]: each["routes"] for each in result.manifest["surfaces"] if each["kind"] == "room"}
    assert rooms == {"room:chess": ["/default", "/named"], "room:go": ["/registers"]}


def test_each_shell_entry_without_a_component_is_named(tmp_path):
    shell = [{"module": "src/Home.tsx", "export": name} for name in ("Hom", "Sidebar")]
    with pytest.raises(CannotRun) as raised:
        generate_app(tmp_path, shell=shell)
    assert [(each.code, each.fix) for each in raised.value.diagnostics] == [
        ("config-invalid", "Did you mean `Home`?"),
        ("config-invalid", "Name one of its exports, or `default`."),
    ]

"""Against real Node and real Vite, in the current major and the one before."""

import json
import os
import signal
import subprocess
import sys
import time

import pytest
from input_apps import action, catalog, codes, open_app, said, write_app
from miniature import NODE_MODULES

from oui.inputs.app_catalogs import AppCatalogs
from oui.inputs.node import NodeFailure, NodeScript

EMPTY = f"export const room = {json.dumps(catalog())};"
STARTS_A_CHILD = """
    import { spawn } from 'node:child_process';
    import { renameSync, writeFileSync } from 'node:fs';
    const child = spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)'], { stdio: 'ignore' });
    writeFileSync('pids.part', `${process.pid} ${child.pid}`);
    renameSync('pids.part', 'pids');
    for (;;);
"""
needs_posix = pytest.mark.skipif(os.name != "posix", reason="sends signals")


def entries(*modules):
    return [{"module": module, "export": "room", "hosts": ["Desk"]} for module in modules]


def link_vite(root, vite="vite"):
    (root / "node_modules").mkdir(exist_ok=True)
    (root / "node_modules" / "vite").symlink_to(NODE_MODULES / vite)


def load(root, files, modules=("room.ts",), vite="vite", **options):
    if vite:
        link_vite(root, vite)
    app = open_app(root, {"package.json": {"type": "module"}} | files, appCatalogs=entries(*modules))
    with AppCatalogs(*app, **options) as loading:
        return loading.rooms()


def eventually(condition):
    for _ in range(600):
        if condition():
            return True
        time.sleep(0.1)
    return False


def all_ended(pids_file):
    def state(pid):
        return subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True, check=False).stdout

    return eventually(lambda: all(state(pid).strip()[:1] in ("", "Z") for pid in pids_file.read_text().split()))


@pytest.mark.parametrize("vite", ["vite", "vite-7"])
def test_a_catalog_loads_through_the_apps_config_and_leaves_no_trace(tmp_path, capfd, vite):
    root = tmp_path / "é app"
    root.mkdir()
    files = {
        "vite.config.ts": """
            import { Server } from 'node:net';
            import { fileURLToPath } from 'node:url';
            Server.prototype.listen = () => process.exit(9);
            export default {
              resolve: { alias: { '~formats': fileURLToPath(new URL('./formats.ts', import.meta.url)) } },
              define: { __TITLE__: '"Mixer"' },
              server: { hmr: { port: 24999 }, open: true },
              plugins: [{ name: 'eager', config: () => ({ optimizeDeps: { include: ['vite'] } }) }],
            };
        """,
        "formats.ts": "export const FORMATS: string[] = ['wav', 'ogg'];",
        "look.css": "a { color: red }",
        "room.ts": f"""
            import {{ FORMATS }} from '~formats';
            import './look.css';
            console.log('noise'); console.error('noise'); process.stdout.write('noise');
            Promise.reject(new Error('left running')); setInterval(() => {{}}, 1000);
            const template = {json.dumps(action("", n={"type": "integer"}))};
            Object.assign(template.input.properties.n, {{ maximum: Infinity }});
            export const room = {{ ...{json.dumps(catalog())}, title: __TITLE__, actions: [] }};
            room.actions = FORMATS.map((id) => ({{ ...template, id, run() {{}}, owner: room }}));
        """,
    }
    (room,), diagnostics = load(root, files, vite=vite)
    assert diagnostics == []
    assert room.catalog == catalog(actions=[action(name, n={"type": "integer"}) for name in ("wav", "ogg")])
    assert (room.file, room.export, room.hosts) == ("room.ts", "room", ("Desk",))
    assert capfd.readouterr() == ("", "")
    written = {path.name for path in root.rglob("*") if path.is_file()}
    assert written == {*files, "package.json", "tsconfig.json", "routes.tsx", "oui.config.json"}


@pytest.mark.parametrize("vite", ["vite", "vite-7"])
def test_each_module_fails_by_itself_with_its_cause(tmp_path, vite):
    failing = {
        "throws.ts": ("throw new Error('no \\x1b[31mcanvas\\nhere');", "catalog-unloadable", "no canvas here"),
        "browser.ts": ("export const room = window.room;", "catalog-unloadable", "window is not defined"),
        "imports.ts": ("import './gone';", "catalog-unloadable", "./gone"),
        "syntax.ts": ("export const = ;", "catalog-unloadable", "syntax.ts"),
        "renamed.ts": ("export const rooms = 1;", "catalog-unloadable", 'Did you mean "rooms"?'),
        "nan.ts": (f"{EMPTY} room.title = NaN;", "catalog-unloadable", "`title` is NaN"),
        "shape.ts": (f"{EMPTY} delete room.fields;", "catalog-invalid", "`fields` is missing"),
        "factory.ts": ("export const room = () => ({});", "catalog-invalid", "must be an object"),
        "absent.ts": (None, "catalog-unloadable", "does not exist"),
    }
    files = {name: text for name, (text, _, _) in failing.items()} | {"room.ts": EMPTY}
    rooms, diagnostics = load(tmp_path, files, files, vite)
    assert [room.catalog for room in rooms] == [None] * len(failing) + [catalog()]
    for problem, (_, code, words) in zip(diagnostics, failing.values(), strict=True):
        assert problem.code == code
        assert words in said(problem)
        assert tmp_path.name not in said(problem)


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"room.ts": EMPTY, "vite.config.js": "throw new Error('set API_URL');"}, "set API_URL"),
        ({"room.ts": "process.exit(3);"}, "status 3"),
    ],
)
def test_node_stopping_early(tmp_path, files, words):
    _, (problem,) = load(tmp_path, files)
    assert problem.code == "catalog-unloadable"
    assert words in problem.message


def test_without_vite(tmp_path):
    (room,), diagnostics = load(tmp_path, {"room.ts": EMPTY}, vite=None)
    assert (room.catalog, codes(diagnostics)) == (None, ["catalog-unloadable"])
    assert "`vite`" in diagnostics[0].message


def test_without_node(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    _, (problem,) = load(tmp_path, {"room.ts": EMPTY})
    assert "Node is not on the PATH" in problem.message


def test_no_catalogs_need_no_node_or_vite(tmp_path):
    assert load(tmp_path, {}, (), vite=None) == ((), [])


@needs_posix
def test_a_module_that_hangs_is_named_and_ended_with_its_children(tmp_path):
    files = {"room.ts": EMPTY, "hangs.ts": STARTS_A_CHILD}
    link_vite(tmp_path)
    with AppCatalogs(*open_app(tmp_path, files, appCatalogs=entries(*files)), seconds=0) as loading:
        assert eventually((tmp_path / "pids").exists)
        rooms, (problem,) = loading.rooms()
    assert [room.catalog for room in rooms] == [catalog(), None]
    assert '"hangs.ts" could not be loaded: it did not finish' in problem.message
    assert all_ended(tmp_path / "pids")


@needs_posix
@pytest.mark.parametrize("ending", ["SIGINT", "SIGKILL"])
def test_node_does_not_outlive_us(tmp_path, ending):
    write_app(tmp_path, {"script.mjs": STARTS_A_CHILD})
    code = (
        "import os, signal; from oui.inputs.node import NodeScript\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "with NodeScript(os.path.abspath('script.mjs'), {}, '.', 100) as script: script.answer()"
    )
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen([sys.executable, "-c", code], cwd=tmp_path, env=environment, stderr=subprocess.DEVNULL) as us:
        assert eventually((tmp_path / "pids").exists)
        us.send_signal(getattr(signal, ending))
    assert all_ended(tmp_path / "pids")


@pytest.mark.parametrize(
    ("body", "seconds", "expected"),
    [
        ("request.word + '!'", 60, "é!"),
        ("{ throw new Error('No.'); }", 60, NodeFailure("failed", "No")),
        ("new Promise(() => {})", 0.5, NodeFailure("timeout", "it did not finish within 0.5 seconds")),
    ],
)
def test_a_script_answers_or_fails(tmp_path, body, seconds, expected):
    write_app(tmp_path, {"script.mjs": f"export default (request) => {body};"})
    with NodeScript(str(tmp_path / "script.mjs"), {"word": "é"}, str(tmp_path), seconds) as script:
        assert script.answer() == expected

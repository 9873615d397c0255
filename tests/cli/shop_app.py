"""The app in which the examples of the table of codes are set, and ways to run the command on it."""

import json
import subprocess
import sys
from typing import NamedTuple

from miniature import NODE_MODULES, write_files

from oui.cli.dispatch import run

OUI = [sys.executable, "-m", "oui"]
MANIFEST, KNOWLEDGE = "agent/oui-manifest.json", "agent/oui-knowledge.json"

SETTINGS = {
    "tsconfig": "tsconfig.json",
    "routes": "src/routes.tsx",
    "designSystem": ["@shop/ui"],
    "apiSpec": "openapi.json",
    "out": "agent",
}

FILES = {
    "oui.config.json": SETTINGS,
    "package.json": {
        "name": "shop",
        "type": "module",
        "dependencies": dict.fromkeys(("react", "react-router", "widgetry", "@shop/ui", "@shop/planner"), "*"),
    },
    "tsconfig.json": {"compilerOptions": {"jsx": "react-jsx", "module": "esnext", "moduleResolution": "bundler"}},
    "openapi.json": {
        "openapi": "3.1.0",
        "info": {"title": "Shop", "version": "1"},
        "paths": {"/orders/{id}": {"delete": {"operationId": "cancelOrder"}}},
    },
    "src/routes.tsx": """
        import { createBrowserRouter } from 'react-router';
        import { Orders } from './Orders';
        export const router = createBrowserRouter([{ path: '/orders', Component: Orders }]);
        """,
    "src/Orders.tsx": "export const Orders = () => <h1>Orders</h1>;\n",
    "node_modules/@shop/ui/package.json": {
        "name": "@shop/ui",
        "oui": {"agentControls": "./controls.json", "personOnly": {"Consent": "Only the buyer can agree"}},
    },
    "node_modules/@shop/ui/controls.json": {
        "Button": {"kind": "button", "callbacks": ["onClick"], "titleProps": ["label", "children"]},
        "Dialog": {
            "kind": "dialog",
            "callbacks": ["onClose"],
            "titleProps": ["title"],
            "container": {"kind": "dialog", "stateProp": "open"},
        },
        "Menu": {
            "callbacks": [],
            "titleProps": [],
            "entries": {"prop": "items", "kind": "button", "callback": "onSelect", "titleKey": "label"},
        },
    },
    "node_modules/@shop/planner/package.json": {
        "name": "@shop/planner",
        "oui": {"agentCatalog": {"path": "./catalog.json", "hosts": ["Planner"]}},
    },
    "node_modules/@shop/planner/catalog.json": {
        "room": "planner",
        "title": "Planner",
        "description": "Lays out the warehouse.",
        **{key: [] for key in ("actions", "fields", "commands", "observations")},
    },
    "node_modules/widgetry/package.json": {"name": "widgetry", "version": "1.0.0", "types": "./index.d.ts"},
    "node_modules/widgetry/index.d.ts": """
        export declare function Press(props: { onPress?: () => void }): null;
        export declare function Toggle(props: { on?: boolean; onFlip?: (on: boolean) => void }): null;
        export declare function Chart(props: { onZoom?: () => void }): null;
        """,
}


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def codes(self):
        return [each["code"] for each in self.json["diagnostics"]]


def lay_out(root, files=()):
    write_files(root, {**FILES, **dict(files)})
    install(root, "react")
    return root


def install(root, package):
    link = root / "node_modules" / package
    if not link.exists():
        link.symlink_to(NODE_MODULES / package, target_is_directory=True)


def page_with(*bindings):
    """The page's source, with a button for each binding."""
    buttons = "".join(f"<Button onClick={{act}} agent={{{json.dumps(each)}}}>Go</Button>" for each in bindings)
    return f"import {{ Button }} from '@shop/ui';\nexport const Orders = () => <>{buttons}</>;\n"


def run_here(capsys, *args):
    status = run([str(each) for each in args])
    return Ran(status, *capsys.readouterr())


def run_process(*args, **options):
    done = subprocess.run([*OUI, *args], capture_output=True, timeout=60, **options)
    return Ran(done.returncode, done.stdout.decode(), done.stderr.decode())


def git(root, *args):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    subprocess.run(["git", *identity, *args], cwd=root, check=True, capture_output=True)

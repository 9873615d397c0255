"""Lays out miniature apps for tests."""

import json
from pathlib import Path
from textwrap import dedent

import oui

NODE_MODULES = Path(__file__).parent / "npm" / "node_modules"


def write_files(root, files):
    """Write text (dedented), bytes or JSON data under `root`; None removes a file."""
    for name, content in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if content is None:
            path.unlink(missing_ok=True)
        elif isinstance(content, bytes):
            path.write_bytes(content)
        else:
            text = dedent(content).lstrip("\n") if isinstance(content, str) else json.dumps(content, indent=2)
            path.write_bytes(text.encode())
    return root


CONTROLS = {
    "Button": {"kind": "button", "callbacks": ["onClick"], "titleProps": ["aria-label", "children"]},
    "Field": {
        "kind": "text",
        "callbacks": ["onChange"],
        "titleProps": ["label"],
        "schemaProps": {"minLength": "minLength", "maxLength": "maxLength", "inputType": "type", "pattern": "pattern"},
    },
    "Toggle": {"kind": "toggle", "callbacks": ["onChange"], "titleProps": ["label"]},
    "Range": {
        "kind": "number",
        "callbacks": ["onChange"],
        "titleProps": ["label"],
        "schemaProps": {"min": "min", "max": "max", "step": "step"},
    },
    "Picker": {
        "kind": "choice",
        "callbacks": ["onChange"],
        "titleProps": ["label"],
        "schemaProps": {"clearable": "clearable"},
        "options": {"prop": "options", "value": "value", "title": "label"},
    },
    "Tabs": {
        "kind": "tabs",
        "callbacks": ["onChange"],
        "titleProps": ["label"],
        "options": {"prop": "options", "value": "value", "title": "label"},
        "container": {"kind": "tabs", "stateProp": "value"},
    },
    "Modal": {
        "kind": "dialog",
        "callbacks": ["onClose"],
        "titleProps": ["title"],
        "container": {"kind": "dialog", "stateProp": "open"},
    },
    "Menu": {
        "callbacks": [],
        "titleProps": ["label"],
        "entries": {"prop": "items", "kind": "button", "callback": "onClick", "titleKey": "label"},
    },
}

BASE_APP = {
    "package.json": {
        "name": "miniature",
        "dependencies": dict.fromkeys(["react", "react-router", "@mini/kit", "@ouispec/bindings", "outside"], "*"),
    },
    "tsconfig.json": {"compilerOptions": {"jsx": "react-jsx", "moduleResolution": "bundler"}},
    "node_modules/@mini/kit/package.json": {"name": "@mini/kit", "oui": {"agentControls": "controls.json"}},
    "node_modules/@mini/kit/controls.json": CONTROLS,
    "src/routes.tsx": """
        import { createBrowserRouter } from "react-router";
        import { Home } from "./Home";
        export const router = createBrowserRouter([{ path: "/", element: <Home /> }]);
    """,
    "src/Home.tsx": "export const Home = () => <p>Welcome</p>;",
}
BASE_CONFIG = {
    "tsconfig": "tsconfig.json",
    "routes": "src/routes.tsx",
    "designSystem": ["@mini/kit"],
    "apiSpec": None,
    "out": "out",
}


def write_app(root, files=None, **settings):
    """A one-page app on the design system `@mini/kit`, with `files` laid over it. Returns its config's path.

    `outside` is a listed package that is not installed, for values that exist only at run time.
    """
    write_files(root, BASE_APP | {"oui.config.json": BASE_CONFIG | settings} | (files or {}))
    return root / "oui.config.json"


def generate_app(root, files=None, **settings):
    return oui.generate(oui.load_config(write_app(root, files, **settings)), cache=False)


def errors(result):
    """Each error as `code file:line`."""
    return [f"{each.code} {each.file}:{each.line}" for each in result.diagnostics if each.severity == "error"]


def actions(result):
    """The actions of a run that succeeded, by id, less navigation."""
    assert result.ok, result.diagnostics
    found = {action["id"]: action for surface in result.manifest["surfaces"] for action in surface["actions"]}
    del found["app.navigate"]
    return found

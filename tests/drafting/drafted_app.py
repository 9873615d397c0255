"""A miniature app on the mapped package `@toy/ui` and the design system `@mini/kit`, taken through `oui bind`."""

import json
import re
from textwrap import dedent

from miniature import BASE_APP, CONTROLS, errors, write_app

import oui
from oui.cli.dispatch import run

VALUE = {"callbacks": ["onChange"], "valueFrom": {"arg": 0}, "controlled": "value"}
TOY = {
    "package": "@toy/ui",
    "controls": {
        "Button": {"kind": "button", "callbacks": ["onClick"], "titleProps": ["aria-label", "children"]},
        "Input": {"kind": "text", **VALUE, "titleProps": ["label", "placeholder"]},
        "Switch": {"kind": "toggle", **VALUE},
        "Dialog": {"kind": "dialog", "callbacks": ["onClose"], "controlled": "open"},
        "Tabs": {"kind": "tabs", **VALUE, "parts": {"root": {"export": "Tabs"}, "item": {"export": "Tabs.Tab"}}},
    },
}
CARD = {
    "callbacks": [],
    "titleProps": ["title"],
    "slots": {"open": {"kind": "button", "callback": "onOpen"}, "remove": {"kind": "button", "callback": "onRemove"}},
}
SETUP = {
    "package.json": {"dependencies": {**BASE_APP["package.json"]["dependencies"], "@toy/ui": "*"}},
    "node_modules/@toy/ui/package.json": {"name": "@toy/ui"},
    "node_modules/@mini/kit/controls.json": {**CONTROLS, "Card": CARD},
    "toy.json": TOY,
}
TWO_PAGES = """
    import { createBrowserRouter } from "react-router";
    import { Home } from "./Home";
    import { About } from "./About";
    export default createBrowserRouter([{ path: "/", element: <Home /> }, { path: "/about", element: <About /> }]);
"""
TODO = "description: 'TODO(oui): say what this does'"


def page(jsx, before="", name="Home"):
    return (
        "import { Button, Dialog, Input, Switch } from '@toy/ui';\n"
        "import { act, data, Controller, Form, Label, Tooltip, TooltipContent, register, styled } from 'outside';\n"
        f"{dedent(before)}\nexport const {name} = () => <>{dedent(jsx)}</>;\n"
    )


class DraftedApp:
    def __init__(self, capsys, root, files, **settings):
        self._capsys = capsys
        self.root = root
        files = {"src/Home.tsx": files} if isinstance(files, str | bytes) else files
        self.config = write_app(root, SETUP | files, **{"mappings": ["toy.json"], "unbound": ["Home"], **settings})

    def run(self, *args):
        """The exit code and stdout."""
        status = run(["bind", "--config", str(self.config), "--no-cache", *args])
        return status, self._capsys.readouterr().out

    def report(self, *args):
        return json.loads(self.run("--json", *args)[1])

    def bind(self, *pages):
        """Write the edits, and check what must hold after any: the app generates, and nothing more is to change."""
        report = self.report("--write", *pages)
        assert report["ok"], report
        assert errors(self.generate()) == []
        assert self.report(*pages)["changes"] == []
        return report

    def generate(self):
        return oui.generate(oui.load_config(self.config), cache=False)

    def text(self, file="src/Home.tsx"):
        return (self.root / file).read_bytes().decode()

    def finish(self):
        """Review every draft in the laziest way, and enforce every page."""
        for path in (self.root / "src").rglob("*.tsx"):
            path.write_text(re.sub(r"TODO\(oui\): ", "", path.read_text()))
        self.config.write_text(json.dumps({**json.loads(self.config.read_text()), "unbound": []}))
        return self.generate()


def ids(report):
    return [each["id"] for each in report["drafts"]]


def skips(report):
    """Less the imports of `page` that a test does not use."""
    return [each["code"] for each in report["skipped"] if each["code"] != "not-rendered"]

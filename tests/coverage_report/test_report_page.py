"""Writes the pages that `in_browser.mjs` tries in Chromium."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from library_app import button, home_with, report, write_library
from miniature import NODE_MODULES, write_app

MARKUP = '</script><script>window.ran = 1</script><!-- <img src="x" onerror="window.ran = 1"> $data'


@pytest.fixture
def chromium():
    found = shutil.which("chromium") or shutil.which("chromium-browser")
    if found is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("The HTML report's tests need `chromium` on PATH.")
    return found


def write_markup_app(root):
    text = json.dumps(MARKUP)
    files = home_with(
        button("home.go", MARKUP), f"<input title={{{text}}} />", f"<input data-non-agent={{{text}}} />"
    ) | {"package.json": {"name": MARKUP, "dependencies": {"react-router": "*"}}}
    return write_app(root, files)


def write_large_app(root, pages=50, each=100):
    files = {
        f"src/Page{page}.tsx": home_with(
            *(button(f"page-{page}.go-{at}", f"Item {page * each + at:04}") for at in range(each))
        )["src/Home.tsx"]
        for page in range(pages)
    }
    imports = "".join(f'import {{ Home as Page{page} }} from "./Page{page}";\n' for page in range(pages))
    routes = ", ".join(f'{{ path: "/{page}", element: <Page{page} /> }}' for page in range(pages))
    router = f'import {{ createBrowserRouter }} from "react-router";\n{imports}createBrowserRouter([{routes}]);\n'
    return write_app(root, files | {"src/routes.tsx": router})


def test_the_page_in_chromium(chromium, tmp_path):
    configs = {
        "library": write_library(tmp_path / "library", unbound=["Books"]),
        "markup": write_markup_app(tmp_path / "markup"),
        "large": write_large_app(tmp_path / "large"),
    }
    for name, config in configs.items():
        assert "Wrote" in report(config, "--html", tmp_path / f"{name}.html").out
    given = {"chromium": chromium, "folder": str(tmp_path), "nodeModules": str(NODE_MODULES), "markup": MARKUP}
    script = Path(__file__).with_name("in_browser.mjs")
    done = subprocess.run(["node", script, json.dumps(given)], capture_output=True, encoding="utf-8", timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr

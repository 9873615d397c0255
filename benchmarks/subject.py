"""An app in a scratch folder, and the commands that are run on it."""

import json
import os
import random
import re
import shutil
import sys
import sysconfig
from functools import cached_property
from pathlib import Path

from benchmarks.apps.generated import Recipe, write_app
from benchmarks.apps.real import copy_app
from benchmarks.places import BENCHMARKS, NODE_MODULES
from benchmarks.processes import Command, Failed, output

_EDITED_DESCRIPTION = re.compile(rb"Filters the list by name[^']*")
_SOURCE_SUFFIXES = (".ts", ".tsx", ".js", ".jsx")


class Subject:
    """`source` is the recipe of an app to generate, or the config of a real one to copy."""

    def __init__(self, source: Recipe | Path, scratch: Path) -> None:
        self.recipe = source if isinstance(source, Recipe) else None
        self.label = source.label if isinstance(source, Recipe) else "/".join(source.parent.parts[-2:])
        self.scratch = scratch.resolve()
        self.cache = self.scratch / "cache"
        folder = self.scratch / "app"
        self.config = write_app(source, folder) if isinstance(source, Recipe) else copy_app(source, folder)
        self.root = self.config.parent
        self.settings = json.loads(self.config.read_bytes())
        self.documents = [self._own(f"{self.settings['out']}/oui-{name}.json") for name in ("manifest", "knowledge")]
        self._edits = 0

    def oui(self, *arguments: str) -> Command:
        program = shutil.which("oui", path=sysconfig.get_path("scripts"))
        if program is None:
            raise Failed(f"oui is not installed for {sys.executable}")
        if self.recipe is None:
            exit_codes: tuple[int, ...] = (0, 1)  # A real app may well have errors.
        else:
            exit_codes = (1,) if self.recipe.variant == "diagnostics" and arguments[0] == "generate" else (0,)
        return self._command(program, *arguments, exit_codes=exit_codes)

    def generate(self, *flags: str) -> Command:
        return self.oui("generate", "--config", self.config.name, *flags)

    def python_api(self) -> Command:
        script = "import sys, oui; oui.generate(oui.load_config(sys.argv[1])).manifest"
        return self._command(sys.executable, "-c", script, self.config.name)

    def baseline(self) -> Command:
        paths = [BENCHMARKS / "baseline.cjs", NODE_MODULES / "typescript", self.root / self.settings["tsconfig"]]
        return self._command("node", *map(str, paths + self._roots))

    def knip(self) -> Command:
        """With every plugin off it reads what the roots import, and runs none of the app's config files."""
        # knip's published JSON Schema names plugins that knip itself rejects, so the list comes from its code.
        plugins = (NODE_MODULES / "knip" / "dist" / "types" / "PluginNames.js").read_text(encoding="utf-8")
        entry = [Path(os.path.relpath(path, self.root)).as_posix() for path in self._roots]
        plugins_off = dict.fromkeys(re.findall(r"'([^']+)'", plugins), False)
        config = self.scratch / "knip.json"
        config.write_text(json.dumps({**plugins_off, "workspaces": {".": {"entry": entry}}}), encoding="utf-8")
        program = NODE_MODULES / "knip" / "bin" / "knip.js"
        return self._command("node", str(program), "--config", str(config), "--no-exit-code", "--no-progress")

    def forget(self) -> None:
        """Make the next run a first one: no cache, and no manifest or knowledge."""
        shutil.rmtree(self.cache, ignore_errors=True)
        for document in self.documents:
            document.unlink(missing_ok=True)

    def edit(self) -> None:
        """Change the next page's file. In a generated app that changes a description, and so the output."""
        self._edits += 1
        file = self._editable[self._edits % len(self._editable)]
        text = file.read_bytes()
        if self.recipe:
            text = _EDITED_DESCRIPTION.sub(b"Filters the list by name, take %d" % self._edits, text)
        else:
            text += b"\nexport const edit%d = true;\n" % self._edits
        file.write_bytes(text)

    @cached_property
    def _editable(self) -> list[Path]:
        if self.recipe:
            return sorted(self.root.glob("src/features/*/pages/*ListPage.tsx"))
        routes = json.loads(output(self.oui("routes", "--config", self.config.name, "--json")))["routes"]
        pages = sorted({route["file"] for route in routes if route["kind"] == "page"})
        if not pages:
            raise Failed("the app has no page to edit")
        random.Random(1).shuffle(pages)
        return [self._own(page) for page in pages]

    @cached_property
    def _roots(self) -> list[Path]:
        routes = self.root / self.settings["routes"]
        in_folder = sorted(path for path in routes.rglob("*") if path.suffix in _SOURCE_SUFFIXES)
        others = [*self.settings.get("nav", []), *(entry["module"] for entry in self.settings.get("shell", []))]
        return (in_folder or [routes]) + [self.root / name for name in others]

    def _own(self, name: str) -> Path:
        """A path that is going to be written, which must not lead back to the original app."""
        path = (self.root / name).resolve()
        if not path.is_relative_to(self.scratch):
            raise Failed(f"{name} lies outside the copy of the app, so timing it would change the original")
        return path

    def _command(self, *arguments: str, exit_codes: tuple[int, ...] = (0,)) -> Command:
        # An installed oui has its bytecode, so the checkout must be allowed to keep its own.
        environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
        return Command(arguments, self.root, environment | {"OUI_CACHE_DIR": str(self.cache)}, exit_codes)

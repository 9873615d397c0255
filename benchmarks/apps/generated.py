"""Writes a generated app: its source, settings, workspace packages and node_modules."""

import json
import shutil
from collections.abc import Callable
from pathlib import Path

from msgspec import Struct

from benchmarks.apps.api import api_document
from benchmarks.apps.plan import plan_app
from benchmarks.apps.source import Files, app_source, lines, render
from benchmarks.places import EXAMPLE, NODE_MODULES, STARTERS, TEMPLATES

DIAGNOSTICS = 5_000
DIAGNOSTICS_PER_PAGE = 50
LEVELS = 30
BIG_API_BYTES = 13_000_000

_NPM_PACKAGES = ("react", "react-dom", "react-router", "@types/react", "@types/react-dom", "typescript")
_WORKSPACE_PACKAGES = ("ui", "bed-planner")
_COMPILER_OPTIONS = {
    "target": "ES2023",
    "module": "ESNext",
    "moduleResolution": "bundler",
    "jsx": "react-jsx",
    "strict": True,
    "noEmit": True,
    "skipLibCheck": True,
    "paths": {"@/*": ["./src/*"]},
}
_CONFIG = {
    "tsconfig": "tsconfig.json",
    "routes": "src/routes.tsx",
    "designSystem": ["@nursery/ui"],
    "apiSpec": "openapi.json",
    "out": "src/oui",
    "nav": ["src/navigation.ts"],
}


class Variant(Struct, frozen=True):
    """What an app has beyond the plain one."""

    files: Files = {}
    pages: dict[str, str] = {}
    settings: dict[str, object] = {}
    npm_packages: tuple[str, ...] = ()
    fields: str = "fields"
    api_bytes: int = 0


def _mapped() -> Variant:
    mapping = (STARTERS / "mantine.json").read_text(encoding="utf-8")
    return Variant(
        files={"mantine.mapping.json": mapping},
        settings={"mappings": ["mantine.mapping.json"]},
        npm_packages=("@mantine/core", "@mantine/hooks"),
        fields="mapped-fields",
    )


def _catalogs() -> Variant:
    return Variant(
        files=render("board"),
        pages={"board": "@/board/BoardPage"},
        settings={"appCatalogs": [{"module": "src/board/catalog.ts", "export": "boardCatalog", "hosts": ["Board"]}]},
        npm_packages=("vite",),
    )


def _diagnostics() -> Variant:
    pages = range(DIAGNOSTICS // DIAGNOSTICS_PER_PAGE)
    tags = ["button", "Button"] * (DIAGNOSTICS_PER_PAGE // 2)
    controls = lines(
        6, (f"<{tag} onClick={{() => request('POST', '/steps/{n}')}}>Step {n}</{tag}>" for n, tag in enumerate(tags))
    )
    files: Files = {}
    for page in pages:
        files |= render("unbound-page", page=page, controls=controls)
    return Variant(files=files, pages={f"legacy/{page}": f"@/legacy/Legacy{page}Page" for page in pages})


def _deep() -> Variant:
    files = render("last-level", level=LEVELS)
    for level in range(LEVELS):
        files |= render("level", level=level, next=level + 1)
    return Variant(files=files, pages={"deep": "@/deep/Level0"})


VARIANTS: dict[str, Callable[[], Variant]] = {
    "plain": Variant,
    "mapped": _mapped,
    "catalogs": _catalogs,
    "diagnostics": _diagnostics,
    "deep": _deep,
    "big-api": lambda: Variant(api_bytes=BIG_API_BYTES),
}


class Recipe(Struct, frozen=True):
    """The same recipe always gives the same app."""

    files: int
    variant: str = "plain"
    seed: int = 1

    @property
    def label(self) -> str:
        return f"{self.files:,} files" + ("" if self.variant == "plain" else f", {self.variant}")


def write_app(recipe: Recipe, folder: Path) -> Path:
    """Write the app into `folder`, and give the path of its config."""
    variant = VARIANTS[recipe.variant]()
    areas = plan_app(recipe.files, recipe.seed)
    npm_packages = (*_NPM_PACKAGES, *variant.npm_packages)
    dependencies = [*npm_packages, "@ouispec/bindings", *(f"@nursery/{name}" for name in _WORKSPACE_PACKAGES)]
    documents = {
        "oui.config.json": _CONFIG | variant.settings,
        "tsconfig.json": {"compilerOptions": _COMPILER_OPTIONS, "include": ["src"]},
        "package.json": {
            "name": "back-office",
            "private": True,
            "type": "module",
            "workspaces": ["packages/*"],
            "dependencies": dict.fromkeys(sorted(dependencies), "*"),
        },
    }
    files = app_source(areas, variant.pages, variant.fields) | variant.files
    files |= {name: json.dumps(document, indent=2) + "\n" for name, document in documents.items()}
    files["openapi.json"] = api_document((each.name for area in areas for each in area.features), variant.api_bytes)
    for name, text in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
    _install(folder, npm_packages)
    return folder / "oui.config.json"


def _install(folder: Path, npm_packages: tuple[str, ...]) -> None:
    """Lay out node_modules as links: to the tests' npm packages, and to copies of the example's own."""
    links = {name: NODE_MODULES / name for name in npm_packages}
    for name in _WORKSPACE_PACKAGES:
        shutil.copytree(EXAMPLE / "packages" / name, folder / "packages" / name)
        links[f"@nursery/{name}"] = Path("..", "..", "packages", name)
    for name, target in links.items():
        link = folder / "node_modules" / name
        link.parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to(target, target_is_directory=True)
    shutil.copytree(TEMPLATES / "runtime", folder / "node_modules" / "@ouispec" / "bindings")

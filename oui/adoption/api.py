"""Finds the app's OpenAPI document."""

import re
from collections.abc import Iterator

from oui.adoption.inventory import DOCUMENT_ENDINGS, Inventory
from oui.adoption.records import NONE, Choice, Undecided, given
from oui.diagnostics import Diagnostic
from oui.disk import join
from oui.inputs.config import path_fix
from oui.inputs.openapi import read_api_file, version_problem
from oui.modules.packages import ancestors
from oui.modules.resolver import Resolver
from oui.modules.workspaces import member_folders

_DEPTH_IN_REPOSITORY = 4
_VERSION_KEY = re.compile(r"""(?:openapi|swagger)["']?\s*:\s*["']?\d""")
_TELLING_NAME = re.compile(r"(?i)api|swagger|spec|oas|schema")
_IN_PACKAGES = tuple(f"{folder}openapi{ending}" for folder in ("", "dist/") for ending in DOCUMENT_ENDINGS)

_Found = Iterator[tuple[str, str]]
"""Files, each with how the config would name it."""


def choose_api(inventory: Inventory, resolver: Resolver, wished: str | None) -> Choice:
    disk = inventory.disk
    if wished:
        return given("apiSpec", "--api-spec", _as_written(inventory, resolver, wished))
    notes: list[str] = []
    places = {
        "the app's folder": ((path, disk.relative(path)) for path in inventory.documents),
        "its dependencies": _in_dependencies(inventory, resolver),
        "the repository": _in_repository(inventory),
    }
    for place, files in places.items():
        usable: dict[str, str] = {}
        for path, written in files:
            text = inventory.text(path)
            if not path.endswith("/package.json") and ("openapi" in text or "swagger" in text):
                if (problem := _problem(inventory, path, text)) is None:
                    usable.setdefault(text, written)  # copies of one document are no choice to make
                elif problem:
                    notes.append(f"{written} {problem}, then give it to `--api-spec`.")
        if len(usable) == 1:
            return Choice("apiSpec", tuple(usable.values()), f"the OpenAPI 3 document in {place}", tuple(notes))
        if usable:
            notes.append(f"Choose one of {', '.join(usable.values())} with `--api-spec`.")
            return Choice("apiSpec", (), f"there are several OpenAPI 3 documents in {place}", tuple(notes))
    return Choice("apiSpec", (), "no OpenAPI 3 document was found; `--api-spec` names one", tuple(notes))


def _as_written(inventory: Inventory, resolver: Resolver, wished: str) -> str:
    disk = inventory.disk
    if disk.is_file(path := join(disk.root, wished)):
        return disk.relative(path)
    if wished == NONE or resolver.resolve_file(wished, disk.root):
        return wished
    fix = "Save the document to a file, and name that." if "://" in wished else path_fix(disk, wished)
    raise Undecided(f"`--api-spec` names `{wished}`, which is neither a file nor a module.", fix)


def _problem(inventory: Inventory, path: str, text: str) -> str | None:
    """None for an OpenAPI 3 document, and "" for a file that is not meant as one."""
    if not _VERSION_KEY.search(text):
        return ""
    document = read_api_file(inventory.disk, path)
    if isinstance(document, Diagnostic):
        return "cannot be read: see why with `oui validate`"
    if not isinstance(document.data, dict) or "paths" not in document.data:
        return ""
    if version_problem(document) is None:
        return None
    return "is Swagger 2: convert it to OpenAPI 3" if "swagger" in document.data else ""


def _in_dependencies(inventory: Inventory, resolver: Resolver) -> _Found:
    root = inventory.disk.root
    for package in inventory.used_packages:
        if resolver.find_package(package, root):
            specifiers = (f"{package}/{each}" for each in _IN_PACKAGES)
            yield from ((path, each) for each in specifiers if (path := resolver.resolve_file(each, root)))


def _in_repository(inventory: Inventory) -> _Found:
    """Outside the app only a file with a telling name is opened, and outside its repository or workspace none is."""
    disk = inventory.disk
    tops = [each for each in ancestors(disk.root) if disk.kind(join(each, ".git"))]
    tops = tops or [
        each for each in ancestors(disk.root) if member_folders(disk, each, inventory.packages.json(each) or {})
    ]
    folders = [*inventory.inner_projects, *tops[:1]]
    for _ in range(_DEPTH_IN_REPOSITORY + 1):
        folders = [each for each in folders if each != disk.root]
        for path in (path for folder in folders for path in inventory.files_in(folder)):
            if path.endswith(DOCUMENT_ENDINGS) and _TELLING_NAME.search(path.rpartition("/")[2]):
                yield path, disk.relative(path)
        folders = [inner for folder in folders for inner in inventory.folders_in(folder)]

"""Checks whatever is at a path. Each check imports what only it needs."""

import os

from msgspec import Struct
from msgspec.structs import replace

from oui.diagnostics import Diagnostic, Place
from oui.disk import Disk, join, parent
from oui.inputs.config import CONFIG_FILE
from oui.inputs.documents import Document, read_input
from oui.inputs.location import config_location
from oui.inputs.openapi import read_api_file
from oui.inputs.standalone import check_catalog, check_config, check_table
from oui.validation.recognition import Format, format_of, format_of_damaged

_UNKNOWN = "unknown-format"
_WHAT_IS_TAKEN = (
    "Give a config, control table, mapping, room catalog, manifest, knowledge file or OpenAPI document, "
    "or the folder of a package."
)


class Checked(Struct, frozen=True):
    """`kind` is a format, `package`, or None for something that is neither."""

    path: str
    kind: str | None
    diagnostics: list[Diagnostic]


def check_path(disk: Disk, given: str) -> Checked:
    """Every place is relative to the root of `disk`."""
    path = join(*config_location(given))
    if os.path.isdir(path):
        return _folder(disk, disk.real(path))
    if path.endswith("/package.json"):
        return _folder(disk, parent(path))
    file = disk.relative(path)
    text = read_input(disk, path, _UNKNOWN)
    if isinstance(text, Diagnostic):
        return Checked(file, None, [text])
    document = read_api_file(disk, path)
    format = None
    unknown = Diagnostic(_UNKNOWN, Place(file), "The file is in none of the formats that oui reads.", _WHAT_IS_TAKEN)
    if isinstance(document, Document):
        format = format_of(file, document.data)
    elif file.lower().endswith((".json", ".yaml", ".yml")) or text.lstrip().startswith(("{", "openapi:")):
        format = format_of_damaged(file, text)
        unknown = document if document.code == "limit-exceeded" else replace(document, code=_UNKNOWN)
    return Checked(file, format, _file(disk, path, format, document) if format else [unknown])


def _folder(disk: Disk, folder: str) -> Checked:
    name = disk.relative(folder)
    if disk.is_file(join(folder, "package.json")):
        from oui.validation.package import check_package_folder

        return Checked(name, "package", check_package_folder(disk, folder))
    config = join(folder, CONFIG_FILE)
    fix = f"For the app's config, give {disk.relative(config)}." if disk.is_file(config) else _WHAT_IS_TAKEN
    return Checked(name, None, [Diagnostic(_UNKNOWN, Place(name), "The folder has no package.json.", fix)])


def _file(disk: Disk, path: str, format: Format, document: Document | Diagnostic) -> list[Diagnostic]:
    match format:
        case "config":
            return _seen_from(disk, parent(path), check_config(path))
        case "control-table":
            return check_table(disk, path)
        case "catalog":
            return check_catalog(disk, path)
        case "mapping":
            from oui.validation.mapping import check_mapping

            return _seen_from(disk, *check_mapping(path))
        case "manifest" | "knowledge":
            from oui.validation.generated import check_generated

            return check_generated(disk, path, format)
        case "openapi":
            from oui.validation.openapi import check_api

            return check_api(disk, path, document) if isinstance(document, Document) else [document]


def _seen_from(disk: Disk, root: str, diagnostics: list[Diagnostic]) -> list[Diagnostic]:
    """Diagnostics whose places start from `root`, with places that start from the root of `disk`."""
    return [replace(each, place=replace(each.place, file=disk.relative(join(root, each.file)))) for each in diagnostics]

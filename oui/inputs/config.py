"""Reads and checks `oui.config.json`."""

import os
from collections.abc import Iterator

import msgspec

from oui.diagnostics import CannotRun, Diagnostic, Place, did_you_mean
from oui.disk import Disk, join, parent
from oui.inputs.checking import named, schema_problems
from oui.inputs.documents import JsonPath, Problem, read_document, shown
from oui.inputs.location import config_location
from oui.inputs.records import Config, Json

CONFIG_FILE = "oui.config.json"

_INVALID = "config-invalid"


def load_config(path: str | os.PathLike[str] = CONFIG_FILE) -> Config:
    """The checked config. Raises `CannotRun`, with every problem, when it is missing or invalid."""
    root, file = config_location(path)
    return read_config(Disk(root), file)


def read_config(disk: Disk, file: str) -> Config:
    """As `load_config`, for the config named `file` in the root of `disk`."""
    path = join(disk.root, file)
    if not disk.is_file(path):
        raise CannotRun([_missing(disk, file)])
    document = read_document(disk, path, _INVALID)
    if isinstance(document, Diagnostic):
        raise CannotRun([document])
    problems = schema_problems(document.data, "config", _INVALID)
    if isinstance(document.data, dict):
        wrong = {each.path for each in problems}
        problems += (each for each in _path_problems(disk, document.data) if each.path not in wrong)
    if problems:
        raise CannotRun(document.report(problems))
    return msgspec.convert({**document.data, "root": disk.root, "file": file}, Config)


def setting_place(disk: Disk, config: Config, *json_path: str | int) -> Place:
    """Where a setting, or a part of one such as `("unbound", 1)`, is written."""
    document = read_document(disk, join(config.root, config.file), _INVALID)
    return Place(config.file) if isinstance(document, Diagnostic) else document.place(*json_path)


def _missing(disk: Disk, file: str) -> Diagnostic:
    if disk.is_folder(join(disk.root, file)):
        message = f"{shown(file)} is a folder, not a config file."
        fix = f"Give --config the path of the {CONFIG_FILE} in it. `oui init` writes one."
    else:
        message = f"There is no config file {shown(file)}."
        fix = "Run `oui init` in the app's folder to write one, or give its path with --config."
    return Diagnostic("config-missing", Place(file), message, fix)


def _path_problems(disk: Disk, settings: dict[str, Json]) -> Iterator[Problem]:
    for at, written in _paths_to_read(settings):
        if not isinstance(written, str):
            continue
        path = join(disk.root, written)
        if disk.is_folder(path):
            if at[0] not in ("routes", "messages"):
                yield Problem(_INVALID, at, f"{named(at)} names the folder {shown(written)}.", "Name a file in it.")
        elif not disk.is_file(path):
            message = f"{named(at)} names {shown(written)}, which does not exist."
            yield Problem(_INVALID, at, message, path_fix(disk, written))
    out = settings.get("out")
    if isinstance(out, str) and disk.is_file(join(disk.root, out)):
        yield Problem(
            _INVALID, ("out",), f"`out` names the file {shown(out)}.", "Name a folder; it need not exist yet."
        )


def _paths_to_read(settings: dict[str, Json]) -> Iterator[tuple[JsonPath, Json]]:
    for name in ("tsconfig", "routes"):
        yield (name,), settings.get(name)
    for name in ("nav", "messages", "shell"):
        entries = settings.get(name)
        for index, entry in enumerate(entries if isinstance(entries, list) else ()):
            if name != "shell":
                yield (name, index), entry
            elif isinstance(entry, dict):
                yield (name, index, "module"), entry.get("module")


def path_fix(disk: Disk, written: str) -> str:
    """The fix for a path in the config that names nothing."""
    if "\\" in written:
        return f"Write paths with /, on Windows too: {shown(written.replace(chr(92), '/'))}."
    folder, slash, name = written.rpartition("/")
    near = did_you_mean(name, disk.names(parent(join(disk.root, written))))
    if near and near != name:
        return f"Did you mean {shown(folder + slash + near)}?"
    return "Give the path from the folder that holds the config, with the file's extension."

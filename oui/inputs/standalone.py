"""Checks one file or package by itself, with no app around it. Paths are absolute."""

from msgspec import Struct

from oui.diagnostics import CannotRun, Diagnostic
from oui.disk import Disk, join
from oui.inputs.config import load_config
from oui.inputs.declarations import declared, section_problems
from oui.inputs.documents import read_document
from oui.inputs.packages import declared_table
from oui.inputs.records import Descriptor, Room
from oui.inputs.room_rules import room_problems
from oui.inputs.room_schemas import INVALID
from oui.inputs.rooms import declared_rooms, distinct_rooms, with_catalog
from oui.inputs.tables import read_table
from oui.modules.resolver import Resolver


class Offer(Struct, frozen=True):
    """What a package declares. `controls` is None unless its `table` is sound; `files` are that and its catalogs."""

    name: str
    folder: str
    table: str | None
    controls: dict[str, Descriptor] | None
    hosts: tuple[str, ...]
    files: tuple[str, ...]


def check_config(path: str) -> list[Diagnostic]:
    """Places are relative to the folder that holds the config."""
    try:
        load_config(path)
    except CannotRun as error:
        return list(error.diagnostics)
    return []


def check_table(disk: Disk, path: str) -> list[Diagnostic]:
    return read_table(disk, path, {}).diagnostics


def check_catalog(disk: Disk, path: str) -> list[Diagnostic]:
    room, problems = with_catalog(Room(disk.relative(path), (), None), read_document(disk, path, INVALID))
    return problems + room_problems(room)


def check_package(disk: Disk, resolver: Resolver, folder: str) -> tuple[Offer, list[Diagnostic]]:
    """The package's declarations, and the table and catalogs that they name."""
    package = resolver.package_json(folder) or {}
    name = str(package.get("name", folder.rpartition("/")[2]))
    found, diagnostics = declared_rooms(disk, resolver, name, folder)
    rooms, clashes = distinct_rooms(found)
    diagnostics += clashes + [problem for room in rooms for problem in room_problems(room)]
    declaration = declared(disk, resolver, folder, "agentControls", "")
    table = join(folder, declaration.value) if declaration and not declaration.diagnostics else None
    controls = None
    if declaration or not (rooms or package.get("oui")):
        loaded = declared_table(disk, resolver, name, folder, {})
        controls = loaded.controls
        diagnostics += loaded.diagnostics
    rest = package.get("oui", {})
    if isinstance(rest, dict):
        rest = {key: value for key, value in rest.items() if key not in ("agentControls", "agentCatalog")}
    diagnostics += section_problems(disk, folder, "oui", rest, "declaration-invalid")
    files = (*filter(None, [table]), *(join(disk.root, room.file) for room in rooms))
    hosts = tuple(host for room in rooms for host in room.hosts)
    return Offer(name, folder, table, controls, hosts, files), diagnostics

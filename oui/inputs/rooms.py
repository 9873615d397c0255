"""The room catalogs that the app's packages declare."""

from collections.abc import Iterable

from msgspec.structs import replace

from oui.diagnostics import Diagnostic
from oui.disk import Disk, join
from oui.inputs.checking import check
from oui.inputs.declarations import declared, dependencies
from oui.inputs.documents import Document, read_document, shown
from oui.inputs.records import Config, Room
from oui.inputs.room_rules import room_place, room_problems
from oui.inputs.room_schemas import INVALID
from oui.modules.resolver import Resolver

__all__ = ["declared_rooms", "distinct_rooms", "package_rooms", "room_place", "room_problems", "with_catalog"]

Rooms = tuple[tuple[Room, ...], list[Diagnostic]]


def package_rooms(config: Config, disk: Disk, resolver: Resolver) -> Rooms:
    """The rooms of the app's dependencies and devDependencies, checked for their shape only."""
    rooms: list[Room] = []
    diagnostics = []
    for name in dependencies(resolver, config.root):
        if folder := resolver.find_package(name, config.root):
            found, problems = declared_rooms(disk, resolver, name, folder)
            rooms += found
            diagnostics += problems
    distinct, clashes = distinct_rooms(rooms)
    return distinct, diagnostics + clashes


def declared_rooms(disk: Disk, resolver: Resolver, name: str, folder: str) -> Rooms:
    """The rooms of one package. A faulty declaration still gives its hosts, so that their uses raise nothing more."""
    declaration = declared(disk, resolver, folder, "agentCatalog", INVALID)
    if declaration is None:
        return (), []
    rooms, diagnostics = [], list(declaration.diagnostics)
    for written in declaration.value if isinstance(declaration.value, list) else [declaration.value]:
        entry = written if isinstance(written, dict) else {"path": written}
        hosts = entry["hosts"] if isinstance(entry.get("hosts"), list) else [entry.get("hosts")]
        names = tuple(host for host in hosts if isinstance(host, str))
        room = Room(disk.relative(join(folder, "package.json")), names, None, name, folder)
        if not declaration.diagnostics:
            path = join(folder, entry["path"])
            room, problems = with_catalog(replace(room, file=disk.relative(path)), read_document(disk, path, INVALID))
            diagnostics += problems
        rooms.append(room)
    return tuple(rooms), diagnostics


def with_catalog(room: Room, document: Document | Diagnostic) -> tuple[Room, list[Diagnostic]]:
    """The room with the document as its catalog, if that has the right shape."""
    if isinstance(document, Diagnostic):
        return room, [document]
    problems = check(document, "catalog", INVALID)
    return room if problems else replace(room, catalog=document.data, text=document.text), problems


def distinct_rooms(rooms: Iterable[Room]) -> Rooms:
    """A catalog declared twice is one room with all its hosts. Of two catalogs with one id, the later one fails."""
    declared_once: dict[tuple[str, str | None, str | None], Room] = {}
    for room in rooms:
        key = (room.file, room.package, room.export)
        hosts = (*declared_once[key].hosts, *room.hosts) if key in declared_once else room.hosts
        declared_once[key] = replace(room, hosts=tuple(dict.fromkeys(hosts)))
    by_id: dict[str, Room] = {}
    distinct, diagnostics = [], []
    for room in declared_once.values():
        if room.catalog and (first := by_id.setdefault(room.catalog["room"], room)) is not room:
            message = f"The room id {shown(room.catalog['room'])} is already that of a catalog in {first.file}."
            diagnostics.append(Diagnostic(INVALID, room_place(room, "room"), message, "Give each room its own id."))
            room = replace(room, catalog=None)
        distinct.append(room)
    return tuple(distinct), diagnostics

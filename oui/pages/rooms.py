"""Which rooms a screen shows."""

from collections.abc import Sequence

from oui.disk import Disk, join
from oui.inputs.records import AppCatalog, Config, Room
from oui.pages.bindings import note_problem
from oui.pages.findings import Fault, ShowsRoom
from oui.pages.libraries import Libraries
from oui.pages.props import where_of
from oui.pages.screens import Surveyed
from oui.render.readings import fingerprint
from oui.render.walk import Walk
from oui.values.model import External, Site, Unknown, Value, is_nothing


def note_registration(walk: Walk, catalog: Value, site: Site, config: Config, libraries: Libraries) -> None:
    """`useRoomRegistration(catalog, …)`."""
    if type(catalog) is External and len(rooms := libraries.rooms_of(catalog.package)) == 1:
        walk.note(ShowsRoom(rooms[0]))
        return
    program, is_in_doubt = walk.ev.program, False
    for position, entry in enumerate(config.app_catalogs):
        path = _module_path(program.disk, config, entry)
        listed = walk.ev.export(program.load(path), entry.export) if program.disk.is_file(path) else None
        if listed is None or is_nothing(listed):
            # The entry is reported as unloadable, and may have been meant for this catalog.
            is_in_doubt = True
        elif _is_same(listed, catalog):
            walk.note(ShowsRoom(position))
            return
    if isinstance(catalog, Unknown) and catalog.fault is not None:
        walk.note(Fault(catalog.fault))
    elif not is_in_doubt:
        message = "This room's catalog is not one that we know."
        fix = "Pass an export that `appCatalogs` lists, or an import from a package that declares one catalog."
        note_problem(walk, where_of(site, catalog), "binding-unreadable", message, fix)


def _is_same(one: Value, other: Value) -> bool:
    sites = [each.site if isinstance(each, Unknown) else None for each in (one, other)]
    return fingerprint(one) == fingerprint(other) and sites[0] == sites[1]


def _module_path(disk: Disk, config: Config, entry: AppCatalog) -> str:
    return disk.real(join(config.root, entry.module))


def app_rooms_by_position(disk: Disk, config: Config, rooms: Sequence[Room]) -> list[Room | None]:
    """The room of each entry of `appCatalogs`."""
    by_export = {(room.module, room.export): room for room in rooms}
    return [by_export.get((_module_path(disk, config, entry), entry.export)) for entry in config.app_catalogs]


def rooms_shown(screen: Surveyed, by_key: dict[str | int, Room | None]) -> dict[str, Room]:
    """Those whose catalogs loaded, by their ids."""
    rooms = [by_key.get(key) for key in screen.survey.rooms]
    return {room.catalog["room"]: room for room in rooms if room and room.catalog}

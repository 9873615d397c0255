"""What the routers that go by files and folders share."""

from collections.abc import Iterator

from msgspec import structs

from oui.disk import Disk
from oui.modules import files
from oui.render.mounts import bare_element, mount_of
from oui.routes.context import Context
from oui.routes.elements import showing_of
from oui.routes.tree import Showing
from oui.syntax.records import Imported
from oui.values.components import components_of
from oui.values.model import Compound, Func, Label, Made, Missing, Site, Source, Unknown, labelled
from oui.values.objects import Table

SCRIPT_ENDINGS = tuple([ending.removeprefix(".") for ending in files.SCRIPT_ENDINGS])
BESIDE_SOURCE = (".test", ".spec", ".stories")


def script_stem(name: str) -> str | None:
    """None for a file that is no script, or only a test or a story."""
    stem = _stem(name, SCRIPT_ENDINGS)
    return None if stem is None or stem.endswith(BESIDE_SOURCE) else stem


def _stem(name: str, endings: tuple[str, ...]) -> str | None:
    stem, _, ending = name.rpartition(".")
    return stem if stem and ending in endings and not name.endswith((".d.ts", ".d.mts")) else None


def scripts_in(disk: Disk, folder: str, endings: tuple[str, ...] = SCRIPT_ENDINGS) -> dict[str, str]:
    """The paths of a folder's own scripts, by stem."""
    paths = [(_stem(name, endings), f"{folder}/{name}") for name in disk.names(folder)]
    return {stem: path for stem, path in paths if stem and disk.is_file(path)}


def subfolders(disk: Disk, folder: str) -> list[str]:
    """A link to a folder that holds it is left out, as it would never end."""
    names = [name for name in disk.names(folder) if name != "node_modules" and disk.is_folder(f"{folder}/{name}")]
    above = {disk.real(folder[:at] or "/") for at, character in enumerate(f"{folder}/") if character == "/"}
    return [name for name in names if disk.real(f"{folder}/{name}") not in above]


def scripts_under(
    disk: Disk, folder: str, endings: tuple[str, ...] = SCRIPT_ENDINGS
) -> Iterator[tuple[list[str], str]]:
    """Each script at any depth: the folders that lead to it followed by its stem, and its path."""
    for stem, path in scripts_in(disk, folder, endings).items():
        yield [stem], path
    for name in subfolders(disk, folder):
        for parts, path in scripts_under(disk, f"{folder}/{name}", endings):
            yield [name, *parts], path


def source_at(context: Context, path: str) -> Source:
    program = context.ev.program
    return program.source(program.disk.real(path))


def imports_from(source: Source, *packages: str) -> bool:
    imported = [each.value for each in source.module.variables if isinstance(each.value, Imported)]
    return any(f"{each.specifier}/".startswith(f"{package}/") for each in imported for package in packages)


def exported_showing(context: Context, source: Source, fallback_name: str, export: str = "default") -> Showing:
    """What a file's export mounts, named as it is declared."""
    value, site = context.ev.export(source, export), Site(source, 0)
    if isinstance(value, Missing):
        value = Unknown(f"a module that has no `{export}` export")
    elif isinstance(value, Func | Made | Compound):
        components = components_of(context.ev, value, Table({}))
        if not any(mount_of(context.ev, each, bare_element(site)).name for each in components):
            value = labelled(value, structs.replace(value.label or Label(), name=fallback_name))
    return showing_of(context, [value], (site,))

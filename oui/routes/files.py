"""What the routers that go by files and folders share."""

from collections.abc import Iterator

from msgspec import structs

from oui.disk import Disk
from oui.routes.context import Context
from oui.routes.elements import Shown
from oui.routes.tree import Chain
from oui.values.model import Compound, Func, Label, Made, Missing, Site, Unknown, labelled

SCRIPT_ENDINGS = ("tsx", "ts", "jsx", "js", "mts", "mjs")
_NEVER_ROUTES = (".d", ".test", ".spec", ".stories")


def script_stem(name: str, endings: tuple[str, ...] = SCRIPT_ENDINGS) -> str | None:
    stem, _, ending = name.rpartition(".")
    return stem if stem and ending in endings and not stem.endswith(_NEVER_ROUTES) else None


def subfolders(disk: Disk, folder: str) -> list[str]:
    """A link to a folder that holds it is left out, as it would never end."""
    names = [name for name in disk.names(folder) if name != "node_modules" and disk.is_folder(f"{folder}/{name}")]
    above = {disk.real(folder[:at] or "/") for at, character in enumerate(f"{folder}/") if character == "/"}
    return [name for name in names if disk.real(f"{folder}/{name}") not in above]


def scripts_under(
    disk: Disk, folder: str, endings: tuple[str, ...] = SCRIPT_ENDINGS
) -> Iterator[tuple[list[str], str]]:
    """Each script at any depth: the folders that lead to it followed by its stem, and its path."""
    for name in disk.names(folder):
        if (stem := script_stem(name, endings)) and disk.is_file(f"{folder}/{name}"):
            yield [stem], f"{folder}/{name}"
    for name in subfolders(disk, folder):
        for parts, path in scripts_under(disk, f"{folder}/{name}", endings):
            yield [name, *parts], path


def exported_chains(
    context: Context, path: str, fallback_name: str, export: str = "default"
) -> tuple[tuple[Chain, ...], bool]:
    """What a file's export mounts, named as it is declared; and whether it redirects."""
    ev = context.ev
    source = ev.program.source(ev.program.disk.real(path))
    value, shown = ev.export(source, export), Shown(context, Site(source, 0))
    if isinstance(value, Missing):
        value = Unknown(f"a module that has no `{export}` export")
    elif isinstance(value, Func | Made | Compound):
        label = value.label or Label()
        value = labelled(value, structs.replace(label, name=label.name or label.declared or fallback_name))
    return tuple([chain for chain in shown.of_component(value) if chain]), shown.redirects

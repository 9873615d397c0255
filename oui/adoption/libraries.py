"""Finds the app's design systems, and the starter mappings for its other UI libraries."""

import re
from collections.abc import Iterator

from msgspec import structs

from oui.adoption.inventory import Inventory
from oui.adoption.records import NONE, Choice, Undecided, Wishes, given
from oui.diagnostics import Diagnostic, did_you_mean
from oui.disk import join
from oui.inputs.declarations import declared
from oui.inputs.documents import follow_pointer, read_document
from oui.inputs.mappings import importer_of
from oui.inputs.records import Config
from oui.modules.projects import Projects
from oui.modules.resolver import Resolver
from oui.modules.specifiers import listed_name
from oui.modules.targets import SourceFile
from oui.starters import Starter, starters

SHADCN = "shadcn"

_MAJOR = re.compile(r"[\^~=v]?\s*(\d+)(?:\.\S*)?")


def choose_design_systems(inventory: Inventory, resolver: Resolver, wished: tuple[str, ...]) -> Choice:
    if wished:
        return given("designSystem", "--design-system", *wished)
    disk = inventory.disk
    found = [
        name
        for name in inventory.used_packages
        if (folder := resolver.find_package(name, disk.root)) not in (None, disk.root)
        and declared(disk, resolver, str(folder), "agentControls", "control-table-missing")
    ]
    why = (
        "they declare a control table" if found else "no package declares a control table; `--design-system` names one"
    )
    return Choice("designSystem", tuple(found), why)


def fitting_starters(
    inventory: Inventory, resolver: Resolver, config: Config, wishes: Wishes
) -> tuple[list[Starter], list[str]]:
    """The starters for this app, each under the name by which the app imports its package; and notes."""
    libraries = {each.name: each for each in starters() if each.majors is not None}
    known = [*libraries, SHADCN, NONE]
    for name in wishes.starters:
        if name not in known:
            near = did_you_mean(name, known)
            raise Undecided(
                f"There is no starter `{name}`.", f"Use `{near}`." if near else f"Use one of {', '.join(known)}."
            )
    notes: list[str] = []
    if wishes.starters:
        found = [each for name, each in libraries.items() if name in wishes.starters]
    else:
        used = [each for each in libraries.values() if each.package in inventory.used_packages]
        found = [each for each in used if _fits_version(inventory, each, notes)]
    if not wishes.starters or SHADCN in wishes.starters or wishes.shadcn_alias:
        found += _shadcn(inventory, resolver, config, wishes, notes)
    return [each for each in found if not listed_name(each.package, config.design_system)], notes


def _fits_version(inventory: Inventory, starter: Starter, notes: list[str]) -> bool:
    """A version that cannot be told, such as `catalog:`, is left to the check against the types."""
    version = inventory.version_of(starter.package)
    major = _MAJOR.fullmatch(version or "")
    if version is None:
        problem = "is imported, but neither installed nor in package.json. Install it, and run `oui init` anew"
    elif major and int(major[1]) not in (starter.majors or ()):
        problem = (
            f"is at {version}, and the starter is for {', '.join(map(str, starter.majors or ()))}. "
            f"`--starter {starter.name}` copies what fits of it all the same"
        )
    else:
        return True
    notes.append(f"{starter.package} {problem}.")
    return False


def _shadcn(
    inventory: Inventory, resolver: Resolver, config: Config, wishes: Wishes, notes: list[str]
) -> list[Starter]:
    """Without a word from components.json or a flag, only files named as shadcn does in an app on Radix count."""
    stated = [wishes.shadcn_alias.rstrip("/")] if wishes.shadcn_alias else list(_stated_alias(inventory))
    is_meant = bool(stated) or SHADCN in wishes.starters or inventory.disk.is_file(join(config.root, "components.json"))
    if not is_meant and not any("radix-ui" in each for each in inventory.used_packages):
        return []
    files = {each.name.removeprefix(f"{SHADCN}-"): each for each in starters() if each.majors is None}
    for alias in stated if wishes.shadcn_alias else (*stated, *_tsconfig_aliases(inventory, config)):
        found = [
            structs.replace(starter, package=f"{alias}/{file}")
            for file, starter in files.items()
            if isinstance(target := resolver.resolve(f"{alias}/{file}", importer_of(config)), SourceFile)
            and (is_meant or target.path.rpartition("/")[2].startswith(f"{file}."))
        ]
        if found:
            return found
    fix = "Give `--shadcn-alias` what the app writes before `/button` to import one, with its `paths` in the tsconfig."
    if wishes.shadcn_alias:
        raise Undecided(f"No shadcn file is found under `{wishes.shadcn_alias}`.", fix)
    if is_meant:
        notes.append(f"No shadcn file was found. {fix}")
    return []


def _stated_alias(inventory: Inventory) -> Iterator[str]:
    document = read_document(inventory.disk, join(inventory.disk.root, "components.json"), "")
    for key, ending in (("ui", ""), ("components", "/ui")):
        alias = None if isinstance(document, Diagnostic) else follow_pointer(document.data, f"/aliases/{key}")
        if isinstance(alias, str):
            yield alias.rstrip("/") + ending


def _tsconfig_aliases(inventory: Inventory, config: Config) -> Iterator[str]:
    projects = Projects(inventory.disk, inventory.packages, join(config.root, config.tsconfig))
    for project in projects.governing(importer_of(config)):
        prefixes = [key.removesuffix("*") for key in project.paths if key.endswith("*")]
        for prefix in [*prefixes, *(("", "src/") if project.base_url else ())]:
            yield from (f"{prefix}components/ui", f"{prefix}ui")
            if prefix.endswith("ui/"):
                yield prefix.removesuffix("/")

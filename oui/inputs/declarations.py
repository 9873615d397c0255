"""What a `package.json` declares: its dependencies, and what the package offers under `oui`."""

import json

from msgspec import Struct

from oui.diagnostics import Diagnostic, Place
from oui.disk import Disk, join, parent
from oui.inputs.checking import schema_problems
from oui.inputs.documents import parse_document, read_input, whole_text
from oui.inputs.records import Json
from oui.modules.resolver import Resolver


class Declaration(Struct, frozen=True):
    """`value` has the right shape only when there are no `diagnostics`."""

    value: Json
    diagnostics: tuple[Diagnostic, ...]


def declared(disk: Disk, resolver: Resolver, folder: str, key: str, code: str) -> Declaration | None:
    """A key of `oui`, which may also stand under `closure`, but not under both. A wrong shape is reported as `code`."""
    package = resolver.package_json(folder) or {}
    sections = [name for name in ("oui", "closure") if isinstance(package.get(name), dict) and key in package[name]]
    if not sections:
        return None
    # The resolver reads a package.json as leniently as Node does; what it holds goes into paths and messages.
    value = json.loads(whole_text(json.dumps(package[sections[0]][key], ensure_ascii=False)))
    if len(sections) > 1:
        message = f"`{key}` is declared under both `oui` and `closure`."
        fix = f"Keep `oui.{key}` and remove `closure.{key}`."
        conflict = Diagnostic("declaration-conflict", package_place(disk, folder, "closure", key), message, fix)
        return Declaration(value, (conflict,))
    return Declaration(value, tuple(section_problems(disk, folder, sections[0], {key: value}, code)))


def section_problems(disk: Disk, folder: str, name: str, section: Json, code: str) -> list[Diagnostic]:
    """Check what is written under the key `name` of the package's `package.json`."""
    return [
        Diagnostic(code, package_place(disk, folder, name, *each.path), each.message, each.fix)
        for each in schema_problems(section, "declaration", code)
    ]


def person_only(resolver: Resolver, package_folder: str) -> dict[str, str]:
    """The components that only the person may use, each with why. A name counts even when its reason is missing."""
    section = (resolver.package_json(package_folder) or {}).get("oui")
    listed = section.get("personOnly") if isinstance(section, dict) else None
    if isinstance(listed, list):
        listed = dict.fromkeys(name for name in listed if isinstance(name, str))
    if not isinstance(listed, dict):
        return {}
    reasons = {
        whole_text(name): whole_text(why).strip() if isinstance(why, str) else "" for name, why in listed.items()
    }
    return {name: why or "its package says so" for name, why in reasons.items()}


def dependencies(resolver: Resolver, folder: str) -> list[str]:
    """The dependencies and devDependencies of every `package.json` at or above `folder`, sorted."""
    names: set[str] = set()
    below = None
    while folder != below:
        package = resolver.package_json(folder) or {}
        for key in ("dependencies", "devDependencies"):
            if isinstance(package.get(key), dict):
                names.update(package[key])
        below, folder = folder, parent(folder)
    return sorted(names)


def package_place(disk: Disk, folder: str, *json_path: str | int) -> Place:
    path = join(folder, "package.json")
    whole = Place(disk.relative(path))
    text = read_input(disk, path, "")
    document = text if isinstance(text, Diagnostic) else parse_document(whole.file, text, "", strict=False)
    return whole if isinstance(document, Diagnostic) else document.place(*json_path)

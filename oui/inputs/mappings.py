"""Reads and checks the tier 2 mappings, which say what the controls of third-party packages do."""

import re
from collections.abc import Collection, Iterator

import msgspec

from oui.diagnostics import Diagnostic
from oui.disk import Disk, join, parent
from oui.inputs.checking import named, schema_problems, suggestion
from oui.inputs.documents import JsonPath, Problem, read_document, shown
from oui.inputs.records import Config, Descriptor, Json, Kind, MappedControl, Mapping, Part, ValueFrom
from oui.inputs.tables import BUILT_IN_KINDS
from oui.modules.resolver import Resolver
from oui.modules.specifiers import listed_name
from oui.modules.targets import Package, SourceFile

_INVALID = "mapping-invalid"
_SUBPATH_ENDINGS = ("", ".js", ".mjs", ".cjs", ".jsx", "/index.js", "/index.mjs", "/package.json")
_TABLE_KEYS = ("kind", "callbacks", "titleProps", "schemaProps", "options", "defaults")


def load_mappings(
    config: Config, disk: Disk, resolver: Resolver, kinds: dict[str, Kind], *, kinds_known: bool = True
) -> tuple[tuple[Mapping, ...], list[Diagnostic]]:
    """The mappings in the config's order; one that failed has no controls, or is left out if it names no new package.

    `kinds` are those that design systems register. Unless `kinds_known`, a table failed and may register more.
    """
    mappings: list[Mapping] = []
    diagnostics: list[Diagnostic] = []
    importer = importer_of(config)
    for file in config.mappings:
        document = read_document(disk, join(config.root, file), _INVALID)
        if isinstance(document, Diagnostic):
            diagnostics.append(document)
            continue
        problems = shape_problems(document.data)
        if not any(each.path in ((), ("package",)) for each in problems):
            package = document.data["package"]
            slug, target = _slug(package), resolver.resolve(package, importer)
            module = join(config.root, f"{config.out}/bound/{slug}.ts")
            source = target.path if isinstance(target, SourceFile) else None
            mapping = Mapping(document.file, package, slug, module, source, ())
            if not problems:
                refused = _conflict(mapping, config.design_system, mappings) or _unresolved(package, importer, resolver)
                problems = [*filter(None, [refused]), *_unknown_kinds(document.data, kinds, kinds_known)]
            if not any(_same_package(mapping, earlier) for earlier in mappings):
                controls = () if problems else mapped_controls(document.data)
                mappings.append(msgspec.structs.replace(mapping, controls=controls))
        diagnostics += document.report(problems)
    return tuple(mappings), diagnostics


def importer_of(config: Config) -> str:
    """The file from which a mapping's package is resolved: the tsconfig need not cover `out`, but it covers this."""
    return join(config.root, config.routes)


def shape_problems(data: Json) -> list[Problem]:
    """What is wrong with a mapping in itself, whichever app uses it."""
    return schema_problems(data, "mapping", _INVALID) or list(_double_claims(data["controls"]))


def mapped_controls(data: Json) -> tuple[MappedControl, ...]:
    """The controls of a mapping that has no `shape_problems`."""
    return tuple(_control(name, written) for name, written in data["controls"].items())


def table_entry(written: dict[str, Json]) -> dict[str, Json]:
    """A mapping's control as the descriptor of a control table."""
    entry = {"titleProps": [], **{key: written[key] for key in _TABLE_KEYS if key in written}}
    if written["kind"] in ("dialog", "tabs") and "controlled" in written:
        entry["container"] = {"kind": written["kind"], "stateProp": written["controlled"]}
    return entry


def _control(name: str, written: dict[str, Json]) -> MappedControl:
    parts = written.get("parts", {})
    return MappedControl(
        name=name,
        descriptor=msgspec.convert(table_entry(written), Descriptor),
        root=parts["root"]["export"] if parts else name,
        item=msgspec.convert(parts.get("item"), Part | None),
        value_from=msgspec.convert(written.get("valueFrom"), ValueFrom | None, strict=False),
        controlled=written.get("controlled"),
        written=written,
    )


def _double_claims(controls: dict[str, Json]) -> Iterator[Problem]:
    claimed: dict[str, JsonPath] = {}
    for name, written in controls.items():
        here: JsonPath = ("controls", name)
        parts = {(*here, "parts", role): part["export"] for role, part in written.get("parts", {}).items()}
        for at, export in (parts or {here: name}).items():
            if (first := claimed.setdefault(export, at)) != at:
                message = f"{named(at)} claims the export `{export}`, which {named(first)} has already claimed."
                yield Problem(_INVALID, at, message, "An export can be bound in only one way: remove one of the two.")


def _slug(package: str) -> str:
    return re.sub("[^A-Za-z0-9]+", "-", package.replace("@", "")).strip("-").lower()


def _same_package(one: Mapping, other: Mapping) -> bool:
    return one.package == other.package or (one.source is not None and one.source == other.source)


def _conflict(mapping: Mapping, design_systems: tuple[str, ...], earlier: list[Mapping]) -> Problem | None:
    def conflict(reason: str, fix: str) -> Problem:
        return Problem("mapping-conflict", ("package",), f"The package {shown(mapping.package)} {reason}.", fix)

    for name in design_systems:
        if listed_name(mapping.package, [name]) or listed_name(name, [mapping.package]):
            relation = "is" if name == mapping.package else f"overlaps {shown(name)}, which is"
            fix = "A design system's controls already take `agent`: remove this mapping, or that entry."
            return conflict(f"{relation} listed in `designSystem`", fix)
    for other in earlier:
        if _same_package(mapping, other):
            return conflict(f"is already mapped by {other.file}", f"Move these controls into {other.file}.")
        if mapping.slug == other.slug:
            fix = "Remove one of the two mappings, or name one package by a tsconfig alias."
            return conflict(f"would share the bound module {mapping.slug}.ts with {other.file}", fix)
    return None


def _resolves(package: str, importer: str, resolver: Resolver) -> bool:
    target = resolver.resolve(package, importer)
    if isinstance(target, Package) and target.folder and package.startswith(f"{target.name}/"):
        scripts = (resolver.resolve_file(package + ending, parent(importer)) for ending in _SUBPATH_ENDINGS)
        return resolver.declarations(package, importer) is not None or any(scripts)
    return isinstance(target, Package | SourceFile)


def _unresolved(package: str, importer: str, resolver: Resolver) -> Problem | None:
    if _resolves(package, importer, resolver):
        return None
    message = f"The app cannot resolve {shown(package)} to a package or to one of its own modules."
    fix = "Correct the name, add the package to package.json, or add the alias to `paths` in the tsconfig."
    return Problem("mapping-unresolved", ("package",), message, fix)


def _unknown_kinds(data: Json, registered: Collection[str], kinds_known: bool) -> Iterator[Problem]:
    known = [*BUILT_IN_KINDS, *sorted(registered)]
    for name, written in data["controls"].items():
        at, kind = ("controls", name, "kind"), written["kind"]
        if kind not in known and (kinds_known or not kind.startswith("x-")):
            message = f"{named(at)} is {shown(kind)}, which is neither built in nor registered by a design system."
            yield Problem("unknown-kind", at, message, suggestion(kind, known, f"Use one of {', '.join(known)}."))

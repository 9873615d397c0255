"""Checks what a package declares against its own types, with the TypeScript that it has installed."""

import re
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from oui.diagnostics import Diagnostic, Place
from oui.disk import Disk, join
from oui.inputs.checking import suggestion
from oui.inputs.declarations import package_place, person_only
from oui.inputs.documents import JsonPath, Problem, shown
from oui.inputs.fit import UNTYPED_ENDINGS, denial_wording
from oui.inputs.fit_compiler import Program, find_compiler
from oui.inputs.fit_exports import list_exports
from oui.inputs.fit_probe import Probe, claims_about
from oui.inputs.fit_sources import SourceReader, TypeSources
from oui.inputs.node import NodeFailure
from oui.inputs.records import Descriptor
from oui.inputs.standalone import Offer
from oui.modules.resolver import Resolver

_MISFIT = "control-table-misfit"
_CONTROL_NAME = re.compile(r"[A-Z][A-Za-z0-9]*")
_RUN_TSC = "Check that Node is installed, and that the package's own `tsc`, version 5 or later, runs."


class _Export(Struct, frozen=True):
    """`name` is the one in `module`, which is `default` for a component with a subpath of its own."""

    module: str
    name: str
    callbacks: tuple[str, ...]


class _Unchecked(Exception):
    def __init__(self, cause: str, fix: str) -> None:
        self.cause, self.fix = cause, fix


def type_problems(disk: Disk, resolver: Resolver, offer: Offer) -> tuple[list[Diagnostic], list[Problem]]:
    """The diagnostics about `package.json`, and the problems in the control table."""
    reserved = {*person_only(resolver, offer.folder), *(host.partition(".")[0] for host in offer.hosts)}
    if offer.controls is None and not reserved:
        return [], []
    found: list[Diagnostic] = []
    problems: list[Problem] = []
    try:
        types = _Types(disk, resolver, offer, reserved)
        if offer.controls is not None:
            problems += _unlisted(types.exports, {*offer.controls, *reserved})
            problems += types.misfits(offer.controls)
        for name in types.missing(reserved):
            message = f"{shown(name)} is declared person-only or a room's host, but the package has no such export."
            fix = suggestion(name, types.exports, "Correct the name, or export the component.")
            at = ("agentCatalog",) if name in offer.hosts else ("personOnly", name)
            place = package_place(disk, offer.folder, "oui", *at)
            found.append(Diagnostic("declaration-invalid", place, message, fix))
        types.admit_doubts()
    except _Unchecked as unchecked:
        message = f"The declarations were not fully checked against the package's types: {unchecked.cause}."
        place = Place(disk.relative(join(offer.folder, "package.json")))
        found.append(Diagnostic("types-unchecked", place, message, unchecked.fix))
    return found, problems


class _Types:
    """What TypeScript says of the package. A denial that an unresolved import could explain is only a doubt."""

    def __init__(self, disk: Disk, resolver: Resolver, offer: Offer, reserved: set[str]) -> None:
        self._disk, self._offer, self._reader = disk, offer, SourceReader(disk, resolver)
        self._doubted = False
        compiler = find_compiler(resolver, offer.folder)
        if compiler is None:
            raise _Unchecked("it has no TypeScript installed", "Install its dependencies, `typescript` among them.")
        modules = self._modules(resolver, {*(offer.controls or ()), *reserved})
        if not modules:
            raise _Unchecked("it has none", "Build the package, and name its types in `exports` or `types`.")
        self._entries = [each.entry for each in modules.values()]
        paths = {specifier: file for each in modules.values() for specifier, file in each.paths.items()}
        react = resolver.declarations("react", join(offer.folder, "package.json"))
        self._program = Program(compiler, paths, (react,) if react else ())
        self.exports: dict[str, _Export] = {}
        listed = list_exports(self._program, list(modules), offer.folder)
        if isinstance(listed, NodeFailure):
            raise _Unchecked(listed.cause, _RUN_TSC)
        for module, exports in listed.items():
            for name, callbacks in exports.items():
                known_as = module.rpartition("/")[2] if name == "default" else name
                self.exports.setdefault(known_as, _Export(module, name, callbacks))

    def missing(self, names: set[str]) -> list[str]:
        absent = sorted(names - self.exports.keys())
        if absent and any(self._reader.blind_spots(each).exports for each in self._entries):
            self._doubted = True
            return []
        return absent

    def misfits(self, controls: dict[str, Descriptor]) -> Iterator[Problem]:
        for name in self.missing(set(controls)):
            message = f"The types of {shown(self._offer.name)} have no export `{name}`."
            fix = suggestion(name, self.exports.keys() - controls.keys(), "Export it, or remove the entry.")
            yield Problem(_MISFIT, (name,), message, fix)
        props = {name: _props_named(each) for name, each in controls.items() if name in self.exports}
        entry_of = {
            claim: name
            for name in props
            for claim in claims_about(self.exports[name].module, self.exports[name].name, props[name])
        }
        with Probe(self._program, entry_of, self._offer.folder) as probe:
            denials = probe.denials()
        if isinstance(denials, NodeFailure):
            raise _Unchecked(denials.cause, _RUN_TSC)
        if denials and any(self._reader.blind_spots(each).props for each in self._entries):
            self._doubted = True
            denials = [each for each in denials if each.claim.about != "prop"]
        for denial in denials:
            name = entry_of[denial.claim]
            message, fix = denial_wording(replace(denial, claim=replace(denial.claim, name=name)))
            if denial.claim.about == "prop":
                yield Problem(_MISFIT, (name, *props[name][denial.claim.prop]), message, fix)
            else:
                yield Problem(_MISFIT, (name,), message, "Remove the entry, or export a component by this name.")

    def admit_doubts(self) -> None:
        if self._doubted:
            raise _Unchecked("they import modules that are not installed", "Install the package's dependencies.")

    def _modules(self, resolver: Resolver, names: set[str]) -> dict[str, TypeSources]:
        """Each typed module that an app can import, by its specifier: a table covers the package's subpaths too."""
        name, importer = self._offer.name, join(self._offer.folder, "package.json")
        exports = (resolver.package_json(self._offer.folder) or {}).get("exports")
        if exports:
            listed = [key for key in exports if key[:2] == "./" and "*" not in key] if isinstance(exports, dict) else []
        else:
            listed = [f"./{each}" for each in _inner_modules(self._disk, self._offer.folder)]
        modules = {}
        for subpath in (".", *listed, *(f"./{each}" for each in sorted(names) if _CONTROL_NAME.fullmatch(each))):
            module = name + subpath[1:]
            sources = self._reader.sources(module if exports else subpath, importer)
            if sources and not sources.entry.endswith((*UNTYPED_ENDINGS, ".json")):
                aliases = {specifier: file for specifier, file in sources.paths.items() if specifier != subpath}
                modules[module] = replace(sources, paths={**aliases, module: sources.entry})
        return modules


def _inner_modules(disk: Disk, folder: str) -> list[str]:
    """Without `exports`, a subpath is a folder or a declaration file at the package's top. Sources are not offered."""
    names = [each for each in disk.names(folder) if each[0] != "." and each not in ("node_modules", "src")]
    return [
        each.removesuffix(".d.ts") for each in names if each.endswith(".d.ts") or disk.is_folder(join(folder, each))
    ]


def _props_named(descriptor: Descriptor) -> dict[str, JsonPath]:
    """The component's props that an entry names, each with where it first does."""
    named: list[tuple[str | None, JsonPath]] = [
        *((prop, ("callbacks", index)) for index, prop in enumerate(descriptor.callbacks)),
        *((prop, ("titleProps", index)) for index, prop in enumerate(descriptor.title_props)),
        *((prop, ("schemaProps", key)) for key, prop in descriptor.schema_props.items()),
        (descriptor.options.prop if descriptor.options else None, ("options", "prop")),
        (descriptor.container.state_prop if descriptor.container else None, ("container", "stateProp")),
        (descriptor.entries.prop if descriptor.entries else None, ("entries", "prop")),
        (descriptor.display.items_prop if descriptor.display else None, ("display", "itemsProp")),
    ]
    for name, slot in descriptor.slots.items():
        named.append((slot.callback, ("slots", name, "callback")))
        named += ((prop, ("slots", name, "schemaProps", key)) for key, prop in slot.schema_props.items())
    return {prop: at for prop, at in reversed(named) if prop}


def _unlisted(exports: dict[str, _Export], listed: set[str]) -> Iterator[Problem]:
    for name, export in exports.items():
        if export.callbacks and name not in listed and _CONTROL_NAME.fullmatch(name):
            taken = ", ".join(f"`{each}`" for each in export.callbacks)
            message = f"`{name}` takes {taken}, but is not in the control table."
            fix = "Add it to the table, or list it under `oui.personOnly`."
            yield Problem("control-unlisted", (), message, fix)

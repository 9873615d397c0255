"""What the app's inputs say about a package's export."""

from collections.abc import Sequence

from msgspec import Struct

from oui.disk import join
from oui.inputs.declarations import person_only
from oui.inputs.records import Config, Descriptor, DesignSystem, MappedControl, Mapping, Room
from oui.modules.resolver import Resolver
from oui.modules.specifiers import package_name
from oui.values.model import External
from oui.values.program import LOST_MAPPING, Library


class Control(Struct, frozen=True):
    """A table's or a mapping's control. A mapping's `item` part has no descriptor."""

    name: str
    package: str
    descriptor: Descriptor | None
    mapping: Mapping | None = None
    mapped: MappedControl | None = None


class Libraries:
    def __init__(
        self,
        config: Config,
        resolver: Resolver,
        systems: Sequence[DesignSystem],
        mappings: Sequence[Mapping],
        rooms: Sequence[Room],
    ) -> None:
        self._resolver = resolver
        self._importer = join(config.root, config.routes)
        self._systems = {system.name: system for system in systems}
        self._mappings = {each.package: each for each in reversed(mappings) if each.package not in self._systems}
        self._person_only: dict[str, dict[str, str]] = {}
        self.rooms = rooms
        self.controls: dict[tuple[str, str], Control] = {}
        for system in systems:
            for name, descriptor in (system.controls or {}).items():
                self.controls[system.name, name] = Control(name, system.name, descriptor)
        for package, mapping in self._mappings.items():
            for each in mapping.controls:
                self.controls[package, each.root] = Control(each.name, package, each.descriptor, mapping, each)
                if each.item is not None:
                    self.controls[package, each.item.export] = Control(each.item.export, package, None, mapping)
        failed_systems = {system.name for system in systems if system.controls is None}
        self.failed = failed_systems | {package for package, each in self._mappings.items() if not each.controls}
        self.failed.add(LOST_MAPPING)
        self._lost_modules = join(config.root, f"{config.out}/bound") if len(mappings) < len(config.mappings) else None

    def boundaries(self, root: str) -> list[Library]:
        """The packages whose source is not the app's."""
        exports: dict[str, set[str]] = {}
        for package, name in self.controls:
            exports.setdefault(package, set()).add(name.partition(".")[0])
        found = {
            room.package: Library(room.package, room.folder, frozenset(room.hosts))
            for room in self.rooms
            if room.package
        }
        if self._lost_modules is not None:
            found[LOST_MAPPING] = Library(LOST_MAPPING, self._lost_modules, frozenset())
        modules: set[str] = set()
        for package, mapping in reversed(self._mappings.items()):
            folder = self._resolver.find_package(package_name(package), root) if package_name(package) else None
            files = (mapping.source,) if mapping.source else ()
            module = None if mapping.module in modules else mapping.module
            modules.add(mapping.module)
            whole = folder if package == package_name(package) or not files else None
            found[package] = Library(package, whole, frozenset(exports.get(package, ())), files, module)
        for name, system in self._systems.items():
            found[name] = Library(name, system.folder, frozenset(exports.get(name, ())))
        return list(found.values())

    def control(self, export: External) -> Control | None:
        return self.controls.get((export.package, ".".join(export.names)))

    def is_available(self, package: str) -> bool:
        return self._resolver.resolve(package, self._importer) is not None

    def is_design_system(self, package: str) -> bool:
        return package in self._systems

    def is_mapped(self, package: str) -> bool:
        return package in self._mappings

    def is_absent(self, export: External) -> bool:
        """Whether it comes from a package that is listed but not installed."""
        is_own = export.package in self._systems or (
            export.package in self._mappings and self._mappings[export.package].source
        )
        return bool(export.package) and export.folder is None and not is_own

    def person_only(self, folder: str | None) -> dict[str, str]:
        if folder is None:
            return {}
        if folder not in self._person_only:
            self._person_only[folder] = person_only(self._resolver, folder)
        return self._person_only[folder]

    def rooms_of(self, package: str) -> list[Room]:
        return [room for room in self.rooms if room.package == package]

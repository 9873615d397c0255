"""The app's modules, read on demand, and what each import stands for."""

from collections.abc import Callable, Collection, Sequence

from msgspec import Struct

from oui.diagnostics import did_you_mean
from oui.disk import Disk
from oui.modules.graph import Skim, SkimmedGraph, TextTest
from oui.modules.resolver import Resolver
from oui.modules.specifiers import listed_name, package_name
from oui.modules.targets import Package, SourceFile
from oui.syntax.records import Imported, Module, Write, empty_module
from oui.syntax.skim import may_change_an_import
from oui.values.barrels import Barrel, Declaration
from oui.values.foreign_writes import foreign_writes
from oui.values.model import External, Site, Source, Unknown
from oui.values.reporter import Reporter
from oui.values.usage import Usage

__all__ = ["LOST_MAPPING", "Declaration", "Library", "Program", "export_of"]

LOST_MAPPING = "<lost mapping>"
"""The library of the bound modules whose mappings are too broken to say which package they are for."""

_UNREAD = empty_module()


class Library(Struct, frozen=True):
    """A design system, mapped package or room package. Its source is never app source.

    `files` are the app's own files that stand for it, and `bound_module` is the module that wraps its controls.
    """

    name: str
    folder: str | None
    exports: frozenset[str]
    files: tuple[str, ...] = ()
    bound_module: str | None = None


class Program(Reporter):
    def __init__(
        self,
        disk: Disk,
        resolver: Resolver,
        load: Callable[[str], Module],
        libraries: Collection[Library] = (),
        sealed_exports: Callable[[str], Collection[str]] = lambda folder: (),
        text_tests: Sequence[TextTest] = (),
        skims: dict[str, Skim] | None = None,
    ) -> None:
        """`sealed_exports` names, for a package's folder, the exports whose source must not be read.

        `text_tests` and `skims` are for its `graph`.
        """
        super().__init__(disk)
        self.resolver = resolver
        self._read_module = load
        self._sealed_exports = sealed_exports
        self._libraries = {library.name: library for library in libraries}
        self._library_files = {path: each for each in libraries for path in (*each.files, each.bound_module) if path}
        self._library_folders = [
            (f"{each.folder}/", each)
            for each in libraries
            if each.folder and not f"{disk.root}/".startswith(f"{each.folder}/")
        ]
        self._sources: dict[tuple[str, bool], Source] = {}
        self._targets: dict[tuple[Source, str], Source | External | None] = {}
        self._barrels: dict[Source, Barrel] = {}
        self._imported: dict[Imported, Declaration | Source | Unknown] = {}
        tests = (*text_tests, may_change_an_import)
        self.graph = SkimmedGraph(disk, resolver, tests, {} if skims is None else skims, self._library_of)
        self.roots: set[str] = set()
        self.usage = Usage()
        self.carried_writes: set[Write] = set()

    def source(self, path: str) -> Source:
        """A file that no import led us to. Any file that it leads to may change a value, even one that is not read."""
        self.roots.add(path)
        for each in sorted(self.graph.explore(path)):
            if self.graph.passes(each, may_change_an_import):
                self._carry_writes(self.load(each))
        return self.load(path)

    def _carry_writes(self, changer: Source) -> None:
        for write, (home, variable), carried in foreign_writes(self, changer):
            self.carried_writes.add(write)
            home.changed_by.setdefault(variable, []).append((changer, carried))
            self.graph.distrust(home.path)
            self.usage.relies_on_whole(home.path, changer.path)

    def load(self, path: str, library: bool = False) -> Source:
        source = self._sources.get((path, library))
        if source is None:
            source = self._sources[path, library] = Source(path, self._read_module(path), library)
        elif source.module is _UNREAD:
            source.module = self._read_module(path)
        return source

    def source_named(self, path: str) -> Source:
        """A file for a site to point into, which is not read unless `source` is asked for it."""
        return self._sources.get((path, False)) or self._sources.setdefault((path, False), Source(path, _UNREAD, False))

    def sources(self) -> list[Source]:
        """The files that have been read."""
        return [each for each in self._sources.values() if each.module is not _UNREAD]

    def usage_so_far(self) -> Usage:
        for source in self.sources():
            self.usage.add_links(source)
        return self.usage

    def target(self, importer: Source, specifier: str, at: int) -> Source | Unknown:
        """The module that a specifier names: one of the app's, or a package."""
        key = (importer, specifier)
        if key not in self._targets:
            self._targets[key] = self._resolve(Site(importer, at), specifier)
        return self._targets[key] or self._unresolved(
            Site(importer, at),
            f"`{specifier}` does not resolve to a file or a package.",
            "Correct the path, add its alias to the tsconfig's `paths`, or list the package in package.json.",
        )

    def _resolve(self, site: Site, specifier: str) -> Source | External | None:
        importer = site.source
        if importer.library:
            path = self.resolver.declarations(specifier, importer.path)
            return self.load(path, library=True) if path else None
        if name := listed_name(specifier, self._libraries):
            return _package(site, specifier, name, self._libraries[name].folder)
        target = self.resolver.resolve(specifier, importer.path)
        if isinstance(target, SourceFile):
            path = target.path
            if (library := self._library_of(path)) is None:
                self.usage.add_import(importer.path, path)
                return self.load(path)
            return _package(site, specifier, library.name, library.folder, bound=path == library.bound_module)
        if isinstance(target, Package):
            return _package(site, specifier, target.name, target.folder)
        if target is None and LOST_MAPPING in self._libraries and specifier.split("/")[-2:-1] == ["bound"]:
            return _package(site, specifier, LOST_MAPPING, None)
        return _package(site, specifier, "", None) if target else None

    def _library_of(self, path: str) -> Library | None:
        library = self._library_files.get(path)
        for folder, each in self._library_folders:
            library = library or (each if path.startswith(folder) else None)
        return library

    def _unresolved(self, site: Site, message: str, fix: str) -> Unknown:
        return Unknown(
            "an import that does not resolve", site, None, self.fault("unresolved-import", site, message, fix)
        )

    def imported(self, importer: Source, node: Imported) -> Declaration | Source | Unknown:
        found = None if importer.library else self._imported.get(node)
        if found is None:
            found = self._link(importer, node)
            if not importer.library:
                self._imported[node] = found
        return found

    def _link(self, importer: Source, node: Imported) -> Declaration | Source | Unknown:
        target = self.target(importer, node.specifier, node.at)
        site = Site(importer, node.at)
        if type(target) is External:
            wrapped = self._libraries[target.package].exports if target.bound else None
            if wrapped and node.name != "*" and node.name not in wrapped:
                message = f"The bound module has no export `{node.name}`: it holds only the controls that are mapped."
                return self._unresolved(site, message, f"Import it from `{target.package}`, or add it to the mapping.")
            return export_of(target, node.name, site)
        if isinstance(target, Unknown) or node.name == "*":
            return target
        found = self.sealed(site, node.specifier, node.name) or self.export(target, node.name) or self.damage(target)
        if found is not None:
            return found
        close = did_you_mean(node.name, self.export_names(target))
        fix = f"Did you mean `{close}`?" if close else "Export it there, or correct the import."
        return self._unresolved(site, f"`{node.specifier}` has no export `{node.name}`.", fix)

    def sealed(self, site: Site, specifier: str, name: str) -> External | None:
        """The export as a package's, if the workspace package that it comes from seals it."""
        if specifier.startswith((".", "@/", "~/")) or site.source.library or not (package := package_name(specifier)):
            return None
        folder = self.resolver.find_package(package, self.disk.root)
        if folder is None or name not in self._sealed_exports(folder):
            return None
        return export_of(_package(site, specifier, package, folder), name, site)

    def export(self, source: Source, name: str) -> Declaration | Unknown | None:
        source.asked.add(name)
        variable = source.module.exports.get(name)
        if variable is not None:
            return Declaration(source, variable)
        return self._through_stars(source, name) if name != "default" and source.module.stars else None

    def _through_stars(self, source: Source, name: str) -> Declaration | Unknown | None:
        barrel = self._barrel(source)
        if (declaration := barrel.find(name)) is not None:
            return declaration
        others = barrel.others
        packages = [each for each in others if type(each) is External]
        sure = [each for each in packages if len(others) > 1 and self._package_exports(each, name)]
        doubtful = [each for each in others if type(each) is not External]
        unlisted = [each for each in packages if each.package not in self._libraries]
        broken = [
            fault for member in barrel.members if not sure and member is not source and (fault := self.damage(member))
        ]
        found = next(iter(sure or broken or doubtful or unlisted or packages), None)
        return export_of(found, name, found.site) if type(found) is External else found

    def _package_exports(self, package: External, name: str) -> bool:
        if package.package in self._libraries and name in self._libraries[package.package].exports:
            return True
        declarations = self.declarations(package)
        return declarations is not None and isinstance(self.export(declarations, name), Declaration)

    def _barrel(self, source: Source) -> Barrel:
        return self._barrels.get(source) or self._barrels.setdefault(source, Barrel(source, self._starred))

    def _starred(self, importer: Source, specifier: str, at: int) -> Source | Unknown:
        target = self.target(importer, specifier, at)
        if isinstance(target, Source):
            self.usage.opened.add(target.path)
        return target

    def export_names(self, source: Source) -> tuple[str, ...]:
        self.usage.opened.add(source.path)
        starred = self._barrel(source).names() if source.module.stars else ()
        return tuple(sorted({*source.module.exports, *starred}))

    def declarations(self, external: External) -> Source | None:
        """The file that declares a package's types."""
        path = self.resolver.declarations(external.specifier, external.site.source.path) if external.site else None
        return self.load(path, library=True) if path else None


def _package(site: Site, specifier: str, name: str, folder: str | None, bound: bool = False) -> External:
    reason = f"`{specifier}`, which is not the app's source"
    return External(reason, site, package=name, specifier=specifier, names=(), folder=folder, bound=bound)


def export_of(package: External, name: str, site: Site | None) -> External:
    if name == "default":
        # `import Button from "kit/Button"` is the kit's `Button`.
        last = package.specifier.rpartition("/")[2].partition(".")[0]
        name = last if last[:1].isupper() and package.specifier != package.package else name
    return External(
        package.reason if name in ("*", "default") else f"`{name}` from `{package.specifier}`",
        site,
        package=package.package,
        specifier=package.specifier,
        names=() if name == "*" else (name,),
        folder=package.folder,
        bound=package.bound,
    )

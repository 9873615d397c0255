"""Resolves an import as TypeScript does, and says whether it leads to the app's source or to someone else's."""

from oui.disk import Disk, join, parent
from oui.modules.declarations import Declarations
from oui.modules.files import DECLARATION_ENDINGS, SCRIPT_ENDINGS, Files, locate
from oui.modules.packages import PackageJson, Packages
from oui.modules.projects import Projects, aliased, in_other_roots
from oui.modules.sources import BUNDLER_CONDITIONS, Sources
from oui.modules.specifiers import has_no_file, is_relative, package_name, subpath_of
from oui.modules.subpaths import imported
from oui.modules.targets import Asset, Package, SourceFile, Target
from oui.modules.tsconfig import Project

_ASSET = Asset()
# Bundlers try these too when an import has no ending.
_BUNDLER_ENDINGS = ("", ".mjs", ".mts", ".json", "/index.mjs", "/index.mts", "/index.json")


class _Origin:
    """What the files that resolve every bare specifier alike have in common."""

    def __init__(self, folder: str, projects: tuple[Project, ...]) -> None:
        self.folder = folder
        self.projects = projects
        self.conditions = ("types", "import", *projects[0].conditions)
        self.targets: dict[str, Target | None] = {}


class Resolver:
    def __init__(self, disk: Disk, tsconfig: str) -> None:
        self._disk = disk
        self._packages = Packages(disk)
        self._projects = Projects(disk, self._packages, tsconfig)
        self._scripts = Files(disk, self._packages, types_only=False)
        self._types = Files(disk, self._packages, types_only=True)
        self._sources = Sources(disk, self._packages, self._projects, self._scripts)
        self._declarations = Declarations(self._packages, self._types)
        self._origins: dict[tuple[str, tuple[Project, ...]], _Origin] = {}
        self._origin_of: dict[str, _Origin] = {}
        self._targets: dict[str, Target] = {}
        self.diagnostics = self._projects.diagnostics

    def resolve(self, specifier: str, importer: str) -> Target | None:
        """What an import in the file `importer` stands for; None when it stands for nothing."""
        origin = self._origin_of.get(importer) or self._origin(importer)
        if specifier in origin.targets:
            return origin.targets[specifier]
        if "?" in specifier:
            # A query asks the bundler for something other than the module: its text, its URL, a worker.
            plain = self.resolve(specifier.partition("?")[0], importer)
            return _ASSET if isinstance(plain, SourceFile) else plain
        if is_relative(specifier):
            return self._at(_relative(specifier, importer, origin))
        target = origin.targets[specifier] = self._bare(specifier, origin)
        return target

    def expect_file(self, path: str) -> None:
        """Let imports find a `.ts` file that may not have been written yet."""
        self._scripts.expect(path)
        for origin in self._origins.values():
            origin.targets.clear()

    def find_package(self, name: str, folder: str) -> str | None:
        """A package's real folder, as Node finds it from `folder` or else as a member of the workspace."""
        return self._packages.find(name, self._disk.real(folder))

    def package_json(self, folder: str) -> PackageJson | None:
        return self._packages.json(folder)

    def declarations(self, specifier: str, importer: str) -> str | None:
        """The file that TypeScript reads for an import's types, which may be inside `node_modules`."""
        origin = self._origin_of.get(importer) or self._origin(importer)
        if is_relative(specifier):
            found = self._types.first(_relative(specifier, importer, origin))
        else:
            found = self._types.first(_aliased(specifier, origin))
            found = found or self._declarations.of_package(specifier, origin.folder, origin.conditions)
        if found:
            return self._disk.real(found)
        unbuilt = self.resolve(specifier, importer)
        return unbuilt.path if isinstance(unbuilt, SourceFile) else None

    def resolve_file(self, specifier: str, folder: str) -> str | None:
        """The file, of any kind, that a module path names."""
        if is_relative(specifier):
            paths = [join(folder, specifier)]
        else:
            paths = self._packages.offered(specifier, self._disk.real(folder), ("import", "require", "node"), "main")
        candidates = (path + ending for path in paths for ending in ("", ".json"))
        return next(map(self._disk.real, filter(self._disk.is_file, candidates)), None)

    def _origin(self, importer: str) -> _Origin:
        landmarks = self._packages.landmarks(parent(importer))
        key = (landmarks[0] if landmarks else parent(importer), self._projects.governing(importer))
        if key not in self._origins:
            self._origins[key] = _Origin(*key)
        origin = self._origin_of[importer] = self._origins[key]
        return origin

    def _bare(self, specifier: str, origin: _Origin) -> Target | None:
        alias = self._at(_aliased(specifier, origin))
        if alias and not _is_only_types(alias):
            return alias
        target = self._in_own_package(specifier, origin) or self._package(specifier, origin)
        return target or alias or (_ASSET if has_no_file(specifier) else None)

    def _in_own_package(self, specifier: str, origin: _Origin) -> Target | None:
        """By the `imports` of the importer's package, or by its own name."""
        scope = self._packages.scope(origin.folder)
        if scope is None or not (own := self._packages.json(scope)):
            return None
        if own.get("name") == package_name(specifier) and own.get("exports"):
            source = self._sources.of_subpath(scope, subpath_of(specifier), origin.conditions)
            return self._target(source) if source else None
        for conditions in (origin.conditions, BUNDLER_CONDITIONS):
            for path in imported(own.get("imports"), specifier, conditions):
                if not path.startswith("./"):
                    target = self._package(path, origin)
                else:
                    file = self._sources.of_targets(scope, [path]) or self._scripts.entry(join(scope, path))
                    target = self._target(file) if file else None
                if target:
                    return target
        return None

    def _package(self, specifier: str, origin: _Origin) -> Target | None:
        name = package_name(specifier)
        home = self._packages.find(name, origin.folder)
        if home is None:
            return Package(name, None) if self._packages.is_listed(name, origin.folder) else None
        if self._installed_at(home) is None:
            source = self._sources.of_subpath(home, subpath_of(specifier), origin.conditions)
            if source:
                return self._target(source)
        return Package(name, home)

    def _at(self, candidates: list[tuple[str, bool]]) -> Target | None:
        """What the first of some paths that leads to a file stands for."""
        found = self._scripts.first(candidates)
        if found is None or found.endswith(DECLARATION_ENDINGS):
            # `look.css.d.ts` only describes `look.css`.
            endings = ("",) if found else _BUNDLER_ENDINGS
            others = (path.rstrip("/") + ending for path, _ in candidates for ending in endings)
            found = next(filter(self._disk.is_file, others), found)
        return self._target(found) if found else None

    def _target(self, file: str) -> Target:
        target = self._targets.get(file)
        if target is None:
            real = self._scripts.real(file)
            own = SourceFile(real) if real.endswith(SCRIPT_ENDINGS) else _ASSET
            target = self._targets[file] = self._installed_at(real) or own
        return target

    def _installed_at(self, path: str) -> Package | None:
        """The package in `node_modules` that a real path is part of."""
        _, marker, inside = path.rpartition("/node_modules/")
        if not marker or "/node_modules/" not in f"/{self._disk.relative(path)}":
            return None
        name = package_name(inside)
        return Package(name, path[: len(path) - len(inside)] + name)


def _relative(specifier: str, importer: str, origin: _Origin) -> list[tuple[str, bool]]:
    path = locate(parent(importer), specifier)
    project = origin.projects[0]
    return [(each, False) for each in (path, *in_other_roots(project, path))] if project.root_dirs else [(path, False)]


def _aliased(specifier: str, origin: _Origin) -> list[tuple[str, bool]]:
    return [candidate for project in origin.projects for candidate in aliased(project, specifier)]


def _is_only_types(target: Target) -> bool:
    """An alias to declarations lends a package its types; what runs is still the package."""
    if isinstance(target, Package):
        return target.name.startswith("@types/")
    return isinstance(target, SourceFile) and target.path.endswith(DECLARATION_ENDINGS)

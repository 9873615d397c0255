"""The file that TypeScript takes a package's types from."""

from collections.abc import Iterator

from oui.disk import join
from oui.modules.files import Files, locate
from oui.modules.packages import Packages
from oui.modules.specifiers import package_name, subpath_of
from oui.modules.subpaths import exported, imported, substitutions, versioned_paths


class Declarations:
    def __init__(self, packages: Packages, files: Files) -> None:
        self._packages = packages
        self._files = files

    def of_package(self, specifier: str, folder: str, conditions: tuple[str, ...]) -> str | None:
        return next(filter(None, self._candidates(specifier, folder, conditions)), None)

    def _candidates(self, specifier: str, folder: str, conditions: tuple[str, ...]) -> Iterator[str | None]:
        name, subpath = package_name(specifier), subpath_of(specifier)
        scope = self._packages.scope(folder)
        if scope and (own := self._packages.json(scope)):
            for target in imported(own.get("imports"), specifier, conditions):
                if target.startswith("./"):
                    yield self._files.entry(join(scope, target))
                elif not target.startswith("#"):
                    yield self.of_package(target, scope, conditions)
            if own.get("name") == name and own.get("exports"):
                yield from self._inside(scope, subpath, conditions)
        for home in self._packages.installed((name, "@types/" + name.removeprefix("@").replace("/", "__")), folder):
            yield from self._inside(home, subpath, conditions)
        if member := self._packages.member(name, folder):
            yield from self._inside(member, subpath, conditions)

    def _inside(self, home: str, subpath: str, conditions: tuple[str, ...]) -> Iterator[str | None]:
        package = self._packages.json(home) or {}
        if package.get("exports"):
            for each in (conditions, ("types", "require", "node")):
                yield from (self._files.entry(join(home, path)) for path in exported(package["exports"], subpath, each))
            return
        if subpath != "." and (redirected := substitutions(versioned_paths(package), subpath[2:])):
            yield self._files.first((join(home, path), as_written) for path, as_written in redirected)
        else:
            yield self._files.module(locate(home, subpath))

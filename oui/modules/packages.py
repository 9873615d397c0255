"""Where packages are, and what their `package.json` says."""

import json
from collections.abc import Iterator
from typing import Any

from oui.diagnostics import Diagnostic
from oui.disk import Disk, join, parent
from oui.modules.faults import READ_ERRORS, unreadable_config
from oui.modules.specifiers import is_package_name, package_name, subpath_of
from oui.modules.subpaths import exported
from oui.modules.workspaces import member_folders

PackageJson = dict[str, Any]

_LANDMARKS = ("package.json", "node_modules", "pnpm-workspace.yaml")
_DEPENDENCY_KEYS = ("dependencies", "devDependencies", "peerDependencies", "optionalDependencies")


def ancestors(folder: str) -> Iterator[str]:
    """`folder`, then each folder above it."""
    yield folder
    while folder != (folder := parent(folder)):
        yield folder


class Packages:
    def __init__(self, disk: Disk) -> None:
        self.diagnostics: list[Diagnostic] = []
        self._disk = disk
        self._parsed: dict[str, PackageJson | None] = {}
        self._members: dict[str, dict[str, str]] = {}
        self._landmarks: dict[str, tuple[str, ...]] = {}

    def json(self, folder: str) -> PackageJson | None:
        """The folder's `package.json`, when it has one that holds an object."""
        if folder not in self._parsed:
            path = join(folder, "package.json")
            try:
                data = json.loads(self._disk.text(path)) if self._disk.is_file(path) else None
            except READ_ERRORS as error:
                self.diagnostics.append(unreadable_config(self._disk.relative(path), error))
                data = None
            self._parsed[folder] = data if isinstance(data, dict) else None
        return self._parsed[folder]

    def landmarks(self, folder: str) -> tuple[str, ...]:
        """The folders at or above `folder` that bear on finding a package, nearest first."""
        found = self._landmarks.get(folder)
        if found is None:
            above = parent(folder)
            found = () if above == folder else self.landmarks(above)
            if any(self._disk.kind(f"{folder.rstrip('/')}/{name}") for name in _LANDMARKS):
                found = (folder, *found)
            self._landmarks[folder] = found
        return found

    def scope(self, folder: str) -> str | None:
        """The folder of the package that `folder` is part of."""
        return next((each for each in self.landmarks(folder) if self.json(each) is not None), None)

    def find(self, name: str, folder: str) -> str | None:
        """A subpath names a package too when it has a `package.json` of its own."""
        outer = package_name(name)
        if outer and outer != name:
            home = self.find(outer, folder)
            nested = home and home + name.removeprefix(outer)
            return self._disk.real(nested) if nested and self._disk.is_file(f"{nested}/package.json") else None
        return next(self.installed((name,), folder), None) or self.member(name, folder)

    def installed(self, names: tuple[str, ...], folder: str) -> Iterator[str]:
        """The real folder of each copy of some packages that Node sees from `folder`, nearest first."""
        for each in self.landmarks(folder):
            paths = (join(each, f"node_modules/{name}") for name in names if is_package_name(name))
            yield from (self._disk.real(path) for path in paths if self._disk.is_folder(path))

    def member(self, name: str, folder: str) -> str | None:
        """The real folder of a package in a workspace around `folder`."""
        return next((found for root in self.landmarks(folder) if (found := self._members_of(root).get(name))), None)

    def is_listed(self, name: str, folder: str) -> bool:
        """Whether a `package.json` at or above `folder` depends on a package."""
        tables = ((self.json(each) or {}).get(key) for each in self.landmarks(folder) for key in _DEPENDENCY_KEYS)
        return any(isinstance(table, dict) and name in table for table in tables)

    def offered(self, specifier: str, folder: str, conditions: tuple[str, ...], main: str) -> list[str]:
        """The paths that a module path may stand for, whatever their kind. `main` is the key naming the entry."""
        home = self.find(package_name(specifier), folder)
        if home is None:
            return []
        package, subpath = self.json(home) or {}, subpath_of(specifier)
        if package.get("exports"):
            return [join(home, target) for target in exported(package["exports"], subpath, conditions)]
        entry = package.get(main)
        return [join(home, entry if subpath == "." and isinstance(entry, str) else subpath)]

    def _members_of(self, root: str) -> dict[str, str]:
        members = self._members.get(root)
        if members is None:
            members = self._members[root] = {}
            for folder in member_folders(self._disk, root, self.json(root) or {}):
                name = (self.json(folder) or {}).get("name")
                if isinstance(name, str):
                    members.setdefault(name, self._disk.real(folder))
        return members

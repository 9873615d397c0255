"""A quick look at the app's files, by their text alone. It only proposes: what it finds is then really read."""

import re
from collections.abc import Iterator

from oui.disk import LINK, Disk, Unreadable, join
from oui.modules.packages import Packages
from oui.modules.specifiers import is_relative, package_name
from oui.routes.files import script_stem

DOCUMENT_ENDINGS = (".json", ".yaml", ".yml")

_NEVER_SOURCE = frozenset({"node_modules", "__tests__", "__mocks__", "__fixtures__", "storybook-static"})
# Deeper down, these may well be the names of features.
_NOT_SOURCE_AT_TOP = frozenset({"build", "coverage", "cypress", "dist", "e2e", "out", "target", "test", "tests"})
_SPECIFIER = re.compile(r"""(?:from|import)\s*+\(?\s*+["']([^"'\s]++)["']""")


class Inventory:
    """`scripts` holds each source file's text, `documents` are the JSON and YAML files, and `inner_projects` the
    folders that have dependencies of their own and are not looked into. All paths are absolute.
    """

    def __init__(self, disk: Disk) -> None:
        self.disk = disk
        self.packages = Packages(disk)
        self.scripts: dict[str, str] = {}
        self.documents: list[str] = []
        self.inner_projects: list[str] = []
        for path in self._files(disk.root):
            if path.endswith(DOCUMENT_ENDINGS):
                self.documents.append(path)
            elif script_stem(path.rpartition("/")[2]) and not path.startswith(f"{disk.root}/public/"):
                self.scripts[path] = self.text(path)
        self.imports: dict[str, list[str]] = {path: _SPECIFIER.findall(text) for path, text in self.scripts.items()}
        imported = {each for specifiers in self.imports.values() for each in specifiers}
        own = self.listed_in(self.packages.scope(disk.root) or disk.root)
        self.used_packages = sorted({*own, *[package_name(each) for each in imported if not is_relative(each)]} - {""})

    def text(self, path: str) -> str:
        """A file that cannot be read proposes nothing. If a page needs it, the analysis reports it."""
        try:
            return self.disk.text(path)
        except Unreadable:
            return ""

    def version_of(self, package: str) -> str | None:
        """The installed version, or else the range that the nearest `package.json` asks for."""
        if folder := self.packages.find(package, self.disk.root):
            return str((self.packages.json(folder) or {}).get("version", ""))
        ranges = (self.listed_in(each).get(package) for each in self.packages.landmarks(self.disk.root))
        return next((str(each) for each in ranges if each is not None), None)

    def folders_in(self, folder: str) -> list[str]:
        """Those that may hold something written by hand. Links are not followed: they may lead in a circle."""
        is_top = folder == self.disk.root or self.disk.is_file(join(folder, "package.json"))
        skipped = _NEVER_SOURCE | _NOT_SOURCE_AT_TOP if is_top else _NEVER_SOURCE
        paths = [join(folder, name) for name in self.disk.names(folder) if name not in skipped and name[0] != "."]
        return [path for path in paths if self.disk.is_folder(path) and not self.disk.kind(path) & LINK]

    def files_in(self, folder: str) -> list[str]:
        return [path for name in self.disk.names(folder) if self.disk.is_file(path := f"{folder.rstrip('/')}/{name}")]

    def _files(self, root: str) -> Iterator[str]:
        folders = [root]
        for folder in folders:  # grows as it is walked, so that shallow files come first
            if folder != root and self.listed_in(folder):
                self.inner_projects.append(folder)
            else:
                yield from self.files_in(folder)
                folders += self.folders_in(folder)

    def listed_in(self, folder: str) -> dict[str, object]:
        package = self.packages.json(folder) or {}
        tables = [package.get(key) for key in ("peerDependencies", "devDependencies", "dependencies")]
        return {name: wanted for table in tables if isinstance(table, dict) for name, wanted in table.items()}

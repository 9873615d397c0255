"""The files that a module's types come from: what the compiler's answer depends on, and where it has blind spots.

Imports are found by a scan of the text. It may find too many, which only makes a remembered answer expire sooner.
"""

import re
from collections.abc import Iterator

from msgspec import Struct

from oui.disk import Disk, Unreadable, digest
from oui.modules.resolver import Resolver
from oui.modules.specifiers import is_relative, package_name

_SPECIFIER = re.compile(r"""\b(?:from|import)\s*+\(?\s*+["']([^"'*\n]++)["']""")
_STATEMENT = re.compile(r"""^[ \t]*+(import|export)\s([\w\s,*{}$]+?)\bfrom\s*+["']([^"'\n]++)["']""", re.MULTILINE)
_BASES = re.compile(r"\binterface\s++\w++[^{;]*?\bextends\b([^{;]*+)")
_NAME = re.compile(r"(?<![\w$.])[\w$]+")


class TypeSources(Struct, frozen=True):
    """`paths` gives the file of the module, and of each alias that its files import. `stamp` changes when they do."""

    entry: str
    paths: dict[str, str]
    stamp: tuple[str, ...]


class BlindSpots(Struct, frozen=True):
    """Whether an import that leads nowhere may hide exports, or props, that TypeScript then denies."""

    exports: bool
    props: bool


class _File(Struct, frozen=True):
    path: str
    text: str
    imports: dict[str, str | None]


class SourceReader:
    def __init__(self, disk: Disk, resolver: Resolver) -> None:
        self._disk, self._resolver = disk, resolver
        self._files: dict[str, _File] = {}

    def sources(self, module: str, importer: str) -> TypeSources | None:
        """None when the module has no types. An installed package is stamped by its version, other files by content."""
        entry = self._resolver.declarations(module, importer)
        if entry is None:
            return None
        paths, stamp = {module: entry}, [self.version_stamp(entry)]
        for file in self._reached(entry, into_packages=False):
            stamp.append(digest(file.text).hex())
            for specifier, target in file.imports.items():
                stamp += [specifier, self.version_stamp(target)]
                if target and not is_relative(specifier) and not self._package_folder(target):
                    paths.setdefault(specifier, target)
        return TypeSources(entry, paths, tuple(stamp))

    def version_stamp(self, file: str | None) -> str:
        if file is None:
            return ""
        folder = self._package_folder(file)
        declared = self._resolver.package_json(folder) if folder else None
        return f"{self._disk.relative(file)} {declared.get('version') if declared else ''}"

    def blind_spots(self, entry: str) -> BlindSpots:
        """TypeScript takes an unresolved type for `any`, but as an interface's base or in `export *` for nothing."""
        exports = props = False
        for file in self._reached(entry, into_packages=True):
            unknown = set()
            if "React." in file.text and self._resolver.declarations("react", file.path) is None:
                unknown.add("React")
            if None in file.imports.values():
                for keyword, names, specifier in _STATEMENT.findall(file.text):
                    if file.imports.get(specifier) is None:
                        exports |= keyword == "export" and names.strip() == "*"
                        unknown.update(_NAME.findall(names))
            if unknown:
                props |= any(unknown.intersection(_NAME.findall(bases)) for bases in _BASES.findall(file.text))
        return BlindSpots(exports, props)

    def _reached(self, entry: str, *, into_packages: bool) -> Iterator[_File]:
        waiting, seen = [entry], {entry}
        while waiting:
            path = waiting.pop()
            if not into_packages and self._package_folder(path):
                if path == entry:
                    yield _File(path, self._text(path), {})
                continue
            file = self._file(path)
            yield file
            for target in file.imports.values():
                if target and target not in seen:
                    seen.add(target)
                    waiting.append(target)

    def _file(self, path: str) -> _File:
        if path not in self._files:
            text = self._text(path)
            imports = {each: self._resolver.declarations(each, path) for each in _SPECIFIER.findall(text)}
            self._files[path] = _File(path, text, imports)
        return self._files[path]

    def _text(self, path: str) -> str:
        try:
            return self._disk.text(path)
        except Unreadable:  # TypeScript reports it, or reads it in its own way
            return ""

    def _package_folder(self, file: str) -> str | None:
        """The installed package that a file is part of."""
        if "/node_modules/" not in f"/{self._disk.relative(file)}":
            return None
        inside = file.rpartition("/node_modules/")[2]
        return file.removesuffix(inside) + package_name(inside)

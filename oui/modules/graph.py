"""Which files lead to which, and what their text hints at, found without parsing any of them."""

from collections.abc import Callable, Iterator, Sequence

from msgspec import Struct

from oui.disk import Disk, Unreadable, parent
from oui.modules.globs import matching_files
from oui.modules.resolver import Resolver
from oui.modules.targets import SourceFile
from oui.syntax.skim import skim_globs, skim_imports

TextTest = Callable[[str, bytes], bool]
"""Judges a file by its path and its content."""

_UNCLEAR, _EVERYTHING = 1, -1


class Skim(Struct, frozen=True, array_like=True, gc=False):
    """`marks` has a bit for each test that the file passes, above one that says that `targets` may lack some."""

    targets: list[str]
    marks: int


class SkimmedGraph:
    def __init__(
        self,
        disk: Disk,
        resolver: Resolver,
        tests: Sequence[TextTest],
        skims: dict[str, Skim],
        is_library: Callable[[str], object] = lambda path: False,
    ) -> None:
        """`skims` holds those that are known already, and is added to."""
        self.skims = skims
        self._disk = disk
        self._resolver = resolver
        self._bits = {test: _UNCLEAR << position for position, test in enumerate(tests, 1)}
        self._is_library = is_library
        self._importers: dict[str, list[str]] = {}
        self._reached: dict[str, int] = {}

    def explore(self, root: str) -> Iterator[str]:
        """The files that `root` leads to and no earlier root did, nearest first."""
        importers, skims, reached = self._importers, self.skims, self._reached
        if root in importers:
            return
        importers[root] = []
        found = [root]
        for path in found:
            skim = skims.get(path) or skims.setdefault(path, self._skim(path))
            reached[path] = skim.marks
            for target in skim.targets:
                if target in importers:
                    importers[target].append(path)
                    reached[path] |= reached.get(target, 0)
                else:
                    importers[target] = [path]
                    found.append(target)
            yield path
        self._spread([path for path in found if reached[path]])

    def passes(self, path: str, test: TextTest) -> bool:
        return bool(self.skims[path].marks & self._bits[test])

    def may_lead_to(self, path: str, test: TextTest) -> bool:
        """Whether the file, or one that it imports at any remove, may pass the test."""
        return bool(self._reached.get(path, _EVERYTHING) & (self._bits[test] | _UNCLEAR))

    def distrust(self, path: str) -> None:
        """The file may hold more than its text shows."""
        if path in self._reached:
            self._reached[path] = _EVERYTHING
            self._spread([path])

    def _spread(self, pending: list[str]) -> None:
        reached = self._reached
        while pending:
            path = pending.pop()
            marks = reached[path]
            for importer in self._importers[path]:
                if marks & ~reached[importer]:
                    reached[importer] |= marks
                    pending.append(importer)

    def _skim(self, path: str) -> Skim:
        try:
            content = self._disk.content(path)
        except Unreadable:
            return Skim([], _UNCLEAR)
        specifiers, is_unclear = skim_imports(content)
        for pattern in skim_globs(content) if is_unclear else ():
            specifiers += matching_files(self._disk, parent(path), pattern)
        resolve = self._resolver.resolve
        targets = [found.path for each in specifiers if type(found := resolve(each, path)) is SourceFile]
        marks = sum([bit for test, bit in self._bits.items() if test(path, content)], _UNCLEAR if is_unclear else 0)
        return Skim([each for each in targets if not self._is_library(each)], marks)

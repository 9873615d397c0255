"""Which of the app's files lead to which, by their imports."""

from collections.abc import Callable, Iterable
from functools import cached_property

from oui.adoption.inventory import Inventory
from oui.modules.resolver import Resolver
from oui.modules.targets import SourceFile


class ImportGraph:
    def __init__(self, inventory: Inventory, resolver: Resolver) -> None:
        self._specifiers, self._resolver = inventory.imports, resolver
        self._imported: dict[str, list[str]] = {}

    def outermost(self, paths: list[str]) -> list[str]:
        """Those that no other leads to, unless they lead back to it."""
        if len(paths) == 1:
            return paths
        reach = {path: _nearest_first(path, self._imports_of) for path in paths}
        return [path for path in paths if all(other in reach[path] for other in paths if path in reach[other])]

    def above(self, paths: list[str]) -> list[str]:
        """The other files that lead to the first of `paths` and to another of them: to the most, then the nearest."""
        first, *others = [_nearest_first(path, self.importers) for path in paths]
        joined = {path: sum(path in each for each in others) for path in first if path not in paths}
        return sorted([path for path in joined if joined[path]], key=lambda path: -joined[path])

    def importers(self, path: str) -> list[str]:
        return self._importers.get(path, [])

    @cached_property
    def _importers(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for path in self._specifiers:
            for target in self._imports_of(path):
                found.setdefault(target, []).append(path)
        return found

    def _imports_of(self, path: str) -> list[str]:
        if path not in self._imported:
            targets = [self._resolver.resolve(each, path) for each in self._specifiers.get(path, ())]
            self._imported[path] = [each.path for each in targets if isinstance(each, SourceFile)]
        return self._imported[path]


def _nearest_first(start: str, neighbours: Callable[[str], Iterable[str]]) -> dict[str, None]:
    seen, pending = {start: None}, [start]
    for path in pending:  # grows as it is walked
        for each in neighbours(path):
            if each not in seen:
                seen[each] = None
                pending.append(each)
    return seen

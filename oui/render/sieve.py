"""Tells, without parsing them, which files cannot lead to something that only a few files hold."""

from collections.abc import Callable

from oui.disk import Unreadable
from oui.modules.targets import SourceFile
from oui.syntax.skim import skim_imports
from oui.values.program import Program


class Sieve:
    def __init__(self, program: Program, may_hold: Callable[[bytes], bool]) -> None:
        """`may_hold` judges a file's own text."""
        self._program = program
        self._may_hold = may_hold
        self._importers: dict[str, list[str]] = {}
        self._leading: set[str] = set()

    def rules_out(self, specifier: str, importer: str) -> bool:
        target = self._program.resolver.resolve(specifier, importer)
        if not isinstance(target, SourceFile):
            return False
        if target.path not in self._importers:
            self._skim_from(target.path)
        return target.path not in self._leading

    def _skim_from(self, start: str) -> None:
        importers, resolve = self._importers, self._program.resolver.resolve
        importers[start] = []
        pending, leading = [start], []
        for path in pending:
            specifiers = self._imports_of(path)
            if specifiers is None:
                leading.append(path)
            for target in [resolve(each, path) for each in specifiers or ()]:
                if isinstance(target, SourceFile):
                    if target.path not in importers:
                        importers[target.path] = []
                        pending.append(target.path)
                    importers[target.path].append(path)
                    if target.path in self._leading:
                        leading.append(path)
        self._program.add_imports({path: [] for path in pending})
        for path in leading:
            if path not in self._leading:
                self._leading.add(path)
                leading += importers[path]

    def _imports_of(self, path: str) -> list[str] | None:
        """None if the file itself may hold what is wanted, or may import anything."""
        try:
            content = self._program.disk.content(path)
        except Unreadable:
            return None
        return None if self._may_hold(content) else skim_imports(content)

"""Tells, without parsing them, which imports cannot lead to something that only some files hold."""

from oui.modules.graph import TextTest
from oui.modules.targets import SourceFile
from oui.values.program import Program


class Sieve:
    def __init__(self, program: Program, may_hold: TextTest, *, is_relied_on: bool) -> None:
        """If a survey `is_relied_on` it, that survey depends on all the files that were ruled out."""
        self._program = program
        self._may_hold = may_hold
        self._is_relied_on = is_relied_on
        self._noted: set[str] = set()

    def rules_out(self, specifier: str, importer: str) -> bool:
        target = self._program.resolver.resolve(specifier, importer)
        if type(target) is not SourceFile or self._program.graph.may_lead_to(target.path, self._may_hold):
            return False
        pending = [(importer, target.path)] if self._is_relied_on else []
        for importer, path in pending:
            self._program.usage.relies_on_whole(importer, path)
            if path not in self._noted:
                self._noted.add(path)
                pending += [(path, each) for each in self._program.graph.skims[path].targets]
        return True

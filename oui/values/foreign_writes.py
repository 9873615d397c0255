"""Carries what a file does to a list or an object that it imports back to where that is declared."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from msgspec import structs

from oui.syntax.aliases import changes_contents
from oui.syntax.records import Function, Imported, Write
from oui.values.barrels import Declaration
from oui.values.model import Source, Unknown

if TYPE_CHECKING:
    from oui.values.program import Program

_MAX_LINKS = 64


def foreign_writes(program: "Program", changer: Source) -> Iterator[tuple[Write, Declaration, Write]]:
    """Each write, the variable that it changes in another file, and the write as it is seen from there."""
    for index, writes in changer.module.writes.items():
        if type(changer.module.variables[index].value) is Imported:
            for write in filter(_is_carried, writes):
                if found := _changed(program, Declaration(changer, index), write):
                    yield write, *found


def _is_carried(write: Write) -> bool:
    """Only the kinds that a skim finds, so that no other line of the file decides whether one counts."""
    return write.direct and write.how != "change" and changes_contents(write)


def _changed(program: "Program", start: Declaration, write: Write) -> tuple[Declaration, Write] | None:
    found: Declaration | Source | Unknown | None = start
    for _ in range(_MAX_LINKS):
        if isinstance(found, Source) and write.keys and (export := write.keys[0]) is not None:
            found, write = program.export(found, export), structs.replace(write, keys=write.keys[1:])
        elif not isinstance(found, Declaration):
            break
        elif isinstance(value := found.source.module.variables[found.variable].value, Imported):
            found = program.imported(found.source, value)
        else:
            # A component's static members are read where they are set.
            return None if type(value) is Function else (found, write)
    return None

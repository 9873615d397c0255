"""Which declarations can lead to something of interest, judged from the names they mention and nothing more.

It lets the walk pass over the greater part of an app, its data and its helpers, without evaluating any of it.
"""

from collections.abc import Callable, Iterator
from typing import Literal

from oui.syntax.records import LOADS_MODULE, MAKES_ELEMENT, MODULE_SCOPE, Argument, Function, Imported, Logical
from oui.values.model import External, Source
from oui.values.program import Declaration, Program


class Relevance:
    def __init__(self, program: Program, elements: bool, is_wanted: Callable[[External], bool]) -> None:
        """Of interest are the package exports that `is_wanted` names and, with `elements`, all JSX."""
        self._program = program
        self._marks = {LOADS_MODULE, MAKES_ELEMENT} if elements else {LOADS_MODULE}
        self._is_wanted = is_wanted
        self._leads: dict[tuple[Source, int], bool] = {}
        self._carries: dict[tuple[Source, int], bool] = {}
        self._functions: dict[Function, bool] = {}

    def of_function(self, source: Source, function: Function) -> bool:
        """Whether the function's own text leads anywhere, leaving aside the locals around it."""
        found = self._functions.get(function)
        if found is None:
            found = self._functions[function] = self.of_span(source, function.first, function.last)
        return found

    def of_span(self, source: Source, first: int, last: int) -> bool:
        mentioned = source.module.mentions[first:last]
        if not self._marks.isdisjoint(mentioned):
            return True
        variables = source.module.variables
        for index in mentioned:
            if index >= 0 and variables[index].owner == MODULE_SCOPE and self.of_global(source, index):
                return True
        return False

    def may_carry(self, source: Source, index: int) -> bool:
        """Whether a local leads anywhere, or may hold what a caller passed in."""
        found = self._carries.get((source, index))
        if found is None:
            self._carries[source, index] = True
            variables = source.module.variables
            value = variables[index].value
            found = isinstance(value.left if isinstance(value, Logical) else value, Argument)
            for each in () if found else _mentioned(source, index):
                if each < 0:
                    found = each in self._marks
                elif variables[each].owner == MODULE_SCOPE:
                    found = self.of_global(source, each)
                else:
                    found = each != index and self.may_carry(source, each)
                if found:
                    break
            self._carries[source, index] = found
        return found

    def of_global(self, source: Source, index: int) -> bool:
        known = self._leads.get((source, index))
        return self._search((source, index)) if known is None else known

    def _search(self, start: tuple[Source, int]) -> bool:
        """Depth first. When something is found, all on the path lead to it; when nothing is, none that were seen do."""
        leads, seen = self._leads, {start}
        path = [(start, self._references(*start))]
        while path:
            following = next(path[-1][1], None)
            if following is None:
                path.pop()
            elif following is True or leads.get(following):
                leads.update((each, True) for each, _ in path)
                return True
            elif following not in seen and following not in leads:
                seen.add(following)
                path.append((following, self._references(*following)))
        leads.update(dict.fromkeys(seen, False))
        return False

    def _references(self, source: Source, index: int) -> Iterator[tuple[Source, int] | Literal[True]]:
        module = source.module
        variable = module.variables[index]
        if isinstance(variable.value, Imported):
            found = self._program.imported(source, variable.value)
            if isinstance(found, Declaration):
                yield found
            elif isinstance(found, Source) or (isinstance(found, External) and self._is_wanted(found)):
                yield True
        mentioned = _mentioned(source, index)
        if not self._marks.isdisjoint(mentioned) or any(each.start <= variable.at < each.end for each in module.damage):
            yield True
        for each in mentioned:
            if each >= 0 and module.variables[each].owner == MODULE_SCOPE:
                yield source, each


def _mentioned(source: Source, index: int) -> list[int]:
    module = source.module
    variable = module.variables[index]
    mentioned = module.mentions[variable.first : variable.last]
    for write in module.writes.get(index, ()):
        mentioned += module.mentions[write.first : write.last]
    return mentioned

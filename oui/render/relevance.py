"""Which declarations can lead to something of interest, judged from the names they mention and nothing more.

It lets the walk pass over the greater part of an app, its data and its helpers, without evaluating any of it.
"""

from collections.abc import Callable, Iterator
from typing import Literal

from oui.render.sieve import Sieve
from oui.syntax.records import LOADS_MODULE, MAKES_ELEMENT, MODULE_SCOPE, Argument, Function, Imported, Logical
from oui.values.model import External, Source, Unknown
from oui.values.program import Declaration, Program

Vertex = tuple[Source, int]
"""A top-level variable; or, with `LOADS_MODULE`, all that a file's `import()`s load."""


class Relevance:
    def __init__(
        self, program: Program, elements: bool, is_wanted: Callable[[External], bool], sieve: Sieve | None = None
    ) -> None:
        """Of interest are the package exports that `is_wanted` names and, with `elements`, all JSX."""
        self._program = program
        self._elements = elements
        self._sieve = sieve
        self._is_wanted = is_wanted
        self._leads: dict[Vertex, bool] = {}
        self._carries: dict[Vertex, bool] = {}
        self._functions: dict[Function, bool] = {}

    def of_function(self, source: Source, function: Function) -> bool:
        """Whether the function's own text leads anywhere, leaving aside the locals around it."""
        found = self._functions.get(function)
        if found is None:
            found = self._functions[function] = self.of_span(source, function.first, function.last)
        return found

    def of_span(self, source: Source, first: int, last: int) -> bool:
        mentioned = source.module.mentions[first:last]
        if self._elements and MAKES_ELEMENT in mentioned:
            return True
        for index in _top_level(source, mentioned):  # noqa: SIM110 (a generator would cost more than the test)
            if self.of_global(source, index):
                return True
        return False

    def may_carry(self, source: Source, index: int) -> bool:
        """Whether a local leads anywhere, or may hold what a caller passed in."""
        found = self._carries.get((source, index))
        if found is None:
            self._carries[source, index] = True
            variables = source.module.variables
            value = variables[index].value
            found = isinstance(value.left if type(value) is Logical else value, Argument)
            for each in () if found else _mentioned(source, index):
                if each == MAKES_ELEMENT:
                    found = self._elements
                elif each == LOADS_MODULE or variables[each].owner == MODULE_SCOPE:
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

    def _search(self, start: Vertex) -> bool:
        """Depth first. A vertex is settled on leaving it, unless it leads back to one that is still being searched."""
        leads, unsettled = self._leads, {start}
        path = [(start, self._references(*start))]
        cycle_depth = 0
        while path:
            following = next(path[-1][1], None)
            if following is None:
                vertex = path.pop()[0]
                if len(path) >= cycle_depth:
                    leads[vertex] = False
                cycle_depth = min(cycle_depth, len(path))
            elif following is True or leads.get(following):
                leads.update([(each, True) for each, _ in path])
                return True
            elif following not in leads and following != path[-1][0]:
                if following in unsettled:
                    cycle_depth = len(path)
                else:
                    unsettled.add(following)
                    path.append((following, self._references(*following)))
        leads.update(dict.fromkeys(unsettled, False))
        return False

    def _references(self, source: Source, index: int) -> Iterator[Vertex | Literal[True]]:
        module, program = source.module, self._program
        if index == LOADS_MODULE:
            for specifier in module.loads:
                if not specifier:
                    yield True
                elif not self._is_ruled_out(specifier, source):
                    yield from self._whole(program.target(source, specifier, 0))
            return
        variable = module.variables[index]
        if type(variable.value) is Imported:
            is_ruled_out = self._is_ruled_out(variable.value.specifier, source)
            found = None if is_ruled_out else program.imported(source, variable.value)
            if isinstance(found, Declaration):
                yield found
            elif isinstance(found, Source):
                yield from self._whole(found)
            elif type(found) is External and self._is_wanted(found):
                yield True
            if index not in module.writes:
                return
        mentioned = _mentioned(source, index)
        for changer, write in source.changed_by.get(index, ()):
            added = changer.module.mentions[write.first : write.last]
            if self._elements and MAKES_ELEMENT in added:
                yield True
            yield from [(changer, each) for each in _top_level(changer, added)]
        if (self._elements and MAKES_ELEMENT in mentioned) or (
            module.damage and any(each.start <= variable.at < each.end for each in module.damage)
        ):
            yield True
        for each in _top_level(source, mentioned):
            yield source, each

    def _is_ruled_out(self, specifier: str, importer: Source) -> bool:
        return self._sieve is not None and self._sieve.rules_out(specifier, importer.path)

    def _whole(self, target: Source | Unknown) -> Iterator[Vertex | Literal[True]]:
        if isinstance(target, Source):
            if self._elements or target.module.damage or target.module.refusal:
                yield True
            exports = [self._program.export(target, name) for name in self._program.export_names(target)]
            yield from [each for each in exports if isinstance(each, Declaration)]


def _top_level(source: Source, mentioned: list[int]) -> list[int]:
    variables = source.module.variables
    return [
        each
        for each in dict.fromkeys(mentioned)
        if (variables[each].owner == MODULE_SCOPE and variables[each].at >= 0 if each >= 0 else each == LOADS_MODULE)
    ]


def _mentioned(source: Source, index: int) -> list[int]:
    module = source.module
    variable = module.variables[index]
    mentioned = module.mentions[variable.first : variable.last]
    for write in module.writes.get(index, ()):
        mentioned += module.mentions[write.first : write.last]
    return mentioned

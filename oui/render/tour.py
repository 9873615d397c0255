"""Visits all that a reading holds, through the readings that it shares with others."""

from collections.abc import Callable, Collection, Hashable, Iterator
from typing import Generic, NamedTuple, TypeVar

from oui.render.readings import Entry, Finding, Mentioned, Reading, Used, identity_of
from oui.render.renderer import Renderer
from oui.render.steps import Steps
from oui.values.model import Func

Context = TypeVar("Context", bound=Hashable)


class Way(NamedTuple):
    """How a reading is reached: by `steps`, from inside the component that `outer` leads to."""

    component: Func | None
    steps: Steps
    outer: "Way | None"

    def all_steps(self, last: Steps = ()) -> Steps:
        way: Way | None = self
        while way is not None:
            last, way = way.steps + last, way.outer
        return last

    def components(self) -> list[Func]:
        """Outermost first."""
        found: list[Func] = []
        way: Way | None = self
        while way is not None:
            found += [way.component] if way.component else []
            way = way.outer
        return found[::-1]


class Tour(Generic[Context]):
    """A reading is visited once for each distinct context, which `narrow` derives from the steps that lead to it."""

    def __init__(
        self, renderer: Renderer, narrow: Callable[[Context, Steps], Context], left_out: Collection[Hashable] = ()
    ) -> None:
        self._renderer = renderer
        self._narrow = narrow
        self._left_out = left_out
        self._visited: set[tuple[Reading, Context]] = set()
        self._mentioned: list[tuple[Func, Steps, Way, Context]] = []
        self._used: set[Hashable] = set()
        self.rendered: dict[Hashable, Func] = {}
        self.marks: set[str] = set()

    def of(self, reading: Reading, context: Context) -> Iterator[tuple[Finding, Way, Steps, Context]]:
        self.marks |= reading.marks
        return self.among(reading.entries, context)

    def among(self, entries: list[Entry], context: Context) -> Iterator[tuple[Finding, Way, Steps, Context]]:
        """What an earlier call of this tour visited is not visited again."""
        yield from self._within(entries, Way(None, (), None), context)
        for function, steps, way, inner in self._mentioned:
            if identity_of(function) not in self._used and identity_of(function) not in self._left_out:
                reading = self._renderer.read_mentioned(function)
                self.marks |= reading.marks
                yield from self._within([Entry(steps, reading, function)], way, inner)
        self._mentioned.clear()

    def _within(
        self, entries: list[Entry], way: Way, context: Context
    ) -> Iterator[tuple[Finding, Way, Steps, Context]]:
        narrow, visited = self._narrow, self._visited
        pending = [(iter(entries), way, context)]
        while pending:
            rest, way, context = pending[-1]
            for steps, found, component in rest:
                if type(found) is Used:
                    self._used.add(identity_of(found.function))
                elif type(found) is Mentioned:
                    self._mentioned.append((found.function, steps, way, context))
                elif isinstance(found, Finding):
                    yield found, way, steps, narrow(context, steps) if steps else context
                elif (visit := (found, narrow(context, steps) if steps else context)) not in visited:
                    visited.add(visit)
                    identity = component and identity_of(component)
                    if identity not in self._left_out:
                        if component is not None:
                            self.rendered[identity] = component
                        pending.append((iter(found.entries), Way(component, steps, way), visit[1]))
                        break
            else:
                pending.pop()

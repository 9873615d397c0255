"""Bounds the reading of code whose paths multiply, such as components that each render the next one twice."""

from oui.render.readings import Reading

MAX_REREADINGS = 400
"""Of one place, as a result of meeting another place for the first time."""

Counts = dict[object, int]


class Budget:
    """A place is a use of a component, a call of a helper, or a list's callback."""

    def __init__(self) -> None:
        self.met: set[object] = set()
        self._counts: Counts = {}
        self._multiplying: set[object] = set()

    @property
    def was_spent(self) -> bool:
        return bool(self._multiplying)

    def is_new(self, place: object) -> bool:
        new = place not in self.met
        self.met.add(place)
        return new

    def is_spent(self, place: object, under_way: list[Reading]) -> bool:
        """Count one more reading of a place. True if there have been too many."""
        if place not in self.met:
            return False
        count = self._counts[place] = self._counts.get(place, 0) + 1
        if count == MAX_REREADINGS + 1:
            # These would only multiply again the next time.
            self._multiplying.update([reading.use for reading in under_way], [place])
        return place in self._multiplying

    def open(self, afresh: bool) -> Counts:
        """Start counting apart, if `afresh`. Returns what `close` needs."""
        outer = self._counts
        self._counts = {} if afresh else outer
        return outer

    def close(self, outer: Counts) -> None:
        self._counts = outer

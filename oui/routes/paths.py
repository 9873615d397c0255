"""Route patterns: joining them, and matching an address against them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

MAX_OPTIONAL_SEGMENTS = 10


def segments(path: str) -> list[str]:
    return [segment for segment in path.split("/") if segment]


def joined(parent: str, path: str) -> str:
    base = [] if path.startswith("/") else segments(parent.removesuffix("*"))
    return "/" + "/".join([*base, *segments(path)])


def relative_to(parent: str, path: str) -> str:
    """What a whole path adds to its parent's, or the path itself if it lies elsewhere."""
    own, base = segments(path), segments(parent.removesuffix("*"))
    return "/".join(own[len(base) :]) if own[: len(base)] == base else path


def without_optionals(path: str) -> list[str]:
    """Each pattern that a path with optional segments stands for."""
    if "?" not in path:
        return [path]
    forms: list[list[str]] = [[]]
    for segment in segments(path):
        longer = [[*form, segment.removesuffix("?")] for form in forms]
        is_optional = segment.endswith("?") and len(forms) < 2**MAX_OPTIONAL_SEGMENTS
        forms = forms + longer if is_optional else longer
    return list(dict.fromkeys("/" + "/".join(form) for form in forms))


def matches(pattern: str, address: str) -> bool:
    wanted, given = segments(pattern), segments(address)
    if wanted[-1:] == ["*"]:
        wanted = wanted[:-1]
        given = given[: len(wanted)]
    return len(wanted) == len(given) and all(
        want.startswith(":") or want.lower() == got.lower() for want, got in zip(wanted, given, strict=True)
    )


class _Node:
    """The patterns that end after some segments, and what may follow those: a fixed segment, `:` or `*`."""

    def __init__(self) -> None:
        self.patterns: list[str] = []
        self.next: dict[str, _Node] = defaultdict(_Node)


def _ending_in_star(nodes: list[_Node]) -> list[str]:
    return [pattern for node in nodes if "*" in node.next for pattern in node.next["*"].patterns]


class Patterns:
    """A set of patterns, which finds the one that a router would choose for an address."""

    def __init__(self, patterns: Iterable[str]) -> None:
        self._all = set(patterns)
        self._root = _Node()
        for pattern in self._all:
            node = self._root
            for segment in segments(pattern):
                node = node.next[":" if segment.startswith(":") else segment.lower()]
            node.patterns.append(pattern)

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self._all))

    def find(self, address: str) -> str | None:
        """`address` may be a pattern itself, and may have a query or a hash."""
        path = re.split(r"[?#]", address, maxsplit=1)[0]
        if not path.startswith("/"):
            return None
        if path in self._all:
            return path
        nodes, found = [self._root], []
        for segment in segments(path.lower()):
            found += _ending_in_star(nodes)
            nodes = [node.next[key] for node in nodes for key in {segment, ":"} if key in node.next]
        found += [*_ending_in_star(nodes), *[pattern for node in nodes for pattern in node.patterns]]
        return min(found, key=_rank, default=None)


def _rank(pattern: str) -> tuple[int, str]:
    """Lowest for the most specific, by React Router's own scores."""
    scores = [-1 if part == "*" else 4 if part.startswith(":") else 11 for part in segments(pattern)]
    return -sum(scores), pattern

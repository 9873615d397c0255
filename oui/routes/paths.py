"""Route patterns: joining them, and matching an address against them."""

import re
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


class Patterns:
    """A set of patterns, which finds the one that a router would choose for an address."""

    def __init__(self, patterns: Iterable[str]) -> None:
        self._all = set(patterns)
        self._by_start: dict[str, list[str]] = {}
        for pattern in sorted(self._all, key=_rank):
            first = "".join(segments(pattern)[:1]).lower()
            self._by_start.setdefault("*" if first.startswith((":", "*")) else first, []).append(pattern)

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self._all))

    def find(self, address: str) -> str | None:
        """`address` may be a pattern itself, and may have a query or a hash."""
        path = re.split(r"[?#]", address, maxsplit=1)[0]
        if not path.startswith("/"):
            return None
        if path in self._all:
            return path
        starts = ("".join(segments(path)[:1]).lower(), "*")
        found = [pattern for start in starts for pattern in self._by_start.get(start, ()) if matches(pattern, path)]
        return min(found, key=_rank, default=None)


def _rank(pattern: str) -> tuple[int, str]:
    parts = segments(pattern)
    return -sum(-1 if part == "*" else 4 if part.startswith(":") else 11 for part in parts), pattern

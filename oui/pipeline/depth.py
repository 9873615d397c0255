"""Room for the deepest input that the stated limits allow, whatever the caller's own stack."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

_FRAMES = 1_000_000


@contextmanager
def deep_recursion() -> Iterator[None]:
    """From Python 3.11 a call between Python functions takes no C stack, so only the interpreter's count is raised."""
    before = sys.getrecursionlimit()
    sys.setrecursionlimit(max(before, _FRAMES))
    try:
        yield
    finally:
        sys.setrecursionlimit(before)

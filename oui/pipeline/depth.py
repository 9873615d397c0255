"""Sets the interpreter up for an analysis, and puts it back afterwards."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_FRAMES = 1_000_000


@contextmanager
def deep_recursion() -> Iterator[None]:
    """Make room for the deepest input that the limits allow. A call between Python functions takes no C stack.

    The collector is paused too: a run keeps nearly all that it makes, and searching that would double its time.
    """
    limit, was_collecting = sys.getrecursionlimit(), gc.isenabled()
    sys.setrecursionlimit(max(limit, _FRAMES))
    gc.disable()
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)
        if was_collecting:
            gc.enable()

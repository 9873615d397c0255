"""Sets the interpreter up for an analysis, and puts it back afterwards."""

import gc
import sys
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

Given = ParamSpec("Given")
Found = TypeVar("Found")

_FRAMES = 1_000_000
_STACK_SLOTS = 2**18


def recursing_deeply(work: Callable[Given, Found]) -> Callable[Given, Found]:
    """Make room for the deepest input that the limits allow. A call between Python functions takes no C stack.

    The collector is paused too: a run keeps nearly all that it makes, and searching that would double its time.
    """

    def with_room(*given: Given.args, **named: Given.kwargs) -> Found:
        limit, was_collecting = sys.getrecursionlimit(), gc.isenabled()
        sys.setrecursionlimit(max(limit, _FRAMES))
        gc.disable()
        try:
            return work(*given, **named)
        finally:
            sys.setrecursionlimit(limit)
            if was_collecting:
                _resume_collecting()

    # CPython keeps frames in 16 KiB blocks, and maps and unmaps one each time a recursion crosses a block's edge.
    # A frame this large is given a block of twice its size, in which those below it then fit.
    with_room.__code__ = with_room.__code__.replace(co_stacksize=_STACK_SLOTS)
    return wraps(work)(with_room)


def _resume_collecting() -> None:
    if not gc.get_freeze_count():
        # This files the run's objects as old, so that they are searched once and not in each generation.
        gc.freeze()
        gc.unfreeze()
    gc.enable()

"""A line on the terminal that says what a slow run is doing."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from oui.cli.console import is_terminal, plain, write

QUIET_SECONDS = 1.0
_FRAME_SECONDS = 0.1
_FRAMES = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏"
_CLEAR_LINE = "\r\x1b[K"


@contextmanager
def progress_line() -> Iterator[Callable[[str], None] | None]:
    """Give the function to tell each stage to, or None when stderr is no terminal. The line is erased afterwards."""
    if not is_terminal(sys.stderr):
        yield None
        return
    import threading
    from itertools import cycle
    from shutil import get_terminal_size

    stages = ["Reading the app"]
    done = threading.Event()

    def draw() -> None:
        if done.wait(QUIET_SECONDS):
            return
        for frame in cycle(_FRAMES):
            # A line that wrapped could not be erased.
            write(_CLEAR_LINE + f"{frame} {plain(stages[-1])}"[: get_terminal_size().columns - 1], err=True)
            if done.wait(_FRAME_SECONDS):
                break
        write(_CLEAR_LINE, err=True)

    drawer = threading.Thread(target=draw, daemon=True)
    drawer.start()
    try:
        yield stages.append
    finally:
        done.set()
        drawer.join()

"""The command line. Only this package prints."""

import atexit
import gc
import os
import sys

from oui.cli import exits


def main() -> None:
    """The process's entry point. `oui.cli.dispatch.run` does the same work without taking the process over."""
    # A run makes millions of objects and keeps nearly all, so looking for garbage only costs time.
    gc.disable()
    status = exits.CANNOT_RUN
    # Registered first, so it runs last: helper processes are still ended, but no time goes on freeing memory.
    atexit.register(lambda: os._exit(status))
    try:
        from oui.cli.console import use_utf8
        from oui.cli.dispatch import run

        use_utf8()
        status = run(sys.argv[1:])
    except KeyboardInterrupt:
        status = exits.INTERRUPTED
    sys.exit(status)

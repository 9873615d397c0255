"""Shares a list of jobs between this process and copies of it. Where there is no `fork`, this one does them all."""

import os
import signal
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress

MAX_PROCESSES = 8

_BATCHES_EACH = 16


def spare_cores() -> int:
    # macOS has `fork`, but its system libraries may not survive one.
    if not hasattr(os, "fork") or sys.platform == "darwin":
        return 0
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, MAX_PROCESSES) - 1


def share(jobs: range, copies: int, work: Callable[[int], None], report: Callable[[], bytes]) -> list[bytes]:
    """Do each job once, here or in a copy, and return the copies' reports. A copy that fails gives none.

    Neighbouring jobs go to one process, as they tend to need the same files.
    """
    size = -(-len(jobs) // (_BATCHES_EACH * (copies + 1)))
    with ExitStack() as cleanup:
        tickets, into = os.pipe()
        cleanup.callback(os.close, tickets)
        os.write(into, bytes(range(-(-len(jobs) // size))))
        os.close(into)

        def take_jobs() -> Iterator[int]:
            while ticket := os.read(tickets, 1):
                yield from jobs[ticket[0] * size :][:size]

        def in_copy() -> bytes:
            parent = os.getppid()
            for job in take_jobs():
                if os.getppid() != parent:
                    raise ProcessLookupError
                work(job)
            return report()

        waits: list[Callable[[], bytes | None]] = []
        with suppress(OSError):
            waits += (_start(in_copy, cleanup) for _ in range(copies))
        for job in take_jobs():
            work(job)
        return [found for wait in waits if (found := wait())]


def _start(task: Callable[[], bytes], cleanup: ExitStack) -> Callable[[], bytes | None]:
    answer, into = os.pipe()
    with open(into, "wb") as sink, warnings.catch_warnings():
        source = cleanup.enter_context(open(answer, "rb"))  # noqa: SIM115
        # The copy only computes, so a lock that another thread holds, such as the terminal's, cannot stop it.
        warnings.simplefilter("ignore", DeprecationWarning)
        if (process := os.fork()) == 0:
            try:
                source.close()
                data = task()
                sink.write(len(data).to_bytes(8) + data)
                sink.flush()
            finally:
                os._exit(0)
    cleanup.callback(_end, process)

    def wait() -> bytes | None:
        length, data = source.read(8), source.read()
        return data if len(data) == int.from_bytes(length) else None

    return wait


def _end(process: int) -> None:
    with suppress(OSError):
        os.kill(process, signal.SIGKILL)
        os.waitpid(process, 0)

"""Shares work between this process and copies of it. That needs Linux; elsewhere this one does it all."""

import os
import signal
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress

MAX_PROCESSES = 8

_BATCHES_EACH = 16
_LEAST_URGENT = 19


class DependsOnOrder(Exception):
    """A limit on work was reached, so what is found may depend on what was read before it."""


def spare_cores() -> int:
    if not hasattr(os, "memfd_create") or not hasattr(os, "sched_getaffinity"):
        return 0
    return min(len(os.sched_getaffinity(0)), MAX_PROCESSES) - 1


def in_background(jobs: Iterator[str], work: Callable[[str], None], cleanup: ExitStack) -> Callable[[], None]:
    """Have a copy do jobs that nobody waits for. Returns the function that makes it stop after its present one."""
    signals, into = os.pipe()
    os.set_blocking(signals, False)
    going_on = cleanup.enter_context(open(into, "wb"))  # noqa: SIM115

    def in_copy() -> bytes:
        going_on.close()
        os.nice(_LEAST_URGENT)
        for job in jobs:
            with suppress(BlockingIOError):
                return os.read(signals, 1)
            work(job)
        return b""

    with suppress(OSError):
        _start(in_copy, cleanup)
    os.close(signals)
    return going_on.close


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

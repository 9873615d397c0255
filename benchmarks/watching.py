"""Times `oui generate --watch` from a save to fresh output."""

import time
from collections.abc import Callable
from pathlib import Path

from benchmarks.processes import Failed, start
from benchmarks.subject import Subject

_PATIENCE_SECONDS = 120
_POLL_SECONDS = 0.001
_SETTLE_SECONDS = 1


def seconds_from_save(subject: Subject) -> float:
    """Times a session's second save, as one of the many in a working day."""
    log = subject.scratch / "watch.log"
    # A real app's output may not change with the edit, so there the watcher's report marks the end.
    signs = subject.documents if subject.recipe else [log]
    with log.open("wb") as file, start(subject.generate("--watch"), file.fileno()) as process:

        def wait_until(done: Callable[[], bool]) -> None:
            deadline = time.perf_counter() + _PATIENCE_SECONDS
            while not done():
                if process.poll() is not None or time.perf_counter() > deadline:
                    raise Failed(f"--watch gave no fresh output:\n{log.read_text(errors='replace')[-1500:]}")
                time.sleep(_POLL_SECONDS)

        def save() -> float:
            time.sleep(_SETTLE_SECONDS)
            before = {path: _version(path) for path in signs}
            subject.edit()
            saved = time.perf_counter()
            wait_until(lambda: all(_version(path) != version for path, version in before.items()))
            return time.perf_counter() - saved

        try:
            wait_until(lambda: log.stat().st_size > 0)
            save()
            return save()
        finally:
            process.terminate()


def _version(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_mtime_ns, status.st_size

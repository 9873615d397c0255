"""Runs a command and measures its wall time or its memory."""

import re
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct

_SAMPLE_SECONDS = 0.002
_MEMORY_FIELD = re.compile(r"^(Pss|VmHWM):\s+(\d+) kB", re.MULTILINE)


class Failed(Exception):
    """A run did not do its work, so its time would mean nothing."""


class Command(Struct, frozen=True):
    arguments: tuple[str, ...]
    folder: Path
    environment: dict[str, str]
    exit_codes: tuple[int, ...] = (0,)


def output(command: Command) -> str:
    run = subprocess.run(command.arguments, cwd=command.folder, env=command.environment, capture_output=True)
    _check(command, run.returncode, run.stdout + run.stderr)
    return run.stdout.decode()


def seconds(command: Command) -> float:
    with _running(command) as (process, started):
        process.wait()
        return time.perf_counter() - started


def peak_bytes(command: Command) -> float:
    """The most that the process and its descendants held at once. Sampling slows the run, so it is not timed."""
    if not Path("/proc/self/smaps_rollup").exists():
        raise Failed("memory is read from Linux's /proc")
    peak = 0
    with _running(command) as (process, _):
        while process.poll() is None:
            # Proportional sizes count a shared page once; a high-water mark catches a spike between two samples.
            readings = [_memory(pid) for pid in _family(process.pid)]
            peak = max(peak, sum(each.get("Pss", 0) for each in readings), *(each.get("VmHWM", 0) for each in readings))
            time.sleep(_SAMPLE_SECONDS)
    return peak


def start(command: Command, log: int) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        command.arguments, cwd=command.folder, env=command.environment, stdin=subprocess.DEVNULL, stdout=log, stderr=log
    )


@contextmanager
def _running(command: Command) -> Iterator[tuple[subprocess.Popen[bytes], float]]:
    with tempfile.TemporaryFile() as log:
        started = time.perf_counter()
        with start(command, log.fileno()) as process:
            yield process, started
        log.seek(0)
        _check(command, process.returncode, log.read())


def _check(command: Command, exit_code: int, printed: bytes) -> None:
    if exit_code not in command.exit_codes or b"Traceback (most recent call last)" in printed:
        ending = printed[-1500:].decode(errors="replace")
        raise Failed(f"`{' '.join(command.arguments[:4])}` exited with {exit_code}:\n{ending}")


def _family(pid: int) -> Iterator[int]:
    yield pid
    try:
        children = " ".join(path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children"))
    except OSError:  # It has just ended.
        return
    for child in children.split():
        yield from _family(int(child))


def _memory(pid: int) -> dict[str, int]:
    try:
        text = Path(f"/proc/{pid}/smaps_rollup").read_text() + Path(f"/proc/{pid}/status").read_text()
    except OSError:  # It has just ended.
        return {}
    return {field: int(kibibytes) * 1024 for field, kibibytes in _MEMORY_FIELD.findall(text)}

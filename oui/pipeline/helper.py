"""A second process that parses the app's files ahead of the analysis.

It only ever saves time: the analysis never waits for it, and takes a file from it only if the content is the same.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from typing import IO

import msgspec

from oui.disk import Disk, Unreadable, join
from oui.inputs.records import Config
from oui.modules.resolver import Resolver
from oui.modules.targets import SourceFile
from oui.pipeline.depth import deep_recursion
from oui.pipeline.packing import Packed, packed, parse_file
from oui.syntax.records import Imported, Module

_LENGTH_BYTES = 4
_PACKAGE_PARENT = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
# `-P` keeps the app's folder, which may hold Python files of any name, off the import path.
_START = "import sys; sys.path.append(sys.argv[1]); from oui.pipeline.helper import serve; serve(*sys.argv[2:])"


class Helper:
    """Its output goes through a temporary file, where a pipe would fill up and stall it."""

    def __init__(self, config: Config) -> None:
        import subprocess
        import tempfile

        self._running = ExitStack()
        self._output: IO[bytes] | None = None
        self._unread = b""
        self._decoder = msgspec.msgpack.Decoder(tuple[str, Packed])
        if _cores() < 2 or not sys.executable:
            return
        with suppress(OSError):
            path = os.path.join(self._running.enter_context(tempfile.TemporaryDirectory(prefix="oui-")), "parsed")
            starts = [config.routes, *[entry.module for entry in config.shell]]
            command = [sys.executable, "-P", "-c", _START, _PACKAGE_PARENT, config.root, config.tsconfig, *starts]
            with open(path, "wb") as output:
                process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=output, stderr=subprocess.DEVNULL)
            self._running.callback(process.wait)
            self._running.callback(process.kill)
            self._output = self._running.enter_context(open(path, "rb", buffering=0))  # noqa: SIM115

    def take(self) -> Iterator[tuple[str, Packed]]:
        """The files that it has finished since the last time."""
        data = self._unread + (self._output.read() if self._output else b"")
        start = 0
        while (end := start + _LENGTH_BYTES + int.from_bytes(data[start : start + _LENGTH_BYTES])) <= len(data):
            yield self._decoder.decode(data[start + _LENGTH_BYTES : end])
            start = end
        self._unread = data[start:]

    def stop(self) -> None:
        self._running.close()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def serve(root: str, tsconfig: str, *starts: str) -> None:
    """Parse all that the starting files import, last import first, since the analysis takes them first to last."""
    import gc

    gc.disable()
    disk, parent = Disk(root), os.getppid()
    resolver = Resolver(disk, join(root, tsconfig))
    pending = [disk.real(join(root, start)) for start in starts]
    seen = set(pending)
    with deep_recursion():
        while pending and os.getppid() == parent:
            path = pending.pop()
            if disk.is_folder(path):
                found = [f"{path}/{name}" for name in disk.names(path) if not name.startswith((".", "node_modules"))]
            else:
                targets = [resolver.resolve(each, path) for each in _send(disk, path)]
                found = [target.path for target in targets if isinstance(target, SourceFile)]
            pending += [each for each in dict.fromkeys(found) if each not in seen]
            seen.update(found)


def _send(disk: Disk, path: str) -> list[str]:
    """Returns what the file imports."""
    try:
        module = parse_file(disk.content(path), path) if path.endswith(("ts", "tsx", "js", "jsx")) else None
    except Unreadable:
        return []
    if module is None or (found := packed(disk.read[path] or b"", module)) is None:
        return []
    data = msgspec.msgpack.encode((path, found))
    sys.stdout.buffer.write(len(data).to_bytes(_LENGTH_BYTES) + data)
    sys.stdout.buffer.flush()
    return _specifiers(module)


def _specifiers(module: Module) -> list[str]:
    """Of the imports that are used as values."""
    used = sorted({*module.mentions, *module.exports.values()})
    values = [module.variables[index].value for index in used if index >= 0]
    return [*[each.specifier for each in (*values, *module.stars) if isinstance(each, Imported)], *module.loads]

"""Asks a question of Node while the analysis goes on.

A script beside this file default-exports `async (request) => answer`, both of them JSON. `node-runner.mjs` calls it.
"""

import json
import os
import re
import sys
import time
from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING, Literal, Self

from msgspec import Struct

from oui.inputs.records import Json

if TYPE_CHECKING:
    from subprocess import Popen

_FOLDER = os.path.dirname(os.path.abspath(__file__))
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")


class NodeFailure(Struct, frozen=True):
    """`cause` is a clause without a full stop, such as "Node is not on the PATH"."""

    kind: Literal["no-node", "timeout", "failed"]
    cause: str


class NodeScript:
    """Entering starts the script; leaving ends it, along with every process that it started.

    `script` is a file name in this package, or an absolute path. It runs in `cwd` for at most `seconds`.
    `request["scratch"]` is added: a folder of its own, removed afterwards. Nothing it prints is shown.
    """

    def __init__(self, script: str, request: dict[str, Json], cwd: str, seconds: float) -> None:
        self._script = os.path.join(_FOLDER, script)
        self._request = request
        self._cwd = cwd
        self._seconds = seconds
        self._cleanup = ExitStack()
        self._process: Popen[bytes] | NodeFailure = NodeFailure("no-node", "Node is not on the PATH")

    def __enter__(self) -> Self:
        import shutil

        if node := shutil.which("node"):
            with ExitStack() as cleanup:
                try:
                    self._process = self._start(os.path.abspath(node), cleanup)
                except OSError as error:
                    self._process = NodeFailure("failed", f"Node could not be started ({error.strerror})")
                self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    def answer(self) -> Json | NodeFailure:
        """Waits for the script's answer."""
        from subprocess import TimeoutExpired

        if isinstance(self._process, NodeFailure):
            return self._process
        try:
            status = self._process.wait(max(0, self._deadline - time.monotonic()))
        except TimeoutExpired:
            status = None
        outcome = json.loads(self.scratch_text("outcome.json") or "{}")
        if "answer" in outcome:
            return outcome["answer"]
        if "error" in outcome:
            return NodeFailure("failed", one_line(outcome["error"]))
        if status is None:
            return NodeFailure("timeout", f"it did not finish within {self._seconds:g} seconds")
        said = one_line(self.scratch_text("stderr.txt")[-300:])
        return NodeFailure("failed", f"Node exited with status {status}" + (f" ({said})" if said else ""))

    def scratch_text(self, name: str) -> str:
        """A file that the script wrote in its scratch folder, or nothing. It holds what was done before a failure."""
        if isinstance(self._process, NodeFailure):
            return ""
        try:
            with open(os.path.join(self._scratch, name), encoding="utf-8", errors="replace") as file:
                return file.read()
        except FileNotFoundError:
            return ""

    def _start(self, node: str, cleanup: ExitStack) -> "Popen[bytes]":
        import subprocess
        import tempfile

        self._scratch = cleanup.enter_context(tempfile.TemporaryDirectory(prefix="oui-", ignore_cleanup_errors=True))
        with open(os.path.join(self._scratch, "request.json"), "w", encoding="utf-8") as file:
            json.dump({**self._request, "scratch": self._scratch}, file)
        self._deadline = time.monotonic() + self._seconds
        with open(os.path.join(self._scratch, "stderr.txt"), "wb") as stderr:
            process = subprocess.Popen(
                [node, os.path.join(_FOLDER, "node-runner.mjs"), self._script, self._scratch, str(os.getpid())],
                cwd=self._cwd,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=stderr,
                start_new_session=True,
            )
        cleanup.callback(_end_with_children, process)
        return process


def one_line(text: str) -> str:
    """What Node said, fit to stand in a message."""
    words = " ".join(_COLOUR.sub("", text).encode(errors="replace").decode().split()).rstrip(".")
    return words if len(words) <= 400 else f"{words[:399]}…"


def _end_with_children(process: "Popen[bytes]") -> None:
    if sys.platform == "win32":
        import subprocess

        if process.poll() is None:
            subprocess.run(["taskkill", "/T", "/F", "/PID", str(process.pid)], capture_output=True, check=False)
    else:
        import signal

        with suppress(ProcessLookupError, PermissionError):  # the group has already ended
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()

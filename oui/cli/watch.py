"""Runs `generate` again whenever something that its last run read changes."""

import gc
import os
from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import closing, suppress

import watchfiles

from oui.cli import exits
from oui.cli.console import write
from oui.cli.failure import crash_diagnostic
from oui.cli.reporting import Report, rendered
from oui.cli.usage import BadUsage
from oui.diagnostics import CannotRun
from oui.disk import Disk, absolute, join, parent
from oui.inputs.config import read_config
from oui.inputs.location import config_location
from oui.pipeline import Run

# A save is over once nothing has changed for one step; a long burst, such as a checkout, is cut at the debounce.
_STEP_MS = 10
_DEBOUNCE_MS = 300
_IDLE_MS = 100
# The collector is off during runs. It runs in a pause, so that no save waits for it, unless the saves never pause.
_IDLE_STEPS_BEFORE_COLLECTING = 10
_MOST_RUNS_UNCOLLECTED = 8
_READ_ENDINGS = (".ts", ".tsx", ".js", ".jsx", ".mts", ".mjs", ".json", ".yaml", ".yml")

Changes = set[tuple[watchfiles.Change, str]]
Once = Callable[[], tuple[Report, Run | None]]


class _NobodyReading(Exception):
    pass


def keep_running(once: Once, config_path: str, format: str, blank: Mapping[str, object]) -> int:
    """Until Ctrl-C, or until stdout is closed."""
    session = _Session(once, config_path, format, blank)
    with suppress(KeyboardInterrupt, _NobodyReading):
        session.run(always_show=True)
        write("Watching for changes. Press Ctrl-C to stop.\n", err=True)
        while True:
            watched = session.inputs.folders()
            with suppress(FileNotFoundError), closing(_changes_in(watched)) as batches:
                _follow(session, watched, batches)
    return exits.OK


def _follow(session: "_Session", watched: frozenset[str], batches: Iterator[Changes]) -> None:
    """Return when other folders need watching."""
    next(batches)
    # The watch is only now in place, so look for an edit made since the last run.
    session.run(always_show=False)
    while session.inputs.folders() == watched:
        changes = {(kind, absolute(path)) for kind, path in _next_changes(session, batches)}
        if changed := {path for kind, path in changes if session.inputs.may_change(kind, path)}:
            was_read = changed & session.inputs.files
            only_edits = all(path in was_read and os.path.isfile(path) and not os.path.islink(path) for path in changed)
            session.run(always_show=bool(was_read), only_edits=only_edits)
        # A folder that was removed and made again has lost its watch.
        if any(kind != watchfiles.Change.modified and path in watched for kind, path in changes):
            return


def _next_changes(session: "_Session", batches: Iterator[Changes]) -> Changes:
    idle_steps = 0
    while not (changes := next(batches)):
        idle_steps += 1
        if idle_steps == _IDLE_STEPS_BEFORE_COLLECTING:
            session.collect_garbage()
    return changes


def _changes_in(folders: frozenset[str]) -> Generator[Changes, None, None]:
    """Folders are watched one by one, never with all below them: `node_modules` is too large for that."""
    try:
        yield from watchfiles.watch(
            *folders,
            watch_filter=None,
            step=_STEP_MS,
            debounce=_DEBOUNCE_MS,
            rust_timeout=_IDLE_MS,
            yield_on_timeout=True,
            recursive=False,
            ignore_permission_denied=True,
        )
    except FileNotFoundError:
        raise
    except OSError as error:
        raise BadUsage(f"The files cannot be watched ({error}).", "Set WATCHFILES_FORCE_POLLING=1.") from error


class _Inputs:
    """What a run depended on, by real paths, since those are what the system reports changes under."""

    def __init__(self, root: str, paths: frozenset[str], output: frozenset[str]) -> None:
        self.given, self.given_output = paths, output
        disk = Disk(root)
        self._output = {disk.real(path) for path in output}
        links = {join(disk.real(parent(path)), path.rpartition("/")[2]) for path in paths}
        self._paths = (links | {disk.real(path) for path in paths}) - self._output
        self.files = {path for path in self._paths if disk.is_file(path)}
        self._places = {parent(path) for path in self._paths} | {path for path in self._paths if disk.is_folder(path)}
        self._ancestors = {folder for place in self._places for folder in _up_from(place)}

    def folders(self) -> frozenset[str]:
        """A folder that does not exist is waited for in the nearest one that does."""
        return frozenset(next(filter(os.path.isdir, _up_from(place)), "/") for place in self._places)

    def may_change(self, kind: watchfiles.Change, path: str) -> bool:
        if kind == watchfiles.Change.modified:
            return path in self.files
        return path not in self._output and (
            path in self._paths or path in self._ancestors or parent(path) in self._paths
        )


def _up_from(folder: str) -> Iterator[str]:
    yield folder
    while parent(folder) != folder:
        folder = parent(folder)
        yield folder


class _Session:
    def __init__(self, once: Once, config_path: str, format: str, blank: Mapping[str, object]) -> None:
        self._once, self._format, self._blank = once, format, blank
        self._root, self._config_file = config_location(config_path)
        self._answer: object = None
        self._uncollected = 0
        self.inputs = _Inputs(self._root, frozenset(), frozenset())

    def run(self, *, always_show: bool, only_edits: bool = False) -> None:
        """A run that no edit is known to have caused is shown only when its answer is new.

        With `only_edits`, no file or link came or went, so each path still leads where it did.
        """
        crashed = False
        try:
            report, run = self._once()
        except Exception as error:  # the next edit may well get round the fault
            problems = (crash_diagnostic(error),)
            report, run = Report(root=self._root, diagnostics=problems, fields=self._blank, could_run=False), None
            crashed = True
        answer = report.diagnostics, run and run.result
        if (always_show or answer != self._answer) and not write(rendered(report, self._format)):
            raise _NobodyReading
        self._answer = answer
        if crashed:
            paths = self.inputs.given.union(_own_paths(self._root))
        else:
            paths = frozenset(run.answers.paths if run else ()) | self._config_paths()
        output = frozenset(join(run.config.root, path) for path in run.result.files) if run else frozenset()
        if not only_edits or (paths, output) != (self.inputs.given, self.inputs.given_output):
            self.inputs = _Inputs(self._root, paths, output)
        self._uncollected += 1
        if self._uncollected >= _MOST_RUNS_UNCOLLECTED:
            self.collect_garbage()

    def collect_garbage(self) -> None:
        if self._uncollected:
            gc.collect()
        self._uncollected = 0

    def _config_paths(self) -> set[str]:
        """The config, and the files whose absence would make it invalid."""
        disk = Disk(self._root)
        with suppress(CannotRun):
            read_config(disk, self._config_file)
        return set(disk.kinds)


def _own_paths(root: str) -> Iterator[str]:
    """All that is the app's own, for when a fault left no record of what was read."""
    for folder, folders, files in os.walk(root):
        folders[:] = [name for name in folders if name != "node_modules" and not name.startswith(".")]
        yield absolute(folder)
        yield from (join(absolute(folder), name) for name in files if name.endswith(_READ_ENDINGS))

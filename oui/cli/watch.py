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
        changes = {(kind, absolute(path)) for kind, path in next(filter(None, batches))}
        if any(session.inputs.may_change(kind, path) for kind, path in changes):
            session.run(always_show=any(path in session.inputs.files for _, path in changes))
        # A folder that was removed and made again has lost its watch.
        if any(kind != watchfiles.Change.modified and path in watched for kind, path in changes):
            return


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
        self.given = paths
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
        self.inputs = _Inputs(self._root, frozenset(), frozenset())

    def run(self, *, always_show: bool) -> None:
        """A run that no edit is known to have caused is shown only when its answer is new."""
        output: frozenset[str] = frozenset()
        try:
            report, run = self._once()
            paths = frozenset(run.disk_paths if run else ()) | self._config_paths()
        except Exception as error:  # the next edit may well get round the fault
            problems = (crash_diagnostic(error),)
            report, run = Report(root=self._root, diagnostics=problems, fields=self._blank, could_run=False), None
            paths = self.inputs.given | frozenset(_own_paths(self._root))
        if run:
            output = frozenset(join(run.config.root, path) for path in run.result.files)
        answer = report.diagnostics, run and run.result
        if (always_show or answer != self._answer) and not write(rendered(report, self._format)):
            raise _NobodyReading
        self._answer = answer
        self.inputs = _Inputs(self._root, paths, output)
        gc.collect()  # the collector is off during runs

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

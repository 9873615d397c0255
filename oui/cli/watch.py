"""Runs `generate` again whenever something that its last run read changes."""

import gc
from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import closing, suppress

import watchfiles

from oui.cli import exits
from oui.cli.console import write
from oui.cli.failure import crash_diagnostic
from oui.cli.reporting import Report, rendered
from oui.cli.usage import BadUsage
from oui.cli.watched import Inputs, own_paths
from oui.diagnostics import CannotRun
from oui.disk import Disk, absolute, join
from oui.inputs.config import read_config
from oui.inputs.location import config_location
from oui.pipeline import Run

# A save is over once nothing has changed for one step; a long burst, such as a checkout, is cut at the debounce.
_STEP_MS = 4
_DEBOUNCE_MS = 300
_IDLE_MS = 100
# Tidying waits for a pause, so that no save waits for it. Garbage is collected even if the saves never pause.
_IDLE_STEPS_BEFORE_TIDYING = 30
_MOST_RUNS_UNCOLLECTED = 8

Changes = set[tuple[watchfiles.Change, str]]
Once = Callable[[list[str] | None], tuple[Report, Run | None]]
"""Runs once. It may be told the only files that were edited since the last time."""


class _NobodyReading(Exception):
    pass


def keep_running(
    once: Once, save: Callable[[], None], config_path: str, format: str, blank: Mapping[str, object]
) -> int:
    """Until Ctrl-C, or until stdout is closed. `save` writes the cache."""
    runner = _Runner(once, save, config_path, format, blank)
    with suppress(KeyboardInterrupt, _NobodyReading):
        runner.run(always_show=True)
        write("Watching for changes. Press Ctrl-C to stop.\n", err=True)
        while True:
            watched = runner.inputs.folders()
            with suppress(FileNotFoundError), closing(_changes_in(watched)) as batches:
                _follow(runner, watched, batches)
    save()
    return exits.OK


def _follow(runner: "_Runner", watched: frozenset[str], batches: Iterator[Changes]) -> None:
    """Return when other folders need watching."""
    next(batches)
    # The watch is only now in place, so look for an edit made since the last run.
    runner.run(always_show=False)
    idle_steps = 0
    while runner.inputs.folders() == watched:
        while not (batch := next(batches)) and (idle_steps := idle_steps + 1) != _IDLE_STEPS_BEFORE_TIDYING:
            continue
        if not batch:
            runner.tidy()
        changes = {(kind, absolute(path)) for kind, path in batch}
        if changed := {path for kind, path in changes if runner.inputs.may_change(kind, path)}:
            runner.run(always_show=not changed.isdisjoint(runner.inputs.files), edited=runner.inputs.edited(changed))
            idle_steps = 0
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


class _Runner:
    def __init__(
        self, once: Once, save: Callable[[], None], config_path: str, format: str, blank: Mapping[str, object]
    ) -> None:
        self._once, self._save, self._format, self._blank = once, save, format, blank
        self._root, self._config_file = config_location(config_path)
        self._answer: object = None
        self._uncollected = 0
        self.inputs = Inputs(self._root, frozenset(), frozenset())

    def run(self, *, always_show: bool, edited: list[str] | None = None) -> None:
        """A run that no edit is known to have caused is shown only when its answer is new."""
        try:
            report, run = self._once(edited)
        except Exception as error:  # the next edit may well get round the fault
            problems = (crash_diagnostic(error),)
            report, run = Report(root=self._root, diagnostics=problems, fields=self._blank, could_run=False), None
        answer = report.diagnostics, run and run.result
        if (always_show or answer != self._answer) and not write(rendered(report, self._format)):
            raise _NobodyReading
        self._answer = answer
        # A run that was cut short leaves no record of what it read.
        paths = frozenset(run.answers.paths if run else (*self.inputs.given, *own_paths(self._root)))
        paths |= self._config_paths()
        output = frozenset(join(run.config.root, path) for path in run.result.contents) if run else frozenset()
        if edited is None or (paths, output) != (self.inputs.given, self.inputs.given_output):
            self.inputs = Inputs(self._root, paths, output)
        self._uncollected += 1
        if self._uncollected >= _MOST_RUNS_UNCOLLECTED:
            self._collect_garbage()

    def tidy(self) -> None:
        """A run after an edit takes the watcher's word for the other files, so this one checks them all."""
        self.run(always_show=False)
        self._save()
        self._collect_garbage()

    def _collect_garbage(self) -> None:
        gc.collect()
        self._uncollected = 0

    def _config_paths(self) -> set[str]:
        """The config, and the files whose absence would make it invalid."""
        disk = Disk(self._root)
        with suppress(CannotRun):
            read_config(disk, self._config_file)
        return set(disk.kinds)

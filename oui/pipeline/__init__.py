"""Answers from the cache, or runs the stages. The stages are imported only when they are needed."""

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING

from msgspec import Struct

from oui.disk import Disk
from oui.inputs.location import config_location
from oui.inputs.records import Config
from oui.pipeline.depth import recursing_deeply
from oui.pipeline.last_run import Answers, Changes, recall, remember
from oui.pipeline.store import HeldStore, Store
from oui.result import Result, RouteListing

if TYPE_CHECKING:
    from contextlib import AbstractContextManager

    from oui.pipeline.sources import Resident
    from oui.pipeline.stages import Analysis, MakeReader, Workbench

Progress = Callable[[str], None] | None


class Run(Struct, frozen=True):
    """`answers` are all that the result depends on. `spent` is only held, so that freeing it delays no output."""

    config: Config
    result: Result
    answers: Answers
    spent: object = None


def generate(config: Config, *, cache: bool = True, progress: Progress = None) -> Result:
    """Read the app. Nothing is written into it. Raises `CannotRun` if its tsconfig or a setting is unusable."""
    store = Store(config.root, config.file, cache)
    return _run(_Job(config.root, config.file, config, store, progress), Changes(Disk(config.root))).result


def generate_from(config_path: str, *, cache: bool = True, progress: Progress = None) -> Run:
    """As `generate`, but the config is not even checked again if nothing has changed."""
    root, file = config_location(config_path)
    return _run(_Job(root, file, None, Store(root, file, cache), progress), Changes(Disk(root)))


class Session:
    """Runs of one app in one process, which keep the cache in memory until `save`."""

    def __init__(self, config_path: str, *, cache: bool = True) -> None:
        self._root, self._file = config_location(config_path)
        self._store = HeldStore(self._root, self._file, cache)
        self._resident: Resident = {}
        self._last: Answers | None = None

    def generate(self, progress: Progress = None, edited: Collection[str] | None = None) -> Run:
        """With `edited`, the caller vouches that nothing else of the last run's `answers` has changed."""
        last, self._last = self._last, None
        disk = last.as_disk(self._root, edited) if last and edited is not None else Disk(self._root)
        resident = self._resident if self._store.enabled else None
        run = _run(_Job(self._root, self._file, None, self._store, progress, resident), Changes(disk))
        self._last = run.answers
        return run

    def save(self) -> None:
        self._store.flush()


class _Job(Struct, frozen=True):
    root: str
    file: str
    config: Config | None
    store: Store
    progress: Progress
    resident: "Resident | None" = None


def _run(job: _Job, changes: Changes) -> Run:
    if (recalled := recall(job.store, changes, job.config)) is not None:
        return Run(*recalled)
    from oui.pipeline.forking import DependsOnOrder

    try:
        return _run_stages(job, changes)
    except DependsOnOrder:
        return _run_stages(job, None)


@recursing_deeply
def _run_stages(job: _Job, changes: Changes | None) -> Run:
    """With no `changes`, one process surveys every screen, in order."""
    from oui.inputs.config import read_config
    from oui.pipeline.earlier import Earlier
    from oui.pipeline.workshop import workbench

    earlier = Earlier(job.store, changes, job.root, job.config)
    config = earlier.config or read_config(earlier.disk, job.file)
    with workbench(config, earlier, job.store, job.progress, job.resident, shares_surveys=bool(changes)) as bench:
        from oui.pipeline.stages import analyse, write_up

        analysis = analyse(bench)
        result = write_up(bench, analysis)
    if analysis.repeatable:
        remember(job.store, config, job.config is None, earlier.disk, result)
    return Run(config, result, Answers.given_by(earlier.disk), (analysis, bench))


@recursing_deeply
def list_routes(config: Config, *, cache: bool = True) -> RouteListing:
    """The routes that can be read, with the problems of those that cannot. No controls are read."""
    with _plain_workbench(config, cache) as bench:
        from oui.pipeline.stages import route_listing

        return route_listing(bench)


@recursing_deeply
def analyse_app(config: Config, *, cache: bool = True, make_reader: "MakeReader | None" = None) -> "Analysis":
    """All that the analysis finds, even in an app with errors. Mappings are not checked against types."""
    with _plain_workbench(config, cache) as bench:
        from oui.pipeline.stages import analyse

        return analyse(bench, check_types=False, make_reader=make_reader)


def _plain_workbench(config: Config, cache: bool) -> "AbstractContextManager[Workbench]":
    from oui.pipeline.earlier import Earlier
    from oui.pipeline.workshop import workbench

    store = Store(config.root, config.file, cache)
    return workbench(config, Earlier(store, None, config.root, config), store)

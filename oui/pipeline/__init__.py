"""Answers from the cache, or runs the stages. The stages are imported only when they are needed."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec import Struct

from oui.disk import Disk
from oui.inputs.location import config_location
from oui.inputs.records import Config
from oui.pipeline.depth import recursing_deeply
from oui.pipeline.last_run import Answers, Changes, recall, remember
from oui.pipeline.store import Store
from oui.result import Result, RouteListing

if TYPE_CHECKING:
    from oui.pipeline.stages import Analysis, MakeReader

Progress = Callable[[str], None] | None


class Run(Struct, frozen=True):
    """`disk_paths` are the files and folders that the result depends on, whether or not they exist."""

    config: Config
    result: Result
    disk_paths: tuple[str, ...]


def generate(config: Config, *, cache: bool = True, progress: Progress = None) -> Result:
    """Read the app. Nothing is written into it. Raises `CannotRun` if its tsconfig or a setting is unusable."""
    return _run(config.root, config.file, config, cache, progress).result


def generate_from(config_path: str, *, cache: bool = True, progress: Progress = None) -> Run:
    """As `generate`, but the config is not even checked again if nothing has changed."""
    return _run(*config_location(config_path), None, cache, progress)


def _run(root: str, file: str, given: Config | None, cache: bool, progress: Progress) -> Run:
    store, changes = Store(root, file, cache), Changes(root)
    if (recalled := recall(store, changes, given)) is not None:
        return Run(recalled[0], recalled[1], recalled[2].paths)
    from oui.pipeline.surveys import DependsOnOrder

    try:
        return _run_stages(root, file, given, store, progress, changes)
    except DependsOnOrder:
        return _run_stages(root, file, given, store, progress, None)


@recursing_deeply
def _run_stages(
    root: str, file: str, given: Config | None, store: Store, progress: Progress, changes: Changes | None
) -> Run:
    from oui.inputs.config import read_config
    from oui.pipeline.stages import analyse, write_up
    from oui.pipeline.workshop import workbench

    disk = Disk(root)
    config = given or read_config(disk, file)
    with workbench(config, disk, store, progress, changes) as bench:
        analysis = analyse(bench)
        result = write_up(bench, analysis)
    if analysis.repeatable:
        remember(store, config, given is None, disk, result)
    return Run(config, result, Answers.given_by(disk).paths)


@recursing_deeply
def list_routes(config: Config, *, cache: bool = True) -> RouteListing:
    """The routes that can be read, with the problems of those that cannot. No controls are read."""
    from oui.pipeline.stages import route_listing
    from oui.pipeline.workshop import workbench

    with workbench(config, Disk(config.root), Store(config.root, config.file, cache), None) as bench:
        return route_listing(bench)


@recursing_deeply
def analyse_app(config: Config, *, cache: bool = True, make_reader: "MakeReader | None" = None) -> "Analysis":
    """All that the analysis finds, even in an app with errors. Mappings are not checked against types."""
    from oui.pipeline.stages import analyse
    from oui.pipeline.workshop import workbench

    with workbench(config, Disk(config.root), Store(config.root, config.file, cache), None) as bench:
        return analyse(bench, check_types=False, make_reader=make_reader)

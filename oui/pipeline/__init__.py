"""Runs the stages, or answers from the cache."""

from collections.abc import Callable

from msgspec import Struct

from oui.disk import Disk, TooLarge, Unreadable, join
from oui.inputs.config import config_location, read_config
from oui.inputs.records import Config
from oui.pipeline.depth import deep_recursion
from oui.result import Result, RouteListing

Progress = Callable[[str], None] | None


class Run(Struct, frozen=True):
    """`disk_paths` are the files and folders that the result depends on."""

    config: Config
    result: Result
    disk_paths: tuple[str, ...]


def _bench(config, disk, progress):
    from oui.modules.resolver import Resolver
    from oui.pipeline.stages import Workbench
    from oui.syntax.reader import read_module
    from oui.syntax.records import empty_module

    def load(path):
        try:
            return read_module(disk.text(path), path)
        except Unreadable as error:
            return empty_module(("limit-exceeded" if isinstance(error, TooLarge) else "syntax-error", str(error)))

    return Workbench(
        config, disk, Resolver(disk, join(config.root, config.tsconfig)), load, {}, progress or (lambda s: None)
    )


def generate(config: Config, *, cache: bool = True, progress: Progress = None) -> Result:
    from oui.pipeline.stages import analyse, write_up

    with deep_recursion():
        bench = _bench(config, Disk(config.root), progress)
        return write_up(bench, analyse(bench))


def generate_from(config_path: str, *, cache: bool = True, progress: Progress = None) -> Run:
    root, file = config_location(config_path)
    config = read_config(Disk(root), file)
    return Run(config, generate(config), ())


def list_routes(config: Config) -> RouteListing:
    from oui.pipeline.stages import route_listing

    with deep_recursion():
        return route_listing(_bench(config, Disk(config.root), None))


def analyse_app(config: Config):
    from oui.pipeline.stages import analyse

    with deep_recursion():
        return analyse(_bench(config, Disk(config.root), None), check_types=False)

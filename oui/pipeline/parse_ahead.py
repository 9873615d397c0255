"""Has a spare core parse the files that a first run is likely to need, while this process reads the routes."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack

from oui.disk import Disk, join
from oui.inputs.records import Config
from oui.modules.files import SCRIPT_ENDINGS
from oui.modules.graph import SkimmedGraph
from oui.modules.resolver import Resolver
from oui.pipeline import forking
from oui.pipeline.sources import Sources


def parse_ahead(
    config: Config, disk: Disk, resolver: Resolver, sources: Sources, cleanup: ExitStack
) -> Callable[[], None]:
    """Returns the function that stops it. What it reads is no part of the run until the run asks for it."""
    if sources.are_cached or not forking.spare_cores():
        return lambda: None
    sources.share()
    return forking.in_background(_likely_needed(config, disk, resolver), sources.parse_for_others, cleanup)


def _likely_needed(config: Config, disk: Disk, resolver: Resolver) -> Iterator[str]:
    """Components come first, as most of an app's other files are never needed."""
    graph, others = SkimmedGraph(disk, resolver, (), {}), []
    for name in (config.routes, *[entry.module for entry in config.shell], *config.nav):
        for root in _scripts_at(disk.real(join(config.root, name))):
            for path in graph.explore(root):
                if path.endswith(".ts"):
                    others.append(path)
                else:
                    yield path
    yield from others


def _scripts_at(path: str) -> list[str]:
    under = [
        f"{folder}/{name}" for folder, _, names in os.walk(path) for name in names if name.endswith(SCRIPT_ENDINGS)
    ]
    return under or [path]

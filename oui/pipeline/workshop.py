"""Sets up what a run works with, and puts away what is worth keeping."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import msgspec

from oui.disk import Disk, join
from oui.inputs.records import Config
from oui.modules.resolver import Resolver
from oui.pipeline.depth import deep_recursion
from oui.pipeline.sources import Sources
from oui.pipeline.stages import Workbench
from oui.pipeline.store import Store

_TYPE_ANSWERS_KEPT = 256


@contextmanager
def workbench(config: Config, disk: Disk, store: Store, progress: Callable[[str], None] | None) -> Iterator[Workbench]:
    data = store.read("types")
    before = msgspec.msgpack.decode(data, type=dict[str, bytes]) if data else {}
    remembered = dict(before)
    with deep_recursion(), Sources(config, disk, store) as sources:
        resolver = Resolver(disk, join(config.root, config.tsconfig))
        yield Workbench(config, disk, resolver, sources.load, remembered, progress or (lambda stage: None))
    if remembered != before:
        store.write("types", msgspec.msgpack.encode(dict(list(remembered.items())[-_TYPE_ANSWERS_KEPT:])))

"""Sets up what a run works with, and puts away what is worth keeping."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import msgspec

from oui.disk import Disk, join
from oui.inputs.records import Config
from oui.modules.resolver import Resolver
from oui.pages.survey import Surveyor
from oui.pipeline.last_run import Changes
from oui.pipeline.sources import Sources
from oui.pipeline.stages import Workbench
from oui.pipeline.store import Store
from oui.pipeline.surveys import Surveying

_TYPE_ANSWERS_KEPT = 256


@contextmanager
def workbench(
    config: Config, disk: Disk, store: Store, progress: Callable[[str], None] | None, changes: Changes | None = None
) -> Iterator[Workbench]:
    """With `changes`, surveys may come from the cache or another process, and then hold no elements."""
    data = store.read("types")
    before = msgspec.msgpack.decode(data, type=dict[str, bytes]) if data else {}
    remembered = dict(before)
    with Sources(disk, store) as sources:
        resolver = Resolver(disk, join(config.root, config.tsconfig))
        survey_all = Surveying(config, store, changes, sources) if changes else Surveyor.survey_all
        yield Workbench(config, disk, resolver, sources.load, survey_all, remembered, progress or (lambda stage: None))
    if remembered != before:
        store.write("types", msgspec.msgpack.encode(dict(list(remembered.items())[-_TYPE_ANSWERS_KEPT:])))

"""Sets up what a run works with, and puts away what is worth keeping."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

from oui.disk import join
from oui.inputs.records import Config
from oui.modules.resolver import Resolver
from oui.pipeline.earlier import Earlier
from oui.pipeline.parse_ahead import parse_ahead
from oui.pipeline.sources import Resident, Sources
from oui.pipeline.store import Store

if TYPE_CHECKING:
    from oui.pipeline.stages import Workbench

_ANSWERS_KEPT = 256


@contextmanager
def workbench(
    config: Config,
    earlier: Earlier,
    store: Store,
    progress: Callable[[str], None] | None = None,
    resident: Resident | None = None,
    *,
    shares_surveys: bool = False,
) -> Iterator["Workbench"]:
    """If it `shares_surveys`, they may come from the cache or another process, and then hold no elements."""
    disk, before = earlier.disk, store.read("types", dict[str, bytes]) or {}
    remembered = dict(before)
    with Sources(disk, store, {} if resident is None else resident) as sources, ExitStack() as copies:
        resolver = Resolver(disk, join(config.root, config.tsconfig))
        stop_parsing_ahead = parse_ahead(config, disk, resolver, sources, copies)
        # Imported only now, as the other core is at work by then.
        from oui.pages.survey import Surveyor
        from oui.pipeline.stages import Workbench
        from oui.pipeline.surveys import Surveying

        surveying = Surveying(earlier, sources, stop_parsing_ahead, store.enabled)
        yield Workbench(
            config,
            disk,
            resolver,
            sources.load,
            surveying if shares_surveys else Surveyor.survey_all,
            earlier,
            remembered,
            progress or (lambda stage: None),
        )
    earlier.save(config)
    if remembered != before:
        store.write("types", dict(list(remembered.items())[-_ANSWERS_KEPT:]))

"""How much of an app the assistant can use. The analysis is imported only when the cache has no answer."""

import msgspec

from oui.coverage.model import Coverage
from oui.diagnostics import Diagnostic
from oui.disk import Disk
from oui.inputs.location import config_location
from oui.output.jsontext import compact
from oui.pages.model import Tier2
from oui.pipeline import analyse_app
from oui.pipeline.last_run import Changes, recall, remember
from oui.pipeline.store import Store
from oui.result import Result, Stats

_DOCUMENT = "coverage.json"


def measure_app(config_path: str, *, cache: bool = True) -> tuple[Coverage, tuple[Diagnostic, ...]]:
    """The app's coverage, even if it has errors, and its diagnostics. Raises `CannotRun` as `generate` does."""
    root, file = config_location(config_path)
    # A store of its own, so that `generate` and `report` do not replace each other's last run.
    store = Store(root, f"{file}/coverage", cache)
    recalled = recall(store, Changes(Disk(root)), None)
    result = recalled[1] if recalled else _run(root, file, store)
    return msgspec.json.decode(result.contents[_DOCUMENT], type=Coverage), result.diagnostics


def _run(root: str, file: str, store: Store) -> Result:
    from oui.coverage.measure import coverage_of, diagnostics_of
    from oui.inputs.config import read_config

    config = read_config(Disk(root), file)
    analysis = analyse_app(config, cache=store.enabled)
    disk = analysis.ev.program.disk
    diagnostics = diagnostics_of(analysis, config)
    document = compact(msgspec.to_builtins(coverage_of(analysis, config, diagnostics)))
    result = Result(None, diagnostics, {_DOCUMENT: document}, Stats(), Tier2())
    # Reading the config through this disk too makes it one of the answers that a later run checks.
    if analysis.repeatable and store.enabled and read_config(disk, file) == config:
        remember(store, config, True, disk, result)
    return result

"""What still holds of the last run, when nothing has changed since but the text of some source files."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

import msgspec
from msgspec import Raw, Struct

from oui.disk import Disk
from oui.inputs.records import Config
from oui.modules.graph import Skim
from oui.output.written import Written
from oui.pipeline.last_run import Answers, Changes
from oui.pipeline.store import Store
from oui.values.usage import Usage

Input = TypeVar("Input")


class KeptSurveys(Struct, frozen=True):
    """Only an edit to one of the `sources` leaves the rest standing.

    `pins` has what other files make of a file: its sites in the route table, and who changes its variables.
    """

    sources: set[str]
    usage: Usage
    pins: dict[str, list[int | str]]
    by_name: dict[str, Raw]


class _Kept(Struct, frozen=True):
    config: Config
    read_the_config: bool
    answers: Answers
    skims: dict[str, Skim]
    inputs: dict[str, Raw]
    surveys: KeptSurveys
    texts: Written


class Earlier:
    """`disk` is for this run. `config` is the one given, or else the last run's if its file is as it was."""

    def __init__(self, store: Store, changes: Changes | None, root: str, given: Config | None) -> None:
        self.config = given
        self.disk = Disk(root)
        self.edited: set[str] = set()
        self.skims: dict[str, Skim] = {}
        self.surveys: KeptSurveys | None = None
        self.surveys_to_keep: KeptSurveys | None = None
        self.texts: Written = {}
        self._store = store
        self._reads_the_config = given is None
        self._inputs: dict[str, Raw] = {}
        kept = store.read("screens", _Kept) if changes else None
        if changes and kept and (kept.read_the_config if given is None else kept.config == given):
            edited = changes.since(kept.answers)
            if edited is not None and edited <= kept.surveys.sources:
                self._take(kept, edited)

    def _take(self, kept: _Kept, edited: set[str]) -> None:
        self.config, self.edited, self.surveys = kept.config, edited, kept.surveys
        self.disk = kept.answers.as_disk(self.disk.root, edited)
        self.skims, self._inputs, self.texts = dict(kept.skims), dict(kept.inputs), dict(kept.texts)
        for path in edited:
            self.skims.pop(path, None)

    def save(self, config: Config) -> None:
        """Make this run the earlier one of the next."""
        if self.surveys_to_keep is not None and self.disk.is_steady:
            answers = Answers.given_by(self.disk)
            kept = _Kept(
                config, self._reads_the_config, answers, self.skims, self._inputs, self.surveys_to_keep, self.texts
            )
            self._store.write("screens", kept)

    def reuse(self, name: str, shape: Any, read: Callable[[], Input]) -> Input:
        """What `read` gives, which must rest on the disk alone, and on no source file."""
        if name in self._inputs:
            found: Input = msgspec.msgpack.decode(self._inputs[name], type=shape)
            return found
        found = read()
        with suppress(UnicodeEncodeError, OverflowError, RecursionError):
            if self._store.enabled:
                self._inputs[name] = Raw(msgspec.msgpack.encode(found))
        return found

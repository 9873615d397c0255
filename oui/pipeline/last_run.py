"""The whole result of the last run, which holds for as long as the disk gives the same answers."""

from collections.abc import Collection
from contextlib import suppress

import msgspec
from msgspec import Raw, Struct

from oui.disk import Disk, digest_of_file
from oui.inputs.records import Config
from oui.pipeline.store import Store
from oui.result import Result


class Answers(Struct, frozen=True):
    """Every question that a run asked of the disk, with its answer."""

    read: dict[str, bytes | None]
    kinds: dict[str, int]
    listed: dict[str, list[str]]
    real_paths: dict[str, str]

    @classmethod
    def given_by(cls, disk: Disk) -> "Answers":
        # A path that holds no link stays real for as long as its kinds stay the same.
        return cls(disk.read, disk.kinds, disk.listed, {path: to for path, to in disk.real_paths.items() if path != to})

    @property
    def paths(self) -> tuple[str, ...]:
        return (*self.read, *self.kinds, *self.listed)

    def add_to(self, disk: Disk, leaving: Collection[str] = ()) -> None:
        """Let a disk vouch for these answers as if it had given them."""
        for path, found in self.read.items():
            if path not in leaving:
                disk.is_steady &= disk.read.setdefault(path, found) == found
        for path, kind in self.kinds.items():
            disk.kinds[path] = disk.kinds.get(path, 0) | kind
        disk.listed = self.listed | disk.listed
        disk.real_paths = self.real_paths | disk.real_paths


class Changes:
    """Compares earlier runs' answers with the disk as it is, asking nothing twice."""

    def __init__(self, root: str) -> None:
        self._disk = Disk(root)
        self._digests: dict[str, bytes | None] = {}
        self._true_kinds: dict[str, int] = {}

    def since(self, answers: Answers) -> set[str] | None:
        """The files whose content is now different. None if any other answer is."""
        disk, digests, true_kinds = self._disk, self._digests, self._true_kinds
        if not (
            disk.has_kinds({path: kind for path, kind in answers.kinds.items() if true_kinds.get(path) != kind})
            and all(disk.names(folder) == names for folder, names in answers.listed.items())
            and all(disk.real(path) == real for path, real in answers.real_paths.items())
        ):
            return None
        self._true_kinds = answers.kinds
        digests.update({path: digest_of_file(path) for path in answers.read if path not in digests})
        return {path for path, found in answers.read.items() if digests[path] != found}


class _Kept(Struct, frozen=True):
    config: Config
    read_the_config: bool
    answers: Answers
    result: Raw


def recall(store: Store, changes: Changes, config: Config | None) -> tuple[Config, Result, Answers] | None:
    """With no `config`, only a run that read the config's file will do."""
    if (data := store.read("run")) is None:
        return None
    kept = msgspec.msgpack.decode(data, type=_Kept)
    if not (kept.read_the_config if config is None else kept.config == config):
        return None
    if changes.since(kept.answers) != set():
        return None
    return kept.config, msgspec.msgpack.decode(kept.result, type=Result), kept.answers


def remember(store: Store, config: Config, read_the_config: bool, disk: Disk, result: Result) -> None:
    # A path that is not valid Unicode cannot be encoded, so such an app is read afresh each time.
    with suppress(UnicodeEncodeError):
        if store.enabled and disk.is_steady:
            kept = _Kept(config, read_the_config, Answers.given_by(disk), Raw(msgspec.msgpack.encode(result)))
            store.write("run", msgspec.msgpack.encode(kept))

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

    def changed_files(self, root: str) -> set[str] | None:
        """The files whose content is now different. None if any other answer is."""
        disk = Disk(root)
        if not (
            disk.has_kinds(self.kinds)
            and all(disk.names(folder) == names for folder, names in self.listed.items())
            and all(disk.real(path) == real for path, real in self.real_paths.items())
        ):
            return None
        return {path for path, found in self.read.items() if digest_of_file(path) != found}

    def add_to(self, disk: Disk, leaving: Collection[str] = ()) -> None:
        """Let a disk vouch for these answers as if it had given them."""
        for path, found in self.read.items():
            if path not in leaving:
                disk.is_steady &= disk.read.setdefault(path, found) == found
        for path, kind in self.kinds.items():
            disk.kinds[path] = disk.kinds.get(path, 0) | kind
        disk.listed = self.listed | disk.listed
        disk.real_paths = self.real_paths | disk.real_paths


class _Kept(Struct, frozen=True):
    config: Config
    read_the_config: bool
    answers: Answers
    result: Raw


def recall(store: Store, root: str, config: Config | None) -> tuple[Config, Result, Answers] | None:
    """With no `config`, only a run that read the config's file will do."""
    if (data := store.read("run")) is None:
        return None
    kept = msgspec.msgpack.decode(data, type=_Kept)
    if not (kept.read_the_config if config is None else kept.config == config):
        return None
    if kept.answers.changed_files(root) != set():
        return None
    return kept.config, msgspec.msgpack.decode(kept.result, type=Result), kept.answers


def remember(store: Store, config: Config, read_the_config: bool, disk: Disk, result: Result) -> None:
    # A path that is not valid Unicode cannot be encoded, so such an app is read afresh each time.
    with suppress(UnicodeEncodeError):
        if store.enabled and disk.is_steady:
            kept = _Kept(config, read_the_config, Answers.given_by(disk), Raw(msgspec.msgpack.encode(result)))
            store.write("run", msgspec.msgpack.encode(kept))

"""The whole result of the last run, which holds for as long as the disk gives the same answers."""

import os
from collections.abc import Collection

from msgspec import Struct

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

    def as_disk(self, root: str, edited: Collection[str]) -> Disk:
        """A disk that takes these answers for granted, but for the content of the `edited` files."""
        disk = Disk(root)
        disk.read, disk.kinds = dict(self.read), dict(self.kinds)
        disk.listed, disk.real_paths = dict(self.listed), dict(self.real_paths)
        for path in edited:
            disk.read.pop(path, None)
        return disk

    def add_to(self, disk: Disk) -> None:
        """Let a disk vouch for these answers as if it had given them."""
        for path, found in self.read.items():
            disk.is_steady &= disk.read.setdefault(path, found) == found
        for path, kind in self.kinds.items():
            disk.kinds[path] = disk.kinds.get(path, 0) | kind
        disk.listed = self.listed | disk.listed
        disk.real_paths = self.real_paths | disk.real_paths


class Changes:
    """Compares earlier runs' answers with what `disk` says, asking nothing twice."""

    def __init__(self, disk: Disk) -> None:
        self._disk = disk

    def since(self, answers: Answers) -> set[str] | None:
        """The files whose content is now different. None if any other answer is."""
        disk, digests = self._disk, self._disk.read
        if not (
            disk.has_kinds(answers.kinds)
            and all(disk.names(folder) == names for folder, names in answers.listed.items())
            and all(disk.real(path) == real for path, real in answers.real_paths.items())
        ):
            return None
        digests.update({path: digest_of_file(path) for path in answers.read if path not in digests})
        return {path for path, found in answers.read.items() if digests[path] != found}


class _Kept(Struct, frozen=True):
    config: Config
    read_the_config: bool
    answers: Answers


def recall(store: Store, changes: Changes, config: Config | None) -> tuple[Config, Result, Answers] | None:
    """With no `config`, only a run that read the config's file will do."""
    kept = store.read("run", tuple[_Kept, bytes])
    if kept is None or not (kept[0].read_the_config if config is None else kept[0].config == config):
        return None
    # The result is large and is of use only now, so it has a file of its own, which another run may have replaced.
    result = store.read("result", tuple[Result, bytes]) if changes.since(kept[0].answers) == set() else None
    return (kept[0].config, result[0], kept[0].answers) if result and result[1] == kept[1] else None


def remember(store: Store, config: Config, read_the_config: bool, disk: Disk, result: Result) -> None:
    if disk.is_steady:
        pairing = os.urandom(16)
        store.write("result", (result, pairing))
        store.write("run", (_Kept(config, read_the_config, Answers.given_by(disk)), pairing))

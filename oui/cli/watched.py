"""Which changes on the disk can matter to a run, and which folders to watch for them."""

import os
from collections.abc import Iterator

import watchfiles

from oui.disk import Disk, absolute, join, parent

_READ_ENDINGS = (".ts", ".tsx", ".js", ".jsx", ".mts", ".mjs", ".json", ".yaml", ".yml")


class Inputs:
    """What a run depended on, by real paths, since those are what the system reports changes under."""

    def __init__(self, root: str, paths: frozenset[str], output: frozenset[str]) -> None:
        self.given, self.given_output = paths, output
        disk = Disk(root)
        self._output = {disk.real(path) for path in output}
        self._given_as: dict[str, list[str]] = {}
        for path in paths:
            for real in (disk.real(path), join(disk.real(parent(path)), path.rpartition("/")[2])):
                self._given_as.setdefault(real, []).append(path)
        self._paths = self._given_as.keys() - self._output
        self.files = {path for path in self._paths if disk.is_file(path)}
        self._places = {parent(path) for path in self._paths} | {path for path in self._paths if disk.is_folder(path)}
        self._ancestors = {folder for place in self._places for folder in _up_from(place)}

    def folders(self) -> frozenset[str]:
        """A folder that does not exist is waited for in the nearest one that does."""
        return frozenset(next(filter(os.path.isdir, _up_from(place)), "/") for place in self._places)

    def edited(self, changed: set[str]) -> list[str] | None:
        """The files as the run named them. None if a file or a link came or went, so that a path may lead elsewhere."""
        if all(path in self.files and os.path.isfile(path) and not os.path.islink(path) for path in changed):
            return [given for path in changed for given in self._given_as[path]]
        return None

    def may_change(self, kind: watchfiles.Change, path: str) -> bool:
        if kind == watchfiles.Change.modified:
            return path in self.files
        return path not in self._output and (
            path in self._paths or path in self._ancestors or parent(path) in self._paths
        )


def _up_from(folder: str) -> Iterator[str]:
    yield folder
    while parent(folder) != folder:
        folder = parent(folder)
        yield folder


def own_paths(root: str) -> Iterator[str]:
    """All that is the app's own, for when there is no record of what was read."""
    for folder, folders, files in os.walk(root):
        folders[:] = [name for name in folders if name != "node_modules" and not name.startswith(".")]
        yield absolute(folder)
        yield from (join(absolute(folder), name) for name in files if name.endswith(_READ_ENDINGS))

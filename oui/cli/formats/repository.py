"""Paths as a code host knows them: from the repository's root, which in a monorepo is not the app's."""

import os
import posixpath
from collections.abc import Callable
from functools import cache

from oui.disk import absolute, join, parent


def paths_in_repository(root: str) -> Callable[[str], str]:
    """A function from a path under `root` to the same file's path in the repository."""
    root = absolute(os.path.realpath(root))
    top = _top_of(root)

    @cache
    def from_top(file: str) -> str:
        return posixpath.relpath(join(root, file), top)

    return from_top


def _top_of(root: str) -> str:
    folder = root
    while not os.path.exists(join(folder, ".git")):
        if parent(folder) == folder:
            # A checkout from an archive has no `.git`; CI jobs start at its top.
            start = absolute(os.path.realpath(os.environ.get("GITHUB_WORKSPACE") or "."))
            return start if root.startswith(f"{start}/") else root
        folder = parent(folder)
    return folder

"""The members of an npm, yarn or pnpm workspace."""

from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from typing import Any

from oui.disk import LINK, Disk, Unreadable, join


def member_folders(disk: Disk, root: str, package: Mapping[str, Any]) -> list[str]:
    """The folders that the workspace globs of `root` match; none when it is no workspace."""
    wanted: set[str] = set()
    unwanted: set[str] = set()
    for glob in _globs(disk, root, package):
        for plain in _without_braces(glob.removeprefix("!")):
            (unwanted if glob.startswith("!") else wanted).update(_matching(disk, root, plain))
    return sorted(wanted - unwanted)


def _globs(disk: Disk, root: str, package: Mapping[str, Any]) -> list[str]:
    declared = _pnpm_workspace(disk, join(root, "pnpm-workspace.yaml")) or package.get("workspaces")
    if isinstance(declared, dict):
        declared = declared.get("packages")
    return [glob for glob in declared if isinstance(glob, str)] if isinstance(declared, list) else []


def _pnpm_workspace(disk: Disk, path: str) -> object:
    if not disk.is_file(path):
        return None
    import yaml

    try:
        return yaml.load(disk.text(path), yaml.BaseLoader)
    except (Unreadable, yaml.YAMLError, RecursionError):
        return None


def _without_braces(glob: str) -> Iterator[str]:
    inside, closed, after = glob.partition("}")
    before, opened, choices = inside.rpartition("{")
    if not (opened and closed):
        yield glob
        return
    for choice in choices.split(","):
        yield from _without_braces(before + choice + after)


def _matching(disk: Disk, root: str, glob: str) -> list[str]:
    folders = [root]
    for part in filter(None, glob.split("/")):
        if part == "**":
            for folder in folders:  # grows as it is walked; a link may lead in a circle
                if folder == root or not disk.kind(folder) & LINK:
                    folders += _subfolders(disk, folder, "*")
        elif any(wildcard in part for wildcard in "*?["):
            folders = [child for folder in folders for child in _subfolders(disk, folder, part)]
        else:
            folders = [join(folder, part) for folder in folders]
        folders = sorted(set(folders))
    return folders


def _subfolders(disk: Disk, folder: str, pattern: str) -> list[str]:
    names = (name for name in disk.names(folder) if name != "node_modules" and not name.startswith("."))
    return [path for name in names if fnmatchcase(name, pattern) and disk.is_folder(path := join(folder, name))]

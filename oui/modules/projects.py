"""Which tsconfigs govern a file, and where their aliases lead."""

import re
from collections.abc import Iterator
from functools import cache

from oui.disk import Disk, join, parent
from oui.modules.files import locate
from oui.modules.packages import Packages, ancestors
from oui.modules.subpaths import substitutions
from oui.modules.tsconfig import Project, TsconfigReader

_WILDCARDS = {"/**": "(?:/[^/]+)*", "*": "[^/]*", "?": "[^/]"}


class Projects:
    def __init__(self, disk: Disk, packages: Packages, tsconfig: str) -> None:
        self._disk = disk
        self._packages = packages
        self._reader = TsconfigReader(disk, packages)
        self._families: dict[str, tuple[Project, ...]] = {}
        self._nearest: dict[str, tuple[Project, ...]] = {}
        folder = disk.real(parent(tsconfig))
        self._scope = packages.scope(folder)
        # Only the app's own configs are reported: another package's matter only if an import then fails.
        self.diagnostics = list(packages.diagnostics)
        self._app = self._family(join(folder, tsconfig.rpartition("/")[2]))
        self.diagnostics += self._reader.diagnostics

    def governing(self, file: str) -> tuple[Project, ...]:
        """The projects whose settings apply to a file's imports, in the order to try them."""
        own = self.of_other_package(parent(file))
        return _choose(own, file) + _choose(self._app, file) if own else _choose(self._app, file)

    def of_other_package(self, folder: str) -> tuple[Project, ...]:
        """The tsconfig nearest to a folder outside the app's package, and those it references."""
        if folder not in self._nearest:
            foreign = self._packages.scope(folder) != self._scope and "/node_modules/" not in folder
            self._nearest[folder] = self.nearest(folder) if foreign else ()
        return self._nearest[folder]

    def nearest(self, folder: str) -> tuple[Project, ...]:
        paths = (join(each, name) for each in ancestors(folder) for name in ("tsconfig.json", "jsconfig.json"))
        path = next(filter(self._disk.is_file, paths), None)
        return self._family(path) if path else ()

    def _family(self, tsconfig: str) -> tuple[Project, ...]:
        """A project, then all that it references, directly or not."""
        if tsconfig not in self._families:
            paths, projects = [tsconfig], []
            for path in paths:  # grows as it is walked
                projects.append(self._reader.project(path))
                paths += (each for each in projects[-1].references if each not in paths and self._disk.is_file(each))
            self._families[tsconfig] = tuple(projects)
        return self._families[tsconfig]


def aliased(project: Project, specifier: str) -> list[tuple[str, bool]]:
    """Where `paths`, or else `baseUrl`, puts a specifier, and whether each path's ending is meant as written."""
    targets = substitutions(project.paths, specifier)
    if targets is not None:
        return [(locate("/", path), as_written) for path, as_written in targets]
    return [(locate(project.base_url, specifier), False)] if project.base_url else []


def in_other_roots(project: Project, path: str) -> Iterator[str]:
    """The same path under each of the other `rootDirs`."""
    home = max((root for root in project.root_dirs if path.startswith(f"{root}/")), key=len, default=None)
    if home is not None:
        yield from (root + path[len(home) :] for root in project.root_dirs if root != home)


def _choose(family: tuple[Project, ...], file: str) -> tuple[Project, ...]:
    if len(family) == 1:
        return family
    root = family[0]
    for referenced in family[1:]:
        if _includes(referenced, file):
            return referenced, root
    return (root,) if _includes(root, file) else family


def _includes(project: Project, file: str) -> bool:
    return file in project.files or bool(
        _globs(project.include).match(file) and not _globs(project.exclude).match(file)
    )


@cache
def _globs(globs: tuple[str, ...]) -> re.Pattern[str]:
    """Matches a file that one of the globs names, or that is in a folder it names."""
    parts = (re.split(r"(/\*\*|\*|\?)", glob) for glob in globs)
    choices = ("".join(_WILDCARDS.get(part) or re.escape(part) for part in each) + "(?:/|$)" for each in parts)
    return re.compile("|".join(choices) or "(?!)")

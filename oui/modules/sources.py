"""The source behind the entry points of a package that is developed beside the app, built or not."""

from collections.abc import Iterable, Iterator

from oui.disk import Disk, join
from oui.modules.files import DECLARATION_ENDINGS, Files, split_ending
from oui.modules.packages import Packages
from oui.modules.projects import Projects
from oui.modules.subpaths import exported

BUNDLER_CONDITIONS = ("source", "development", "browser", "module", "import", "require", "node")

_BUILD_FOLDERS = frozenset({"dist", "build", "out", "esm", "cjs", "es", "umd"})
# These hold a build in some packages and source in others.
_AMBIGUOUS_FOLDERS = frozenset({"lib", "types", "module", "commonjs"})
_FORMAT_MARKS = (".esm", ".es", ".cjs", ".umd", ".module", ".modern", ".min")


class Sources:
    def __init__(self, disk: Disk, packages: Packages, projects: Projects, files: Files) -> None:
        self._disk = disk
        self._packages = packages
        self._projects = projects
        self._files = files

    def of_subpath(self, home: str, subpath: str, conditions: tuple[str, ...]) -> str | None:
        """The file behind `.` or `./name` of the package in `home`; None when it has only a build."""
        package = self._packages.json(home) or {}
        targets = [
            target
            for each in (conditions, BUNDLER_CONDITIONS)
            for target in exported(package.get("exports"), subpath, each)
        ]
        if subpath == ".":
            fields = (package.get(key) for key in ("source", "typings", "types", "main", "module"))
            targets += [*(path for path in fields if isinstance(path, str) and path), "index", "src/index"]
        else:
            targets += [subpath, f"src/{subpath}"]
        return self.of_targets(home, targets)

    def of_targets(self, home: str, targets: Iterable[str]) -> str | None:
        """The file behind the first of some paths, written in the `package.json` of `home`, that has one."""
        return next(filter(None, (self._source(home, join(home, target)) for target in targets)), None)

    def _source(self, home: str, path: str) -> str | None:
        if split_ending(path)[1]:
            found = self._files.entry(path)
        elif (found := self._files.module(path)) is None and self._disk.is_file(path):
            return path  # a stylesheet or the like
        if found and found.endswith(DECLARATION_ENDINGS):
            found = None
        if found and found.endswith((".ts", ".tsx", ".mts")):
            return found
        top = (found or path)[len(home) + 1 :].partition("/")[0]
        if found and top not in _BUILD_FOLDERS | _AMBIGUOUS_FOLDERS and not self._is_output(home, found):
            return found
        for stem in self._inputs(home, path):
            source = self._files.module(stem)
            if source and source != found and not source.endswith(DECLARATION_ENDINGS):
                return source
        return found if top in _AMBIGUOUS_FOLDERS and found and not self._is_compiled(found) else None

    def _is_output(self, home: str, path: str) -> bool:
        folders = (project.out_dir for project in self._projects.nearest(home))
        return any(folder and folder != home and path.startswith(f"{folder}/") for folder in folders)

    def _is_compiled(self, script: str) -> bool:
        return any(self._disk.is_file(split_ending(script)[0] + ending) for ending in DECLARATION_ENDINGS)

    def _inputs(self, home: str, output: str) -> Iterator[str]:
        """The paths, less their endings, that a built file may have been made from."""
        stem = split_ending(output)[0]
        if stem.endswith(_FORMAT_MARKS):
            stem = stem.rpartition(".")[0]
        for project in self._projects.nearest(home):
            if project.out_dir and stem.startswith(f"{project.out_dir}/"):
                roots = [project.root_dir] if project.root_dir else [f"{home}/src", home]
                yield from (root + stem[len(project.out_dir) :] for root in roots)
        top, _, rest = stem[len(home) + 1 :].partition("/")
        while rest and top in _BUILD_FOLDERS | _AMBIGUOUS_FOLDERS:
            yield f"{home}/src/{rest}"
            top, _, below = rest.partition("/")
            if top not in _BUILD_FOLDERS:
                yield f"{home}/{rest}"
            rest = below

"""From a path as an import writes it to the file it means: endings, index files and a folder's `package.json`."""

from collections.abc import Iterable

from oui.disk import Disk, join
from oui.modules.packages import Packages
from oui.modules.subpaths import substitutions, versioned_paths

SCRIPT_ENDINGS = (".ts", ".tsx", ".js", ".jsx", ".mts", ".mjs")
DECLARATION_ENDINGS = (".d.ts", ".d.mts", ".d.cts")
_TYPED_ENDINGS = (".ts", ".tsx", ".mts", ".cts")

# TypeScript's order, except that a declaration file yields to the JavaScript it describes.
_TRIED_FOR = {
    written: tried
    for endings, tried in (
        ((".d.ts", ".ts", ".js"), (".ts", ".tsx", ".js", ".jsx", ".d.ts")),
        ((".tsx", ".jsx"), (".tsx", ".ts", ".jsx", ".js", ".d.ts")),
        ((".d.mts", ".mts", ".mjs"), (".mts", ".mjs", ".d.mts")),
        ((".d.cts", ".cts", ".cjs"), (".cts", ".cjs", ".d.cts")),
    )
    for written in endings
}
_ANY_ENDING = tuple(_TRIED_FOR)


def split_ending(path: str) -> tuple[str, str]:
    """A path without its script or declaration ending, and that ending."""
    ending = next(each for each in _TRIED_FOR if path.endswith(each)) if path.endswith(_ANY_ENDING) else ""
    return path[: len(path) - len(ending)], ending


def locate(folder: str, path: str) -> str:
    """`path` seen from `folder`, ending in `/` when it can only mean a folder."""
    found = join(folder, path)
    return f"{found.rstrip('/')}/" if path.rpartition("/")[2] in ("", ".", "..") else found


class Files:
    """Finds the scripts that run or, with `types_only`, the files that TypeScript takes types from."""

    def __init__(self, disk: Disk, packages: Packages, *, types_only: bool) -> None:
        self._disk = disk
        self._packages = packages
        self._types_only = types_only
        self._endings = _TYPED_ENDINGS if types_only else _ANY_ENDING
        self._tried = {
            written: [each for each in tried if each.endswith(self._endings)] for written, tried in _TRIED_FOR.items()
        }
        self._found: dict[str, str | None] = {}
        self._expected: dict[str, str] = {}
        self._expected_names: tuple[str, ...] = ()

    def expect(self, path: str) -> None:
        self._expected[self._disk.real(path)] = path
        self._expected_names += (path[path.rindex("/") :],)
        self._found.clear()

    def real(self, path: str) -> str:
        real = self._disk.real(path)
        return self._expected.get(real, real)

    def module(self, path: str) -> str | None:
        """The file for a path that may leave out its ending or name a folder."""
        if path not in self._found:
            as_file = None if path.endswith("/") else self._file(path)
            self._found[path] = as_file or self._folder(path.rstrip("/"))
        return self._found[path]

    def first(self, candidates: Iterable[tuple[str, bool]]) -> str | None:
        """The first module among paths, each with whether its ending is meant as written."""
        for path, as_written in candidates:
            if as_written and path.endswith(self._endings) and self._exists(path):
                return path
            if found := self.module(path):
                return found
        return None

    def entry(self, path: str) -> str | None:
        """The file for a path in a `package.json`, to which no ending is added."""
        stem, ending = split_ending(path)
        tried = self._tried.get(ending, [])
        if ending in DECLARATION_ENDINGS and not self._types_only:
            return self._with_ending(stem, tried)
        return self._with_ending(stem, [ending] if ending.endswith(_TYPED_ENDINGS) else tried)

    def _file(self, path: str) -> str | None:
        stem, ending = split_ending(path)
        replaced = self._with_ending(stem, self._tried[ending]) if ending else None
        return replaced or self._with_ending(path, self._tried[".js"])

    def _folder(self, folder: str) -> str | None:
        package = self._packages.json(folder) if self._disk.is_folder(folder) else None
        if package:
            fields = (package.get(key) for key in ("typings", "types", "main"))
            entry = next((path for path in fields if isinstance(path, str) and path), "index")
            if self._types_only and (moved := substitutions(versioned_paths(package), entry.removeprefix("./"))):
                return next(filter(None, (self._main(join(folder, path)) for path, _ in moved)), None)
            if found := self._main(join(folder, entry)):
                return found
        return self._file(f"{folder}/index")

    def _main(self, path: str) -> str | None:
        return self.entry(path) or self._file(path) or self._file(f"{path}/index")

    def _with_ending(self, stem: str, endings: Iterable[str]) -> str | None:
        for ending in endings:
            if self._exists(stem + ending):
                return stem + ending
        return None

    def _exists(self, path: str) -> bool:
        if path.endswith(self._expected_names) and self._disk.real(path) in self._expected:
            return True
        return self._disk.is_file(path)

"""How a file should spell the path of a bound module."""

import posixpath
from collections.abc import Iterable, Iterator

from oui.disk import parent
from oui.modules.resolver import Resolver
from oui.modules.specifiers import is_relative
from oui.modules.targets import SourceFile
from oui.syntax.records import Imported
from oui.values.model import Source

_ENDINGS = {".js": ".js", ".jsx": ".js", ".ts": ".ts", ".tsx": ".ts"}


class Specifiers:
    """Follows the file's imports of the app's own modules, or, if it has none, those of another of the `sources`."""

    def __init__(self, resolver: Resolver, sources: Iterable[Source]) -> None:
        self._resolver = resolver
        self._sources = sorted(sources, key=lambda source: source.path)

    def of(self, module: str, importer: Source) -> str:
        """By an alias that the app uses already, since its bundler may know no other; or else by a relative path."""
        habits = next(filter(None, map(self._own_imports, [importer, *self._sources])), [])
        ending = next(filter(None, [_ENDINGS.get(posixpath.splitext(each)[1]) for each in habits]), "")
        stem = module.removesuffix(".ts")
        for alias in _aliased(stem, [each for each in habits if not is_relative(each)]):
            if self._resolver.resolve(alias + ending, importer.path) == SourceFile(module):
                return alias + ending
        relative = posixpath.relpath(stem, parent(importer.path)) + ending
        return relative if relative.startswith("../") else f"./{relative}"

    def _own_imports(self, source: Source) -> list[str]:
        values = [each.value for each in source.module.variables]
        specifiers = dict.fromkeys([each.specifier for each in values if isinstance(each, Imported)])
        return [each for each in specifiers if isinstance(self._resolver.resolve(each, source.path), SourceFile)]


def _aliased(stem: str, aliases: list[str]) -> Iterator[str]:
    folders = stem.split("/")
    for prefix in dict.fromkeys([each.partition("/")[0] for each in aliases]):
        for start in range(len(folders) - 1, 0, -1):
            yield "/".join([prefix, *folders[start:]])

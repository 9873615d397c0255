"""Finds a name behind `export *`, reading no more of a barrel's members than it must."""

from collections.abc import Callable
from typing import NamedTuple

from oui.values.model import Source, Unknown


class Declaration(NamedTuple):
    source: Source
    variable: int


class Barrel:
    """`members` and `others` grow as the search goes on; `others` are packages, and imports that do not resolve."""

    def __init__(self, source: Source, target: Callable[[Source, str, int], Source | Unknown]) -> None:
        self._target = target
        self._source = source
        self._by_stem = {_stem(star.specifier): star for star in reversed(source.module.stars)}
        self._pending = [(source, star) for star in source.module.stars]
        self._searched = 0
        self._found: dict[str, Declaration] = {}
        self.members = {source: None}
        self.others: list[Unknown] = []

    def find(self, name: str) -> Declaration | None:
        # Most members are named for what they export, and a generated barrel may have thousands.
        if (star := self._by_stem.get(_stem(name))) is not None:
            member = self._target(self._source, star.specifier, star.at)
            if isinstance(member, Source) and name in member.module.exports:
                return Declaration(member, member.module.exports[name])
        while name not in self._found and self._searched < len(self._pending):
            self._read_next()
        return self._found.get(name)

    def names(self) -> list[str]:
        self.find("")
        return [name for name in self._found if name != "default"]

    def _read_next(self) -> None:
        importer, star = self._pending[self._searched]
        self._searched += 1
        member = self._target(importer, star.specifier, star.at)
        if isinstance(member, Unknown):
            self.others.append(member)
        elif member not in self.members:
            self.members[member] = None
            self._pending += [(member, each) for each in member.module.stars]
            for name, variable in member.module.exports.items():
                self._found.setdefault(name, Declaration(member, variable))


def _stem(name: str) -> str:
    return name.rpartition("/")[2].partition(".")[0].replace("-", "").replace("_", "").lower()

"""The app's message catalogs, and which of them answers for a key."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

_DEFAULT_NAMESPACES = ("translation", "common")


class Messages(Struct, frozen=True):
    """Each catalog's texts by dotted key, in the order that the config lists them.

    A namespace is a catalog of that name, or a key at the top of one.
    """

    catalogs: dict[str, dict[str, str]]

    def find(self, key: str, namespaces: Sequence[str], endings: Sequence[str]) -> str | None:
        """`endings` are the key's plural and context suffixes, the best first."""
        namespace, colon, rest = key.partition(":")
        places = self._places(rest, [namespace]) if colon and " " not in key else []
        places += self._places(key, namespaces)
        return next((texts[name + end] for texts, name in places for end in endings if name + end in texts), None)

    def _places(self, key: str, namespaces: Sequence[str]) -> list[tuple[dict[str, str], str]]:
        places = []
        for namespace in namespaces:
            places += [(self.catalogs[namespace], key)] if namespace in self.catalogs else []
            places += [(texts, f"{namespace}.{key}") for texts in self.catalogs.values()]
        return places + [(self.catalogs[name], key) for name in self._unnamed(namespaces)]

    def _unnamed(self, namespaces: Sequence[str]) -> Iterable[str]:
        """The catalogs to search from their top, though the code does not name them."""
        if any(name in self.catalogs for name in namespaces):
            return ()
        if not namespaces or "translation" in namespaces:
            return [*[name for name in _DEFAULT_NAMESPACES if name in self.catalogs], *self.catalogs]
        # A lone `en.json` may be loaded under any name.
        branches = tuple([f"{name}." for name in namespaces])
        is_lone = len(self.catalogs) == 1 and not any(
            key.startswith(branches) for texts in self.catalogs.values() for key in texts
        )
        return [name for name in self.catalogs if name not in _DEFAULT_NAMESPACES] if is_lone else ()

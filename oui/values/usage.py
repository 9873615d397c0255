"""What the reading of each file rested on, which says how far an edit can be felt."""

from collections.abc import Collection

from msgspec import Struct

from oui.syntax.records import MAKES_ELEMENT, Function
from oui.values.model import Source


class Usage(Struct):
    """`importers` has the files that were found to need each one, and `linked` the exports that were asked of it.

    A file is `opened` once another has learned more of it than that those exports are components, and their names.
    One that is not, as most pages are not, hides an edit from the route tables and menus that import it.
    `foreign` files were read as a package's.
    """

    importers: dict[str, set[str]] = {}
    linked: dict[str, dict[str, str]] = {}
    opened: set[str] = set()
    foreign: set[str] = set()

    def add_import(self, importer: str, path: str) -> None:
        self.importers.setdefault(path, set()).add(importer)

    def relies_on_whole(self, importer: str, path: str) -> None:
        self.add_import(importer, path)
        self.opened.add(path)

    def add_links(self, source: Source) -> None:
        """Take in what has been asked of a file so far."""
        if source.library:
            self.foreign.add(source.path)
        elif source.path not in self.opened:
            names = component_names(source, source.asked)
            if names is None:
                self.opened.add(source.path)
            else:
                self.linked[source.path] = self.linked.get(source.path, {}) | names

    def add(self, other: "Usage") -> None:
        """Take in what another process found, or an earlier run."""
        for path in self.importers.keys() & other.importers.keys():
            self.importers[path] = other.importers[path] | self.importers[path]
        for path in self.linked.keys() & other.linked.keys():
            self.linked[path] = other.linked[path] | self.linked[path]
        self.importers, self.linked = other.importers | self.importers, other.linked | self.linked
        self.opened |= other.opened
        self.foreign |= other.foreign


def component_names(source: Source, exports: Collection[str]) -> dict[str, str] | None:
    """What each export is declared as. None unless all are functions that make elements, and none has been run."""
    module, names = source.module, {}
    if module.damage or module.refusal:
        return None
    for export in exports:
        index = module.exports.get(export)
        if index is None or index in module.writes:
            return None
        function = module.variables[index].value
        if type(function) is not Function or function.statics is not None or function.at in source.entered:
            return None
        if MAKES_ELEMENT not in module.mentions[function.first : function.last]:
            return None
        names[export] = module.variables[index].name
    return names

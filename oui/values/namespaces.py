"""A module as an object: `import * as M`, or what `import()` resolves to."""

from typing import TYPE_CHECKING

from msgspec import structs

from oui.values.model import Compound, Func, Keys, Label, Made, Obj, Site, Source, Unknown, Value, labelled
from oui.values.objects import MISSING

if TYPE_CHECKING:
    from oui.values.evaluator import Evaluator

_UNTELLING_STEMS = frozenset({"index", "route", "page"})


class Namespace(Obj, frozen=True):
    source: Source
    specifier: str
    site: Site
    loaded_lazily: bool = False

    def get(self, ev: "Evaluator", key: str) -> Value:
        program = ev.program
        found = program.sealed(self.site, self.specifier, key) or program.export(self.source, key)
        if found is None:
            return program.damage(self.source) or MISSING
        if isinstance(found, Unknown):
            return found
        value = ev.variable(found.variable, found.source.env)
        if not isinstance(value, Func | Made | Compound):
            return value
        label = value.label or Label()
        name = name_for_module(self.source.path, label.declared) if self.loaded_lazily else key
        return labelled(value, structs.replace(label, name=label.name if name == "default" else name))

    def keys(self, ev: "Evaluator", for_handlers: bool = False) -> Keys:
        return Keys(ev.program.export_names(self.source))


def name_for_module(path: str, declared: str) -> str:
    """What to call a component that the code reaches by its file, not by a name."""
    *_, folder, file = path.split("/")
    stem = file.rpartition(".")[0]
    if stem not in _UNTELLING_STEMS:
        return stem
    return declared if declared not in ("", "Component") else folder

"""The app's navigation: the objects with a `label` and a `route` in the files that the config lists."""

from collections.abc import Iterator

from oui.disk import join
from oui.inputs.records import Config
from oui.pages.model import NavEntry
from oui.pages.texts import literal_text
from oui.routes.paths import joined
from oui.syntax.records import Call, Object
from oui.values.evaluator import Evaluator
from oui.values.model import Arr, Lit, Obj, Source, as_written, options_of
from oui.values.traversal import within_module


def read_nav(ev: Evaluator, config: Config) -> tuple[NavEntry, ...]:
    program = ev.program
    entries: dict[NavEntry, None] = {}
    for file in config.nav:
        source = program.source(program.disk.real(join(config.root, file)))
        program.damage(source)
        for found in _objects(ev, source):
            route = literal_text(ev, as_written(found.get(ev, "route")))
            label = route and literal_text(ev, as_written(found.get(ev, "label")))
            shown = as_written(found.get(ev, "showInNav")) if label else None
            if route and label and not (isinstance(shown, Lit) and shown.value is False):
                entries[
                    NavEntry(label, joined("/", route), literal_text(ev, as_written(found.get(ev, "group"))) or None)
                ] = None
    return tuple(entries)


def _objects(ev: Evaluator, source: Source) -> Iterator[Obj]:
    """Object literals, and the objects that the file's calls make of them."""
    for node, env in within_module(source):
        if isinstance(node, Object | Call):
            for value in options_of(ev.evaluate(node, env)):
                values = [item.value for item in value.items] if type(value) is Arr else [value]
                yield from [each for one in values for each in options_of(one) if isinstance(each, Obj)]

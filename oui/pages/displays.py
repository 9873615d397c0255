"""What a page tells the assistant that it shows."""

from oui.inputs.records import DisplayKeys
from oui.pages.bindings import read_bindings
from oui.pages.findings import Binding, Displayed
from oui.pages.texts import shown_text
from oui.render.walk import Walk
from oui.values.arrays import spread_items
from oui.values.invocation import Invocation
from oui.values.model import Obj, Site, as_written, possibilities
from oui.values.objects import keys_of


def note_display(walk: Walk, binding: Binding, keys: DisplayKeys, props: Obj, title: str, site: Site) -> None:
    ev, labels = walk.ev, list(keys.labels)
    if keys.items_prop and keys.label_key:
        lists = possibilities(as_written(props.get(ev, keys.items_prop)))
        rows = [row for each in lists for item in spread_items(ev, each, site) for row in possibilities(item.value)]
        labels += filter(None, [shown_text(ev, row.get(ev, keys.label_key)) for row in rows if isinstance(row, Obj)])
    walk.note(Displayed(binding, binding.title or title, tuple(dict.fromkeys(labels))), binding.where.anchor, True)


def note_facts(walk: Walk, call: Invocation) -> None:
    """`useAgentFacts(agent, title, facts)`."""
    for binding in read_bindings(walk, call.value(0), call.site) or ():
        title = binding.title or shown_text(walk.ev, call.value(1)) or binding.title_from_id
        walk.note(Displayed(binding, title, keys_of(walk.ev, call.value(2)).names), binding.where.anchor, True)

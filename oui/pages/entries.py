"""Controls that are described as data: the objects in a menu's or a toolbar's list."""

from collections import Counter
from collections.abc import Iterator

from oui.inputs.records import Entries
from oui.pages.bindings import note_offers, note_problem, read_bindings
from oui.pages.callbacks import only_destination, states_set_by
from oui.pages.findings import Bound, Fault, Menu
from oui.pages.gaps import is_excused, note_unbound
from oui.pages.props import is_given, where_of
from oui.pages.texts import shown_text
from oui.render.steps import ROWS
from oui.render.walk import Walk
from oui.values.arrays import spread_items
from oui.values.evaluator import Evaluator
from oui.values.model import (
    UNDEFINED,
    Arr,
    Changed,
    Element,
    Lit,
    Obj,
    Site,
    Unknown,
    Value,
    as_written,
    is_nothing,
    options_of,
)
from oui.values.objects import Passed, written_object
from oui.values.operators import truth_of

_MAX_SUBMENUS = 8


def note_entries(walk: Walk, keys: Entries, element: Element, props: Obj, menu: str | None) -> None:
    ev, outer = walk.ev, walk.steps
    given = props.get(ev, keys.prop)
    listed = as_written(given) if is_given(given) else given
    found = list(_entries(ev, listed, keys, element.site, False, 0))
    ids = Counter(_id_of(ev, entry) for entry, _ in found if isinstance(entry, Obj))
    inside = (*outer, Menu(menu)) if menu else outer
    for entry, many in found:
        if isinstance(entry, Obj):
            repeated = many or (ids[key := _id_of(ev, entry)] > 1 and key is not None)
            walk.steps = (*inside, ROWS) if repeated else inside
            note_entry(walk, entry, keys, element, props)
            walk.steps = outer
        elif isinstance(entry, Unknown):
            _note_unreadable(walk, entry, keys, element, props)


def _id_of(ev: Evaluator, entry: Obj) -> tuple[Site, object] | None:
    """One object literal that gives the same id twice is made in a list."""
    written, name = written_object(entry), ev.member(as_written(entry.get(ev, "agent")), "id")
    return (written.site, name.value) if written and isinstance(name, Lit) and isinstance(name.value, str) else None


def _entries(
    ev: Evaluator, listed: Value, keys: Entries, site: Site, many: bool, depth: int
) -> Iterator[tuple[Value, bool]]:
    """Each entry or unreadable part, and whether it may be there several times."""
    seen: set[object] = set()
    for item in spread_items(ev, listed, site):
        if type(item.value) is Changed and item.hint is not None:
            yield from _entries(ev, item.hint, keys, site, many, depth)
            continue
        repeats = many or item.count == "many"
        for entry in options_of(item.value):
            if truth_of(entry) is False or _was_seen(entry, seen):
                continue
            if not isinstance(entry, Obj):
                yield entry, repeats
                continue
            yield _hidden_by(ev, entry, keys) or entry, repeats
            for submenu in _submenus(ev, entry, keys) if depth < _MAX_SUBMENUS else ():
                yield from _entries(ev, submenu, keys, site, repeats, depth + 1)


def _was_seen(entry: Value, seen: set[object]) -> bool:
    """Both arms of a conditional may hold the same object."""
    if (written := written_object(entry)) is None:
        return False
    before = len(seen)
    seen.add((written.at, written.env))
    return len(seen) == before


def _hidden_by(ev: Evaluator, entry: Obj, keys: Entries) -> Unknown | None:
    """The unreadable spread that is all an entry has to say whether it is a control."""
    is_written_out = any(is_given(entry.get(ev, key)) for key in ("agent", keys.callback))
    return None if is_written_out else entry.keys(ev).unknown


def _submenus(ev: Evaluator, entry: Obj, keys: Entries) -> list[Value]:
    held = [as_written(entry.get(ev, key)) for key in dict.fromkeys((keys.prop, "children"))]
    return [each for each in held if isinstance(each, Arr | Changed)]


def _note_unreadable(walk: Walk, why: Unknown, keys: Entries, element: Element, props: Obj) -> None:
    where = where_of(element.site, why)
    if why.fault is not None:
        walk.note(Fault(why.fault))
    elif not is_excused(walk, props, where):
        message = f"The entries in `{keys.prop}` cannot be read: {walk.ev.program.explain(why)}."
        fix = "Write them as object literals, each with its `agent`. A `.map` over run-time data may make them."
        note_problem(walk, where, "entries-unreadable", message, fix, element)


def note_entry(
    walk: Walk, entry: Obj, keys: Entries, element: Element, props: Obj, otherwise: Value = UNDEFINED
) -> None:
    """`otherwise` is the binding to use if the entry has none of its own."""
    ev, written = walk.ev, written_object(entry)
    while isinstance(entry, Passed):
        # The whole entry was handed to a wrapper, so it is declared where it is written.
        entry = entry.inner
    site = written.site if written else element.site
    agent, callback = as_written(entry.get(ev, "agent")), entry.get(ev, keys.callback)
    if is_nothing(agent) and not is_nothing(otherwise):
        agent, site = otherwise, element.site
    if not is_given(callback) and entry.keys(ev).unknown is None:
        note_offers(walk, agent, site)
        return
    title = shown_text(ev, entry.get(ev, keys.title_key))
    bindings = read_bindings(walk, agent, site)
    if bindings is None:
        subject = f"The entry `{title}`" if title else "This entry"
        note_unbound(walk, subject, element, props, agent, entry, where_of(site, agent))
    for binding in bindings or ():
        functions = [as_written(callback)]
        bound = Bound(
            binding,
            part="",
            kind=keys.kind,
            title=binding.title or title or binding.title_from_id,
            props={},
            itemized=binding.has_item,
            sets=states_set_by(ev, functions),
            navigates_to=only_destination(ev, functions),
        )
        walk.note(bound, binding.where.anchor, True)

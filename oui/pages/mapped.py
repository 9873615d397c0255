"""The rules that hold only for the controls of a mapping."""

from oui.inputs.records import MappedControl, Mapping
from oui.pages.bindings import note_problem
from oui.pages.findings import Binding, Problem, UsesMapped, Where
from oui.pages.gaps import is_excused, swallowed_by
from oui.pages.model import MappedUse, Tier2
from oui.pages.props import has_unreadable_spread, is_given, submits
from oui.pages.screens import Surveyed
from oui.render.walk import Walk
from oui.syntax.records import Property
from oui.values.model import Element, Obj, Site, is_undefined
from oui.values.program import Program


def note_mapped_use(walk: Walk, control: MappedControl, element: Element, props: Obj, is_bound: bool) -> None:
    controlled = control.controlled if is_bound else None
    uncontrolled = controlled is not None and not _may_be_passed(walk, props, controlled)
    keys = [part.key for part in element.node.parts if type(part) is Property]
    written = tuple([key for key in keys if isinstance(key, str) and key != "children"])
    walk.note(UsesMapped(control.name, element.site, written, uncontrolled))
    if uncontrolled:
        message = f"`{control.name}` is not given `{controlled}`, so it will not show what the assistant sets."
        note_problem(walk, Where(element.site), "uncontrolled", message, f"Pass `{controlled}`.")


def _may_be_passed(walk: Walk, props: Obj, name: str) -> bool:
    names, unknown = props.keys(walk.ev)
    return unknown is not None or (name in names and not is_undefined(props.get(walk.ev, name)))


def note_direct_import(walk: Walk, mapping: Mapping, site: Site, element: Element, props: Obj) -> None:
    if is_excused(walk, props, Where(element.site)):
        return
    module = walk.ev.program.disk.relative(mapping.module).removesuffix(".ts")
    message = f"This imports a mapped control straight from `{mapping.package}`, so no binding can reach it."
    fix = f"Import it from `{module}`. `oui bind` makes this change."
    walk.note(Problem("direct-import", site, message, fix, element, swallows=swallowed_by(walk, element, props)))


def check_wiring(walk: Walk, control: MappedControl, binding: Binding, props: Obj) -> None:
    ev, callback = walk.ev, control.descriptor.callbacks[0]
    if callback in props.keys(ev).names and is_given(props.get(ev, callback)):
        return
    if has_unreadable_spread(ev, props):
        if not (path := control.value_from and control.value_from.path):
            return
        fix = f"Write `{callback}` out. The assistant passes only `{path}`, which a form library would store whole."
    elif submits(ev, props):
        fix = f"Give it an `{callback}` that submits the form when `event.isTrusted` is false."
    else:
        fix = f"Pass `{callback}`, or remove the binding."
    message = f"`{binding.id}` has no `{callback}`, so the assistant's call would do nothing."
    note_problem(walk, binding.where, "not-wired", message, fix)


def list_mapped_uses(program: Program, screens: list[Surveyed]) -> Tier2:
    """An element that is read several times is listed once, and is uncontrolled if it ever is."""
    found = [use for screen in screens for use in screen.found(UsesMapped)]
    uncontrolled = {(use.site, use.component) for use in found if use.uncontrolled}
    props = {(use.site, use.component): use.props for use in found}
    places = {key: (program.place(key[0]), key[1]) for key in props}
    uses = {
        key: MappedUse(component, place.file, place.line, props[key])
        for key, (place, component) in sorted(places.items(), key=lambda each: each[1])
    }
    return Tier2(tuple(uses.values()), tuple([use for key, use in uses.items() if key in uncontrolled]))

"""Reads and checks one control table, with the kinds that it registers."""

from collections.abc import Iterable, Iterator

import msgspec

from oui.diagnostics import Diagnostic
from oui.disk import Disk
from oui.inputs.checking import named, schema_problems, suggestion
from oui.inputs.documents import JsonPath, Problem, follow_pointer, read_document, shown
from oui.inputs.records import Descriptor, Json, Kind

BUILT_IN_KINDS = (
    "button",
    "toggle",
    "text",
    "number",
    "choice",
    "multi-choice",
    "tabs",
    "dialog",
    "date",
    "date-range",
    "file",
    "font",
    "color",
)

_INVALID = "control-table-invalid"


class Table(msgspec.Struct, frozen=True):
    """`controls` is None when there are `diagnostics`. `kinds` holds the well-shaped registrations even then."""

    diagnostics: list[Diagnostic]
    controls: dict[str, Descriptor] | None = None
    kinds: dict[str, Kind] = {}


def read_table(disk: Disk, path: str, earlier: dict[str, Kind]) -> Table:
    """`earlier` holds the kinds of the tables read before, which this one may repeat but not change."""
    document = read_document(disk, path, _INVALID)
    if isinstance(document, Diagnostic):
        return Table([document])
    table = document.data
    problems = [
        msgspec.structs.replace(each, code=_INVALID) if each.path[:1] != ("$kinds",) or len(each.path) == 1 else each
        for each in schema_problems(table, "control-table", "kind-invalid", unknown_key_code=_INVALID)
    ]
    if not isinstance(table, dict):
        return Table(document.report(problems))
    registrations = table.get("$kinds", [])
    descriptors = {name: each for name, each in table.items() if name != "$kinds"}
    kinds: dict[str, Kind] = {}
    if isinstance(registrations, list):
        misshapen = {each.path[:2] for each in problems}
        for index, written in enumerate(registrations):
            if ("$kinds", index) not in misshapen:
                kind = msgspec.convert(written, Kind)
                problems += _registration_problems(kind, ("$kinds", index), kinds, earlier)
                kinds.setdefault(kind.kind, kind)
        # A faulty registration has its own diagnostic, so the entries that use it get none.
        names = [each.get("kind") for each in registrations if isinstance(each, dict)]
        problems += _unknown_kinds(descriptors, [*BUILT_IN_KINDS, *(name for name in names if isinstance(name, str))])
    controls = None if problems else msgspec.convert(descriptors, dict[str, Descriptor])
    return Table(document.report(problems), controls, kinds)


def _registration_problems(
    kind: Kind, at: JsonPath, own: dict[str, Kind], earlier: dict[str, Kind]
) -> Iterator[Problem]:
    if own.get(kind.kind, earlier.get(kind.kind, kind)) != kind:
        where = "earlier in this table" if kind.kind in own else "by an earlier design system"
        message = f"The kind {shown(kind.kind)} is registered differently {where}."
        yield Problem("kind-invalid", (*at, "kind"), message, "Make the two registrations the same, or rename one.")
    for pointer in kind.derive_schema.props:
        holder = pointer.rpartition("/")[0]
        found = follow_pointer(kind.derive_schema.schema, holder)
        if not isinstance(found, dict) and follow_pointer(kind.derive_schema.schema, pointer) is None:
            message = f"The pointer {shown(pointer)} leads nowhere: the schema has no object at {shown(holder)}."
            fix = "Correct the pointer, or add that part to `deriveSchema.schema`."
            yield Problem("kind-invalid", (*at, "deriveSchema", "props", pointer), message, fix)


def _unknown_kinds(descriptors: dict[str, Json], known: list[str]) -> Iterator[Problem]:
    for at, kind in _kinds_used(descriptors.items()):
        if kind not in known:
            message = f"{named(at)} is {shown(kind)}, which is neither built in nor registered by this table."
            otherwise = f"Register it under `$kinds` with a name that starts x-, or use one of {', '.join(known)}."
            yield Problem("unknown-kind", at, message, suggestion(kind, known, otherwise))


def _kinds_used(descriptors: Iterable[tuple[str, Json]]) -> Iterator[tuple[JsonPath, str]]:
    for name, descriptor in descriptors:
        if not isinstance(descriptor, dict):
            continue
        holders: dict[JsonPath, Json] = {(name,): descriptor, (name, "entries"): descriptor.get("entries")}
        if isinstance(slots := descriptor.get("slots"), dict):
            holders |= {(name, "slots", slot): each for slot, each in slots.items()}
        for at, holder in holders.items():
            if isinstance(holder, dict) and isinstance(kind := holder.get("kind"), str):
                yield (*at, "kind"), kind

"""The rules for the JSON Schemas inside a catalog: units on numbers, and rows that the assistant can refer to."""

import re
from collections.abc import Iterator

from msgspec import Struct

from oui.inputs.checking import named, suggestion
from oui.inputs.documents import JsonPath, Problem, shown
from oui.inputs.records import Json

INVALID = "catalog-invalid"

_ROWS_FORM = '"x-rows": {"ref": "id", "title": "<the property that names a row>"}'
UNIONS = ("anyOf", "oneOf", "allOf")


class _Part(Struct, frozen=True):
    """A schema within a schema. `address` is the entry's id and the property names that lead to it, joined by `/`."""

    at: JsonPath
    schema: dict[str, Json]
    owner: str
    address: str
    has_unit: bool


def schema_rule_problems(catalog: dict[str, Json]) -> Iterator[Problem]:
    taken = [*_parts_of(catalog, "action", "input"), *_parts_of(catalog, "field", "value")]
    observed = list(_parts_of(catalog, "observation", "schema"))
    for part in taken:
        if _allows(part.schema, "number") and not part.has_unit:
            message = f"The number at {named(part.at[2:])} of {part.owner} has no unit."
            fix = 'Add "x-unit" to it or to its array, such as "px" or "ratio"; for a count, make its type "integer".'
            yield Problem(INVALID, part.at, message, fix)
    lists = [part for part in observed if "x-rows" in part.schema or "id" in _row_properties(part.schema)]
    observed_names = {name for part in observed for name in part.address.split("/")}
    for part in lists:
        yield from _rows_problems(part, observed_names)
    yield from _reading_problems(catalog, [part for part in lists if "x-rows" in part.schema])
    addresses = {part.address for part in lists}
    for part in (*taken, *observed):
        yield from _ref_problems(part, addresses)


def _rows_problems(part: _Part, observed_names: set[str]) -> Iterator[Problem]:
    subject = f"{named(part.at[2:])} of {part.owner}"
    if "x-rows" not in part.schema:
        message = f"The list at {subject} holds objects with an `id`, but has no `x-rows`."
        yield Problem(INVALID, part.at, message, f"Add {_ROWS_FORM}.")
        return
    rows, at = part.schema["x-rows"], (*part.at, "x-rows")
    if not _is_rows(rows):
        message = f"The `x-rows` at {subject} must be {{ref, title, index?, selection?}}, but it is {shown(rows)}."
        yield Problem(INVALID, at, message, f"Write {_ROWS_FORM}; `index` is a list of more properties.")
        return
    properties = _row_properties(part.schema)
    lacking = [name for name in (rows["ref"], rows["title"], *rows.get("index", ())) if not _has(properties, name)]
    # The selection may be a mark on each row, or be observed beside the list.
    if "selection" in rows and re.split(r"[./]", rows["selection"])[-1] not in observed_names:
        lacking.append(rows["selection"])
    for name in dict.fromkeys(lacking):
        message = f"The `x-rows` at {subject} names the property {shown(name)}, which the rows lack."
        yield Problem(INVALID, at, message, suggestion(name, properties, "Add it to the rows, or name one they have."))


def _is_rows(rows: Json) -> bool:
    if not isinstance(rows, dict) or not {"ref", "title"} <= rows.keys() <= {"ref", "title", "index", "selection"}:
        return False
    index = rows.get("index", [])
    names = (rows["ref"], rows["title"], rows.get("selection", ""))
    return isinstance(index, list) and all(isinstance(name, str) for name in (*names, *index))


def _reading_problems(catalog: dict[str, Json], lists: list[_Part]) -> Iterator[Problem]:
    absent = sorted({"inspect", "query"} - {action["id"] for action in catalog["actions"]})
    if lists and absent:
        message = f"The room has lists with `x-rows`, but no {' and no '.join(map(shown, absent))} action to read them."
        fix = 'Add the actions "inspect", which gives rows in full, and "query", which finds them.'
        yield Problem(INVALID, (*lists[0].at, "x-rows"), message, fix)


def _ref_problems(part: _Part, addresses: set[str]) -> Iterator[Problem]:
    written = part.schema.get("x-ref", [])
    for ref in written if isinstance(written, list) else [written]:
        if not isinstance(ref, str) or ref not in addresses:
            message = (
                f"The `x-ref` at {named(part.at[2:])} of {part.owner} names {shown(ref)}, which is no list of rows."
            )
            otherwise = 'Name an observed list that has `x-rows`, as "<observation>" or "<observation>/<property>".'
            yield Problem(INVALID, (*part.at, "x-ref"), message, suggestion(str(ref), addresses, otherwise))


def _parts_of(catalog: dict[str, Json], kind: str, key: str) -> Iterator[_Part]:
    for index, entry in enumerate(catalog[f"{kind}s"]):
        owner = f"the {kind} {shown(entry['id'])}"
        pending: list[tuple[JsonPath, Json, str, bool]] = [((f"{kind}s", index, key), entry[key], entry["id"], False)]
        while pending:
            at, schema, address, has_unit = pending.pop()
            has_unit = has_unit or "x-unit" in schema
            yield _Part(at, schema, owner, address, has_unit)
            for steps, child, name in reversed(list(_children(schema))):
                if isinstance(child, dict):
                    inner = address if name is None else f"{address}/{name}"
                    pending.append(((*at, *steps), child, inner, has_unit and name is None))


def _children(schema: dict[str, Json]) -> Iterator[tuple[JsonPath, Json, str | None]]:
    """Each schema directly inside, with its member's name; an item or an alternative has none."""
    for keyword, value in schema.items():
        if keyword in ("properties", "patternProperties", "$defs", "definitions") and isinstance(value, dict):
            yield from (((keyword, name), child, name) for name, child in value.items())
        elif keyword in ("items", "prefixItems", *UNIONS) and isinstance(value, list):
            yield from (((keyword, index), child, None) for index, child in enumerate(value))
        elif keyword in ("items", "additionalProperties"):
            yield (keyword,), value, None if keyword == "items" else "*"


def _allows(schema: dict[str, Json], kind: str) -> bool:
    written = schema.get("type")
    return written == kind or (isinstance(written, list) and kind in written)


def _row_properties(schema: dict[str, Json]) -> dict[str, Json]:
    return _properties(schema.get("items"))


def _properties(schema: Json) -> dict[str, Json]:
    """The properties of an object's schema, in any of its alternatives."""
    if not isinstance(schema, dict):
        return {}
    found = dict(schema["properties"]) if isinstance(schema.get("properties"), dict) else {}
    for keyword in UNIONS:
        for alternative in schema[keyword] if isinstance(schema.get(keyword), list) else ():
            found = _properties(alternative) | found
    return found


def _has(properties: dict[str, Json], name: str) -> bool:
    """`name` may be a dotted path, as in `item.key`."""
    first, dot, rest = name.partition(".")
    return name in properties or (bool(dot) and first in properties and _has(_properties(properties[first]), rest))

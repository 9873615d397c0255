"""Whether one input schema refuses something that another took. When that cannot be told, it is taken to."""

from collections.abc import Iterator

from oui.inputs.records import Json
from oui.output.jsontext import literal, same_data
from oui.output.limits import is_multiple
from oui.output.wording import first_few

_Schema = dict[str, Json]

_DEEPEST = 40
_ANNOTATIONS = frozenset({"description", "title", "default", "examples", "$comment", "deprecated", "x-row-of"})
_STRUCTURE = frozenset({"type", "enum", "properties", "required", "additionalProperties", "items"})
_LOWER_BOUNDS = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
_UPPER_BOUNDS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
_ALL_TYPES = ("array", "boolean", "null", "number", "object", "string")


def narrowing(old: Json, new: Json, at: str = "", depth: int = 0) -> str | None:
    """The first reason why `new` may refuse a value that `old` took."""
    if old is False or same_data(old, new):
        return None
    subject = f"`{at}`" if at else "the input"
    if new is False:
        return f"{subject} is no longer taken"
    if depth > _DEEPEST:
        return f"{subject} changed"
    old, new = _as_schema(old), _as_schema(new)
    old_variants, new_variants = _variants(old), _variants(new)
    if len(old_variants) > 1 or len(new_variants) > 1:
        for variant in old_variants:
            if all(narrowing(variant, other, at, depth + 1) for other in new_variants):
                return f"{subject} lost one of its forms"
        return None
    if reason := next(_own_reasons(old, new), None):
        return f"{subject} {reason}"
    return next(filter(None, (narrowing(was, now, path, depth + 1) for was, now, path in _parts(old, new, at))), None)


def _as_schema(value: Json) -> _Schema:
    return value if isinstance(value, dict) else {}


def _variants(schema: _Schema) -> list[Json]:
    variants = schema.get("anyOf")
    alone = all(key == "anyOf" or key in _ANNOTATIONS for key in schema)
    return variants if alone and isinstance(variants, list) and len(variants) > 1 else [schema]


def _strings(value: Json) -> list[str]:
    return [each for each in (value if isinstance(value, list) else [value]) if isinstance(each, str)]


def _own_reasons(old: _Schema, new: _Schema) -> Iterator[str]:
    if isinstance(new.get("enum"), list):
        kept = set(map(literal, new["enum"]))
        if not isinstance(old.get("enum"), list):
            yield "is now limited to a list of values"
        elif lost := [each for each in map(literal, old["enum"]) if each not in kept]:
            yield f"no longer takes {first_few(lost, 5)}"
    if types := _strings(new.get("type")):
        taken = {*types, "integer"} if "number" in types else set(types)
        if lost := [each for each in _strings(old.get("type")) or _ALL_TYPES if each not in taken]:
            yield f"can no longer be of type {', '.join(lost)}"
    if needed := sorted(set(_strings(new.get("required"))) - set(_strings(old.get("required")))):
        yield f"now needs `{needed[0]}`"
    for keyword in sorted(new.keys() - _ANNOTATIONS - _STRUCTURE):
        if not _is_as_loose(keyword, old.get(keyword), new[keyword]):
            yield f"now has {keyword} {literal(new[keyword])}"


def _is_as_loose(keyword: str, was: Json, now: Json) -> bool:
    if same_data(was, now) or (keyword == "uniqueItems" and now is False):
        return True
    if keyword == "x-oui-attachment" and isinstance(was, dict) and isinstance(now, dict):
        took, takes = set(_strings(was.get("mediaTypes"))), set(_strings(now.get("mediaTypes")))
        return not takes or (bool(took) and took <= takes)
    if keyword.startswith("x-"):
        return keyword != "x-unit" or was is None  # in another unit, the same number means something else
    if type(was) not in (int, float) or type(now) not in (int, float):
        return False
    if keyword == "multipleOf":
        return now > 0 and is_multiple(was, now)
    return bool(now <= was if keyword in _LOWER_BOUNDS else keyword in _UPPER_BOUNDS and now >= was)


def _parts(old: _Schema, new: _Schema, at: str) -> Iterator[tuple[Json, Json, str]]:
    """The schemas of each property and of the items, before and after."""
    was, now = _as_schema(old.get("properties")), _as_schema(new.get("properties"))
    other_was, other_now = old.get("additionalProperties"), new.get("additionalProperties")
    prefix = f"{at}." if at else ""
    for name in sorted(was.keys() | now.keys()):
        if name in was or other_was is not None:  # no caller sent a property that the old schema never named
            yield was.get(name, other_was), now.get(name, other_now), prefix + name
    yield other_was, other_now, f"{prefix}*"
    yield old.get("items"), new.get("items"), f"{at}[]"

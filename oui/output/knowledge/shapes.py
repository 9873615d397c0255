"""A JSON Schema in a few words."""

from oui.inputs.records import Json
from oui.output.input_schemas import NAMED_OPTIONS
from oui.output.jsontext import literal
from oui.output.wording import first_few

_DEEPEST = 3
_FORMATS = {"date": "YYYY-MM-DD", "oui-attachment": "attached file"}


def shape(schema: Json, depth: int = 0) -> str:
    """`number 0..100 px`, `"s"|"l"`, `{start: YYYY-MM-DD, end?: YYYY-MM-DD}`. A room's schema may hold anything."""
    if not isinstance(schema, dict):
        return "any"
    if "const" in schema:
        return literal(schema["const"])
    if isinstance(values := schema.get("enum"), list):
        return first_few(values, NAMED_OPTIONS, literal, "|")
    if depth < _DEEPEST:
        if isinstance(variants := schema.get("anyOf") or schema.get("oneOf"), list):
            return " or ".join(shape(variant, depth + 1) for variant in variants)
        if (properties := schema.get("properties")) and isinstance(properties, dict):
            return _object(properties, schema.get("required"), depth + 1)
        if schema.get("type") == "array" and "items" in schema:
            return f"[{shape(schema['items'], depth + 1)}, …]{_unit(schema)}"
    types = schema.get("format") or schema.get("type", "any")
    name = "|".join(map(str, types)) if isinstance(types, list) else str(types)
    return _FORMATS.get(name, name) + _range(schema) + _unit(schema)


def _object(properties: Json, required: Json, depth: int) -> str:
    needed = required if isinstance(required, list) else ()
    parts = (f"{name}{'' if name in needed else '?'}: {shape(each, depth)}" for name, each in properties.items())
    return f"{{{', '.join(parts)}}}"


def _range(schema: Json) -> str:
    for low, high, unit in (("minimum", "maximum", ""), ("minLength", "maxLength", " chars")):
        if low in schema and high in schema:
            return f" {literal(schema[low])}..{literal(schema[high])}{unit}"
        if low in schema:
            return f" ≥{literal(schema[low])}{unit}"
        if high in schema:
            return f" ≤{literal(schema[high])}{unit}"
    return ""


def _unit(schema: Json) -> str:
    return f" {schema['x-unit']}" if "x-unit" in schema else ""

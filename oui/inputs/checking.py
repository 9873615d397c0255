"""Checks a document against a bundled JSON Schema, and words each violation for the person who wrote it.

A schema words its own rules where a keyword cannot: `patternErrorMessage` completes "… must be", for a `pattern`;
`errorMessage` completes "… must", for `oneOf`, `anyOf` and `not`. Editors show both too. `x-renamed` maps
former keys to their present names. A part's `description` goes into the fix.
"""

import json
import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import TYPE_CHECKING

from oui.bundled import bundled_text
from oui.diagnostics import Diagnostic, did_you_mean
from oui.inputs.documents import Document, JsonPath, Problem, shown
from oui.inputs.records import Json

if TYPE_CHECKING:
    import jsonschema_rs
    from jsonschema import ValidationError
    from jsonschema.protocols import Validator

_TYPE_WORDS = {
    "array": "a list",
    "boolean": "true or false",
    "integer": "a whole number",
    "null": "null",
    "number": "a number",
    "object": "an object",
    "string": "a string",
}
_BOUND_WORDS = {
    "minimum": "be at least {}",
    "maximum": "be at most {}",
    "exclusiveMinimum": "be more than {}",
    "maxLength": "be at most {} characters long",
    "minLength": "hold {} or more characters",
    "minItems": "hold {} or more items",
    "minProperties": "hold {} or more entries",
    "uniqueItems": "hold each item once",
}
_PLAIN_KEY = re.compile(r"[\w$-]{1,80}", re.ASCII)

_Wording = tuple[JsonPath, str, str]


def check(document: Document, schema: str, code: str) -> list[Diagnostic]:
    """`schema` names a file of `schemas/`, less its `.schema.json`."""
    return document.report(schema_problems(document.data, schema, code))


def schema_problems(data: Json, schema: str, code: str, *, unknown_key_code: str | None = None) -> list[Problem]:
    """One problem for each part that is missing, unknown or wrong."""
    root = _schema(schema)
    if _surely_fits(data, schema):
        return []
    problems: dict[JsonPath, Problem] = {}
    for error in _validator(schema).iter_errors(data):
        own_code = unknown_key_code if unknown_key_code and error.validator == "additionalProperties" else code
        for path, message, fix in _wordings(error, root):
            problems.setdefault(path, Problem(own_code, path, message, fix))
    return list(problems.values())


def named(path: JsonPath) -> str:
    """`("shell", 0, "module")` as `` `shell[0].module` ``."""
    steps = (
        f".{step}" if isinstance(step, str) and _PLAIN_KEY.fullmatch(step) else f"[{shown(step)}]" for step in path
    )
    return f"`{''.join(steps).removeprefix('.')}`" if path else "The document"


def either(choices: Iterable[str]) -> str:
    *most, last = choices
    return f"{', '.join(most)} or {last}" if most else last


def suggestion(name: str, known: Iterable[str], otherwise: str) -> str:
    """A fix that offers the nearest known name, when one is near."""
    near = did_you_mean(name, known)
    return f"Did you mean {shown(near)}?" if near else otherwise


@cache
def _schema(name: str) -> Json:
    return json.loads(bundled_text("schemas", f"{name}.schema.json"))


@cache
def _screen(name: str) -> "jsonschema_rs.Validator":
    import jsonschema_rs

    return jsonschema_rs.validator_for(_schema(name), validate_formats=False)


def _surely_fits(data: Json, name: str) -> bool:
    """jsonschema-rs loads and runs far faster than jsonschema, but says too little about a fault for a good message."""
    try:
        return _screen(name).is_valid(data)
    except ValueError:  # data that it cannot take, such as half a surrogate pair
        return False


@cache
def _validator(name: str) -> "Validator":
    from jsonschema import Draft7Validator, validators

    schema = _schema(name)
    dialect = validators.validator_for(schema, default=Draft7Validator)
    validator: Validator = validators.extend(dialect, {"pattern": _pattern})(schema)  # type: ignore[no-untyped-call]
    return validator


def _pattern(validator: "Validator", pattern: str, value: Json, schema: Json) -> Iterator["ValidationError"]:
    """In JSON Schema a final `$` is the very end; Python's would let a line break follow."""
    from jsonschema import ValidationError

    if isinstance(value, str) and not re.search(pattern[:-1] + r"\Z" if pattern.endswith("$") else pattern, value):
        yield ValidationError("")


def _wordings(error: "ValidationError", root: Json) -> Iterator[_Wording]:
    path: JsonPath = tuple(error.absolute_path)
    schema: Json = error.schema
    rule: Json = error.validator_value
    value: Json = error.instance
    if error.validator == "required":
        yield from (_missing((*path, key), schema, root) for key in rule if key not in value)
    elif error.validator in ("dependencies", "dependentRequired"):
        for given in rule.keys() & value.keys():
            for key in (key for key in rule[given] if key not in value):
                yield (*path, key), f"{named((*path, given))} needs `{key}` beside it.", f"Add `{key}`, or remove both."
    elif error.validator == "additionalProperties":
        patterns = schema.get("patternProperties", ())
        for key in value:
            if key not in schema.get("properties", ()) and not any(re.search(each, key) for each in patterns):
                yield _unknown(path, key, schema)
    elif list(error.schema_path)[-2:-1] == ["propertyNames"]:
        must = _demand(error)
        yield (*path, value), f"The key {named((*path, value))} must {must}.", _correction(error, "Rename it.")
    else:
        found = f", but it is {shown(value)}" if error.validator not in ("oneOf", "anyOf", "not") else ""
        about = _description(schema, root) or _description(_declared(error, root), root)
        yield path, f"{named(path)} must {_demand(error)}{found}.", _correction(error, f"Correct it. {about}".strip())


def _missing(path: JsonPath, schema: Json, root: Json) -> _Wording:
    about = _description(schema.get("properties", {}).get(path[-1], {}), root)
    return path, f"{named(path)} is missing.", f"Add `{path[-1]}`. {about}".strip()


def _unknown(path: JsonPath, key: str, schema: Json) -> _Wording:
    here = (*path, key)
    if renamed := schema.get("x-renamed", {}).get(key):
        about = schema["properties"][renamed]["description"]
        return here, f"{named(here)} became `{renamed}`.", f"Write `{renamed}` in its place. {about}"
    known = list(schema.get("properties", ()))
    allowed = f" The keys here are {', '.join(known)}." if known else ""
    return here, f"{named(here)} is not a known key.", suggestion(key, known, f"Remove it.{allowed}")


def _demand(error: "ValidationError") -> str:
    """What the violated keyword asks for, completing "… must"."""
    schema: Json = error.schema
    rule: Json = error.validator_value
    keyword = str(error.validator)
    if keyword == "type":
        return f"be {either(_TYPE_WORDS[each] for each in ([rule] if isinstance(rule, str) else rule))}"
    if keyword in ("enum", "const"):
        return f"be {either(map(shown, rule if keyword == 'enum' else [rule]))}"
    if keyword == "pattern":
        return f"be {schema['patternErrorMessage']}" if "patternErrorMessage" in schema else f"match {rule}"
    if keyword in _BOUND_WORDS:
        return _BOUND_WORDS[keyword].format(rule)
    return str(schema.get("errorMessage", "have one of the forms that the manual lists"))


def _correction(error: "ValidationError", otherwise: str) -> str:
    rule: Json = error.validator_value
    value: Json = error.instance
    if isinstance(value, str):
        if error.validator == "enum":
            return suggestion(value, (each for each in rule if isinstance(each, str)), otherwise)
        if error.validator == "type" and rule == "array":
            return f"Write it as a list. {otherwise.removeprefix('Correct it.').strip()}".strip()
    return otherwise


def _declared(error: "ValidationError", root: Json) -> Json:
    """The property through which the violated schema was reached; a shared definition has no description of its own."""
    declared, schema = {}, root
    for step in list(error.absolute_schema_path)[:-1]:
        if isinstance(schema, dict) and step not in schema:
            schema = _referred(schema, root)
        schema = schema[step]
        if isinstance(schema, dict) and isinstance(schema.get("description"), str):
            declared = schema
    return declared


def _description(schema: Json, root: Json) -> str:
    if not isinstance(schema, dict):
        return ""
    return str(schema.get("description") or _referred(schema, root).get("description", ""))


def _referred(schema: Json, root: Json) -> Json:
    while "$ref" in schema:
        steps, schema = schema["$ref"].split("/")[1:], root
        for step in steps:
            schema = schema[step]
    return schema

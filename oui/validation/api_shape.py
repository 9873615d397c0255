"""Checks an API document against the JSON Schema of its OpenAPI version, and words what the validator finds."""

import json
import re
from collections.abc import Iterable, Iterator

from jsonschema import ValidationError
from jsonschema.validators import validator_for
from openapi_spec_validator import schemas

from oui.inputs.checking import either, named, suggestion
from oui.inputs.documents import JsonPath, shown, whole_text
from oui.inputs.records import Json
from oui.validation.screening import suspicion

Fault = tuple[JsonPath, str, str]

_SCHEMAS = {"3.0": schemas.schema_v30, "3.1": schemas.schema_v31, "3.2": schemas.schema_v32}
_SELECTORS = ("in", "type")


def shape_faults(document: Json, version: str) -> Iterator[Fault]:
    schema = dict(_SCHEMAS[version])
    errors = validator_for(schema)(schema).iter_errors(_suspect_parts(document, schema))
    causes = [cause for error in errors for cause in causes_of(error)]
    # A fault in an object makes its sound keys "unevaluated" too.
    paths = [tuple(each.absolute_path) for each in causes if each.validator != "unevaluatedProperties"]
    faulty, words = {path[:length] for path in paths for length in range(len(path) + 1)}, json.dumps(schema)
    for cause in causes:
        at = tuple(cause.absolute_path)
        for fault in worded(cause, at):
            if not (cause.validator == "unevaluatedProperties" and at in faulty and json.dumps(fault[0][-1]) in words):
                yield fault


def causes_of(error: ValidationError) -> Iterator[ValidationError]:
    """For a choice of forms, the errors of the form that was plainly meant; for any other error, itself."""
    forms: dict[object, list[ValidationError]] = {}
    for each in error.context or ():
        forms.setdefault(each.relative_schema_path[0], []).append(each)
    meant = [errors for errors in forms.values() if not any(map(_rules_out, errors))]
    if isinstance(error.instance, dict) and "$ref" in error.instance:
        meant = [errors for errors in meant if all(each.path and each.path[0] == "$ref" for each in errors)]
    if len(meant) == 1:
        yield from (cause for each in meant[0] for cause in causes_of(each))
    else:
        yield error


def worded(error: ValidationError, at: JsonPath) -> Iterator[Fault]:
    rule: Json = error.validator_value
    value: Json = error.instance
    schema: Json = error.schema
    if error.validator == "required":
        yield from (
            ((*at, key), f"{named((*at, key))} is missing.", f"Add `{key}`.") for key in rule if key not in value
        )
    elif error.validator in ("additionalProperties", "unevaluatedProperties") and rule is False:
        known = schema.get("properties", {}).keys() - value.keys()
        for key in (key for key in value if repr(key) in error.message):
            fix = suggestion(key, known, "Correct or remove it. An extension's name starts with x-.")
            yield (*at, key), f"{named((*at, key))} is not a key that is allowed here.", fix
    elif selector := _wrong_selector(error):
        yield _not_one_of((*at, selector[0]), value[selector[0]], selector[1])
    elif error.validator == "enum":
        yield _not_one_of(at, value, rule)
    elif error.validator in ("oneOf", "anyOf") and (keys := _keys_of_forms(rule)):
        count = "exactly one" if error.validator == "oneOf" else "at least one"
        yield at, f"{named(at)} must have {count} of {either(keys)}.", f"Give it {count}."
    elif error.validator == "not" and len(keys := _keys_of_forms([rule])) > 1:
        yield at, f"{named(at)} cannot have {' and '.join(keys)} together.", "Keep one of them."
    elif error.validator == "format" and rule == "regex":
        fix = "Correct it. The validator reads it as Python does, which has no \\p{…} or (?<name>…)."
        yield at, f"{named(at)} is not a regular expression that the validator can read.", fix
    else:
        said = whole_text(re.sub(r"\s+", " ", error.message.replace(repr(value), shown(value), 1)))
        fix = "Put quotes round it." if rule == "string" and isinstance(value, int | float) else "Correct it."
        yield at, f"{named(at)} is not valid: {said if len(said) <= 240 else f'{said[:239]}…'}.", fix


def _suspect_parts(document: Json, schema: Json) -> Json:
    """The document without the paths and components that are sound."""
    is_suspect = suspicion(document, schema, depth=3)

    def suspects(at: JsonPath, members: Json) -> Json:
        if not isinstance(members, dict):
            return members
        # A name that is not allowed is a fault of its holder, so an odd name is kept too.
        usual = re.compile("/" if at == ("paths",) else r"[\w.-]+\Z", re.ASCII)
        return {name: each for name, each in members.items() if is_suspect((*at, name)) or not usual.match(name)}

    parts = dict(document)
    if "paths" in parts:
        parts["paths"] = suspects(("paths",), parts["paths"])
    if isinstance(parts.get("components"), dict):
        parts["components"] = {kind: suspects(("components", kind), each) for kind, each in parts["components"].items()}
    return parts


def _keys_of_forms(forms: Json) -> list[str]:
    """The keys that some forms require, if each of them requires some."""
    if not all(isinstance(each, dict) and "required" in each for each in forms):
        return []
    return list(dict.fromkeys(f"`{key}`" for each in forms for key in each["required"]))


def _rules_out(error: ValidationError) -> bool:
    """Whether an error says that the value is not of this form at all."""
    if error.validator == "required":
        return error.validator_value == ["$ref"]
    return (error.validator == "type" and not error.path) or _is_selector(error)


def _is_selector(error: ValidationError) -> bool:
    """Parameters and security schemes have one form for each value of a key."""
    rule: Json = error.validator_value
    return error.validator == "enum" and len(rule) == 1 and len(error.path) == 1 and error.path[0] in _SELECTORS


def _wrong_selector(error: ValidationError) -> tuple[str, list[Json]] | None:
    refusals: list[Json] = [each for each in error.context or () if _is_selector(each)]
    forms: Json = error.validator_value
    if not refusals or len(refusals) < len(forms):
        return None
    return refusals[0].path[0], [each.validator_value[0] for each in refusals]


def _not_one_of(at: JsonPath, value: Json, choices: Iterable[Json]) -> Fault:
    message = (
        f"{named(at)} must be {either([shown(each) for each in choices] or ['left out'])}, but it is {shown(value)}."
    )
    return at, message, suggestion(str(value), (each for each in choices if isinstance(each, str)), "Correct it.")

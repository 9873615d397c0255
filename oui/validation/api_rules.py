"""Runs openapi-spec-validator's rules on what a schema cannot say: unique ids, path parameters, defaults.

Left alone, they give no place, stop at the first part that is misshapen or out of reach, and recurse through every
`$ref`. So each rule is wrapped, to note where it was and to let the others go on.
"""

from collections import deque
from collections.abc import Iterator
from typing import Any

from jsonschema import ValidationError
from jsonschema_path import SchemaAccessor, SchemaPath
from openapi_spec_validator import OpenAPIV30SpecValidator, OpenAPIV31SpecValidator, OpenAPIV32SpecValidator
from openapi_spec_validator.validation import exceptions
from openapi_spec_validator.validation.registries import KeywordValidatorRegistry
from referencing.exceptions import Unresolvable

from oui.inputs.checking import named
from oui.inputs.documents import JsonPath, shown, whole_text
from oui.inputs.records import Json
from oui.validation.api_files import ApiFiles
from oui.validation.api_shape import Fault, causes_of, worded

_VALIDATORS = {"3.0": OpenAPIV30SpecValidator, "3.1": OpenAPIV31SpecValidator, "3.2": OpenAPIV32SpecValidator}
# For each kind of fault, the key that it is reported at, and its fix.
_ADVICE: dict[type, tuple[JsonPath, str]] = {
    exceptions.DuplicateOperationIDError: (("operationId",), "Give each operation its own id."),
    exceptions.ExtraParametersError: (("required",), "Define those properties, or take them out of `required`."),
    exceptions.ParameterDuplicateError: ((), "Remove one of the two."),
    exceptions.UnresolvableParameterError: ((), "Declare each {name} of the path, and no other, with `in: path`."),
}


def rule_faults(files: ApiFiles, version: str) -> list[tuple[str, Fault]]:
    """Each fault, after the file that it is in. `files` has been linked."""
    run = _Run(files)
    rules: dict[str, Any] = dict(_VALIDATORS[version].keyword_validators)
    wrapped = {keyword: _placing(rule, keyword, run) for keyword, rule in rules.items()}
    registry: Any = KeywordValidatorRegistry({**wrapped, "schema": _each_schema_once(rules["schema"], run)})
    registry["__root__"](SchemaPath(SchemaAccessor(files.root, files.resolver())))
    return run.faults()


class _Run:
    def __init__(self, files: ApiFiles) -> None:
        self._files = files
        self._faults: dict[tuple[str, JsonPath], dict[str, str]] = {}
        self._stops: list[tuple[str, JsonPath, Exception]] = []

    def check(self, part: SchemaPath, errors: Iterator[ValidationError], *, under: JsonPath = ()) -> bool:
        """Notes what a rule finds in a part, and says whether it found anything."""
        found = False
        try:
            for error in errors:
                found = True
                file, at = self._where(part)
                for path, message, fix in _wording(error, (*at, *under)):
                    self._faults.setdefault((file, path), {})[message] = fix
        except Exception as error:  # the rules take a sound shape for granted, and fail in any way without one
            if not isinstance(error, Unresolvable):  # which is reported at its `$ref`
                self._stops.append((*self._where(part), error))
        return found

    def faults(self) -> list[tuple[str, Fault]]:
        faults = [
            (file, (path, " ".join(said), " ".join(dict.fromkeys(said.values()))))
            for (file, path), said in self._faults.items()
        ]
        known = (*self._faults, *self._files.reported())
        explained = {(file, path[:length]) for file, path in known for length in range(len(path) + 1)}
        for file, at, error in self._stops:
            if (file, at) not in explained:
                explained |= {(file, at[:length]) for length in range(len(at) + 1)}
                message = f"{named(at)} could not be checked: the validator stopped at {shown(str(error))}."
                faults.append(
                    (file, (at, message, "Compare this part, and what it refers to, with the specification."))
                )
        return faults

    def _where(self, part: SchemaPath) -> tuple[str, JsonPath]:
        """Where a part is written, which a `$ref` may have put far from where it is used."""
        try:
            if written_at := self._files.where(part.read_value()):
                return written_at
        except (Unresolvable, LookupError, TypeError, AttributeError, ValueError):
            pass
        file, holder = self._where(part.parent)
        last: Json = part.parts[-1]
        return file, (*holder, last)


def _placing(rule: Any, keyword: str, run: _Run) -> Any:
    class Placing(rule):  # type: ignore[misc]
        def __call__(self, *args: Any) -> tuple[()]:
            part = next(each for each in args if isinstance(each, SchemaPath))
            run.check(part, super().__call__(*args), under=("default",) if keyword == "default" else ())
            return ()

    return Placing


class _Ids(set[int]):
    """Stands in for a list that the rule searches once for each schema."""

    append = set.add


def _each_schema_once(rule: Any, run: _Run) -> Any:
    class EachSchemaOnce(rule):  # type: ignore[misc]
        def __init__(self, registry: Any) -> None:
            super().__init__(registry)
            self.visited_schema_ids, self.meta_checked_schema_ids = _Ids(), _Ids()
            self._inner: list[SchemaPath] = []

        def __call__(self, schema: SchemaPath, require_properties: bool = True, meta_checked: bool = False) -> Any:
            if meta_checked:  # the rule's call of itself
                self._inner.append(schema)
                return ()
            waiting = deque([(schema, False)])
            while waiting:
                part, is_sound = waiting.popleft()
                faulty = run.check(part, super().__call__(part, part is schema, is_sound))
                if faulty and not is_sound:
                    # It stops at a schema's first fault, so the schemas inside are asked about one by one.
                    run.check(part, super().__call__(part, False, True))
                waiting += ((each, is_sound or not faulty) for each in self._inner)
                self._inner.clear()
            return ()

        def _collect_properties(self, schema: SchemaPath) -> set[str]:
            """As the rule's own, but it ends on a schema that holds itself."""
            names: set[str] = set()
            parts, seen = [schema], set()
            for part in parts:  # grows as it is walked
                value = part.read_value()
                if isinstance(value, dict) and id(value) not in seen:
                    seen.add(id(value))
                    names.update(value.get("properties", ()))
                    parts += (each for key in ("allOf", "anyOf", "oneOf") if key in value for each in part / key)
                    parts += (part / key for key in ("items", "not") if key in value)
            return names

    return EachSchemaOnce


def _wording(error: ValidationError, at: JsonPath) -> Iterator[Fault]:
    if isinstance(error.validator, str):
        for cause in causes_of(error):
            yield from worded(cause, (*at, *cause.absolute_path))
        return
    key, fix = _ADVICE.get(type(error), ((), "Correct it."))
    message = whole_text(error.message)
    if isinstance(error, exceptions.ExtraParametersError):  # it lists them in the order of a set
        start, _, names = message.partition("[")
        message = start + ", ".join(sorted(names.removesuffix("]").split(", ")))
    yield (*at, *key), f"{message}.", fix

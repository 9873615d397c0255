"""Reading an effect. One that failed its check still gets here, so its shape is not taken on trust."""

from oui.inputs.records import Api, Json, Operation


def effect_kind(effect: Json) -> str | None:
    return effect if isinstance(effect, str) else effect_text(effect, "kind")


def effect_text(effect: Json, key: str) -> str | None:
    value = effect.get(key) if isinstance(effect, dict) else None
    return value if isinstance(value, str) else None


def find_operation(api: Api | None, operation_id: str) -> Operation | None:
    found = api.operations.get(operation_id) if api and api.operations else None
    return found[0] if found else None


def request_line(operation: Operation) -> str:
    return f"{operation.method.upper()} {operation.path}"

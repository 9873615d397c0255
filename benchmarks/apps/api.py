"""The OpenAPI document of a generated app."""

import json
from collections.abc import Iterable

from benchmarks.apps.plan import Name

_FIELDS = {"name": "string", "status": "string", "priority": "string", "visible": "boolean", "amount": "integer"}


def api_document(resources: Iterable[Name], at_least_bytes: int = 0) -> str:
    """Describes each resource, and then as many that no page uses as it takes to reach the size."""
    names = list(resources)
    text = _document(names)
    while len(text) < at_least_bytes:
        missing = (at_least_bytes - len(text)) * len(names) // len(text) + 1
        names += [Name(("archive", str(len(names) + index))) for index in range(missing)]
        text = _document(names)
    return text


def _document(names: list[Name]) -> str:
    paths: dict[str, object] = {"/beds": {"put": _operation("save", Name(("bed",)))}}
    for name in names:
        paths[f"/{name.slug}"] = {"get": _operation("list", name), "post": _operation("create", name)}
        paths[f"/{name.slug}/{{id}}"] = {
            "parameters": [{"name": "id", "in": "path", "required": True, "schema": {"type": "string"}}],
            "get": _operation("get", name),
            "put": _operation("update", name),
            "delete": _operation("delete", name),
        }
    schemas = {name.pascal: _schema(name) for name in [Name(("bed",)), *names]}
    info = {"title": "Back office", "version": "1.0"}
    return json.dumps({"openapi": "3.0.3", "info": info, "paths": paths, "components": {"schemas": schemas}}, indent=2)


def _operation(verb: str, name: Name) -> dict[str, object]:
    content = {"application/json": {"schema": {"$ref": f"#/components/schemas/{name.pascal}"}}}
    return {
        "operationId": verb + name.pascal,
        "summary": f"{verb.capitalize()} a {name.title.lower()}",
        "responses": {"200": {"description": "Done", "content": content}, "403": {"description": "Not allowed"}},
    }


def _schema(name: Name) -> dict[str, object]:
    properties = {
        field: {"type": kind, "description": f"The {field} of the {name.title.lower()}."}
        for field, kind in _FIELDS.items()
    }
    return {"type": "object", "required": ["name"], "properties": properties}

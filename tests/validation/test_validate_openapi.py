"""`oui validate` on OpenAPI documents."""

import random
from copy import deepcopy

import pytest
from openapi_spec_validator import OpenAPIV30SpecValidator, OpenAPIV31SpecValidator

VERSIONS = ["3.0.3", "3.1.0", "3.2.0"]


def api(version="3.0.3", schemas=(), **more):
    head = {"openapi": version, "info": {"title": "Shop", "version": "1"}}
    return {**head, "paths": {}, "components": {"schemas": dict(schemas)}, **more}


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


@pytest.mark.parametrize("version", VERSIONS)
def test_every_fault_is_reported_once_at_its_place(check, version):
    text = f"""
        openapi: {version}
        info: {{ title: Shop, version: 1 }}
        paths:
          /orders/{{id}}:
            get:
              operationId: read
              sumary: Reads
              responses:
                default: {{ $ref: '#/components/responses/Gone' }}
          /orders:
            get:
              operationId: read
              parameters:
                - name: page
                  schema: {{ type: integer }}
                  in: qeury
              responses:
                200: {{ description: Fine }}
        components:
          schemas:
            Order:
              properties:
                lost: {{ $ref: '#/components/schemas/Lost' }}
                size: {{ type: intger }}
                name: {{ maxLength: long }}
                paid: {{ type: boolean, default: 'no' }}
        """
    outcome = check({"api.yaml": text}, "api.yaml")
    assert set(outcome.codes) == {"api-invalid"}
    assert [text for _, text in outcome.marks] == [
        "version: 1 }",
        "get:",
        "sumary: Reads",
        "$ref: '#/components/responses/Gone' }",
        "operationId: read",
        "in: qeury",
        "$ref: '#/components/schemas/Lost' }",
        "type: intger }",
        "maxLength: long }",
        "default: 'no' }",
    ], outcome.said


@pytest.mark.parametrize("version", VERSIONS)
def test_what_only_looks_wrong_passes(check, version):
    schemas = {
        "Tree": {"allOf": [{"properties": {"id": {"type": "integer", "default": 3}}}, ref("List")]},
        "List": {"type": "array", "maxItems": 5, "items": ref("List"), "example": [{"$ref": "no/reference"}]},
        **{f"Link{n}": {"properties": {"next": ref(f"Link{(n + 1) % 1500}")}} for n in range(1500)},
    }
    assert check({"api.json": api(version, schemas)}, "api.json")[:2] == (0, [])


def test_a_fault_in_a_referred_file_is_placed_there(check):
    files = {
        "api.json": api(schemas={"Order": {"$ref": "my parts/order.yaml"}, "Lost": {"$ref": "lost.yaml"}}),
        "my parts/order.yaml": "properties:\n  default: { $ref: '../flags.json#/Paid' }",
        "flags.json": {"Paid": {"type": "boolean", "default": "no"}},
    }
    outcome = check(files, "api.json")
    assert outcome.marks == [("api-invalid", '"$ref": "lost.yaml"'), ("api-invalid", '"default": "no"')]


def test_a_circle_of_references_is_a_fault(check):
    outcome = check({"api.json": api(schemas={"A": ref("B"), "B": ref("A")})}, "api.json")
    assert outcome.said.count("in a circle") == len(outcome.codes) == 2


@pytest.mark.parametrize("version", VERSIONS[:2])
def test_no_url_is_opened(check, tmp_path, monkeypatch, version):
    def refuse(url, *_, **__):
        opened.append(url)
        raise OSError

    opened = []
    monkeypatch.setattr("urllib.request.OpenerDirector.open", lambda _, url, *rest, **options: refuse(url))
    monkeypatch.setattr("socket.getaddrinfo", refuse)
    local = tmp_path / "part.json"
    urls = ["https://api.invalid/a.json", "//api.invalid/a.json", local.as_uri(), f"FILE:{local}", "%66ile:part.json"]
    schemas = {f"S{n}": {"default": 1, "allOf": [{"$ref": url}]} for n, url in enumerate([*urls, str(local)])}
    files = {"api.json": api(version, schemas), "part.json": {"type": "string"}}
    assert check(files, "api.json").codes == ["left-unchecked"] * len(schemas)

    hidden = {"$id": urls[0], "default": 1, "$dynamicRef": "b.json", "$schema": urls[0]}
    assert "internal-error" not in check({"api.json": api(version, {"S": hidden})}, "api.json").codes
    assert opened == []


def test_a_choice_of_keys_is_put_in_words(check):
    parameters = {
        "bare": {"name": "a", "in": "query"},
        "both": {"name": "b", "in": "query", "schema": {}, "example": 1, "examples": {}},
    }
    said = check({"api.json": api(components={"parameters": parameters})}, "api.json").said
    assert "must have exactly one of `schema` or `content`" in said
    assert "cannot have `example` and `examples` together" in said


def test_other_versions_are_refused(check):
    assert check({"api.json": {"swagger": "2.0"}}, "api.json").codes == ["api-not-openapi3"]
    assert check({"api.json": api("3.7.0")}, "api.json").marks == [("api-invalid", '"openapi": "3.7.0"')]


def holders(node):
    for key, member in node.items() if isinstance(node, dict) else enumerate(node):
        yield node, key
        if isinstance(member, dict | list):
            yield from holders(member)


@pytest.mark.parametrize(("version", "own"), [("3.0.3", OpenAPIV30SpecValidator), ("3.1.0", OpenAPIV31SpecValidator)])
def test_the_verdict_on_a_damaged_document_is_the_validators_own(check, version, own):
    parameter = {"name": "id", "in": "path", "required": True, "schema": {"type": "integer", "default": 1}}
    response = {"description": "Fine", "content": {"application/json": {"schema": ref("Order")}}}
    sound = api(
        version,
        {"Order": {"allOf": [{"properties": {"id": {"enum": ["a"]}}}], "required": ["id"]}},
        paths={
            "/orders/{id}": {"parameters": [parameter], "get": {"operationId": "a", "responses": {"200": response}}}
        },
        tags=[{"name": "orders"}],
    )
    chance = random.Random(4)
    for _ in range(120):
        document = deepcopy(sound)
        holder, key = chance.choice(list(holders(document))[1:])
        value = holder.pop(key)
        if isinstance(holder, dict) and chance.random() < 0.8:
            holder.update(chance.choice([{f"{key} {{": value}, *({key: each} for each in (None, 7, "x", [], {}))]))
        try:
            is_valid = own(deepcopy(document)).is_valid()
        except Exception:
            is_valid = False
        assert check({"api.json": document}, "api.json").status == (0 if is_valid else 1), document

"""`oui init` finds the API document and the message catalogs."""

import pytest
from adopted_app import OPENAPI

SWAGGER = {"swagger": "2.0", "paths": {}}
TEXTS = {"feed": "Feed"}


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"api/pets.yaml": "\ufeffopenapi: 3.0.3\r\npaths: {}\r\n", "api/old.json": SWAGGER}, "api/pets.yaml"),
        ({"api.json": OPENAPI, "public/api.json": OPENAPI}, "api.json"),
        ({"../.git/HEAD": "", "../server/docs/openapi.json": OPENAPI}, "../server/docs/openapi.json"),
        ({"../package.json": {"workspaces": ["*"]}, "../api/openapi.json": OPENAPI}, "../api/openapi.json"),
        ({"server/package.json": {"dependencies": {"koa": "2"}}, "server/api.json": OPENAPI}, "server/api.json"),
        ({"node_modules/client/package.json": {}, "node_modules/client/openapi.json": OPENAPI}, "client/openapi.json"),
        ({"../stranger/openapi.json": OPENAPI}, None),
        ({"tools.json": {"versions": {"openapi": "3.0.0"}}}, None),
    ],
)
def test_the_api_document_is_found(app, files, expected):
    app.depend_on({"client": "1"})
    app.write(files)
    assert app.adopt()["apiSpec"] == expected


@pytest.mark.parametrize(
    ("files", "note"),
    [
        ({"swagger.json": SWAGGER}, "Swagger 2"),
        ({"api.yaml": "openapi: 3.0.0\npaths: [\n"}, "cannot be read"),
        ({"a.json": OPENAPI, "b.json": OPENAPI | {"tags": []}}, "a.json, b.json"),
    ],
)
def test_a_document_that_is_passed_over_is_named_with_the_flag(app, files, note):
    app.write(files)
    config = app.adopt()
    assert config["apiSpec"] is None
    assert note in config["notes"]
    assert "--api-spec" in config["notes"]


def test_none_leaves_a_setting_empty(app):
    app.depend_on({"antd": "6"})
    app.write({"api.json": OPENAPI, "locales/en.json": TEXTS})
    config = app.adopt("--api-spec", "none", "--messages", "none", "--starter", "none")
    assert (config["apiSpec"], config.get("messages"), config.get("mappings")) == (None, None, None)


@pytest.mark.parametrize(
    ("files", "flags", "expected"),
    [
        (["src/i18n/de.json", "src/i18n/en.json"], [], ["src/i18n/en.json"]),
        (["public/locales/en/ui.json", "public/locales/fr/ui.json"], [], ["public/locales/en"]),
        (["lang/en_GB.json", "lang/en-US.json"], [], ["lang/en-US.json"]),
        (["src/messages.nl.json"], [], ["src/messages.nl.json"]),
        (["messages/en.json", "messages/pt-BR.json"], ["--locale", "pt_br"], ["messages/pt-BR.json"]),
        (["src/maps/de.json"], [], None),
    ],
)
def test_one_languages_catalogs_are_found(app, files, flags, expected):
    app.write(dict.fromkeys(files, TEXTS))
    assert app.adopt(*flags).get("messages") == expected


def test_without_english_the_language_needs_the_flag(app):
    app.write({"locales/de.json": TEXTS, "locales/fr.json": TEXTS})
    config = app.adopt()
    assert "messages" not in config
    assert "`--locale`: de, fr" in config["notes"]


def test_a_broken_catalog_is_named_and_left_out(app):
    app.write({"locales/en/pets.json": TEXTS, "locales/en/shop.json": "{"})
    config = app.adopt()
    assert config["messages"] == ["locales/en/pets.json"]
    assert "locales/en/shop.json" in config["notes"]

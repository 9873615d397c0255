"""Tells from a file's content which of the formats it is in."""

import re
from collections.abc import Collection
from typing import Literal

from oui.inputs.records import Json

Format = Literal["openapi", "config", "mapping", "manifest", "knowledge", "catalog", "control-table"]

# For each format, the keys that settle it alone, and those of which it takes two.
_KEYS: dict[Format, tuple[set[str], set[str]]] = {
    "openapi": ({"openapi", "swagger"}, {"info", "paths", "components"}),
    "config": ({"designSystem", "apiSpec"}, {"tsconfig", "routes", "out", "mappings"}),
    "manifest": ({"surfaces"}, set()),
    "knowledge": (set(), {"overview", "pages", "buildId"}),
    "mapping": ({"controls"}, set()),
    "catalog": ({"room"}, {"actions", "fields", "commands", "observations"}),
    "control-table": ({"$kinds"}, set()),
}
_USUAL_ENDINGS: dict[str, Format] = {
    "oui.config.json": "config",
    "oui-manifest.json": "manifest",
    "oui-knowledge.json": "knowledge",
    "agent-controls.json": "control-table",
    "agent-catalog.json": "catalog",
}
_DESCRIPTOR_KEYS = {"callbacks", "titleProps", "kind"}
_KEY_IN_TEXT = re.compile(r"""["']([\w$]++)["']\s*+:|^([\w$]++):""", re.MULTILINE)


def format_of(file: str, data: Json) -> Format | None:
    """The name counts only where the content is too little to go by."""
    members = data if isinstance(data, dict) else {}
    descriptors = (each for name, each in members.items() if name[:1].isupper() and isinstance(each, dict))
    if any(_DESCRIPTOR_KEYS & each.keys() for each in descriptors):
        return "control-table"
    return _by_keys(members) or _by_name(file)


def format_of_damaged(file: str, text: str) -> Format | None:
    """For a text that does not parse, in which a key cannot be told from one further in."""
    keys = {quoted or bare for quoted, bare in _KEY_IN_TEXT.findall(text)}
    return _by_name(file) or _by_keys(keys) or ("control-table" if {"callbacks", "titleProps"} <= keys else None)


def _by_keys(keys: Collection[str]) -> Format | None:
    fitting = (name for name, (sure, usual) in _KEYS.items() if sure & {*keys} or len(usual & {*keys}) > 1)
    return next(fitting, None)


def _by_name(file: str) -> Format | None:
    return next((format for ending, format in _USUAL_ENDINGS.items() if file.endswith(ending)), None)

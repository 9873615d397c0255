"""The schemas and grammar queries that ship with the package."""

import os

_PACKAGE = os.path.dirname(os.path.abspath(__file__))


def bundled_path(folder: str, name: str) -> str:
    """A wheel holds these folders inside the package; a checkout holds them beside it."""
    beside = os.path.dirname(_PACKAGE)
    in_checkout = os.path.isfile(os.path.join(beside, "pyproject.toml"))
    return os.path.join(beside if in_checkout else _PACKAGE, folder, name)


def bundled_text(folder: str, name: str) -> str:
    with open(bundled_path(folder, name), encoding="utf-8") as file:
        return file.read()

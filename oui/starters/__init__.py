"""Mappings of well-known component libraries, for an app to copy and then make its own."""

import json
from importlib.resources import files

from msgspec import Struct

_MAJORS = {"antd": (5, 6), "mantine": (7, 8, 9), "mui": (5, 6, 7, 9), "radix": (1,)}


class Starter(Struct, frozen=True):
    """`majors` are the library's major versions that it fits; None for a shadcn file, which the app owns."""

    name: str
    package: str
    majors: tuple[int, ...] | None
    text: str


def starters() -> tuple[Starter, ...]:
    """The libraries' starters, then one for each shadcn file, named `shadcn-<file>`."""
    folder = files(__name__)
    found: list[tuple[str, tuple[int, ...] | None, str]] = [
        (name, majors, (folder / f"{name}.json").read_text(encoding="utf-8")) for name, majors in _MAJORS.items()
    ]
    found += sorted(
        (f"shadcn-{file.name.removesuffix('.json')}", None, file.read_text(encoding="utf-8"))
        for file in (folder / "shadcn").iterdir()
        if file.name.endswith(".json")
    )
    return tuple(Starter(name, json.loads(text)["package"], majors, text) for name, majors, text in found)

"""The manifest and the knowledge of an app, as text."""

from collections.abc import Iterator
from hashlib import sha256

from msgspec import Raw, Struct

from oui.diagnostics import Diagnostic
from oui.inputs.records import Api, Kind
from oui.output.budgets import over_budget
from oui.output.jsontext import compact, indented
from oui.output.knowledge import build_knowledge
from oui.output.surfaces import Surface, build_surfaces
from oui.output.tools import Tool, control_tools
from oui.pages.model import App

FORMAT_VERSION = 1


class Documents(Struct, frozen=True):
    build_id: str
    manifest_text: str
    knowledge_text: str
    action_count: int
    diagnostics: tuple[Diagnostic, ...]


def build_documents(app: App, kinds: dict[str, Kind], api: Api | None, config_file: str) -> Documents:
    """`app` may have errors; the texts are then only good for the diagnostics that come with them."""
    parts = _encoded_parts(app, kinds, api, config_file)
    build_id = sha256(compact({"surfaces": parts.surfaces, "knowledge": parts.knowledge})).hexdigest()[:16]
    head = {"version": FORMAT_VERSION, "buildId": build_id}
    return Documents(
        build_id=build_id,
        manifest_text=indented({**head, "surfaces": parts.surfaces}),
        knowledge_text=indented({**head, **parts.knowledge}),
        action_count=parts.action_count,
        diagnostics=parts.diagnostics,
    )


class _Parts(Struct, frozen=True):
    surfaces: list[Raw]
    knowledge: dict[str, Raw]
    action_count: int
    diagnostics: tuple[Diagnostic, ...]


def _encoded_parts(app: App, kinds: dict[str, Kind], api: Api | None, config_file: str) -> _Parts:
    """Each part is encoded once, for budgets, build id and file; its objects are freed before the texts are made."""
    controls = control_tools(app, kinds, api)
    surfaces = build_surfaces(app, controls, api, config_file)
    encoded = [Raw(compact(surface.written())) for surface in surfaces]
    knowledge = {key: Raw(compact(part)) for key, part in build_knowledge(app, controls, api).items()}
    diagnostics = list(_name_clashes(surfaces))
    for surface, text in zip(surfaces, encoded, strict=True):
        diagnostics.extend(over_budget(surface, len(text)))
    return _Parts(encoded, knowledge, sum(len(surface.tools) for surface in surfaces), tuple(diagnostics))


def _name_clashes(surfaces: list[Surface]) -> Iterator[Diagnostic]:
    """Clashes with a room's action or with navigation. The analysis reports those between two bindings."""
    by_name: dict[str, list[Tool]] = {
        tool.written["name"]: [] for each in surfaces if each.kind in ("room", "navigation") for tool in each.tools
    }
    for surface in surfaces:
        for tool in surface.tools:
            if tool.written["name"] in by_name:
                by_name[tool.written["name"]].append(tool)
    for name, tools in by_name.items():
        if len({(tool.written["source"], tool.written["id"]) for tool in tools}) < 2:
            continue  # one id twice is reported where it is declared
        bindings = sum(tool.written["source"] == "control" for tool in tools)
        unreported = ("room-action",) if bindings > 1 else ("room-action", "control")
        for tool in tools:
            if tool.written["source"] in unreported:
                other = tools[1] if tool is tools[0] else tools[0]
                whose = "built in" if other.written["source"] == "navigation" else other.place.file
                message = f"`{tool.written['id']}` and `{other.written['id']}` ({whose}) are both the tool `{name}`."
                yield Diagnostic("duplicate-tool-name", tool.place, message, "Give this action another id.")

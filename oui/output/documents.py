"""The manifest and the knowledge of an app, as text."""

from collections.abc import Iterator
from hashlib import sha256
from typing import NamedTuple

from msgspec import Raw, Struct

from oui.diagnostics import Diagnostic, Place
from oui.inputs.records import Api, Json, Kind
from oui.names import tool_name
from oui.output.budgets import over_budget
from oui.output.jsontext import compact, indented
from oui.output.knowledge import app_overview
from oui.output.screen_texts import ScreenWriter
from oui.output.surfaces import other_surfaces
from oui.output.tools import Tool, control_tools
from oui.output.written import Written
from oui.pages.model import App

FORMAT_VERSION = 1


class Documents(Struct, frozen=True):
    build_id: str
    manifest_text: bytes
    knowledge_text: bytes
    action_count: int
    diagnostics: tuple[Diagnostic, ...]


def build_documents(
    app: App, kinds: dict[str, Kind], api: Api | None, config_file: str, written: Written | None = None
) -> Documents:
    """`app` may have errors; the texts are then only good for the diagnostics that come with them.

    Each part is encoded once, for budgets, build id and file. `written` keeps the screens' parts for the next time.
    """
    shared = control_tools(app, kinds, api, {name for each in app.shared for name in each.actions})
    others = other_surfaces(app, shared, api, config_file)
    uncontrolled = [tool for each in others if each.kind != "shared" for tool in each.tools]
    diagnostics = list(_name_clashes(app, uncontrolled))
    surfaces: list[Raw] = []
    knowledge: dict[str, Json] = {"overview": app_overview(app), "pages": []}
    for screen, text in ScreenWriter(app, kinds, api, shared).texts({} if written is None else written):
        surfaces.append(Raw(text.surface))
        knowledge.setdefault("pages" if screen.kind == "page" else "frames", []).append(Raw(text.knowledge))
        diagnostics += text.diagnostics
    for surface in others:
        surfaces.append(Raw(compact(surface.written())))
        diagnostics += over_budget(surface, len(surfaces[-1]))
    build_id = sha256(compact({"surfaces": surfaces, "knowledge": knowledge})).hexdigest()[:16]
    head = {"version": FORMAT_VERSION, "buildId": build_id}
    return Documents(
        build_id=build_id,
        manifest_text=indented({**head, "surfaces": surfaces}),
        knowledge_text=indented({**head, **knowledge}),
        action_count=len(app.actions) + len(uncontrolled),
        diagnostics=tuple(diagnostics),
    )


class _Named(NamedTuple):
    source: str
    id: str
    place: Place


def _name_clashes(app: App, uncontrolled: list[Tool]) -> Iterator[Diagnostic]:
    """Clashes with a room's action or with navigation. The analysis reports those between two bindings."""
    by_name: dict[str, list[_Named]] = {tool.written["name"]: [] for tool in uncontrolled}
    for action in app.actions.values():
        if (name := tool_name(action.id)) in by_name:
            by_name[name].append(_Named("control", action.id, action.place))
    for tool in uncontrolled:
        by_name[tool.written["name"]].append(_Named(tool.written["source"], tool.written["id"], tool.place))
    for name, named in by_name.items():
        if len({(each.source, each.id) for each in named}) < 2:
            continue  # one id twice is reported where it is declared
        bindings = sum(each.source == "control" for each in named)
        for each in named:
            if each.source == "room-action" or (each.source == "control" and bindings == 1):
                other = named[1] if each is named[0] else named[0]
                whose = "built in" if other.source == "navigation" else other.place.file
                message = f"`{each.id}` and `{other.id}` ({whose}) are both the tool `{name}`."
                yield Diagnostic("duplicate-tool-name", each.place, message, "Give this action another id.")

"""What a run gives back."""

from functools import cached_property

from msgspec import Struct

from oui.diagnostics import Diagnostic, has_errors
from oui.inputs.records import Json
from oui.pages.model import Tier2

MANIFEST_FILE = "oui-manifest.json"
KNOWLEDGE_FILE = "oui-knowledge.json"


class Stats(Struct, frozen=True, rename="camel"):
    pages: int = 0
    actions: int = 0
    rooms: int = 0
    unbound_pages: int = 0
    bound_modules: int = 0


class Result(Struct, frozen=True, dict=True):
    """`files` holds the text of each file to write, by its path from the app root, and `contents` the same as bytes.

    With any error they hold only the bound modules, and `build_id`, `manifest` and `knowledge` are None.
    """

    build_id: str | None
    diagnostics: tuple[Diagnostic, ...]
    contents: dict[str, bytes]
    stats: Stats
    tier2: Tier2

    @cached_property
    def files(self) -> dict[str, str]:
        return {path: content.decode() for path, content in self.contents.items()}

    @property
    def ok(self) -> bool:
        return not has_errors(self.diagnostics)

    @property
    def manifest(self) -> dict[str, Json] | None:
        return self._document(MANIFEST_FILE)

    @property
    def knowledge(self) -> dict[str, Json] | None:
        return self._document(KNOWLEDGE_FILE)

    def _document(self, name: str) -> dict[str, Json] | None:
        import json

        return next((json.loads(text) for path, text in self.contents.items() if path.rpartition("/")[2] == name), None)


class ListedRoute(Struct, frozen=True):
    path: str
    component: str
    file: str
    kind: str


class RouteListing(Struct, frozen=True):
    routes: tuple[ListedRoute, ...]
    diagnostics: tuple[Diagnostic, ...]

"""Turns the problems of pages into diagnostics."""

from collections.abc import Iterable

from oui.diagnostics import Diagnostic, Place
from oui.inputs.config import setting_place
from oui.inputs.records import Config
from oui.values.model import Site
from oui.values.program import Program

_PLACES_NAMED = 3


class Reports:
    """A problem is reported once, with all the pages that have it."""

    def __init__(self, program: Program, config: Config) -> None:
        self._program = program
        self._config = config
        self._pages: dict[tuple[str, Site | Place, str], tuple[str, str, set[str]]] = {}
        self.place = program.place

    def add(self, code: str, at: Site | Place, message: str, fix: str, pages: Iterable[str] = ()) -> None:
        # An element that is read with different props is still one problem, however that is worded.
        key = (code, at, "" if code in ("raw-element", "foreign-control", "entries-unreadable") else message)
        self._pages.setdefault(key, (message, fix, set()))[2].update(pages)

    def add_setting(self, code: str, setting: tuple[str | int, ...], message: str, fix: str) -> None:
        self.add(code, setting_place(self._program.disk, self._config, *setting), message, fix)

    def where(self, sites: list[Site]) -> str:
        places = sorted(map(self.place, sites[: _PLACES_NAMED + 1]))
        named = ", ".join(f"{place.file}:{place.line}" for place in places[:_PLACES_NAMED])
        return named + (f" and {len(sites) - _PLACES_NAMED} more" if len(sites) > _PLACES_NAMED else "")

    def diagnostics(self) -> list[Diagnostic]:
        return [
            Diagnostic(code, at if isinstance(at, Place) else self.place(at), message, fix, tuple(sorted(pages)))
            for (code, at, _), (message, fix, pages) in self._pages.items()
        ]

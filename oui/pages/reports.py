"""Turns the problems of pages into diagnostics."""

from collections.abc import Collection, Iterable
from itertools import islice

from oui.diagnostics import Diagnostic, Place, did_you_mean
from oui.inputs.config import setting_place
from oui.inputs.records import Config
from oui.values.model import Site
from oui.values.program import Program

_PLACES_NAMED = 3


def suggest(name: str, known: Iterable[str], otherwise: str) -> str:
    close = did_you_mean(name, known)
    return f"Did you mean `{close}`?" if close else otherwise


class Reports:
    """A problem is reported once, with all the pages that have it."""

    def __init__(self, program: Program, config: Config) -> None:
        self._program = program
        self._config = config
        self._problems: dict[tuple[str, Site | Place, str], tuple[str, str, set[str]]] = {}

    def add(
        self, code: str, at: Site | Place, message: str, fix: str, pages: Iterable[str] = (), subject: str | None = None
    ) -> None:
        """Problems with one code at one place are told apart by their `subject`, or else by their message."""
        key = (code, at, message if subject is None else subject)
        _, _, known_pages = self._problems.setdefault(key, (message, fix, set()))
        known_pages.update(pages)

    def add_setting(self, code: str, setting: tuple[str | int, ...], message: str, fix: str) -> None:
        self.add(code, setting_place(self._program.disk, self._config, *setting), message, fix)

    def name_others(self, sites: Collection[Site], own: Site) -> str:
        """The first few of `sites`, but for `own`."""
        others = islice((site for site in sites if site != own), _PLACES_NAMED)
        named = ", ".join(f"{place.file}:{place.line}" for place in sorted(map(self._place, others)))
        more = len(sites) - 1 - _PLACES_NAMED
        return f"{named} and {more} more" if more > 0 else named

    def diagnostics(self) -> list[Diagnostic]:
        return [
            Diagnostic(code, self._place(at), message, fix, tuple(sorted(pages)))
            for (code, at, _), (message, fix, pages) in self._problems.items()
        ]

    def _place(self, at: Site | Place) -> Place:
        return at if isinstance(at, Place) else self._program.place(at)

"""Checks that the actions and commands which a reason points to still exist."""

import re
from collections.abc import Iterable, Iterator, Sequence

from oui.inputs.records import Config, Json, Room
from oui.pages.actions import Declared
from oui.pages.bindings import ID_PATTERN
from oui.pages.findings import Excused
from oui.pages.reports import Reports, suggest
from oui.pages.screens import Surveyed

_IN_BRACKETS = rf"\(({ID_PATTERN})\)"
_BEFORE_COMMAND = rf"(?<![\w.-])({ID_PATTERN}) command\b"


def check_reasons(
    screens: list[Surveyed], declared: Declared, rooms: Sequence[Room], config: Config, reports: Reports
) -> None:
    catalogs = [room.catalog for room in rooms if room.catalog]
    if len(catalogs) < len(rooms):
        # The id may be in the catalog that failed to load.
        return
    nameable = _Nameable([*declared.screens, *declared.at_fault], catalogs)
    for screen in screens:
        for excused in screen.found(Excused):
            for message, fix in nameable.stale_in(excused.reason):
                reports.add("stale-reason", excused.site, message, fix, (screen.name,))
    for position, entry in enumerate(config.outside):
        for message, fix in nameable.stale_in(entry.reason):
            reports.add_setting("stale-reason", ("outside", position, "reason"), message, fix)


class _Nameable:
    def __init__(self, bindings: Iterable[str], catalogs: list[dict[str, Json]]) -> None:
        self._commands = _ids(catalogs, "commands")
        self._all = {*bindings, "app.navigate", *_ids(catalogs, "actions"), *self._commands}

    def stale_in(self, reason: str) -> Iterator[tuple[str, str]]:
        """A message and a fix for each id that the app does not have."""
        rules = ((_IN_BRACKETS, self._all, "an action or a command"), (_BEFORE_COMMAND, self._commands, "a command"))
        for pattern, known, what in rules if "." in reason else ():
            for name in re.findall(pattern, reason):
                if name not in known:
                    message = f"This reason names `{name}`, which is not {what} of the app."
                    yield message, suggest(name, known, "Correct the reason.")


def _ids(catalogs: list[dict[str, Json]], entries: str) -> set[str]:
    """An entry may be named with its room or without."""
    return {
        name
        for catalog in catalogs
        for entry in catalog[entries]
        for name in (entry["id"], f"{catalog['room']}.{entry['id']}")
    }

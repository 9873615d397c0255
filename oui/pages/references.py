"""Checks what effects and reasons refer to: routes, containers, operations and other actions."""

import re
from collections.abc import Collection, Iterable

from msgspec import Struct

from oui.diagnostics import did_you_mean
from oui.inputs.effects import operation_problem
from oui.inputs.records import Api, Effect, Json, Room
from oui.routes.paths import Patterns

_DOTTED = r"[a-z][a-z0-9-]*(?:\.[a-z0-9][a-z0-9-]*)+"


class Referable(Struct, frozen=True):
    """`routes` and `containers` are None when some could not be read, since the one named may be among those."""

    api: Api | None
    routes: Patterns | None
    containers: Collection[str] | None

    def problem_of(self, effect: Effect | None) -> tuple[str, str, str] | None:
        """The code, message and fix, if a well-shaped effect names something that is not there."""
        if not isinstance(effect, dict):
            return None
        if effect["kind"] == "navigate" and self.routes is not None and self.routes.find(effect["to"]) is None:
            fix = _suggestion(effect["to"], self.routes, "`oui routes` lists them.")
            return "unknown-route", f"`{effect['to']}` matches no route.", fix
        if effect["kind"] == "open" and self.containers is not None and effect["container"] not in self.containers:
            fix = _suggestion(effect["container"], self.containers, "Bind the dialog or tab set, and give its id.")
            return "unknown-container", f"`{effect['container']}` is not the id of a bound dialog or tab set.", fix
        return operation_problem(effect, self.api)


def _suggestion(name: str, known: Iterable[str], otherwise: str) -> str:
    close = did_you_mean(name, known)
    return f"Did you mean `{close}`?" if close else otherwise


class Nameable:
    """The ids that a reason may name."""

    def __init__(self, bindings: Iterable[str], rooms: Iterable[Room]) -> None:
        catalogs: list[dict[str, Json]] = [room.catalog for room in rooms if room.catalog]
        self._commands = {name for catalog in catalogs for name in _ids(catalog, "commands")}
        actions = {name for catalog in catalogs for name in _ids(catalog, "actions")}
        self._all = {*bindings, "app.navigate", *actions, *self._commands}

    def stale_in(self, reason: str) -> list[tuple[str, str]]:
        """A message and a fix for each id that the app does not have."""
        named = [(name, self._all, "an action or a command") for name in re.findall(rf"\(({_DOTTED})\)", reason)]
        named += [
            (name, self._commands, "a room's command")
            for name in re.findall(rf"(?<![\w.-])({_DOTTED}) command\b", reason)
        ]
        return [
            (
                f"This reason names `{name}`, which is not {what} of the app.",
                _suggestion(name, known, "Correct the reason."),
            )
            for name, known, what in named
            if name not in known
        ]


def _ids(catalog: dict[str, Json], entries: str) -> list[str]:
    return [name for each in catalog[entries] for name in (each["id"], f"{catalog['room']}.{each['id']}")]

"""What `oui init` is told, and what it decides."""

from msgspec import Struct

from oui.diagnostics import Diagnostic
from oui.inputs.records import Json

NONE = "none"
"""Given to a flag, it leaves the setting empty."""


class Wishes(Struct, frozen=True, kw_only=True):
    """What the flags say. Whatever is empty is looked for. Paths start from the app root."""

    tsconfig: str | None = None
    routes: str | None = None
    route_wrappers: tuple[str, ...] = ()
    design_systems: tuple[str, ...] = ()
    api_spec: str | None = None
    messages: tuple[str, ...] = ()
    locale: str | None = None
    starters: tuple[str, ...] = ()
    shadcn_alias: str | None = None
    out: str | None = None


class Choice(Struct, frozen=True):
    """A setting's values and the reason for them. `notes` say what was passed over, and which flag would take it."""

    setting: str
    values: tuple[str, ...]
    why: str
    notes: tuple[str, ...] = ()


class Plan(Struct, frozen=True):
    """`files` are to be created, in order, and `kept` are there already. `diagnostics` are the next run's."""

    root: str
    settings: dict[str, Json]
    choices: tuple[Choice, ...]
    files: dict[str, str]
    kept: tuple[str, ...]
    diagnostics: tuple[Diagnostic, ...]


class Undecided(Exception):
    """No config can be written until the person says or does something."""

    def __init__(self, message: str, fix: str) -> None:
        super().__init__(message)
        self.message, self.fix = message, fix


def given(setting: str, flag: str, *values: str) -> Choice:
    return Choice(setting, tuple(dict.fromkeys(each for each in values if each != NONE)), f"given with {flag}")

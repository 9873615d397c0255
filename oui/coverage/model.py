"""The report, as `--json` prints it and the HTML page reads it. `on` holds the ids of pages and frames."""

from typing import Literal

from msgspec import Struct

from oui.inputs.records import Json


class _Part(Struct, frozen=True, rename="camel", gc=False):
    pass


class Tally(_Part, frozen=True):
    """Controls by state. Excused ones count neither for nor against `percent`, which is None with nothing to bind."""

    bound: int = 0
    drafts: int = 0
    gaps: int = 0
    excused: int = 0
    percent: int | None = None

    @classmethod
    def of(cls, bound: int, drafts: int, gaps: int, excused: int) -> "Tally":
        total = bound + drafts + gaps
        # Rounded down, so that 100 means finished.
        return cls(bound, drafts, gaps, excused, 100 * bound // total if total else None)


class Page(_Part, frozen=True):
    """A page, or a frame around pages. `frames` and `leads_to` hold ids."""

    id: str
    kind: Literal["page", "frame"]
    name: str
    title: str
    routes: tuple[str, ...]
    nav_group: str | None
    enforced: bool
    controls: Tally
    rooms: tuple[str, ...]
    frames: tuple[str, ...]
    leads_to: tuple[str, ...]


class OutsidePage(_Part, frozen=True):
    name: str
    routes: tuple[str, ...]
    reason: str


class Spot(_Part, frozen=True):
    """`source` is the line at that place, and `following` the next few if its tag goes on."""

    file: str
    line: int | None
    column: int | None
    source: str | None
    following: tuple[str, ...]


class ListedAction(_Part, frozen=True):
    """`input`, `reach` and `effect` are the manifest's; `takes` and `does` put the first and the last in words."""

    id: str
    name: str
    kind: str
    title: str
    description: str
    input: Json
    takes: tuple[str, ...]
    reach: Json
    effect: Json
    does: str | None
    destructive: bool
    needs_approval: bool
    file: str
    line: int | None
    on: tuple[str, ...]


class Finding(Spot, frozen=True):
    """A gap or a diagnostic. A gap has no `severity` if only pages in `unbound` have it."""

    code: str
    severity: str | None
    message: str
    fix: str
    on: tuple[str, ...]


class Excuse(Spot, frozen=True):
    reason: str
    on: tuple[str, ...]


class UnusedOperation(_Part, frozen=True):
    id: str
    method: str
    path: str
    summary: str | None


class ApiUse(_Part, frozen=True):
    operations: int
    unused: tuple[UnusedOperation, ...]


class Coverage(_Part, frozen=True):
    """`api` is None without a readable API document. `problems` are the diagnostics that are not among `gaps`."""

    app: str | None = None
    controls: Tally = Tally()
    pages: tuple[Page, ...] = ()
    outside: tuple[OutsidePage, ...] = ()
    actions: tuple[ListedAction, ...] = ()
    gaps: tuple[Finding, ...] = ()
    excused: tuple[Excuse, ...] = ()
    api: ApiUse | None = None
    problems: tuple[Finding, ...] = ()

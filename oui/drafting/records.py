"""What a plan of edits is made of."""

from msgspec import Struct

from oui.diagnostics import Diagnostic, Place


class Skip(Exception):
    """Something is left as it is. The message says why, and what a person can do about it."""

    def __init__(self, code: str, reason: str) -> None:
        super().__init__(reason)
        self.code = code


class Skipped(Struct, frozen=True, order=True):
    """`code` sorts the reasons into kinds."""

    place: Place
    code: str
    reason: str


class Moved(Struct, frozen=True, order=True):
    """The `names` that are now imported from `to`."""

    place: Place
    names: tuple[str, ...]
    to: str


class RowItem(Struct, frozen=True):
    """The source text of a row's key and name."""

    key: str
    title: str


class Draft(Struct, frozen=True):
    """`path` is where it sits in the `agent` object: nowhere for most, under its name for a slot."""

    place: Place
    id: str
    description: str
    title: str | None
    item: RowItem | None
    path: tuple[str, ...]
    pages: tuple[str, ...]


class Change(Struct, frozen=True):
    """`file` is as diagnostics show it, and `path` real and absolute."""

    file: str
    path: str
    before: bytes
    after: bytes


class Plan(Struct, frozen=True):
    """Places are those before the edits. `diagnostics` are the errors that left a part of the app unread.

    `enforced` are the pages that leave `unbound`, and `failing` those outside it that are given a draft.
    """

    changes: tuple[Change, ...]
    moved: tuple[Moved, ...]
    drafts: tuple[Draft, ...]
    skipped: tuple[Skipped, ...]
    enforced: tuple[str, ...]
    failing: tuple[str, ...]
    diagnostics: tuple[Diagnostic, ...]

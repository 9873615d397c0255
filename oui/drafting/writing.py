"""Makes a plan's changes on the disk."""

import os
from collections.abc import Sequence

from oui.atomic import replace_file
from oui.diagnostics import Diagnostic, Place
from oui.disk import Unreadable, read_bytes
from oui.drafting.records import Change


def write_changes(changes: Sequence[Change]) -> tuple[list[str], list[Diagnostic]]:
    """The files written, and the failures. Edits rest on one another, so all files are checked before any write."""
    failures = [_failure(change, cause) for change in changes if (cause := _obstacle(change))]
    written: list[str] = []
    for change in () if failures else changes:
        try:
            replace_file(change.path, change.after)
        except OSError as error:
            return written, [_failure(change, f"cannot be written: {error.strerror}")]
        written.append(change.file)
    return written, failures


def _obstacle(change: Change) -> str | None:
    try:
        if read_bytes(change.path) != change.before:
            return "was changed by something else during this run"
    except Unreadable as error:
        return str(error)
    # Replacing a file asks nothing of the file's own permissions.
    return None if os.access(change.path, os.W_OK) else "is read-only"


def _failure(change: Change, cause: str) -> Diagnostic:
    fix = "Remove the cause and run again, which makes the edits that are left."
    return Diagnostic("output-unwritable", Place(change.file), f"{change.file} {cause}.", fix)

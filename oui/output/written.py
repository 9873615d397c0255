"""A screen's parts of the two documents, as they are kept from run to run."""

from msgspec import Struct

from oui.diagnostics import Diagnostic


class ScreenText(Struct, frozen=True, array_like=True):
    surface: memoryview
    knowledge: memoryview
    diagnostics: tuple[Diagnostic, ...]


Written = dict[bytes, ScreenText]
"""Texts by the digest of all that they were made from."""

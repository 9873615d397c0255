"""Tells the fields that an assistant must never be handed by default. A doubt counts as a secret."""

import re
from collections.abc import Iterable

from oui.names import title_words

_NOT_TYPED_IN = frozenset(
    {"button", "dialog", "toggle", "tabs", "choice", "multi-choice", "date", "date-range", "color", "font"}
)
_SECRET = re.compile(
    r"pass ?(word|wd|phrase|code|key)|secret|credential|mnemonic|(seed|recovery) phrase|\b("
    r"pass|pwd|tokens?|otp|totp|2 ?fa|mfa|pin|cvc|cvv|ssn|cookies?|authorization|(card|cc) number"
    r"|(api|access|private|auth|signing|encryption|license|licence|ssh|client|app|master) ?keys?"
    r"|(one time|verification|security|recovery|backup|auth) codes?)\b"
)


def secret_among(kind: str, texts: Iterable[str]) -> str | None:
    """The word that makes a control of this kind a secret field."""
    for text in () if kind in _NOT_TYPED_IN else texts:
        if found := _SECRET.search(title_words(text).lower()):
            return found[0]
    return None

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
# In code, `key` is everywhere.
_SECRET_LABEL = re.compile(rf"{_SECRET.pattern}|\bkeys?\b")


def may_hold_secret(kind: str) -> bool:
    return kind not in _NOT_TYPED_IN


def secret_among(labels: Iterable[str], code: Iterable[str]) -> str | None:
    """The word, in its labels or in the code that is written on it, that marks a field as a secret."""
    for pattern, texts in ((_SECRET_LABEL, labels), (_SECRET, code)):
        for text in texts:
            if found := pattern.search(title_words(text).lower()):
                return found[0]
    return None

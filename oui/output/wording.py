"""Small pieces of English that descriptions and the knowledge share."""

from collections.abc import Callable, Sequence
from typing import TypeVar

T = TypeVar("T")

_SENTENCE_ENDS = (".", "!", "?", "…", "。", "！", "？")


def one_line(text: str) -> str:
    return " ".join(text.split())


def as_sentence(text: str) -> str:
    return text if text.rstrip().endswith(_SENTENCE_ENDS) else f"{text}."


def first_few(items: Sequence[T], limit: int, name: Callable[[T], str] = str, between: str = ", ") -> str:
    """`a, b, c and 4 more`."""
    shown = between.join(map(name, items[:limit]))
    return f"{shown} and {len(items) - limit} more" if len(items) > limit else shown


def cut(text: str, limit: int) -> str:
    """At most `limit` characters of `text`, ending at a word; nothing when even the first word is too long."""
    if len(text) <= limit:
        return text
    words = text[: max(limit, 0)].rpartition(" ")[0].rstrip(",;:")
    return words and f"{words}…"

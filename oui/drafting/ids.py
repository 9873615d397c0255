"""Ids for drafts."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import count

from oui.names import MAX_TOOL_NAME, title_words, tool_name

_LONGEST_PREFIX = 24
_LONGEST_LABEL = 32


def slug(text: str, longest: int = _LONGEST_LABEL) -> str:
    """Empty for a text with no Latin letter."""
    plain = "".join([each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each)])
    # "Don't" and "URLs" are one word each.
    whole = re.sub(r"[A-Z]{2,}s\b", lambda found: found[0].upper(), re.sub(r"['’]", "", plain))
    words = "-".join(re.findall(r"[a-z0-9]+", title_words(whole).lower()))
    return _cut(words, longest) if re.search("[a-z]", words) else ""


def _cut(words: str, longest: int) -> str:
    return words if len(words) <= longest else words[: longest + 1].rpartition("-")[0] or words[:longest]


class Ids:
    """Two ids clash when their tool names do."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._taken = {tool_name(each) for each in taken}

    def new(self, scope: str, component: str, label: str) -> str:
        """`scope.label`, told apart by the component that it is written in, or else by a number."""
        name = next(each for each in _candidates(scope, component, label) if tool_name(each) not in self._taken)
        self._taken.add(tool_name(name))
        return name


def _candidates(scope: str, component: str, label: str) -> Iterator[str]:
    prefix = slug(scope, _LONGEST_PREFIX)
    middle = slug(component, MAX_TOOL_NAME).removeprefix(f"{prefix}-")
    first = prefix if prefix[:1].isalpha() else f"page-{prefix}".rstrip("-")
    yield f"{first}.{label}"
    room = MAX_TOOL_NAME - len(first) - len(label) - 2
    if middle not in ("", prefix, "page", label) and room > 2:
        yield f"{first}.{_cut(middle, room)}.{label}"
    for number in count(2):
        yield f"{first}.{_cut(label, MAX_TOOL_NAME - len(first) - len(str(number)) - 2)}-{number}"

"""How ids and identifiers are spelled for the assistant."""

import re

MAX_TOOL_NAME = 64

_WORD_BREAK = re.compile(r"[\W_]+|(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")


def tool_name(action_id: str) -> str:
    return action_id.replace(".", "_").replace("-", "_").replace("/", "_")


def _words(name: str) -> list[str]:
    return [word for word in _WORD_BREAK.split(name) if word] or [name]


def title_words(name: str) -> str:
    """`VoiceDetail` as `Voice Detail`."""
    return " ".join(word[:1].upper() + word[1:] for word in _words(name))


def sentence_words(name: str) -> str:
    """`bulk-delete` as `Bulk delete`, `moveUp` as `Move up`."""
    return " ".join(_words(name)).capitalize()

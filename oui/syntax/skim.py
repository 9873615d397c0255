"""A look at a file's imports that costs a small part of parsing it, and may only err towards too many."""

import re

_IMPORT = rb"""(?m)^import type (?:\{[^{}]*\}|\w+) from ['"]|(?:from|import|require)[\s(]*['"]([^'"\n]*)['"]"""
_UNCLEAR = rb"""import(?:\.meta\.glob|\s*\((?!\s*['"][^'"\n]*['"][\s,]*\)))|from\s*/[/*]"""


def skim_imports(content: bytes) -> list[str] | None:
    """The specifiers that it may import values from. None if some cannot be told without parsing."""
    if re.search(_UNCLEAR, content):
        return None
    return [each.decode("utf-8", "replace") for each in re.findall(_IMPORT, content) if each]

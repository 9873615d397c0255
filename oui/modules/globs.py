"""Patterns of file names, as Vite's `import.meta.glob` takes them."""

import re
from collections.abc import Iterator
from functools import lru_cache

from oui.disk import Disk, join

_WILDCARDS = {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]"}
_TOKEN = re.compile(r"\*\*/?|\{[^{}]*\}|.")


def matches_glob(pattern: str, path: str) -> bool:
    return re.fullmatch(_regex(pattern), path) is not None


@lru_cache(maxsize=256)
def _regex(pattern: str) -> str:
    parts = []
    for token in _TOKEN.findall(pattern):
        if token.endswith("}") and len(token) > 1:
            parts.append(f"(?:{'|'.join(map(_regex, token[1:-1].split(',')))})")
        else:
            parts.append(_WILDCARDS.get(token) or re.escape(token))
    return "".join(parts)


def matching_files(disk: Disk, home: str, pattern: str) -> Iterator[str]:
    fixed = re.split(r"[*?{]", pattern, maxsplit=1)[0].rpartition("/")[0]
    folders, matches = [(fixed, join(home, fixed))], re.compile(_regex(pattern)).fullmatch
    for written, folder in folders:
        goes_deeper = "**" in pattern or written.count("/") + 1 < pattern.count("/")
        for name in disk.names(folder):
            path = f"{folder}/{name}"
            if disk.is_folder(path):
                if goes_deeper and name != "node_modules" and disk.real(path) == path:
                    folders.append((f"{written}/{name}", path))
            elif matches(f"{written}/{name}") and disk.is_file(path):
                yield f"{written}/{name}"

"""Vite's `import.meta.glob`, and the patterns of file names that it takes."""

import re
from collections.abc import Iterator
from functools import lru_cache

from oui.disk import Disk, join, parent
from oui.syntax.records import MODULE_SCOPE, Const, Expr, Function, Load, Member, Return
from oui.values.invocation import Invocation
from oui.values.model import Arr, Env, Func, Lit, Value, is_nothing
from oui.values.objects import Table
from oui.values.operators import truth_of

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


def texts_of(value: Value) -> list[str] | None:
    """A string, or a list of them."""
    values = [item.value for item in value.items] if type(value) is Arr else [value]
    texts = [each.value for each in values if isinstance(each, Lit) and isinstance(each.value, str)]
    return texts if len(texts) == len(values) else None


def import_glob(call: Invocation) -> Value | None:
    """Modules, or their loaders, by file. Only patterns that start from the calling file are read."""
    ev, source, at = call.ev, call.site.source, call.site.at
    patterns = texts_of(call.value(0)) or []
    wanted = [each for each in patterns if not each.startswith("!")]
    eager, export, query, raw = [ev.member(call.value(1), key) for key in ("eager", "import", "query", "as")]
    is_plain = is_nothing(query) and is_nothing(raw) and isinstance(export, Lit)
    if not (wanted and is_plain and all(each.startswith(("./", "../")) for each in wanted)):
        return None
    disk, home = ev.program.disk, parent(source.path)
    files = sorted({file for each in wanted for file in _matching(disk, home, each)})
    unwanted = [each.removeprefix("!") for each in patterns if each not in wanted]
    members: dict[str, Value] = {}
    for file in files:
        if join(home, file) == source.path or any(matches_glob(each, file) for each in unwanted):
            continue
        loaded: Expr = Load(Const(file), at)
        for name in texts_of(export) or ():
            loaded = Member(loaded, name)
        # The loaders all start at one place, so only a scope of its own tells one from another.
        env = Env(source, MODULE_SCOPE, None, None, None)
        loader = Func(Function((Return(loaded),), (), (), at, 0, 0), env)
        members[file] = ev.evaluate(loaded, env) if truth_of(eager) else loader
    return Table(members)


def _matching(disk: Disk, home: str, pattern: str) -> Iterator[str]:
    fixed = re.split(r"[*?{]", pattern, maxsplit=1)[0].rpartition("/")[0]
    folders, matches = [(fixed, join(home, fixed))], re.compile(_regex(pattern)).fullmatch
    for written, folder in folders:
        for name in disk.names(folder):
            path = f"{folder}/{name}"
            if disk.is_folder(path):
                if name != "node_modules" and disk.real(path) == path:
                    folders.append((f"{written}/{name}", path))
            elif matches(f"{written}/{name}") and disk.is_file(path):
                yield f"{written}/{name}"

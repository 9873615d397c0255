"""Looks at a file that cost a small part of parsing it, and that would rather find too much than too little.

Each pattern starts with fixed text, which `re` finds many times faster than a choice.
"""

import re
from collections.abc import Collection, Iterator

_SPACE = rb"[\s\x80-\xff]*+"
_QUOTED = rb"""['"]([^'"\n]{0,1000}+)['"]"""
_TYPE_IMPORT = re.compile(rb"import type (?:\{[^{}]*\}|\w+) from")
# What follows a keyword is only looked at, since the keyword may itself be the end of a string.
_FROM = re.compile(rb"from(?=" + _SPACE + rb"(?:" + _QUOTED + rb"|/[/*]))")
_IMPORT = re.compile(
    rb"import(?=" + _SPACE + rb"(?:" + _QUOTED + rb"|\((?:\s*+" + _QUOTED + rb"[\s,]*+\))?|/[/*]|\.meta\.glob))"
)
_REQUIRE = re.compile(rb"require\s*+\(\s*+" + _QUOTED)
_GLOB = rb"""import(?:\.meta\.glob[^(]{0,200}+\(([^)]{0,2000}+)|\s*+\(\s*+(`[^`\n]{0,1000}+`))"""
_SETS = rb" *+(?:[-+*/%|&?]{0,2}=[^=>]|\+\+|--)"
_MEMBER_CHANGE = re.compile(
    rb"\.(?:[\w$]++" + _SETS + rb"|(?:push|unshift|splice|add)\("
    rb"|(?:assign|set|apply|call|definePropert(?:y|ies))\(\s*+([\w$]*))"
)
_INDEX_CHANGE = re.compile(rb"\]" + _SETS + rb"()")
_WORD = re.compile(rb"[\w$]+")
_KEYWORDS = frozenset({b"import", b"export", b"const", b"let", b"type", b"as", b"from"})
_LOOK_BACK = 200


def skim_imports(content: bytes) -> tuple[list[str], bool]:
    """The specifiers that it may import values from, and whether there may be others that only parsing would tell."""
    content = _TYPE_IMPORT.sub(b"", content)
    found = [*_FROM.findall(content), *[bare or loaded for bare, loaded in _IMPORT.findall(content)]]
    found += _REQUIRE.findall(content)
    # Text with a null byte is likely UTF-16, in which no pattern would match.
    return [each.decode("utf-8", "replace") for each in found if each], b"" in found or b"\0" in content


def skim_globs(content: bytes) -> list[str]:
    """The relative patterns that it gives `import.meta.glob`, and its templates for `import()` as patterns."""
    given = b" ".join([b"".join(each) for each in re.findall(_GLOB, content)])
    patterns = re.findall(rb"""['"`](\.\.?/[^'"`\n]*)['"`]""", re.sub(rb"\$\{[^{}]*\}", b"*", given))
    return [each.decode("utf-8", "replace") for each in patterns]


def may_take_whole(content: bytes, packages: Collection[str]) -> bool:
    """Whether it imports or passes on one of the packages other than by naming some of its exports."""
    for before, specifier in _clauses(content):
        if specifier.decode("utf-8", "replace") in packages:
            start, _, names = before.rpartition(b"{")
            is_named = names.rstrip().endswith(b"}") and start.rstrip().endswith((b"import", b"export", b"type"))
            if not is_named or b"default" in names:
                return True
    return False


def may_change_an_import(path: str, content: bytes) -> bool:
    """Whether an imported name stands shortly before something like `.push(` or `.key =`, or after `.assign(`."""
    subjects = []
    for change in (*_MEMBER_CHANGE.finditer(content), *_INDEX_CHANGE.finditer(content)):
        before = content[max(change.start() - _LOOK_BACK, 0) : change.start()].rstrip()
        subjects += [before.rpartition(b"\n")[2], change[1] or b""]
    names = set(_WORD.findall(b" ".join(subjects))) - _KEYWORDS
    clauses = (before.partition(b"import")[2] for before, _ in _clauses(content))
    return bool(names) and not names.isdisjoint(_WORD.findall(b" ".join(clauses)))


def _clauses(content: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Each specifier after a `from`, with all the text since the one before."""
    start = 0
    for found in _FROM.finditer(content):
        yield content[start : found.start()], found[1] or b""
        start = found.end()

"""Looks at a file that cost a small part of parsing it, and may only err towards finding too much.

Each pattern starts with fixed text, which `re` finds many times faster than a choice.
"""

import re

_TYPE_IMPORT = re.compile(rb"import type (?:\{[^{}]*\}|\w+) from")
_FROM = re.compile(rb"""from\s*(?:['"]([^'"\n]*)['"]|/[/*])""")
_IMPORT = re.compile(rb"""import(?:\s*['"]([^'"\n]*)['"]|\s*\((?:\s*['"]([^'"\n]*)['"][\s,]*\))?|\.meta\.glob)""")
_REQUIRE = re.compile(rb"""require\s*\(\s*['"]([^'"\n]+)['"]""")
_CLAUSE = re.compile(rb"""import([^'";]*)['"]""")
_MEMBER_CHANGE = re.compile(
    rb"\.(?:[\w$]++ *+(?:\?\?|\|\||[-+])?=[^=>]|(?:push|unshift|splice|set|add)\(|assign\(([\w$]*))"
)
_INDEX_CHANGE = re.compile(rb"\] *+(?:\?\?|\|\||[-+])?=[^=>]()")
_WORD = re.compile(rb"[\w$]+")
_LOOK_BACK = 200


def skim_imports(content: bytes) -> tuple[list[str], bool]:
    """The specifiers that it may import values from, and whether there may be others that only parsing would tell."""
    content = _TYPE_IMPORT.sub(b"", content)
    found = [*_FROM.findall(content), *[bare or loaded for bare, loaded in _IMPORT.findall(content)]]
    found += _REQUIRE.findall(content)
    # Text with a null byte is likely UTF-16, in which no pattern would match.
    return [each.decode("utf-8", "replace") for each in found if each], b"" in found or b"\0" in content


def may_change_an_import(path: str, content: bytes) -> bool:
    """Whether an imported name stands before something like `.push(` or `.key =`, on its line or the one above."""
    subjects = b""
    for change in (*_MEMBER_CHANGE.finditer(content), *_INDEX_CHANGE.finditer(content)):
        before = content[max(change.start() - _LOOK_BACK, 0) : change.start()].rstrip()
        subjects += b" " + (change[1] or before.rpartition(b"\n")[2])
    names = set(_WORD.findall(subjects)) - {b"const", b"let", b"type", b"as", b"from"}
    return bool(names) and not names.isdisjoint(_WORD.findall(b" ".join(_CLAUSE.findall(content))))

"""The values that JavaScript's and JSX's literals spell."""

import re

_SIMPLE_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", "f": "\f", "v": "\v", "0": "\0"}
_LINE_BREAKS = "\n\u2028\u2029"
_EXACT_INTEGERS = 2**53


def string_value(spelling: str) -> str:
    if "\\" not in spelling:
        return spelling
    text = re.sub(r"(?s)\\(?:u\{([0-9a-fA-F]+)\}|u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))", _unescape, spelling)
    return _whole_characters(text)


def _unescape(escape: re.Match[str]) -> str:
    if (other := escape[4]) is not None:
        return "" if other in _LINE_BREAKS else _SIMPLE_ESCAPES.get(other, other)
    return _character(int(escape[1] or escape[2] or escape[3], 16))


def _character(code: int) -> str:
    return chr(code) if code <= 0x10FFFF else "\ufffd"


def _whole_characters(text: str) -> str:
    """Join the surrogate pairs that escapes spell."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def number_value(spelling: str) -> int | float:
    digits = spelling.replace("_", "").removesuffix("n")
    try:
        return as_number(float(int(digits, 0) if digits[1:2].lower() in ("x", "o", "b") else digits))
    except (ValueError, OverflowError):
        return float("nan")


def as_number(number: float) -> int | float:
    """Whole numbers are held as integers, so that they print as JavaScript prints them."""
    return int(number) if number.is_integer() and abs(number) <= _EXACT_INTEGERS else number


def jsx_text(spelling: str) -> str:
    """Text between tags, trimmed around line breaks as React does."""
    if "\n" in spelling:
        first, *middle, last = spelling.split("\n")
        lines = [first.rstrip(" \t"), *[line.strip(" \t") for line in middle], last.lstrip(" \t")]
        spelling = " ".join([line for line in lines if line])
    return with_entities(spelling)


def with_entities(text: str) -> str:
    if "&" not in text:
        return text
    return _whole_characters(re.sub(r"&(?:#([0-9]{1,8})|#x([0-9a-fA-F]{1,8})|(\w+));", _entity, text))


def _entity(entity: re.Match[str]) -> str:
    if entity[3] is None:
        return _character(int(entity[1]) if entity[1] else int(entity[2], 16))
    from html.entities import name2codepoint

    # JSX knows XHTML's entities, not HTML5's.
    code = ord("'") if entity[3] == "apos" else name2codepoint.get(entity[3])
    return chr(code) if code else entity[0]

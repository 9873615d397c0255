"""Masks what the grammar misreads and parses again. Every byte keeps its offset, so text is read from the original."""

from collections.abc import Iterable, Iterator
from functools import cache

from msgspec import Struct
from tree_sitter import Query, QueryCursor, Tree

from oui.bundled import bundled_text
from oui.syntax.grammar import language, parse_plainly
from oui.syntax.masks import RULES, SILENT_RULES, Mask, Rule

MAX_ROUNDS = 4


class Reading(Struct, frozen=True):
    """A source, masked or not, and its tree."""

    source: bytes
    tree: Tree
    jsx: bool


def without_errors(reading: Reading) -> Reading:
    """Tries every rule at once. If an error remains, one rule's wrong guess may have hidden another's right one."""
    reading = _with_masks(reading, RULES)
    for rule in RULES:
        if not reading.tree.root_node.has_error:
            break
        reading = _with_masks(reading, [rule])
    return reading


def without_misparses(reading: Reading) -> Reading:
    for rule in SILENT_RULES:
        reading = _with_masks(reading, [rule])
    for _ in range(MAX_ROUNDS):
        blanks = [(start, b" " * (end - start)) for start, end in _type_only_spans(reading)]
        if not blanks:
            break
        reading = _reread(reading, blanks)
    return reading


def _with_masks(reading: Reading, rules: Iterable[Rule]) -> Reading:
    """Applies the masks that the rules propose, dropping those that the new tree does not bear out."""
    masks: list[Mask] = [mask for rule in rules for mask in rule(reading.source)]
    for _ in range(MAX_ROUNDS):
        if not masks:
            break
        trial = _reread(reading, ((mask.start, mask.text) for mask in masks))
        root = trial.tree.root_node
        fitting = [mask for mask in masks if mask.fits(root, mask)]
        if len(fitting) == len(masks):
            return trial
        masks = fitting
    return reading


def _reread(reading: Reading, edits: Iterable[tuple[int, bytes]]) -> Reading:
    masked = bytearray(reading.source)
    for start, text in edits:
        masked[start : start + len(text)] = text
    source = bytes(masked)
    return Reading(source, parse_plainly(source, reading.jsx), reading.jsx)


@cache
def _misparses(jsx: bool) -> Query:
    return Query(language(jsx), bundled_text("grammars", "misparses.scm"))


def _type_only_spans(reading: Reading) -> Iterator[tuple[int, int]]:
    captures = QueryCursor(_misparses(reading.jsx)).captures(reading.tree.root_node)
    for node in captures.get("non_null", ()):
        # Beside an error, the `!` may be the error.
        if node.parent is not None and not node.parent.has_error:
            yield node.end_byte - 1, node.end_byte
    for node in captures.get("type_arguments", ()):
        after = node.next_sibling
        if after is not None and after.type == "arguments" and not node.has_error:
            yield node.start_byte, node.end_byte

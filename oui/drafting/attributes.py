"""Writes drafts as source text."""

import json
import re
from collections.abc import Sequence

from oui.drafting.edits import Edit, line_start
from oui.drafting.records import Draft, Skip
from oui.syntax.spans import Opening, Spans

Tree = dict[str, "Tree | str"]


def opening_for(spans: Spans, at: int, path: tuple[str, ...], is_entry: bool) -> tuple[Opening, bool]:
    """Where a draft goes, and whether that is inside an `agent` that is written already."""
    opening = spans.in_object(at) if is_entry else spans.in_tag(at)
    if opening is None:
        raise Skip("not-editable", "It is not written as a JSX tag or an object that parses. Add `agent` by hand.")
    if "agent" not in opening.keys:
        return opening, False
    inside = spans.in_attribute(at, "agent") if path else None
    if inside is None or path[0] in inside.keys:
        raise Skip("has-agent", "It has an `agent` that gives this control no binding. Complete that by hand.")
    return inside, True


def insertion(spans: Spans, at: int, drafts: Sequence[Draft], is_entry: bool, quote: str) -> Edit:
    """One edit for all the drafts of an element or an entry. It goes last, where no spread can replace it."""
    opening, is_inside = opening_for(spans, at, drafts[0].path, is_entry)
    tree: Tree = {}
    for draft in drafts:
        branch = tree
        for key in draft.path:
            inner = branch.setdefault(key, {})
            assert isinstance(inner, dict)
            branch = inner
        branch.update(_members(draft, quote))
    gap = (line_start(spans.source, opening.last) if opening.last is not None else None) or " "
    if not (is_inside or is_entry):
        return Edit(opening.at, opening.at, f"{gap}agent={{{_object(tree, quote)}}}")
    comma = "" if opening.last is None else ","
    return Edit(opening.at, opening.at, comma + gap + _properties(tree if is_inside else {"agent": tree}, quote))


def _members(draft: Draft, quote: str) -> Tree:
    texts = {"id": draft.id, "description": draft.description, "title": draft.title}
    members: Tree = {key: string(text, quote) for key, text in texts.items() if text}
    if draft.item:
        # Their types are not known here, and may allow null.
        members["item"] = {"key": f"String({draft.item.key})", "title": f"String({draft.item.title})"}
    return members


def _object(tree: Tree, quote: str) -> str:
    return f"{{ {_properties(tree, quote)} }}"


def _properties(tree: Tree, quote: str) -> str:
    return ", ".join(
        f"{key if re.fullmatch('[A-Za-z_$][A-Za-z0-9_$]*', key) else string(key, quote)}: "
        + (value if isinstance(value, str) else _object(value, quote))
        for key, value in tree.items()
    )


def string(text: str, quote: str) -> str:
    escaped = [each if each.isprintable() and each != "\\" else json.dumps(each)[1:-1] for each in text]
    return quote + "".join(escaped).replace(quote, f"\\{quote}") + quote

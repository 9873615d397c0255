"""The text that a value shows."""

import re

from oui.pages.translations import translation_in
from oui.syntax.records import MODULE_SCOPE, Const, Void
from oui.values.components import is_fragment
from oui.values.evaluator import Evaluator
from oui.values.model import Arr, Choice, Element, Lit, Obj, Site, Unknown, Value, as_written
from oui.values.namespaces import name_for_module
from oui.values.objects import props_of
from oui.values.primitives import is_number, to_text

MAX_NESTING = 16


def literal_text(ev: Evaluator, value: Value) -> str | None:
    """The one string that a value is."""
    value = ev.known(value)
    if type(value) is Element:
        value = translation_in(ev, value) or value
    return value.value if isinstance(value, Lit) and isinstance(value.value, str) else None


def shown_text(ev: Evaluator, value: Value, with_nested: bool = False) -> str | None:
    """A title: the value's own text, or else that of the elements in it. None if it has no letter or digit."""
    for nested in (True,) if with_nested else (False, True):
        text = " ".join(_text(ev, as_written(value), nested, with_nested).split())
        if _has_words(text):
            return re.sub(r" ?\(\s*\)", "", text) if "(" in text else text
    return None


def title_from(ev: Evaluator, props: Obj, names: tuple[str, ...], with_nested: bool = False) -> str | None:
    for name in names:
        if (text := shown_text(ev, props.get(ev, name), with_nested)) is not None:
            return text
    return None


def _has_words(text: str) -> bool:
    return any(map(str.isalnum, text))


def _text(ev: Evaluator, value: Value, nested: bool, everything: bool, depth: int = 0) -> str:
    """`nested` takes in the text of elements; `everything` says that it runs on with the text around it."""
    value = ev.known(value)
    if isinstance(value, Lit):
        return to_text(value.value) if isinstance(value.value, str) or is_number(value.value) else ""
    if depth > MAX_NESTING:
        return ""
    if type(value) is Arr:
        texts = [(item.value, _text(ev, item.value, nested, everything, depth + 1)) for item in value.items]
        return "".join(
            [f" {text} " if type(each) is Element and not everything and text else text for each, text in texts]
        )
    if type(value) is Choice:
        branches = [_text(ev, option, nested, everything, depth + 1) for option in value.options]
        return next((text for text in reversed(branches) if _has_words(text)), "")
    if type(value) is not Element:
        return ""
    if (translation := translation_in(ev, value)) is not None:
        # One that is only partly known shows its children, as any element does.
        shown = as_written(props_of(value).get(ev, "children")) if isinstance(translation, Unknown) else translation
        return _text(ev, shown, True, True, depth + 1)
    if not nested and not _is_fragment(ev, value):
        return ""
    return _text(ev, as_written(props_of(value).get(ev, "children")), nested, everything, depth + 1)


def _is_fragment(ev: Evaluator, element: Element) -> bool:
    tag = element.node.tag
    return type(tag) is Void or (type(tag) is not Const and is_fragment(ev.evaluate(tag, element.env)))


def enclosing_name(site: Site) -> str:
    """The top-level declaration that something is written in, or else its file."""
    declared = [each for each in site.source.module.variables if each.owner == MODULE_SCOPE and 0 <= each.at <= site.at]
    name = max(declared, key=lambda each: each.at).name if declared else ""
    return name or name_for_module(site.source.path, "")

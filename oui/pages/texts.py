"""The text that a value shows."""

import re

from oui.syntax.records import MODULE_SCOPE, Const, Void
from oui.values.components import is_fragment
from oui.values.evaluator import Evaluator
from oui.values.messages import by_key, described, translator_hook
from oui.values.model import Arr, Choice, Element, External, Lit, Obj, Site, Unknown, Value, as_written, is_nothing
from oui.values.namespaces import name_for_module
from oui.values.objects import Merged, Table, props_of
from oui.values.operators import compute
from oui.values.primitives import is_number, to_text

MAX_NESTING = 16


def literal_text(ev: Evaluator, value: Value) -> str | None:
    """The one string that a value is."""
    value = ev.known(value)
    if isinstance(value, Element):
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
    if isinstance(value, Arr):
        texts = [(item.value, _text(ev, item.value, nested, everything, depth + 1)) for item in value.items]
        return "".join(
            [f" {text} " if isinstance(each, Element) and not everything and text else text for each, text in texts]
        )
    if isinstance(value, Choice):
        branches = [_text(ev, option, nested, everything, depth + 1) for option in value.options]
        return next((text for text in reversed(branches) if _has_words(text)), "")
    if not isinstance(value, Element):
        return ""
    if (translation := translation_in(ev, value)) is not None:
        return _text(ev, translation, nested, everything, depth + 1)
    if not nested and not _is_fragment(ev, value):
        return ""
    return _text(ev, as_written(props_of(value).get(ev, "children")), nested, everything, depth + 1)


def _is_fragment(ev: Evaluator, element: Element) -> bool:
    tag = element.node.tag
    return isinstance(tag, Void) or (not isinstance(tag, Const) and is_fragment(ev.evaluate(tag, element.env)))


def translation_in(ev: Evaluator, element: Element) -> Value | None:
    """The text of a `<Trans>` or a `<FormattedMessage>`."""
    tag = ev.evaluate(element.node.tag, element.env)
    if not isinstance(tag, External) or tag.names[-1:] not in (("Trans",), ("FormattedMessage",)):
        return None
    props, site = props_of(element), element.site
    values = as_written(props.get(ev, "values"))
    if tag.names[-1] == "FormattedMessage":
        return described(ev, props, values, site)
    own = " ".join(_text(ev, as_written(props.get(ev, "children")), True, True).split())
    written = [each for key in ("defaults", "message") if not is_nothing(each := as_written(props.get(ev, key)))]
    fallback = written[0] if written else Lit(own) if own else None
    key = as_written(props.get(ev, "id" if tag.package.startswith("@lingui/") else "i18nKey"))
    if is_nothing(key):
        return fallback or Unknown("a translation with no text", site)
    hook = translator_hook(as_written(props.get(ev, "t")))
    text = by_key(ev, key, Merged((values, Table({"ns": as_written(props.get(ev, "ns"))}))), fallback, site, hook)
    # The tags in a message stand for elements.
    return (
        compute(lambda message: re.sub(r"</?\w+\s*/?>", "", message), [text], "a translation")
        if isinstance(text, Lit)
        else text
    )


def enclosing_name(site: Site) -> str:
    """The top-level declaration that something is written in, or else its file."""
    declared = [each for each in site.source.module.variables if each.owner == MODULE_SCOPE and 0 <= each.at <= site.at]
    name = max(declared, key=lambda each: each.at).name if declared else ""
    return name or name_for_module(site.source.path, "")

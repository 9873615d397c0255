"""The text of a translation that is written as an element: `<Trans>` or `<FormattedMessage>`."""

from oui.values.evaluator import Evaluator
from oui.values.messages import LINGUI, Lookup, described, translator_hook, without_tags
from oui.values.model import Arr, Element, External, Lit, Obj, Unknown, Value, as_written, is_nothing
from oui.values.objects import Merged, Table, props_of
from oui.values.operators import unknown_in
from oui.values.primitives import to_text

_MAX_PARTS = 1_000


def translation_in(ev: Evaluator, element: Element) -> Value | None:
    """None for any other element."""
    tag = ev.evaluate(element.node.tag, element.env)
    if type(tag) is not External or tag.names[-1:] not in (("Trans",), ("FormattedMessage",)):
        return None
    props = props_of(element)

    def prop(name: str) -> Value:
        return as_written(props.get(ev, name))

    if tag.names[-1] == "FormattedMessage":
        return described(ev, props, prop("values"), element.site)
    written = [each for name in ("defaults", "message") if not is_nothing(each := prop(name))]
    default = written[0] if written else _own_text(ev, prop("children"))
    key = prop("id" if tag.package.startswith(LINGUI) else "i18nKey")
    if is_nothing(key):
        key = default or Unknown("a translation with no text", element.site)
    options = {name: each for name in ("ns", "count", "context") if not is_nothing(each := prop(name))}
    lookup = Lookup(ev, Merged((prop("values"), Table(options))), element.site, translator_hook(prop("t")))
    return without_tags(lookup.text(key, default))


def _own_text(ev: Evaluator, children: Value) -> Value | None:
    """All the text among an element's children, which is unknown if any part of it is."""
    parts: list[str] = []
    pending = [children]
    for _ in range(_MAX_PARTS):
        if not pending:
            text = " ".join("".join(parts).split())
            return Lit(text) if text else None
        part = ev.known(pending.pop())
        if type(part) is Arr and part.exact:
            pending += [item.value for item in reversed(part.items)]
        elif type(part) is Element:
            pending.append(as_written(props_of(part).get(ev, "children")))
        elif isinstance(part, Obj):
            # i18next's `{{ name }}`.
            pending += [part.get(ev, name) for name in part.keys(ev).names[:1]]
        elif not isinstance(part, Lit):
            return unknown_in(part)
        elif not is_nothing(part):
            parts.append(to_text(part.value))
    return Unknown(f"a translation of more than {_MAX_PARTS:,} parts")

"""What to call a control whose own props give it no title."""

import re
from collections.abc import Iterator
from itertools import takewhile

from oui.drafting.outline import Outline, within, written
from oui.names import sentence_words
from oui.pages.texts import shown_text
from oui.syntax.records import (
    Array,
    Call,
    Const,
    Expr,
    Function,
    Jsx,
    Member,
    Object,
    Property,
    Ref,
    Spread,
    expressions_in,
)
from oui.values.evaluator import Evaluator
from oui.values.model import Element, Value, as_written, options_of
from oui.values.objects import is_handler_name

_ANCESTORS = 5
_LONGEST_LABEL = 80
_OWN_LABELS = ("aria-label", "label", "title", "tooltip")
_NESTED_LABELS = (("tooltipProps", "title"), ("tooltip", "label"), ("inputProps", "aria-label"))
_TOOLTIP = re.compile(r"Tooltip|Tippy")
_FIELD = re.compile(r"Field|Controller|Form\.?(Item|Control|Group)|Label|Input\.?Wrapper")
_LABEL = re.compile(r"[lL]abel$")
_HEADING = re.compile(r"Title$")
_NAMING_PROP = re.compile(r"id|data-test-?id|[a-z]+Key")
_FIELD_FUNCTIONS = frozenset({"register", "getInputProps", "getFieldProps"})
_UNTELLING = re.compile(
    r"(?i).|.*value|val|checked|field|props|state|rest|open(ed)?|data|length"
    r"|mutate|click|focus|preventDefault|stopPropagation|track(Event)?"
)
_NOISE = re.compile(r"^(on|handle|fa|Icon|[a-z])(?=[A-Z])|(Icon|Outlined|Rounded|Clicked|Click|Handler)$")


class Labels:
    """The texts written on, in and around one element."""

    def __init__(self, ev: Evaluator, outline: Outline, element: Element) -> None:
        self._ev = ev
        self._outline = outline
        self._element = element
        self._node = element.node
        around = list(outline.around(element.node))
        self._lists = {each.at for each in around if isinstance(each, Function) and outline.is_row_maker(each)}
        # What is written around a list names the list, and not a control in one of its rows.
        near = takewhile(lambda each: not outline.is_row_maker(each), around)
        self._ancestors = [each for each in near if isinstance(each, Jsx)][:_ANCESTORS]

    def shown(self, kind: str) -> Iterator[str]:
        """What a person reads as its name, likeliest first."""
        for value in self._candidates(kind):
            # A text that came through props may differ at each use of the component that this is written in.
            if all(each.origin is None for each in options_of(as_written(value))):
                text = shown_text(self._ev, value)
                if text and len(text) <= _LONGEST_LABEL:
                    yield text.rstrip(" :*")

    def _candidates(self, kind: str) -> Iterator[Value]:
        for key in _OWN_LABELS:
            yield from self._prop(self._node, key)
        for key, member in _NESTED_LABELS:
            yield from (self._ev.member(each, member) for each in self._prop(self._node, key))
        if kind == "dialog":
            for heading in self._elements_in(self._node, _HEADING):
                yield from self._prop(heading, "children")
            return
        yield from self._by_id()
        for ancestor in self._ancestors:
            tag = self._tag(ancestor)
            if _TOOLTIP.search(tag):
                yield from self._prop(ancestor, "title", "label", "content")
                for content in self._elements_in(ancestor, re.compile(r"Tooltip\.?Content$")):
                    yield from self._prop(content, "children")
            elif kind != "button" and (tag == "label" or _FIELD.search(tag)):
                yield from self._prop(ancestor, "label")
                yield from self._prop(ancestor, "children") if _LABEL.search(tag) else ()
            if kind != "button" and (label := self._sibling_label(ancestor)):
                yield from self._prop(label, "children")
        yield from self._prop(self._node, "placeholder")

    def _prop(self, node: Jsx, *keys: str) -> Iterator[Value]:
        value = written(node, *keys)
        if value is not None and not self._differs_by_row(value):
            yield self._ev.evaluate(value, self._element.env)

    def _differs_by_row(self, value: Expr) -> bool:
        references = [each for each in within(value) if isinstance(each, Ref)] if self._lists else []
        return any(self._outline.variable(each).owner in self._lists for each in references)

    def _tag(self, node: Jsx) -> str:
        return self._outline.name_of(node.tag)

    def _elements_in(self, node: Jsx, tag: re.Pattern[str]) -> list[Jsx]:
        return [each for each in within(node) if isinstance(each, Jsx) and tag.search(self._tag(each))]

    def _by_id(self) -> Iterator[Value]:
        """The id may be the same expression rather than a literal."""
        name = self._outline.name_of(written(self._node, "id"))
        for label in self._elements_in(self._ancestors[-1], _LABEL) if name and self._ancestors else ():
            if self._outline.name_of(written(label, "htmlFor")) == name:
                yield from self._prop(label, "children")

    def _sibling_label(self, ancestor: Jsx) -> Jsx | None:
        """The one label beside it or beside its plain wrappers. Far from a field's own parts, it is another's."""
        is_near = all(self._holds_one(each) for each in self._ancestors[: self._ancestors.index(ancestor)])
        labels = [each for each in self._elements_in(ancestor, _LABEL) if each not in self._ancestors]
        if len(labels) != 1 or written(labels[0], "htmlFor", "control") is not None:
            return None
        return labels[0] if _FIELD.search(self._tag(ancestor)) or (is_near and labels[0].at < self._node.at) else None

    def _holds_one(self, node: Jsx) -> bool:
        return not isinstance(written(node, "children"), Array)

    def fields(self, kind: str) -> Iterator[str]:
        """The name of the form field or variable that it edits, in words."""
        for name in self._field_names() if kind not in ("button", "dialog") else ():
            if not _UNTELLING.fullmatch(last := name.rpartition(".")[2]) and any(map(str.isalpha, last)):
                yield sentence_words(last)

    def _field_names(self) -> Iterator[str]:
        name_of = self._outline.name_of
        for part in self._node.parts:
            call = part.value
            if isinstance(call, Call) and name_of(call.callee).rpartition(".")[2] in _FIELD_FUNCTIONS:
                yield from [name_of(each) for each in call.arguments[:1] if isinstance(each, Const)]
        for node in [self._node, *[each for each in self._ancestors if _FIELD.search(self._tag(each))][:3]]:
            name = written(node, "name")
            parts = name.items if isinstance(name, Array) else (name,)
            yield from [name_of(each) for each in parts[-1:] if isinstance(each, Const)]
        if isinstance(shown := written(self._node, "checked", "value"), Ref | Member):
            yield name_of(shown)

    def hints(self) -> Iterator[str]:
        """Names in the code that say something of it: good for an id, but no title."""
        props = [part for part in self._node.parts if isinstance(part, Property) and isinstance(part.key, str)]
        handlers = [self._called_by(part.value) for part in props if is_handler_name(part.key)]
        setters = [name for name in handlers if re.search(r"\bset[A-Z]", name)]
        keys = [part.value for part in props if _NAMING_PROP.fullmatch(str(part.key)) and isinstance(part.value, Const)]
        names = [*map(self._outline.name_of, keys), *[name for name in handlers if name not in setters]]
        for name in (*names, *self._icons(), *setters):
            if (word := _NOISE.sub("", name.rpartition(".")[2])) and not _UNTELLING.fullmatch(word):
                yield word

    def _called_by(self, handler: Expr) -> str:
        body = expressions_in(handler.body) if isinstance(handler, Function) else []
        return self._outline.name_of(next((each.callee for each in body if isinstance(each, Call)), handler))

    def _icons(self) -> Iterator[str]:
        shown = written(self._node, "icon", "children")
        if isinstance(shown, Jsx):
            if written(shown, "children") is None and self._tag(shown)[:1].isupper():
                yield self._outline.name_of(written(shown, "icon")) or self._tag(shown)
        elif isinstance(icon := written(self._node, "icon"), Ref):
            yield self._outline.name_of(icon)


def words_written_on(outline: Outline, node: Jsx | Object) -> Iterator[str]:
    """The tag, and the strings and names in the props that may say what a field holds."""
    yield outline.name_of(node.tag) if isinstance(node, Jsx) else ""
    for part in node.parts:
        if isinstance(part, Spread) or part.key not in ("children", "className", "style", "sx"):
            for each in within(part.value):
                yield each.key if isinstance(each, Member) else outline.name_of(each)

"""The options of a choice. None stands for options that are not all known."""

import math

from oui.inputs.records import Json, Option, OptionKeys, Part
from oui.pages.containers import PANEL_NAMES
from oui.pages.texts import shown_text, title_from
from oui.syntax.records import Void
from oui.values.arrays import spread_items
from oui.values.components import components_of
from oui.values.evaluator import Evaluator
from oui.values.functions import run_alone
from oui.values.model import (
    Arr,
    Element,
    External,
    Func,
    Lit,
    Obj,
    Site,
    Unknown,
    Value,
    as_written,
    is_nothing,
    is_undefined,
    options_of,
)
from oui.values.objects import props_of
from oui.values.operators import truth_of
from oui.values.primitives import is_number, to_text

_MAX_DEPTH = 32
_CAPTIONS = ("Label", "Trigger", "Value", "Icon", "Indicator", "Button", "Separator", "Subheader", "Panel")
_TEXT_TAGS = frozenset({"p", "span", "h1", "h2", "h3", "h4", "legend", "small"})
_MAX_PARTS = 20_000


class _Incomplete(Exception):
    pass


def merged_options(options: list[Option] | tuple[Option, ...]) -> tuple[Option, ...]:
    """One for each value, which is disabled only if it always is."""
    by_value: dict[Json, Option] = {}
    for option in options:
        if option.value not in by_value or (by_value[option.value].disabled and not option.disabled):
            by_value[option.value] = option
    return tuple(by_value.values())


def listed_options(ev: Evaluator, value: Value, keys: OptionKeys, site: Site) -> tuple[Option, ...] | None:
    try:
        return merged_options(_listed(ev, value, keys, site, 0))
    except _Incomplete:
        return None


def _listed(ev: Evaluator, value: Value, keys: OptionKeys, site: Site, depth: int) -> list[Option]:
    options: list[Option] = []
    for item in spread_items(ev, value, site):
        for each in map(ev.known, options_of(item.value)):
            if is_nothing(each):
                continue
            if not isinstance(each, Obj):
                options += _options(ev, each, None, None, None)
                continue
            groups = [group for key in ("items", "options") if not is_undefined(group := each.get(ev, key))]
            if groups and is_undefined(each.get(ev, keys.value)) and depth < _MAX_DEPTH:
                options += _listed(ev, groups[0], keys, site, depth + 1)
            else:
                about = shown_text(ev, each.get(ev, keys.description)) if keys.description else None
                title = shown_text(ev, each.get(ev, keys.title))
                options += _options(ev, each.get(ev, keys.value), title, about, each.get(ev, "disabled"))
    return options


def _options(ev: Evaluator, value: Value, title: str | None, about: str | None, disabled: Value | None) -> list[Option]:
    options = []
    for each in map(ev.known, options_of(value)):
        given = each.value if isinstance(each, Lit) else None
        if not isinstance(given, str | int | float) or not _is_option_value(given):
            raise _Incomplete
        is_disabled = disabled is not None and truth_of(disabled) is True
        options.append(Option(given, title or to_text(given), about, is_disabled))
    return options


def _is_option_value(value: str | float) -> bool:
    return isinstance(value, str) or (is_number(value) and math.isfinite(value))


def rendered_options(ev: Evaluator, children: Value, package: str, root: str, item: Part) -> tuple[Option, ...] | None:
    """The `item` elements of a package that are rendered among `children`."""
    try:
        return merged_options(_Items(ev, package, root, item).among(children, 0))
    except _Incomplete:
        return None


class _Items:
    def __init__(self, ev: Evaluator, package: str, root: str, item: Part) -> None:
        self._ev = ev
        self._package = package
        self._item = item
        self._root = root
        self._budget = _MAX_PARTS

    def among(self, value: Value, depth: int) -> list[Option]:
        options: list[Option] = []
        for each in options_of(value):
            self._budget -= 1
            if depth > _MAX_DEPTH or self._budget < 0:
                raise _Incomplete
            if type(each) is Arr:
                options += [option for item in each.items for option in self.among(item.value, depth + 1)]
            elif type(each) is Element:
                options += self._in_element(each, depth + 1)
            elif isinstance(each, Unknown | Func) and truth_of(each) is not False:
                raise _Incomplete
        return options

    def _in_element(self, element: Element, depth: int) -> list[Option]:
        ev, props = self._ev, props_of(element)
        if type(element.node.tag) is Void:
            return self.among(props.get(ev, "children"), depth)
        options: list[Option] = []
        for component in components_of(ev, ev.evaluate(element.node.tag, element.env), props):
            target = component.target
            name = ".".join(target.names) if type(target) is External else ""
            if type(target) is External and target.package == self._package and name == self._item.export:
                title = title_from(ev, props, self._item.title_props, with_nested=True)
                options += _options(
                    ev, as_written(props.get(ev, self._item.value_prop)), title, None, props.get(ev, "disabled")
                )
            elif type(target) is Func:
                options += self.among(run_alone(ev, target, (props,))[0], depth)
            elif isinstance(target, Unknown) and type(target) is not External:
                raise _Incomplete
            elif not self._holds_no_items(target, name, props):
                options += self.among(as_written(props.get(ev, "children")), depth)
        return options

    def _holds_no_items(self, target: str | External, name: str, props: Obj) -> bool:
        """A caption, a tab's panel or another root: what it shows may be unknown without hiding an option."""
        if isinstance(target, str):
            return target in _TEXT_TAGS
        if name == self._root and target.package == self._package:
            return True
        if name.endswith(PANEL_NAMES) and not is_undefined(as_written(props.get(self._ev, "value"))):
            return True
        return name.endswith(_CAPTIONS) and not _wraps_elements(self._ev, props)


def _wraps_elements(ev: Evaluator, props: Obj) -> bool:
    children = as_written(props.get(ev, "children"))
    values = [item.value for item in children.items] if type(children) is Arr else [children]
    return any(type(each) is Element and not is_undefined(props_of(each).get(ev, "value")) for each in values)

"""The mapped controls that a person acts through though they are given no callback, so that they raise no gap."""

import re
from itertools import islice, takewhile

from oui.drafting.outline import Outline, within, written
from oui.syntax.records import Const, Function, Jsx

_WORKS_ITS_CHILD = re.compile(r"(?:Trigger|Target|Close|Menu|Dropdown|Popconfirm)$")
_TRIGGER = re.compile(r"(?:Trigger|Target)$")
_ON_HOVER = re.compile(r"Tooltip|HoverCard")
_PASSES_ON = re.compile(r"Tooltip|FormControl$")
_STARTING_STATE = ("defaultValue", "defaultChecked", "defaultOpen", "defaultOpened", "defaultActiveKey")


def is_acted_through(outline: Outline, node: Jsx, kind: str) -> bool:
    """A link that leaves the app is not counted: no binding of it would help the assistant."""
    disabled = written(node, "disabled")
    if isinstance(disabled, Const) and disabled.value is True:
        return False
    if kind != "button":
        return _keeps_its_own_state(outline, node)
    in_function = takewhile(lambda each: not isinstance(each, Function), outline.around(node))
    around = [each for each in in_function if isinstance(each, Jsx)]
    holder = next((each for each in around if not _PASSES_ON.search(outline.name_of(each.tag))), None)
    is_worked = holder is not None and _works(outline, holder, node)
    closes = outline.name_of(node.tag).endswith(("Cancel", "Close"))
    return is_worked or closes or _is_link(node, holder) or _submits(outline, node, around)


def _elements_in(node: Jsx) -> list[Jsx]:
    children = written(node, "children")
    return [each for each in within(children) if isinstance(each, Jsx)] if children else []


def _keeps_its_own_state(outline: Outline, node: Jsx) -> bool:
    """As tabs with a `defaultValue` do, and a popover with a trigger."""
    tags = [outline.name_of(each.tag) for each in _elements_in(node)]
    has_trigger = any(_TRIGGER.search(tag) and not _ON_HOVER.search(tag) for tag in tags)
    return has_trigger or written(node, *_STARTING_STATE) is not None


def _works(outline: Outline, holder: Jsx, node: Jsx) -> bool:
    """A trigger hands its handler to its one child. A menu with items in it is no trigger."""
    tag = outline.name_of(holder.tag)
    is_item = "Item" in outline.name_of(node.tag)
    return bool(_WORKS_ITS_CHILD.search(tag)) and not _ON_HOVER.search(tag) and not is_item


def _is_link(node: Jsx, holder: Jsx | None) -> bool:
    """It is a router's link, is inside one, or lends its looks to one."""
    child = islice(_elements_in(node), 1 if written(node, "asChild") else 0)
    return any(each is not None and _leads_into_the_app(each) for each in (node, holder, *child))


def _leads_into_the_app(node: Jsx) -> bool:
    href = written(node, "href")
    is_path = isinstance(href, Const) and isinstance(href.value, str) and re.match(r"/(?!/)", href.value) is not None
    return is_path or written(node, "to") is not None


def _submits(outline: Outline, node: Jsx, around: list[Jsx]) -> bool:
    """A button with no `type` submits its form, unless it is a menu's item or the like."""
    is_plain = outline.name_of(node.tag).endswith("Button") and written(node, "type", "htmlType", "href") is None
    return is_plain and any(outline.name_of(each.tag) == "form" and written(each, "onSubmit") for each in around)

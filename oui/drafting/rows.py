"""The `item` of a control in a list, when the row's key and name are plain to see."""

import re

from oui.drafting.outline import Outline, within, written
from oui.drafting.records import RowItem
from oui.syntax.records import Argument, Expr, Function, Jsx, Member, Object, Ref, Variable

_NAMES = ("name", "title", "label", "displayName", "fullName", "username", "email")
_INDEX = re.compile(r"[ijkn]|.*(?i:index|idx)")


def row_item(outline: Outline, node: Jsx | Object, text: str) -> RowItem | None:
    """Both are read straight off the row, as the code around already does, so that neither can throw."""
    chain = [node, *outline.around(node)]
    lists = [at for at, each in enumerate(chain) if outline.is_row_maker(each)]
    # In a list of lists, the inner key is not unique.
    if len(lists) != 1 or not isinstance(callback := chain[lists[0]], Function):
        return None
    inside = chain[: lists[0]]
    row = _Row(outline, callback, [each for each in inside if isinstance(each, Function)], text)
    holder = next((each for each in reversed(inside) if isinstance(each, Jsx | Object) and _key_of(each)), None)
    if holder is None or (key := row.read(_key_of(holder))) is None or _INDEX.fullmatch(_last(key)):
        return None
    mentioned = {_last(found): found for each in within(holder) if (found := row.read(each))}
    title = key if row.is_whole(_key_of(holder)) else next((mentioned[n] for n in _NAMES if n in mentioned), None)
    return RowItem(key, title) if title else None


def _key_of(node: Jsx | Object) -> Expr | None:
    return written(node, "key") if isinstance(node, Jsx) else written(node, "key", "id")


def _last(text: str) -> str:
    return text.rpartition(".")[2]


class _Row:
    """The first parameter of a list's callback, as the control sees it through the `inner` functions."""

    def __init__(self, outline: Outline, callback: Function, inner: list[Function], text: str) -> None:
        self._outline = outline
        self._callback = callback
        self._text = text
        owners = {each.at for each in (callback, *inner)}
        self._declared = [each.name for each in outline.module.variables if each.owner in owners]

    def _variable(self, node: Expr | None) -> Variable | None:
        found = self._outline.variable(node) if isinstance(node, Ref) else None
        return found if found is not None and found.owner == self._callback.at else None

    def is_whole(self, node: Expr | None) -> bool:
        variable = self._variable(node)
        if variable is None:
            return False
        if isinstance(variable.value, Argument):
            return variable.value.index == 0 and not variable.value.rest
        return not variable.name and self.is_whole(variable.value)

    def read(self, node: Expr | None) -> str | None:
        """Its source text, if it is the row, a member of the row, or a name for one."""
        if isinstance(node, Member):
            whole = self.read(node.object) if self.is_whole(node.object) else None
            if whole is None or not node.key.isidentifier():
                return None
            return f"{whole}?.{node.key}" if f"{whole}?." in self._text else f"{whole}.{node.key}"
        variable = self._variable(node)
        if variable is None or not variable.name or self._declared.count(variable.name) > 1:
            return None
        is_member = isinstance(variable.value, Member) and self.is_whole(variable.value.object)
        return variable.name if is_member or self.is_whole(node) else None

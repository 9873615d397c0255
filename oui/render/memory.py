"""Finds an earlier reading of a component whose props, as far as it looked at them, were the same."""

from collections.abc import Hashable
from typing import Literal

from oui.render.readings import Reading, fingerprint
from oui.values.evaluator import Evaluator
from oui.values.model import Choice, Keys, Lit, Obj, Shadowed, Value
from oui.values.objects import is_handler_name

Detail = Literal["presence", "value", "origin"]
Question = tuple[str | None, Detail]
"""A prop's name, or None for the list of props; and how much of the answer matters."""


class _Branch:
    __slots__ = ("questions", "reading")

    def __init__(self) -> None:
        self.questions: dict[Question, dict[Hashable, _Branch]] = {}
        self.reading: Reading | None = None


class Memory:
    """A decision tree for each component, so that a look-up costs the same however many readings there are."""

    def __init__(self, ev: Evaluator) -> None:
        self._ev = ev
        self._trees: dict[Hashable, _Branch] = {}
        self._latest: dict[Hashable, Reading] = {}

    def find(self, component: Hashable, props: Obj) -> Reading | None:
        tree = self._trees.get(component)
        pending = [tree] if tree else []
        while pending:
            branch = pending.pop()
            if branch.reading is not None:
                return branch.reading
            for (name, detail), answers in branch.questions.items():
                answer = (
                    _of_keys(props.keys(self._ev)) if name is None else _of_value(props.get(self._ev, name), detail)
                )
                if answer in answers:
                    pending.append(answers[answer])
        return None

    def latest(self, component: Hashable) -> Reading | None:
        return self._latest.get(component)

    def keep(self, component: Hashable, reading: Reading) -> None:
        self._latest[component] = reading
        if reading in reading.anchors:
            return
        answers: list[tuple[Question, Hashable]] = []
        for name, value in reading.asked.items():
            # What a handler does matters only to a bound control.
            is_opaque = is_handler_name(name) and not reading.placed
            detail: Detail = "origin" if reading.anchors else "presence" if is_opaque else "value"
            answers.append(((name, detail), _of_value(value, detail)))
        if reading.keys is not None:
            answers.append(((None, "value"), _of_keys(reading.keys)))
        branch = self._trees.get(component) or self._trees.setdefault(component, _Branch())
        for question, answer in answers:
            branch = branch.questions.setdefault(question, {}).setdefault(answer, _Branch())
        branch.reading = reading


def _of_keys(keys: Keys) -> Hashable:
    return keys.names, keys.unknown is None


def _of_value(value: Value, detail: Detail) -> Hashable:
    if detail == "presence" and not isinstance(value, Lit):
        if isinstance(value, Choice):
            return frozenset([_of_value(option, detail) for option in value.options])
        if isinstance(value, Shadowed):
            return Shadowed, value.hint and _of_value(value.hint, detail)
        return type(value)
    return (fingerprint(value), value.origin) if detail == "origin" else fingerprint(value)

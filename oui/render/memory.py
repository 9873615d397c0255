"""Finds an earlier reading of a component whose props, as far as it looked at them, were the same."""

from collections.abc import Hashable
from typing import Literal

from oui.render.readings import Reading, fingerprint
from oui.render.relevance import Relevance
from oui.render.steps import Guard, Rows, Steps, Unrolled
from oui.values.evaluator import Evaluator
from oui.values.model import Choice, External, Falsy, Func, Keys, Lit, Made, Obj, Test, Unknown, Value, possibilities
from oui.values.objects import is_handler_name

Detail = Literal["presence", "outline", "value", "origin"]
"""`outline` does not tell run-time data apart, nor functions that make no element."""

Question = tuple[str | None, Detail]
"""A prop's name, or None for the list of props; and how much of the answer matters. Of that list, `presence` asks
only for the handlers."""


class _Branch:
    __slots__ = ("questions", "reading")

    def __init__(self) -> None:
        self.questions: dict[Question, dict[Hashable, _Branch]] = {}
        self.reading: Reading | None = None


class Memory:
    """A decision tree for each component, so that a look-up costs the same however many readings there are."""

    def __init__(self, ev: Evaluator, relevance: Relevance) -> None:
        self._ev = ev
        self._relevance = relevance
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
                    _of_keys(props.keys(self._ev, detail == "presence"), detail)
                    if name is None
                    else self._of_value(props.get(self._ev, name), detail)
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
        has_places = reading.placed or any(map(_says_where, reading.holes.values()))
        for name, value in reading.asked.items():
            # What a handler does matters only to a bound control, and which state is which only to a place.
            detail: Detail = (
                "presence" if is_handler_name(name) and not reading.placed else "value" if has_places else "outline"
            )
            detail = "origin" if reading.anchors else "value" if _may_have_been_run(value) else detail
            answers.append(((name, detail), self._of_value(value, detail)))
        if reading.keys:
            detail = "value" if False in reading.keys else "presence"
            answers.append(((None, detail), _of_keys(reading.keys[detail == "presence"], detail)))
        branch = self._trees.get(component) or self._trees.setdefault(component, _Branch())
        for question, answer in answers:
            branch = branch.questions.setdefault(question, {}).setdefault(answer, _Branch())
        branch.reading = reading

    def _of_value(self, value: Value, detail: Detail) -> Hashable:
        if detail == "origin":
            return fingerprint(value), value.origin
        if detail == "value" or isinstance(value, Lit):
            return fingerprint(value)
        if type(value) is Choice:
            return tuple([self._of_value(option, detail) for option in value.options])
        if type(value) is Falsy:
            return Falsy, self._of_value(value.failed, detail)
        if type(value) is Test:
            return Test, value.negated, value.equals is None
        if isinstance(value, Unknown) and (detail == "presence" or not _may_name_a_component(value)):
            return type(value), value.fault, value.hint and self._of_value(value.hint, detail)
        is_plain_function = type(value) is Func and not self._relevance.of_function(value.env.source, value.node)
        return type(value) if detail == "presence" or is_plain_function else fingerprint(value)


def _may_have_been_run(value: Value) -> bool:
    """A function that makes no element may still return some, from the scope that it was made in."""
    return any(type(each) is Func and each.node.at in each.env.source.entered for each in possibilities(value))


def _of_keys(keys: Keys, detail: Detail) -> Hashable:
    return tuple(filter(is_handler_name, keys.names)) if detail == "presence" else (keys.names, keys.unknown is None)


def _says_where(steps: Steps) -> bool:
    return any(bool(step.facts) if isinstance(step, Guard) else not isinstance(step, Rows | Unrolled) for step in steps)


def _may_name_a_component(value: Unknown) -> bool:
    return type(value) is External or (type(value) is Made and not value.names and not _is_hook(value.callee))


def _is_hook(callee: Unknown) -> bool:
    return type(callee) is External and bool(callee.names) and callee.names[-1].startswith("use")

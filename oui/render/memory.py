"""Finds an earlier reading of a component whose props, as far as it looked at them, were the same."""

from collections.abc import Hashable
from typing import Literal

from oui.render.readings import Reading, fingerprint
from oui.render.relevance import Relevance
from oui.render.steps import Guard, Rows, Steps, Unrolled
from oui.values.evaluator import Evaluator
from oui.values.model import Choice, External, Falsy, Func, Keys, Lit, Made, Obj, Test, Unknown, Value
from oui.values.objects import is_handler_name

Detail = Literal["presence", "outline", "value", "origin"]
"""`outline` does not tell run-time data apart, nor functions that make no element."""

Question = tuple[str | None, Detail]
"""A prop's name, or None for the list of props; and how much of the answer matters."""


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
                    _of_keys(props.keys(self._ev))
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
            detail = "origin" if reading.anchors else detail
            answers.append(((name, detail), self._of_value(value, detail)))
        if reading.keys is not None:
            answers.append(((None, "value"), _of_keys(reading.keys)))
        branch = self._trees.get(component) or self._trees.setdefault(component, _Branch())
        for question, answer in answers:
            branch = branch.questions.setdefault(question, {}).setdefault(answer, _Branch())
        branch.reading = reading

    def _of_value(self, value: Value, detail: Detail) -> Hashable:
        if detail == "origin":
            return fingerprint(value), value.origin
        if detail == "value" or isinstance(value, Lit):
            return fingerprint(value)
        if isinstance(value, Choice):
            return tuple([self._of_value(option, detail) for option in value.options])
        if isinstance(value, Falsy):
            return Falsy, self._of_value(value.failed, detail)
        if isinstance(value, Test):
            return Test, value.negated, value.equals is None
        if isinstance(value, Unknown) and (detail == "presence" or not _may_name_a_component(value)):
            return type(value), value.fault, value.hint and self._of_value(value.hint, detail)
        is_plain_function = isinstance(value, Func) and not self._relevance.of_function(value.env.source, value.node)
        return type(value) if detail == "presence" or is_plain_function else fingerprint(value)


def _of_keys(keys: Keys) -> Hashable:
    return keys.names, keys.unknown is None


def _says_where(steps: Steps) -> bool:
    return any(bool(step.facts) if isinstance(step, Guard) else not isinstance(step, Rows | Unrolled) for step in steps)


def _may_name_a_component(value: Unknown) -> bool:
    return isinstance(value, External) or (isinstance(value, Made) and not value.names and not _is_hook(value.callee))


def _is_hook(callee: Unknown) -> bool:
    return isinstance(callee, External) and bool(callee.names) and callee.names[-1].startswith("use")

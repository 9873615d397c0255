"""Finds an earlier reading of a component whose props, as far as it looked at them, were the same."""

from collections.abc import Hashable

from oui.render.readings import Reading, fingerprint, identity_of
from oui.values.evaluator import Evaluator
from oui.values.model import Func, Keys, Obj, Value

Question = tuple[str | None, bool]
"""A prop's name, or None for the list of props; and whether it matters which use the prop came from."""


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

    def find(self, component: Func, props: Obj) -> Reading | None:
        tree = self._trees.get(identity_of(component))
        pending = [tree] if tree else []
        while pending:
            branch = pending.pop()
            if branch.reading is not None:
                return branch.reading
            for (name, by_origin), answers in branch.questions.items():
                answer = (
                    _of_keys(props.keys(self._ev)) if name is None else _of_value(props.get(self._ev, name), by_origin)
                )
                if answer in answers:
                    pending.append(answers[answer])
        return None

    def latest(self, component: Func) -> Reading | None:
        return self._latest.get(identity_of(component))

    def keep(self, component: Func, reading: Reading) -> None:
        identity = identity_of(component)
        self._latest[identity] = reading
        if reading in reading.anchors:
            return
        by_origin = bool(reading.anchors)
        answers: list[tuple[Question, Hashable]] = (
            [] if reading.keys is None else [((None, False), _of_keys(reading.keys))]
        )
        answers += [((name, by_origin), _of_value(value, by_origin)) for name, value in reading.asked.items()]
        branch = self._trees.get(identity) or self._trees.setdefault(identity, _Branch())
        for question, answer in answers:
            branch = branch.questions.setdefault(question, {}).setdefault(answer, _Branch())
        branch.reading = reading


def _of_keys(keys: Keys) -> Hashable:
    return keys.names, keys.unknown is None


def _of_value(value: Value, by_origin: bool) -> Hashable:
    return (fingerprint(value), value.origin) if by_origin else fingerprint(value)

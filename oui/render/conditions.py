"""What a condition says about the states of a page."""

from oui.render.steps import Fact, Guard, Steps
from oui.syntax.records import Expr, Logical, Unary
from oui.values.evaluator import Evaluator
from oui.values.model import Choice, Env, Falsy, State, Test, Value
from oui.values.operators import truth_of


def settle(ev: Evaluator, steps: Steps) -> None:
    """Work out the guards among `steps`, while the props that they read can still be asked for."""
    for step in steps:
        if isinstance(step, Guard) and step.facts is None:
            step.dead = truth_of(ev.evaluate(step.test, step.env)) is (not step.holds)
            step.facts = tuple(_facts_in(ev, step.test, step.env, step.holds))


def _facts_in(ev: Evaluator, test: Expr, env: Env, holds: bool) -> list[Fact]:
    if type(test) is Unary and test.operator == "!":
        return _facts_in(ev, test.operand, env, not holds)
    if type(test) is Logical and test.operator == ("&&" if holds else "||"):
        return _facts_in(ev, test.left, env, holds) + _facts_in(ev, test.right, env, holds)
    return facts_of(ev.evaluate(test, env), holds)


def facts_of(value: Value, holds: bool = True) -> list[Fact]:
    """What follows from a value being truthy, or falsy if not `holds`."""
    if type(value) is State:
        return [Fact(value.key, None)] if holds else []
    if type(value) is Test:
        return [Fact(value.key, value.equals)] if holds != value.negated else []
    if type(value) is Choice and holds:
        passed = [fact for option in value.options if type(option) is Falsy for fact in facts_of(option.failed)]
        truthy = [option for option in value.options if truth_of(option) is not False]
        return passed + facts_of(truthy[0]) if len(truthy) == 1 else []
    return []

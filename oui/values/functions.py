"""Running one of the app's own functions."""

from typing import TYPE_CHECKING

from oui.syntax.records import MODULE_SCOPE, Block, Do, If, Jump, Return, Statement, Throw
from oui.values.invocation import TOO_MUCH, Invocation, afford
from oui.values.model import UNDEFINED, Arr, Env, Func, Lit, Obj, Site, Unknown, Value, choice
from oui.values.operators import truth_of

if TYPE_CHECKING:
    from oui.values.evaluator import Evaluator

MAX_STEPS = 200_000
MAX_DEPTH = 2_000
MAX_TREE_DEPTH = 24
_CHARACTERS_PER_ITEM = 16
_TRIAL = object()

EXHAUSTED = Unknown(f"more than {MAX_STEPS:,} steps, or {MAX_DEPTH:,} levels, of evaluation")


def enter(function: Func, call: Invocation) -> Env:
    """The run that a call starts. It is made once, so that all who look into it see the same state."""
    key = (call.key, function.node.at, function.env)
    env = call.env.calls.get(key)
    if env is None:
        if call.key is not _TRIAL:
            function.env.source.entered.add(function.node.at)
        env = Env(function.env.source, function.node.at, function.env, call.arguments, call.env)
        call.env.calls[key] = env
    return env


def recursion_depth(function: Func, caller: Env | None) -> int:
    at, source, depth = function.node.at, function.env.source, 0
    while caller is not None:
        depth += caller.owner == at and caller.source is source
        caller = caller.caller
    return depth


def apply(function: Func, call: Invocation) -> Value:
    env = enter(function, call)
    if env.result is not None:
        return env.result
    if not call.ev.begin_step():
        return EXHAUSTED
    result: Value = Unknown("a function that calls itself", call.site)
    env.result = result
    depth = recursion_depth(function, call.env)
    # Going down a tree that is written out, such as a table of routes, comes to an end.
    if depth == 0 or (depth < MAX_TREE_DEPTH and isinstance(call.value(0), Arr | Obj)):
        results: list[Value] = []
        if _Run(call, env, results).passes(function.node.body):
            results.append(UNDEFINED)
        result = choice(results) if results else Unknown("a function that always throws", call.site)
        if type(result) is Lit and type(result.value) is str:
            result = result if afford(call.ev, len(result.value) // _CHARACTERS_PER_ITEM) else TOO_MUCH
    env.result = result if call.ev.end_step() else None
    return result


def run_alone(
    ev: "Evaluator", function: Func, arguments: tuple[Value, ...] | None, *, is_trial: bool = False
) -> tuple[Value, Env]:
    """Call a function as a library would, from no place in the app's code. No survey rests on what a trial gives."""
    source = function.env.source
    caller, site = Env(source, MODULE_SCOPE, None, None, None), Site(source, function.node.at)
    call = Invocation(ev, arguments, caller, site, _TRIAL if is_trial else None)
    return apply(function, call), enter(function, call)


class _Run:
    __slots__ = ("env", "ev", "jumped", "results")

    def __init__(self, call: Invocation, env: Env, results: list[Value]) -> None:
        self.ev = call.ev
        self.env = env
        self.results = results
        self.jumped = False

    def passes(self, statements: tuple[Statement, ...]) -> bool:
        """Gather what the statements may return. True if they may also run to their end."""
        for statement in statements:
            if type(statement) is Return:
                self.results.append(self.ev.evaluate(statement.value, self.env))
                return False
            if type(statement) is If:
                if (_may_leave(statement.yes) or _may_leave(statement.no)) and not self._branches(statement):
                    return False
            elif type(statement) is Block:
                outer, self.jumped = self.jumped, False
                passed = self.passes(statement.body) or self.jumped or statement.repeats
                self.jumped = outer
                if not passed:
                    return False
            elif isinstance(statement, Jump | Throw):
                self.jumped = self.jumped or type(statement) is Jump
                return False
        return True

    def _branches(self, statement: If) -> bool:
        truth = truth_of(self.ev.evaluate(statement.test, self.env))
        yes = truth is not False and self.passes(statement.yes)
        no = truth is not True and self.passes(statement.no)
        return yes or no


def _may_leave(statements: tuple[Statement, ...]) -> bool:
    return any(type(statement) is not Do for statement in statements)

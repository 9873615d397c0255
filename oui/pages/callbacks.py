"""What a control's callback does: which states it sets, and whether it only goes somewhere."""

import re

from oui.pages.findings import Sets
from oui.render.readings import Props
from oui.syntax.records import (
    Argument,
    Call,
    Do,
    Expr,
    Function,
    Logical,
    Member,
    Opaque,
    Ref,
    Return,
    Unary,
    operands,
    written_name,
)
from oui.values.calls import invocation
from oui.values.evaluator import Evaluator
from oui.values.functions import enter, run_alone
from oui.values.invocation import Invocation
from oui.values.model import Env, External, Func, Later, Lit, Made, Obj, Setter, Unknown, Value, possibilities
from oui.values.traversal import unknown_run, within_function

MAX_CALL_DEPTH = 40
MAX_FUNCTIONS = 500

_CALLBACK_NAME = re.compile(r"(on|set|handle|open|show|toggle|start|action|callback|done|then|after)($|[A-Z])")
_ANY = Unknown("what the control hands its callback")
_NAVIGATION_HOOKS = {
    "useNavigate": ((),),
    "useRouter": (("push",), ("replace",)),
    "useHistory": (("push",), ("replace",)),
}


def states_set_by(ev: Evaluator, callbacks: list[Value]) -> tuple[Sets, ...]:
    search = _Search(ev)
    for callback in callbacks:
        search.handed_over(callback, 0)
    return tuple(search.found)


class _Search:
    def __init__(self, ev: Evaluator) -> None:
        self._ev = ev
        self._seen: set[object] = set()
        self.found: list[Sets] = []

    def handed_over(self, value: Value, depth: int) -> None:
        """A function that a control or a library calls, with arguments that we do not know."""
        for each in possibilities(value):
            if type(each) is Setter:
                self.found.append(Sets(each.key, each.fixed or _ANY))
            elif type(each) is Func and each.env.parent is not None:
                self._run(each.node, unknown_run(each.node, each.env), depth)
            elif type(each) is Made and not each.names and depth < MAX_CALL_DEPTH:
                for given in each.arguments:
                    self.handed_over(self._ev.force(given), depth + 1)

    def _run(self, function: Function, env: Env, depth: int) -> None:
        if depth > MAX_CALL_DEPTH or env in self._seen or len(self._seen) > MAX_FUNCTIONS:
            return
        self._seen.add(env)
        for node, inner in within_function(function, env):
            if type(node) is Call:
                self._call(node, inner, depth + 1)

    def _call(self, node: Call, env: Env, depth: int) -> None:
        ev = self._ev
        call = invocation(ev, node, env)
        for callee in possibilities(ev.evaluate(node.callee, env)):
            if type(callee) is Setter:
                self.found.append(Sets(callee.key, callee.fixed or self._new_state(call)))
                continue
            named = [each for each in node.arguments if isinstance(each, Ref | Member)]
            handed = [ev.evaluate(each, env) for each in named if not _is_data_prop(each, env)]
            if type(callee) is not Func:
                for value in [callee, *handed]:
                    self.handed_over(value, depth)
            elif callee.env.parent is not None or any(isinstance(value, Setter | Func) for value in handed):
                self._run(callee.node, enter(callee, call), depth)

    def _new_state(self, call: Invocation) -> Value:
        value = call.value(0) if call.arguments is not None else _ANY
        return run_alone(self._ev, value, None)[0] if type(value) is Func else value


def _is_data_prop(node: Expr, env: Env) -> bool:
    """A prop that is not named like a callback. Looking at it would have the component read again for each value."""
    module = env.source.module
    if type(node) is Ref:
        node = module.variables[module.mentions[node.mention]].value
    node = node.left if type(node) is Logical and node.operator == "=" else node
    if type(node) is not Member or type(node.object) is not Ref or _CALLBACK_NAME.match(node.key):
        return False
    props = module.variables[module.mentions[node.object.mention]]
    given = env.holding(props.owner).arguments if type(props.value) is Argument else None
    return any(isinstance(each, Props) for each in given or ())


def only_destination(ev: Evaluator, callbacks: list[Value]) -> str | None:
    """The address that a control goes to, when that is all that its callbacks do."""
    callback = callbacks[0] if len(callbacks) == 1 else None
    env = unknown_run(callback.node, callback.env) if type(callback) is Func else None
    for _ in range(MAX_CALL_DEPTH):
        if type(callback) is not Func or env is None or (node := _only_call(callback.node, env)) is None:
            return None
        call, callback = invocation(ev, node, env), ev.evaluate(node.callee, env)
        if _is_navigate(callback, node.callee, env):
            to = call.value(0)
            if isinstance(to, Obj) and (names := to.keys(ev).names) in (("to",), ("pathname",)):
                to = to.get(ev, names[0])
            return to.value if isinstance(to, Lit) and isinstance(to.value, str) and _is_plain(call) else None
        if type(callback) is not Func or any(map(_has_call, node.arguments)):
            return None
        env = enter(callback, call)
    return None


def _only_call(function: Function, env: Env) -> Call | None:
    variables = env.source.module.variables
    if len(function.body) != 1 or any(_has_call(variables[each].value) for each in function.variables):
        return None
    statement = function.body[0]
    node = statement.value if isinstance(statement, Do | Return) else None
    node = node.operand if type(node) is Unary and node.operator == "void" else node
    return node if type(node) is Call else None


def _has_call(node: Expr) -> bool:
    return isinstance(node, Call | Opaque) or any(map(_has_call, operands(node)))


def _is_plain(call: Invocation) -> bool:
    """Nothing else happens while its options are worked out."""
    return not any(type(given) is Later and _has_call(given.expr) for given in (call.arguments or ())[1:])


def _is_navigate(callee: Value, written: Expr, env: Env) -> bool:
    if isinstance(callee, Unknown) and written_name(written, env.source.module) == "navigate":
        return True
    if type(callee) is not Made or not isinstance(hook := callee.callee, External) or not hook.names:
        return False
    return callee.names in _NAVIGATION_HOOKS.get(hook.names[-1], ())

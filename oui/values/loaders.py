"""What a function that calls `import()` loads."""

from typing import TYPE_CHECKING

from oui.syntax.records import Expr, Function, Load, Ref, expressions_in, operands
from oui.values.functions import run_alone
from oui.values.model import Env, Func, Lit, Unknown, Value, choice, options_of

if TYPE_CHECKING:
    from oui.values.evaluator import Evaluator

_MAX_HELPERS = 4


def load(ev: "Evaluator", loader: Value, *arguments: Value) -> Value:
    """What a loader resolves to. One that cannot be run is taken to load the one module that it names."""
    if not isinstance(loader, Func):
        return loader
    loaded, env = run_alone(ev, loader, arguments)
    if modules := [option for option in options_of(loaded) if not isinstance(option, Unknown | Lit)]:
        return choice(modules)
    named = _imports_in(ev, loader.node, env, set(), 0)
    return named[0] if len(named) == 1 else loaded


def _imports_in(ev: "Evaluator", function: Function, env: Env, seen: set[object], depth: int) -> list[Value]:
    """The `import()`s written in a function, or in the functions that it refers to."""
    if (function, env.parent) in seen:
        return []
    seen.add((function, env.parent))
    module = env.source.module
    pending: list[Expr] = [
        *expressions_in(function.body),
        *[module.variables[each].value for each in function.variables],
    ]
    found: list[Value] = []
    for node in pending:
        if isinstance(node, Load):
            found.append(ev.evaluate(node, env))
        elif isinstance(node, Function):
            found += _imports_in(ev, node, Env(env.source, node.at, env, None, None), seen, depth)
        elif isinstance(node, Ref) and depth < _MAX_HELPERS and isinstance(helper := ev.evaluate(node, env), Func):
            inner = Env(helper.env.source, helper.node.at, helper.env, None, None)
            found += _imports_in(ev, helper.node, inner, seen, depth + 1)
        else:
            pending += operands(node)
    return found

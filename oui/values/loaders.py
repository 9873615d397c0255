"""What a function that calls `import()` loads."""

from typing import TYPE_CHECKING

from oui.syntax.records import Function, Load, Ref
from oui.values.functions import run_alone
from oui.values.model import Env, Func, Lit, Unknown, Value, choice, options_of
from oui.values.traversal import unknown_run, within_function

if TYPE_CHECKING:
    from oui.values.evaluator import Evaluator

_MAX_HELPERS = 4


def load(ev: "Evaluator", loader: Value, *arguments: Value) -> Value:
    """What a loader resolves to. One that cannot be run is taken to load the one module that it names."""
    if type(loader) is not Func:
        return loader
    loaded, env = run_alone(ev, loader, arguments)
    if modules := [option for option in options_of(loaded) if option.label or not isinstance(option, Unknown | Lit)]:
        return choice(modules)
    named = _imports_in(ev, loader.node, env, set(), 0)
    return named[0] if len(named) == 1 else loaded


def _imports_in(ev: "Evaluator", function: Function, env: Env, seen: set[object], depth: int) -> list[Value]:
    """The `import()`s written in a function, or in the functions that it refers to."""
    if (function, env.parent) in seen:
        return []
    seen.add((function, env.parent))
    found: list[Value] = []
    for node, inner in within_function(function, env):
        if type(node) is Load:
            found.append(ev.evaluate(node, inner))
        elif type(node) is Ref and depth < _MAX_HELPERS and isinstance(helper := ev.evaluate(node, inner), Func):
            found += _imports_in(ev, helper.node, unknown_run(helper.node, helper.env), seen, depth + 1)
    return found

"""Every expression in a piece of code, each with a scope in which it can be evaluated."""

from collections.abc import Iterator

from oui.syntax.records import MODULE_SCOPE, Expr, Function, expressions_in, operands
from oui.values.model import Env, Source


def unknown_run(function: Function, outer: Env) -> Env:
    """The one run of a function whose arguments are not known."""
    env = outer.calls.get(function)
    if env is None:
        outer.source.entered.add(function.at)
        env = outer.calls[function] = Env(outer.source, function.at, outer, None, None)
    return env


def within_function(function: Function, env: Env) -> Iterator[tuple[Expr, Env]]:
    variables = env.source.module.variables
    return _within([*[variables[each].value for each in function.variables], *expressions_in(function.body)], env)


def within_module(source: Source) -> Iterator[tuple[Expr, Env]]:
    values = [variable.value for variable in source.module.variables if variable.owner == MODULE_SCOPE]
    return _within([*values, *expressions_in(source.module.statements)], source.env)


def _within(nodes: list[Expr], env: Env) -> Iterator[tuple[Expr, Env]]:
    pending = nodes[::-1]
    while pending:
        node = pending.pop()
        yield node, env
        if type(node) is Function:
            yield from within_function(node, unknown_run(node, env))
        else:
            pending += operands(node)[::-1]

"""Follows an expression to the places where what it may render is written.

It carries a path, the members and calls still to be applied, towards the source instead of evaluating, so that a
component's reading does not come to depend on the props that it merely shows.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from oui.render.calls import follow_argument, follow_call, follow_closure, follow_function, follow_given, follow_library
from oui.render.lists import follow_array, is_route_row, within_item
from oui.render.readings import Applied, Path, Props
from oui.render.steps import ROWS, Guard
from oui.syntax import records as syntax
from oui.syntax.records import MODULE_SCOPE, Expr
from oui.values.invocation import Invocation
from oui.values.model import (
    Arr,
    Choice,
    Compound,
    Element,
    Env,
    External,
    Func,
    Later,
    Made,
    Missing,
    Obj,
    Site,
    Source,
    Value,
)
from oui.values.mutation import env_of_write
from oui.values.namespaces import Namespace
from oui.values.objects import Passed, Written
from oui.values.program import Declaration

if TYPE_CHECKING:
    from oui.render.walk import Walk

MAX_PATH = 12

_FOLLOWED_AS_VALUES = frozenset({Func, Compound, Namespace, External})


def follow(walk: "Walk", node: Expr, env: Env, path: Path) -> None:
    rule = _RULES.get(type(node))
    if rule is not None:
        rule(walk, node, env, path)


def _ref(walk: "Walk", node: syntax.Ref, env: Env, path: Path) -> None:
    source = env.source
    index = source.module.mentions[node.mention]
    variable = source.module.variables[index]
    if variable.owner == MODULE_SCOPE:
        follow_global(walk, source, index, path)
        return
    if variable.owner != env.owner:
        env = env.holding(variable.owner)
    is_called = bool(path) and type(path[0]) is Applied
    if walk.sweeping and env in walk.seen and not (is_called and type(variable.value) is syntax.Function):
        return
    if walk.relevance.may_carry(source, index):
        _variable(walk, index, env, path)


def _variable(walk: "Walk", index: int, env: Env, path: Path) -> None:
    path = path if len(path) <= MAX_PATH else ()
    if not walk.is_first((env, index, path)):
        return
    source = env.source
    follow(walk, source.module.variables[index].value, env, path)
    for write in source.module.writes.get(index, ()):
        _written(walk, write, env, path)
    for changer, write in source.changed_by.get(index, ()):
        _written(walk, write, changer.env, path)


def _written(walk: "Walk", write: syntax.Write, env: Env, path: Path) -> None:
    if write.how in ("assign", "add", "merge") and (rest := _beyond(write, path)) is not None:
        for value in write.values:
            if write.repeats or (write.how == "add" and write.owner != env.owner and env.parent):
                walk.under(ROWS, value, env_of_write(write, env), rest)
            else:
                follow(walk, value, env_of_write(write, env), rest)


def _beyond(write: syntax.Write, path: Path) -> Path | None:
    """What is left of a path once it reaches the place written to; None if it leads elsewhere."""
    for key, wanted in zip(write.keys, path, strict=False):
        if key is not None and wanted is not None and key != wanted:
            return None
    rest = path[len(write.keys) :]
    return within_item(rest) if write.how == "add" else rest


def follow_global(walk: "Walk", source: Source, index: int, path: Path) -> None:
    if not walk.relevance.of_global(source, index):
        # A helper that renders nothing of its own still decides where the JSX that it is given goes.
        first = path[0] if path else None
        if isinstance(first, Applied) and not walk.sweeping and _is_given_jsx(walk, first.call):
            follow_value(walk, walk.ev.variable(index, source.env), path)
        return
    value, node = walk.ev.variable(index, source.env), source.module.variables[index].value
    if type(value) in _FOLLOWED_AS_VALUES:
        follow_value(walk, value, path)
    elif type(node) is not syntax.Imported:
        _variable(walk, index, source.env, path)
    elif isinstance(found := walk.ev.program.imported(source, node), Declaration):
        follow_global(walk, found.source, found.variable, path)


def _is_given_jsx(walk: "Walk", call: Invocation) -> bool:
    for given in call.arguments or ():
        node = given.expr if type(given) is Later else None
        if type(node) is syntax.Function and walk.relevance.of_function(call.env.source, node):
            return True
    return False


def follow_value(walk: "Walk", value: Value, path: Path) -> None:
    first = path[0] if path else None
    if isinstance(value, Props):
        walk.hole(value.reading, path)
    elif value in walk.route_rows or (value.label is not None and value.label.cell in walk.renderer.routed):
        return
    elif type(value) is Func:
        follow_closure(walk, value, path)
    elif type(value) is Element:
        walk.element(value.node, value.env)
    elif type(value) is Choice:
        for option in value.options:
            follow_value(walk, option, path)
    elif type(value) is Arr:
        if walk.is_first((value, path)):
            for item in value.items:
                if not is_route_row(walk, item.site, type(item.value)):
                    follow_value(walk, item.value, within_item(path))
    elif isinstance(value, Passed):
        follow_value(walk, value.inner, path)
    elif isinstance(value, Written):
        if value.site not in walk.renderer.routed and walk.is_first((value.env, value.at, path, Written)):
            walk.parts(value.parts, value.env, path)
    elif type(value) is Compound:
        static = value.members.get(walk.ev, first) if isinstance(first, str) else None
        if static is None or type(static) is Missing:
            follow_value(walk, value.base, path)
        else:
            follow_value(walk, static, path[1:])
    elif isinstance(value, Obj):
        _members(walk, value, path)
    elif type(value) is External:
        follow_library(walk, value, path)
    elif type(value) is Made and walk.is_first((value.arguments, value.site)):
        follow_value(walk, value.callee, ())
        for given in value.arguments:
            follow_given(walk, given, ())


def _members(walk: "Walk", value: Obj, path: Path) -> None:
    first = path[0] if path else None
    if isinstance(value, Namespace) and value.loaded_lazily and not path:
        first = "default" if walk.ev.program.export(value.source, "default") else None
    if not walk.is_first((value.source if isinstance(value, Namespace) else value, first, path)):
        return
    for name in [first] if isinstance(first, str) else value.keys(walk.ev).names:
        found = walk.ev.program.export(value.source, name) if isinstance(value, Namespace) else None
        if isinstance(found, Declaration):
            follow_global(walk, found.source, found.variable, path[1:])
        else:
            follow_value(walk, value.get(walk.ev, name), path[1:])


def _object(walk: "Walk", node: syntax.Object, env: Env, path: Path) -> None:
    if Site(env.source, node.at) not in walk.renderer.routed:
        walk.parts(node.parts, env, path)


def _without(walk: "Walk", node: syntax.Without, env: Env, path: Path) -> None:
    if not path or path[0] not in node.keys:
        follow(walk, node.object, env, path)


def _index(walk: "Walk", node: syntax.Index, env: Env, path: Path) -> None:
    walk.defer(node.key, env)
    # Only a key into something that holds elements is worth making the reading depend on.
    is_table = type(node.key) is not syntax.Const and _is_relevant_table(walk, node.object, env)
    for key in walk.keys_named(node.key, env) if is_table else (None,):
        follow(walk, node.object, env, (key, *path))


def _is_relevant_table(walk: "Walk", node: Expr, env: Env) -> bool:
    while isinstance(node, syntax.Member | syntax.Index):
        node = node.object
    if type(node) is not syntax.Ref:
        return isinstance(node, syntax.Object | syntax.Array)
    source = env.source
    return walk.relevance.of_span(source, node.mention, node.mention + 1)


def _logical(walk: "Walk", node: syntax.Logical, env: Env, path: Path) -> None:
    if node.operator == "&&":
        walk.defer(node.left, env)
        walk.under(Guard(node.left, env, True, node.right), node.right, env, path)
    else:
        follow(walk, node.left, env, path)
        follow(walk, node.right, env, path)


def _conditional(walk: "Walk", node: syntax.Conditional, env: Env, path: Path) -> None:
    walk.defer(node.test, env)
    walk.under(Guard(node.test, env, True, node.yes), node.yes, env, path)
    walk.under(Guard(node.test, env, False, node.no), node.no, env, path)


def _load(walk: "Walk", node: syntax.Load, env: Env, path: Path) -> None:
    follow_value(walk, walk.ev.evaluate(node, env), path)


def _operands(walk: "Walk", node: Expr, env: Env, path: Path) -> None:
    for operand in syntax.operands(node):
        follow(walk, operand, env, ())


def _computed(walk: "Walk", node: Expr, env: Env, path: Path) -> None:
    """Text or a number is never an element, but the code that computes it may make some."""
    if walk.sweeping:
        _operands(walk, node, env, path)
    else:
        walk.defer(node, env)


_RULES: dict[type, Callable[["Walk", Any, Env, Path], None]] = {
    syntax.Ref: _ref,
    syntax.Member: lambda walk, node, env, path: follow(walk, node.object, env, (node.key, *path)),
    syntax.Index: _index,
    syntax.Each: lambda walk, node, env, path: follow(walk, node.of, env, (None, *path)),
    syntax.Spread: lambda walk, node, env, path: follow(walk, node.value, env, path),
    syntax.Jsx: lambda walk, node, env, path: walk.element(node, env),
    syntax.Call: follow_call,
    syntax.Array: follow_array,
    syntax.Object: _object,
    syntax.Without: _without,
    syntax.Logical: _logical,
    syntax.Conditional: _conditional,
    syntax.Function: follow_function,
    syntax.Argument: follow_argument,
    syntax.Load: _load,
    syntax.Opaque: _operands,
    syntax.Template: _computed,
    syntax.Binary: _computed,
    syntax.Unary: _computed,
}

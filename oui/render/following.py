"""Follows an expression to the places where what it may render is written.

It carries a path, the members and calls still to be applied, towards the source instead of evaluating, so that a
component's reading does not come to depend on the props that it merely shows.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from msgspec import structs

from oui.render.mounts import row_mark
from oui.render.readings import Applied, Mentioned, Path, Props, Used, identity_of
from oui.render.steps import NEVER, ROWS, Guard, Step, Unrolled
from oui.syntax import records as syntax
from oui.syntax.records import MODULE_SCOPE, VOID, Expr
from oui.values import arrays
from oui.values.calls import PROMISE_METHODS, invocation
from oui.values.functions import MAX_DEPTH, enter, recursion_depth
from oui.values.invocation import Invocation
from oui.values.members import any_member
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
    Unknown,
    Value,
    derived,
)
from oui.values.mutation import env_of_write
from oui.values.namespaces import Namespace
from oui.values.objects import Passed, Written
from oui.values.program import Declaration
from oui.values.react import REACT, exported_name
from oui.values.traversal import unknown_run

if TYPE_CHECKING:
    from oui.render.walk import Walk

MAX_PATH = 12
MAX_UNROLLED = 10_000
_ITERATORS = frozenset({"map", "flatMap", "forEach"})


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
    module = env.source.module
    follow(walk, module.variables[index].value, env, path)
    for write in module.writes.get(index, ()):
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
    return _within_item(rest) if write.how == "add" else rest


def follow_global(walk: "Walk", source: Source, index: int, path: Path) -> None:
    if not walk.relevance.of_global(source, index):
        # A helper that renders nothing of its own still decides where the JSX that it is given goes.
        first = path[0] if path else None
        if isinstance(first, Applied) and not walk.sweeping and _is_given_jsx(walk, first.call):
            follow_value(walk, walk.ev.variable(index, source.env), path)
        return
    value, node = walk.ev.variable(index, source.env), source.module.variables[index].value
    if isinstance(value, Func | Compound | Namespace | External):
        follow_value(walk, value, path)
    elif not isinstance(node, syntax.Imported):
        _variable(walk, index, source.env, path)
    elif isinstance(found := walk.ev.program.imported(source, node), Declaration):
        follow_global(walk, found.source, found.variable, path)


def _is_given_jsx(walk: "Walk", call: Invocation) -> bool:
    for given in call.arguments or ():
        node = given.expr if isinstance(given, Later) else None
        if isinstance(node, syntax.Function) and walk.relevance.of_function(call.env.source, node):
            return True
    return False


def follow_value(walk: "Walk", value: Value, path: Path) -> None:
    first = path[0] if path else None
    if isinstance(value, Props):
        walk.hole(value.reading, path)
    elif value in walk.route_rows or (value.label is not None and value.label.cell in walk.renderer.routed):
        return
    elif isinstance(value, Func):
        _function_value(walk, value, path)
    elif isinstance(value, Element):
        walk.element(value.node, value.env)
    elif isinstance(value, Choice):
        for option in value.options:
            follow_value(walk, option, path)
    elif isinstance(value, Arr):
        if walk.is_first((value, path)):
            for item in value.items:
                if not _is_route_row(walk, item.site, type(item.value)):
                    follow_value(walk, item.value, _within_item(path))
    elif isinstance(value, Passed):
        follow_value(walk, value.inner, path)
    elif isinstance(value, Written):
        if value.site not in walk.renderer.routed and walk.is_first((value.env, value.at, path, Written)):
            walk.parts(value.parts, value.env, path)
    elif isinstance(value, Compound):
        static = value.members.get(walk.ev, first) if isinstance(first, str) else None
        if static is None or isinstance(static, Missing):
            follow_value(walk, value.base, path)
        else:
            follow_value(walk, static, path[1:])
    elif isinstance(value, Obj):
        _members(walk, value, path)
    elif isinstance(value, External):
        _library(walk, value, path)
    elif isinstance(value, Made) and walk.is_first((value.arguments, value.site)):
        follow_value(walk, value.callee, ())
        for given in value.arguments:
            _given(walk, given, ())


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


def _library(walk: "Walk", callee: External, path: Path) -> None:
    """A call of a package's function: React's own, or one that the reader cares about."""
    applied, rest = (path[0], path[1:]) if path else (None, ())
    if isinstance(applied, str):
        follow_value(walk, walk.ev.member(callee, applied), rest)
    if not isinstance(applied, Applied):
        return
    call, name = applied.call, exported_name(callee) if callee.package in REACT else ""
    if name == "createElement" and isinstance(element := walk.ev.call(callee, call), Element):
        walk.element(element.node, element.env)
    elif name in ("useMemo", "useCallback") and call.arguments:
        _given(walk, call.arguments[0], (Applied(call.back("memo")), *rest) if name == "useMemo" else rest)
    elif not walk.renderer.reader.library_call(walk, callee, call):
        return
    applied.entered = applied.settled = True


def _given(walk: "Walk", given: Value | Later, path: Path) -> None:
    if isinstance(given, Later):
        follow(walk, given.expr, given.env, path)
    else:
        follow_value(walk, given, path)


def _argument(walk: "Walk", node: syntax.Argument, env: Env, path: Path) -> None:
    for given in (env.arguments or ())[node.index : None if node.rest else node.index + 1]:
        _given(walk, given, _within_item(path) if node.rest else path)


def _function(walk: "Walk", node: syntax.Function, env: Env, path: Path) -> None:
    if not walk.sweeping or walk.relevance.of_function(env.source, node):
        _function_value(walk, Func(node, env), path, written_here=True)


def _function_value(walk: "Walk", function: Func, path: Path, written_here: bool = False) -> None:
    applied = path[0] if path else None
    is_top_level = function.env.parent is None
    if isinstance(applied, Applied):
        applied.entered = True
        if is_top_level and not written_here and walk.relevance.of_function(function.env.source, function.node):
            walk.note(Used(function))
        _enter(walk, function, applied.call, path[1:])
    elif is_top_level and not written_here:
        if walk.is_first(identity_of(function)):
            walk.note(Mentioned(function))
    elif walk.sweeping:
        walk.last.append((function, walk.steps))
    else:
        enter_unknown(walk, function, path)


def _enter(walk: "Walk", function: Func, call: Invocation, path: Path) -> None:
    site = (call.site, function.node)
    if walk.call_depth >= MAX_DEPTH:
        walk.renderer.refuse(call.site, f"Functions that make elements call one another more than {MAX_DEPTH:,} deep.")
        return
    if recursion_depth(function, call.env) > 1 or walk.renderer.is_crowded(site):
        enter_unknown(walk, function, ())
        return
    walk.entered.add(identity_of(function))
    outer = walk.renderer.budget.open(walk.renderer.budget.is_new(site))
    walk.call_depth += 1
    walk.function(function.node, enter(function, call), path)
    walk.call_depth -= 1
    walk.renderer.budget.close(outer)


def enter_unknown(walk: "Walk", function: Func, path: Path) -> None:
    node, outer = function.node, function.env
    walk.entered.add(identity_of(function))
    if walk.is_first((node, outer, path)):
        walk.function(node, unknown_run(node, outer), path)


def _call(walk: "Walk", node: syntax.Call, env: Env, path: Path) -> None:
    callee = node.callee
    if not walk.is_first((env, node, path)):
        return
    if isinstance(callee, syntax.Member):
        if callee.key in _ITERATORS and node.arguments:
            _iterate(walk, node, callee.object, env, path)
            return
        if callee.key == "glob" or (callee.key in PROMISE_METHODS and isinstance(callee.object, syntax.Load)):
            follow_value(walk, walk.ev.evaluate(node, env), path)
            return
    applied = Applied(invocation(walk.ev, node, env))
    follow(walk, callee, env, (applied, *path))
    if applied.settled:
        return
    # A function that we cannot read may render what it is given, or hand a part of it back.
    whole = not path or any(isinstance(each, Applied) for each in path)
    for argument in node.arguments:
        if not applied.entered:
            follow(walk, argument, env, () if whole else path)
        if applied.entered or not whole:
            walk.defer(argument, env)


def _iterate(walk: "Walk", node: syntax.Call, receiver: Expr, env: Env, path: Path) -> None:
    *before, callback = node.arguments
    call, rest = invocation(walk.ev, node, env), _within_item(path)
    for other in (receiver, callback):
        walk.defer(other, env)
    if before:
        # `Children.map(list, f)`, or a library's `map(list, f)`.
        for argument in before:
            follow(walk, argument, env, ())
        walk.under(ROWS, callback, env, ())
        return
    if isinstance(callback, syntax.Function) and not _makes_or_calls(walk, callback, env):
        if not walk.sweeping:
            follow(walk, callback, env, (Applied(call.back("any", Later(syntax.Each(receiver), env))), *rest))
        return
    listed = walk.ev.evaluate(receiver, env)
    array = Arr(tuple(arrays.spread_items(walk.ev, listed, call.site)))
    turns: list[tuple[Step, Invocation]]
    if not array.items:
        turns = [(NEVER, call.back("none", Unknown("an element of an empty list")))]
    elif len(array.items) > MAX_UNROLLED or walk.renderer.is_crowded(call.site):
        turns = [(ROWS, call.back("any", any_member(walk.ev, listed)))]
    else:
        unrolled = Unrolled()
        steps: list[Step] = [ROWS if item.count == "many" else unrolled for item in array.items]
        turns = list(zip(steps, arrays.turns_over(_with_hints(walk, array), call), strict=True))
    for item in array.items:
        if _is_route_row(walk, item.site, type(item.value)):
            walk.route_rows.add(item.value)
    is_new = walk.renderer.budget.is_new(call.site)
    for step, turn in turns:
        start = len(walk.reading.entries)
        outer = walk.renderer.budget.open(is_new)
        walk.under(step, callback, env, (Applied(turn), *rest))
        walk.renderer.budget.close(outer)
        if isinstance(step, Unrolled):
            step.turns.append(walk.reading.entries[start:])


def _with_hints(walk: "Walk", array: Arr) -> Arr:
    """Let a row that is not known still name the components that its list is seen to hold."""
    return Arr(tuple([
        structs.replace(item, value=derived(item.value, any_member(walk.ev, item.hint)))
        if item.hint is not None and isinstance(item.value, Unknown) else item
        for item in array.items
    ]))  # fmt: skip


def _makes_or_calls(walk: "Walk", callback: syntax.Function, env: Env) -> bool:
    """Whether a list's callback makes elements, or uses something from around it that may."""
    source = env.source
    if walk.relevance.of_function(source, callback):
        return True
    variables = source.module.variables
    outer = [each for each in source.module.mentions[callback.first : callback.last] if each >= 0]
    return any(
        MODULE_SCOPE < variables[each].owner < callback.at and walk.relevance.may_carry(source, each) for each in outer
    )


def _within_item(path: Path) -> Path:
    """What a path into a list asks of its elements."""
    while len(path) > 1 and isinstance(path[0], str) and path[0] in arrays.METHODS and isinstance(path[1], Applied):
        path = path[2:]
    return path[1:] if path and (path[0] is None or (isinstance(path[0], str) and path[0].isdecimal())) else path


def _array(walk: "Walk", node: syntax.Array, env: Env, path: Path) -> None:
    first, items = path[0] if path else None, node.items
    if first == "length":
        return
    if env.source in walk.renderer.routed_files:
        rows = zip(items, node.starts, strict=True)
        items = tuple([VOID if _is_route_row(walk, Site(env.source, at), type(item)) else item for item, at in rows])
    if isinstance(first, str) and first.isdecimal() and not any(type(item) is syntax.Spread for item in items):
        items = items[int(first) : int(first) + 1]
    rest = _within_item(path) if path else path
    for item in items:
        follow(walk, item, env, (None, *rest) if rest and type(item) is syntax.Spread else rest)


def _is_route_row(walk: "Walk", site: Site, kind: type) -> bool:
    """A row that is written as an object is not left out whole: it may hold a menu's parts beside its page."""
    return kind is not syntax.Object and kind is not Written and row_mark(site) in walk.renderer.routed


def _object(walk: "Walk", node: syntax.Object, env: Env, path: Path) -> None:
    if (env.source, node.at) not in walk.renderer.routed:
        walk.parts(node.parts, env, path)


def _without(walk: "Walk", node: syntax.Without, env: Env, path: Path) -> None:
    if not path or path[0] not in node.keys:
        follow(walk, node.object, env, path)


def _index(walk: "Walk", node: syntax.Index, env: Env, path: Path) -> None:
    walk.defer(node.key, env)
    follow(walk, node.object, env, (None, *path))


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
    syntax.Call: _call,
    syntax.Array: _array,
    syntax.Object: _object,
    syntax.Without: _without,
    syntax.Logical: _logical,
    syntax.Conditional: _conditional,
    syntax.Function: _function,
    syntax.Argument: _argument,
    syntax.Load: _load,
    syntax.Opaque: _operands,
    syntax.Template: _computed,
    syntax.Binary: _computed,
    syntax.Unary: _computed,
}

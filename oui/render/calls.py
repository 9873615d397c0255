"""Following into functions: their calls, their arguments, and those that are only handed on."""

from typing import TYPE_CHECKING

from oui.render.lists import follow_iteration, within_item
from oui.render.readings import Applied, Mentioned, Path, Used, identity_of
from oui.syntax import records as syntax
from oui.values.calls import PROMISE_METHODS, invocation
from oui.values.functions import MAX_DEPTH, enter, recursion_depth
from oui.values.invocation import Invocation
from oui.values.model import (
    Element,
    Env,
    External,
    Func,
    Later,
    Value,
    options_of,
)
from oui.values.react import exported_name, is_reacts
from oui.values.traversal import unknown_run

if TYPE_CHECKING:
    from oui.render.walk import Walk

_ITERATORS = frozenset({"map", "flatMap", "forEach"})


def follow_call(walk: "Walk", node: syntax.Call, env: Env, path: Path) -> None:
    callee = node.callee
    if not walk.is_first((env, node, path)):
        return
    if type(callee) is syntax.Member:
        if callee.key in _ITERATORS and node.arguments:
            follow_iteration(walk, node, callee.object, env, path)
            return
        if callee.key == "from" and len(node.arguments) == 2:
            follow_iteration(walk, node, node.arguments[0], env, path)
            return
        if callee.key == "glob" or (callee.key in PROMISE_METHODS and type(callee.object) is syntax.Load):
            walk.follow_value(walk.ev.evaluate(node, env), path)
            return
    applied = Applied(invocation(walk.ev, node, env))
    walk.follow(callee, env, (applied, *path))
    if applied.settled:
        return
    # A function that we cannot read may render what it is given, or hand a part of it back.
    whole = not path or any(isinstance(each, Applied) for each in path)
    for argument in node.arguments:
        if not applied.entered:
            walk.follow(argument, env, () if whole else path)
        if applied.entered or not whole:
            walk.defer(argument, env)


def follow_library(walk: "Walk", callee: External, path: Path) -> None:
    """A call of a package's function: React's own, or one that the reader cares about."""
    applied, rest = (path[0], path[1:]) if path else (None, ())
    if isinstance(applied, str):
        walk.follow_value(walk.ev.member(callee, applied), rest)
    if not isinstance(applied, Applied):
        return
    call, name = applied.call, exported_name(callee) if is_reacts(callee) else ""
    if name == "cloneElement" and len(call.arguments or ()) > 1:
        for original in options_of(call.value(0)):
            if type(original) is Element:
                walk.clone(original, call.value(1))
    if name in syntax.ELEMENT_MAKERS and isinstance(element := walk.ev.call(callee, call), Element):
        walk.element(element.node, element.env)
    elif name in ("useMemo", "useCallback") and call.arguments:
        follow_given(walk, call.arguments[0], (Applied(call.back("memo")), *rest) if name == "useMemo" else rest)
    elif not walk.renderer.reader.library_call(walk, callee, call):
        return
    applied.entered = applied.settled = True


def follow_given(walk: "Walk", given: Value | Later, path: Path) -> None:
    if type(given) is Later:
        walk.follow(given.expr, given.env, path)
    else:
        walk.follow_value(given, path)


def follow_argument(walk: "Walk", node: syntax.Argument, env: Env, path: Path) -> None:
    for given in (env.arguments or ())[node.index : None if node.rest else node.index + 1]:
        follow_given(walk, given, within_item(path) if node.rest else path)


def follow_function(walk: "Walk", node: syntax.Function, env: Env, path: Path) -> None:
    if not walk.sweeping or walk.relevance.of_function(env.source, node):
        follow_closure(walk, Func(node, env), path, written_here=True)


def follow_closure(walk: "Walk", function: Func, path: Path, written_here: bool = False) -> None:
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

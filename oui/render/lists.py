"""Following into lists: literals, and the callbacks that make an element for each item."""

from typing import TYPE_CHECKING

from msgspec import structs

from oui.render.mounts import row_mark
from oui.render.readings import Applied, Path
from oui.render.steps import NEVER, ROWS, Step, Unrolled
from oui.syntax import records as syntax
from oui.syntax.records import MODULE_SCOPE, VOID, Expr
from oui.values import arrays
from oui.values.calls import invocation
from oui.values.invocation import Invocation
from oui.values.members import any_member
from oui.values.model import (
    Arr,
    Env,
    Later,
    Site,
    Unknown,
    derived,
)
from oui.values.objects import Written

if TYPE_CHECKING:
    from oui.render.walk import Walk

MAX_UNROLLED = 10_000


def follow_iteration(walk: "Walk", node: syntax.Call, receiver: Expr, env: Env, path: Path) -> None:
    *before, callback = node.arguments
    call, rest = invocation(walk.ev, node, env), within_item(path)
    for other in (receiver, callback):
        walk.defer(other, env)
    if before and before[0] is not receiver:
        # `Children.map(list, f)`, or a library's `map(list, f)`.
        for argument in before:
            walk.follow(argument, env, ())
        walk.under(ROWS, callback, env, ())
        return
    if type(callback) is syntax.Function and not _makes_or_calls(walk, callback, env):
        if not walk.sweeping:
            walk.follow(callback, env, (Applied(call.back("any", Later(syntax.Each(receiver), env))), *rest))
        return
    if not before and not walk.renderer.reader.tells_items_apart:
        walk.under(ROWS, callback, env, (Applied(call.back("any", Later(syntax.Each(receiver), env))), *rest))
        return
    listed = walk.ev.evaluate(receiver, env)
    if before:
        listed = walk.ev.evaluate(structs.replace(node, arguments=(receiver,)), env)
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
        if is_route_row(walk, item.site, type(item.value)):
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


def within_item(path: Path) -> Path:
    """What a path into a list asks of its elements."""
    while len(path) > 1 and isinstance(path[0], str) and path[0] in arrays.METHODS and isinstance(path[1], Applied):
        path = path[2:]
    return path[1:] if path and (path[0] is None or (isinstance(path[0], str) and path[0].isdecimal())) else path


def follow_array(walk: "Walk", node: syntax.Array, env: Env, path: Path) -> None:
    first, items = path[0] if path else None, node.items
    if first == "length":
        return
    if env.source in walk.renderer.routed_files:
        rows = zip(items, node.starts, strict=True)
        items = tuple([VOID if is_route_row(walk, Site(env.source, at), type(item)) else item for item, at in rows])
    if isinstance(first, str) and first.isdecimal() and not any(type(item) is syntax.Spread for item in items):
        items = items[int(first) : int(first) + 1]
    rest = within_item(path) if path else path
    for item in items:
        walk.follow(item, env, (None, *rest) if rest and type(item) is syntax.Spread else rest)


def is_route_row(walk: "Walk", site: Site, kind: type) -> bool:
    """A row that is written as an object is not left out whole: it may hold a menu's parts beside its page."""
    return kind is not syntax.Object and kind is not Written and row_mark(site) in walk.renderer.routed

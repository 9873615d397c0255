"""Following a use of one of the app's components: its reading, and then the props that fill that reading's holes."""

from typing import TYPE_CHECKING

from oui.render.conditions import settle
from oui.render.props import Open, WithDefaults
from oui.render.readings import Entry, Reading, Used, identity_of
from oui.render.steps import DETACHED, ROWS, Step
from oui.syntax import records as syntax
from oui.syntax.records import MODULE_SCOPE, Expr, Function, Jsx, Property
from oui.values.components import Component
from oui.values.model import Element, Env, Func, Obj
from oui.values.objects import is_handler_name

if TYPE_CHECKING:
    from oui.render.walk import Walk

_CELL_KEYS = frozenset({"cell", "Cell", "renderCell", "cellRenderer"})


def follow_use(
    walk: "Walk", component: Component, function: Func, element: Element, written: Obj, is_root: bool
) -> None:
    node, env = element.node, element.env
    renderer, reading = walk.renderer, walk.reading
    if renderer.left_out and not is_root and renderer.passes_over(function, node):
        walk.parts(node.parts, env, ())
        return
    if not (
        renderer.reader.places_findings
        or _is_closure(function)
        or walk.relevance.of_function(function.env.source, function.node)
    ):
        walk.parts(node.parts, env, ())
        return
    props = Open(written) if component.injected else written
    props = WithDefaults(props, component.defaults) if component.defaults else props
    if not _is_top_level_name(node.tag, env):
        walk.entered.add(identity_of(function))
        reading.handed.add(identity_of(function))
        if not _is_closure(function):
            walk.note(Used(function))
    is_private = renderer.reader.places_findings and not is_root and _has_render_prop(walk, node, env)
    inner = renderer.read_use(
        function, Open(props) if is_root else props, None if is_root else element.site, is_private
    )
    reading.marks |= inner.marks
    if inner.handed and inner.asked:
        walk.entered |= inner.handed
        reading.handed |= inner.handed
    if inner.entries or inner.open:
        reading.entries.append(Entry(walk.steps, inner, function))
        if around := [anchor for anchor in inner.anchors if anchor is not inner and anchor.open]:
            reading.anchors.update(around)
        if inner.placed or around:
            reading.placed = reading.placed or inner.placed
            settle(walk.ev, walk.steps)
    # What the component hands a render prop may be read from its props, which must then still answer.
    was_open, inner.open = inner.open, inner.open or (is_private and inner.given is props)
    _fill(walk, inner, node, env)
    inner.open = was_open


def _has_render_prop(walk: "Walk", node: Jsx, env: Env) -> bool:
    for part in node.parts:
        value = part.value
        if type(value) is Function and value.parameters and walk.relevance.of_function(env.source, value):
            return True
    return False


def _fill(walk: "Walk", inner: Reading, node: Jsx, env: Env) -> None:
    """Put each prop where the component puts it, and leave those it does not plainly render for the sweep."""
    outer = walk.steps
    holes = [(path, steps) for (path, _), steps in inner.holes.items()]
    named = {path[0] for path, _ in holes if path and isinstance(path[0], str)}
    for path, steps in holes:
        if path and path[0] in named:
            walk.steps = outer + steps
            walk.parts(node.parts, env, path)
    for path, steps in holes:
        if not path or path[0] is None:
            walk.steps = outer + steps
            walk.parts(tuple([part for part in node.parts if getattr(part, "key", None) not in named]), env, path)
    walk.steps = outer
    for part in node.parts:
        if type(part.value) is not syntax.Const:
            walk.defer(part.value, env, step_into(part) if type(part) is Property else None)


def step_into(part: Property) -> Step | None:
    key = part.key
    if key in _CELL_KEYS:
        return None if type(part.value) is Jsx else ROWS
    return DETACHED if is_handler_name(key) else None


def _is_closure(function: Func) -> bool:
    return function.env.parent is not None


def _is_top_level_name(tag: Expr, env: Env) -> bool:
    module = env.source.module
    return type(tag) is syntax.Ref and module.variables[module.mentions[tag.mention]].owner == MODULE_SCOPE

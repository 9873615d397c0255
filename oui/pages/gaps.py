"""Notes what a person can use and the assistant cannot, unless it is excused."""

from oui.pages.bindings import note_problem, offered_in
from oui.pages.findings import Excused, Form, Problem, Where
from oui.pages.props import EXCUSE, excuses, is_given, where_of
from oui.render.steps import Steps
from oui.render.walk import Walk
from oui.syntax.records import Const, Property, Spread, Void
from oui.values.model import Compound, Element, Func, Lit, Obj, Unknown, Value, as_written, options_of
from oui.values.objects import is_handler_name
from oui.values.operators import truth_of

CONTROL_TAGS = frozenset({"button", "input", "select", "textarea"})
HANDLERS = frozenset(
    {"onClick", "onChange", "onInput", "onSubmit", "onDoubleClick", "onPointerDown", "onMouseDown", "onKeyDown"}
)

_OR_EXCUSE = f'or say why the assistant need not use it: `{EXCUSE}="reason"`.'


def is_excused(walk: Walk, props: Obj, where: Where) -> bool:
    """The excuse may be on the element, or on the use of a wrapper at which the gap would be reported."""
    given = props if where.anchor is None or excuses(walk.ev, props) else where.anchor.given
    reasons = excuses(walk.ev, given)
    at = where_of(where.site, as_written(given.get(walk.ev, EXCUSE))) if given is props else where
    for reason in reasons:
        walk.note(Excused(reason, at.site), at.anchor)
    if not reasons and where.anchor is not None:
        walk.reading.anchors.add(where.anchor)
    return bool(reasons)


def note_unbound(
    walk: Walk,
    subject: str,
    element: Element,
    props: Obj,
    agent: Value,
    part: str | Obj | None = None,
    where: Where | None = None,
) -> None:
    """`agent` is the binding that is missing, which knows the use that should have given it."""
    where = where or where_of(element.site, agent)
    if not is_excused(walk, props, where):
        binding, opt_out = "{ id, description }", "{ nonAgent: 'reason' }"
        shape = f"{{{{ {part}: {binding} }}}}" if isinstance(part, str) else f"{{{binding}}}"
        fix = f"Give it `agent={shape}`, or opt out with `{opt_out}`."
        note_problem(walk, where, "unbound-control", f"{subject} has no binding.", fix, element, part=part)


def swallowed_by(walk: Walk, element: Element, props: Obj) -> tuple[str, ...]:
    return tuple([name for name, _ in offered_in(walk.ev, props.get(walk.ev, "agent"), element.site)])


def read_plain(walk: Walk, tag: str, element: Element, props: Obj) -> Steps:
    """A plain element such as `<button>`."""
    ev = walk.ev
    may_be_handled = (type(part) is Spread or part.key in HANDLERS for part in element.node.parts)
    if tag not in CONTROL_TAGS and not any(may_be_handled):
        return ()
    # A handler that is written on it counts even where a wrapper's use leaves it out.
    written = [
        part.key for part in element.node.parts if type(part) is Property and not isinstance(part.value, Void | Const)
    ]
    handlers = [
        key
        for key in props.keys(ev, for_handlers=True).names
        if key in HANDLERS and (key in written or is_given(props.get(ev, key)))
    ]
    if not handlers and (tag not in CONTROL_TAGS or (tag == "input" and _is_out_of_sight(props.get(ev, "type")))):
        return ()
    if is_excused(walk, props, Where(element.site)):
        return ()
    form = Form() if tag == "form" and handlers == ["onSubmit"] else None
    what = f"A plain `<{tag}>`" + ("" if tag in CONTROL_TAGS else f" with `{handlers[0]}`")
    remedy = 'Give the form a bound `type="submit"` button' if form else "Use a control of the design system"
    message, fix = f"{what} is out of the assistant's reach.", f"{remedy}, {_OR_EXCUSE}"
    swallowed = swallowed_by(walk, element, props)
    walk.note(Problem("raw-element", element.site, message, fix, element, swallows=swallowed, form=form))
    if form is None:
        return ()
    # Each use of a component with a form has its own submit button, or none.
    walk.reading.anchors.add(walk.reading)
    return (form,)


def _is_out_of_sight(input_type: Value) -> bool:
    return all(
        isinstance(each, Lit) and each.value in ("hidden", "file") for each in options_of(as_written(input_type))
    )


def read_foreign(walk: Walk, name: str, remedy: str, element: Element, props: Obj) -> None:
    """A component that no table describes."""
    ev = walk.ev
    if not any(type(part) is Spread or is_handler_name(part.key) for part in element.node.parts):
        return
    handlers = [
        key
        for key in props.keys(ev, for_handlers=True).names
        if is_handler_name(key) and _may_be_function(walk, props.get(ev, key))
    ]
    if handlers and not is_excused(walk, props, Where(element.site)):
        message, fix = f"{name} takes `{handlers[0]}`, and no control table describes it.", f"{remedy}, {_OR_EXCUSE}"
        swallowed = swallowed_by(walk, element, props)
        walk.note(Problem("foreign-control", element.site, message, fix, element, swallows=swallowed))


def _may_be_function(walk: Walk, value: Value) -> bool:
    options = [walk.ev.known(option) for option in options_of(as_written(value))]
    return any(isinstance(each, Func | Compound | Unknown) and truth_of(each) is not False for each in options)


def check_person_only(walk: Walk, name: str, why: str, in_table: bool, element: Element, props: Obj) -> None:
    parts = element.node.parts
    if in_table:
        problem, fix = "its package also lists it as a control", "Remove it from the package's control table."
    elif any(type(part) is Property and part.key == "agent" for part in parts):
        problem, fix = "it is given `agent`", "Remove `agent`; it needs neither a binding nor an excuse."
    elif any(type(part) is Spread for part in parts):
        problem, fix = "a spread could give it `agent`", "Write its props out."
    else:
        return
    message = f"`{name}` is only for the person ({why}), but {problem}."
    walk.note(Problem("person-only", element.site, message, fix, element, swallows=swallowed_by(walk, element, props)))

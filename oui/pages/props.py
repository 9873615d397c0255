"""Questions about the props that an element is given."""

from oui.pages.findings import Where
from oui.render.readings import Reading
from oui.values.evaluator import Evaluator
from oui.values.model import Lit, Obj, Site, Unsent, Value, as_written, choice, is_nothing, options_of
from oui.values.objects import from_origin

EXCUSE = "data-non-agent"


def is_given(value: Value) -> bool:
    """Whether a prop, as it is written, may have a value."""
    return any(type(option) is Unsent or not is_nothing(option) for option in options_of(as_written(value)))


def given_among(ev: Evaluator, props: Obj, names: tuple[str, ...] | frozenset[str]) -> list[str]:
    return [name for name in props.keys(ev).names if name in names and is_given(props.get(ev, name))]


def agent_of(ev: Evaluator, props: Obj) -> Value:
    """An unreadable spread hides neither a written `agent` nor the use that it came from."""
    given = props.get(ev, "agent")
    return choice([from_origin(as_written(option), option.origin) for option in options_of(given)])


def has_unreadable_spread(ev: Evaluator, props: Obj) -> bool:
    return props.keys(ev).unknown is not None


def submits(ev: Evaluator, props: Obj) -> bool:
    types = [option for key in ("type", "htmlType") for option in options_of(as_written(props.get(ev, key)))]
    return any(isinstance(each, Lit) and each.value == "submit" for each in types)


def excuses(ev: Evaluator, props: Obj) -> list[str]:
    """The reasons in `data-non-agent`, if every one is readable and says something."""
    options = [ev.known(option) for option in options_of(as_written(props.get(ev, EXCUSE)))]
    reasons = [each.value for each in options if isinstance(each, Lit) and isinstance(each.value, str)]
    return reasons if len(reasons) == len(options) and all(reason.strip() for reason in reasons) else []


def where_of(site: Site, *values: Value) -> Where:
    """The use of a wrapper that the first of the values to come from one came from, or else `site`."""
    for value in values:
        origin = value.origin
        if isinstance(origin, Reading) and origin.open and origin.use is not None:
            return Where(origin.use, origin)
    return Where(site)

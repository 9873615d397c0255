"""The steps that a dialog, a tab set or one of their parts puts before what it holds."""

from oui.inputs.records import Descriptor, Option
from oui.names import title_words
from oui.pages.findings import Binding, Dialog, TabPanel, TabSet, Trigger
from oui.pages.libraries import Control
from oui.pages.texts import enclosing_name, title_from
from oui.render.conditions import facts_of
from oui.render.steps import Steps
from oui.values.evaluator import Evaluator
from oui.values.model import Element, Lit, Obj, as_written, is_nothing

PANEL_NAMES = ("Panel", "Content")


def container_steps(
    ev: Evaluator,
    control: Control,
    element: Element,
    props: Obj,
    binding: Binding | None = None,
    options: tuple[Option, ...] = (),
) -> Steps:
    descriptor, name = control.descriptor, binding.id if binding else None
    if descriptor is None or descriptor.container is None:
        return ()
    if descriptor.container.kind == "tabs":
        return (TabSet(name, options),) if control.mapped else ()
    state = as_written(props.get(ev, descriptor.container.state_prop))
    title = _dialog_title(ev, descriptor, element, props, binding)
    family = _family(control.mapped.root, "Root") if control.mapped else None
    return (Dialog(title, name, tuple(facts_of(state)), isinstance(state, Lit) or is_nothing(state), family),)


def _dialog_title(ev: Evaluator, descriptor: Descriptor, element: Element, props: Obj, binding: Binding | None) -> str:
    if binding is not None:
        return binding.title or title_from(ev, props, descriptor.title_props) or binding.title_from_id
    return title_from(ev, props, descriptor.title_props) or title_words(enclosing_name(element.site))


def part_steps(ev: Evaluator, name: str, props: Obj) -> Steps:
    """For an export of a mapped package that is no control."""
    if name.endswith("Trigger"):
        return (Trigger(_family(name, "Trigger")),)
    value = ev.known(as_written(props.get(ev, "value"))) if name.endswith(PANEL_NAMES) else None
    return (TabPanel(value.value),) if isinstance(value, Lit) and isinstance(value.value, str | int | float) else ()


def _family(export: str, part: str) -> str:
    """`Dialog` for `Dialog.Root`, `Dialog.Trigger` and `DialogTrigger`."""
    return export.removesuffix(part).removesuffix(".")

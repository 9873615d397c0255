"""What the reading of a page notes, and the steps that its controls put in the way."""

from msgspec import Struct

from oui.diagnostics import Diagnostic
from oui.inputs.records import Effect, Json, Option, OptionValue, Room
from oui.names import sentence_words
from oui.render.readings import Finding, Reading
from oui.render.steps import Fact, Step
from oui.values.model import Element, Obj, Site, Value

GAPS = frozenset(
    {"unbound-control", "raw-element", "foreign-control", "direct-import", "entries-unreadable", "draft-binding"}
)
"""The errors that a page in `unbound` may have."""


class Where(Struct, frozen=True, array_like=True):
    """Where something is declared and reported. `anchor` is set when that is a use of a wrapper."""

    site: Site
    anchor: Reading | None = None


class Binding(Struct, frozen=True, array_like=True):
    id: str
    description: str
    where: Where
    title: str | None = None
    effect: Effect | None = None
    destructive: bool = False
    confirm: bool = False
    has_item: bool = False

    @property
    def title_from_id(self) -> str:
        return sentence_words(self.id.rpartition(".")[2])


class Sets(Struct, frozen=True, eq=False):
    """A callback gives the state `key` this value."""

    key: object
    value: Value


class Bound(Finding, frozen=True):
    """One way in which a binding reaches a control. `part` tells apart those declared at one site."""

    binding: Binding
    part: str
    kind: str
    title: str
    props: dict[str, Json]
    itemized: bool
    sets: tuple[Sets, ...] = ()
    navigates_to: str | None = None
    hint: str | None = None
    placeholder: str | None = None
    submits: bool = False
    is_container: bool = False
    tab_state: object = None


class Displayed(Finding, frozen=True):
    binding: Binding
    title: str
    labels: tuple[str, ...]


class Problem(Finding, frozen=True):
    """`element` is the control that it is about, and `swallows` the ids of bindings that end there.

    One that is `forwarded` follows from a wrapper's props, so it holds only where the wrapper renders the control.
    """

    code: str
    site: Site
    message: str
    fix: str
    element: Element | None = None
    forwarded: bool = False
    swallows: tuple[str, ...] = ()
    form: "Form | None" = None
    part: str | Obj | None = None
    """The slot or the entry that has no binding, when it is not the control itself."""


class Fault(Finding, frozen=True, tag=True):
    """Something that a tag or a binding needs cannot be read: an import, or a file that does not parse.

    There is no `diagnostic` for the component of a package whose table or mapping failed, which has its own.
    """

    diagnostic: Diagnostic | None

    @property
    def is_waived(self) -> bool:
        return self.diagnostic is not None and not self.diagnostic.code


class Excused(Finding, frozen=True, tag=True):
    reason: str
    site: Site


class Offered(Finding, frozen=True, tag=True):
    """A readable binding given to something that may not take it."""

    id: str
    site: Site


class ShowsRoom(Finding, frozen=True):
    """A package's room, or the position of one in `appCatalogs`."""

    room: Room | int


class Header(Finding, frozen=True):
    title: str | None
    subtitle: str | None


class UsesMapped(Finding, frozen=True, tag=True):
    component: str
    site: Site
    props: tuple[str, ...]
    uncontrolled: bool


class Dialog(Step):
    """It shows when `facts` hold, or `always` once it is mounted. A mapped one's `family` is also its trigger's."""

    __slots__ = ("always", "binding", "facts", "family", "title")
    ends_rows = True

    def __init__(
        self, title: str, binding: str | None, facts: tuple[Fact, ...], always: bool, family: str | None
    ) -> None:
        self.title = title
        self.binding = binding
        self.facts = facts
        self.always = always
        self.family = family


class Trigger(Step):
    """Written inside the root of its `family`, but shown outside it, to open it."""

    __slots__ = ("family",)

    def __init__(self, family: str) -> None:
        self.family = family


class TabSet(Step):
    __slots__ = ("binding", "options")

    def __init__(self, binding: str | None, options: tuple[Option, ...]) -> None:
        self.binding = binding
        self.options = options


class TabPanel(Step):
    __slots__ = ("value",)

    def __init__(self, value: OptionValue) -> None:
        self.value = value


class Menu(Step):
    __slots__ = ("title",)

    def __init__(self, title: str) -> None:
        self.title = title


class Form(Step):
    """A plain form that needs no excuse if it holds a bound submit button."""

    __slots__ = ()

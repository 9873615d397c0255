"""What the analysis found, ready to be written out."""

from typing import Literal

from msgspec import Struct

from oui.diagnostics import Place
from oui.inputs.records import Effect, Json, OptionValue, Room


class TabStep(Struct, frozen=True, tag=True, array_like=True):
    binding: str
    value: OptionValue
    title: str


class DialogStep(Struct, frozen=True, tag=True, array_like=True):
    title: str
    opened_by: tuple[str, ...]
    binding: str | None


class PanelStep(Struct, frozen=True, tag=True, array_like=True):
    title: str
    opened_by: tuple[str, ...]


class MenuStep(Struct, frozen=True, tag=True, array_like=True):
    title: str


ReachStep = TabStep | DialogStep | PanelStep | MenuStep


class Action(Struct, frozen=True):
    """A bound control. `description` is the binding's own.

    `props` holds the schema props that are known, by their names in a control table and already wide enough for
    every way the binding is reached. Its `options` is a tuple of `Option`, and is left out when unreadable.
    """

    id: str
    kind: str
    title: str
    description: str
    place: Place
    props: dict[str, Json]
    effect: Effect | None = None
    destructive: bool = False
    confirm: bool = False
    itemized: bool = False
    hint: str | None = None
    placeholder: str | None = None


class Display(Struct, frozen=True):
    id: str
    title: str
    description: str
    labels: tuple[str, ...]


class NavEntry(Struct, frozen=True):
    label: str
    route: str
    group: str | None = None


class Screen(Struct, frozen=True):
    """A page, or a frame (`shell`) around pages.

    `reach` has every action on it by id, shared ones too, in source order, with the steps after the route.
    `displays` likewise has the ids of all that it shows. `addresses` is `routes` with `*` spelled out.
    """

    kind: Literal["page", "shell"]
    name: str
    title: str
    subtitle: str | None
    routes: tuple[str, ...]
    addresses: tuple[str, ...]
    nav: NavEntry | None
    reach: dict[str, tuple[ReachStep, ...]]
    displays: tuple[str, ...]
    rooms: tuple[str, ...]
    unbound: bool

    @property
    def id(self) -> str:
        return f"{self.kind}:{self.name}"

    @property
    def first_address(self) -> str:
        return min(self.addresses or self.routes, default="/")


class Shared(Struct, frozen=True):
    """The actions and displays that several screens render through the component `name`."""

    name: str
    title: str
    routes: tuple[str, ...]
    actions: tuple[str, ...]
    displays: tuple[str, ...]


class Address(Struct, frozen=True):
    """Somewhere the assistant can go. `screen` is None for a layout that shows alone and holds nothing."""

    path: str
    title: str
    screen: str | None
    nav: NavEntry | None


class OutsideRoute(Struct, frozen=True):
    path: str
    reason: str


class MappedUse(Struct, frozen=True):
    component: str
    file: str
    line: int
    props: tuple[str, ...]


class Tier2(Struct, frozen=True):
    uses: tuple[MappedUse, ...] = ()
    uncontrolled: tuple[MappedUse, ...] = ()


class App(Struct, frozen=True):
    """`screens` are sorted by name and `addresses` by path; `nav` is in source order.

    An action or display that no `Shared` lists belongs to the one screen that has it. `rooms` holds, by their
    `room` id, the rooms that some screen shows. `destinations` gives, for each action with a navigate effect,
    the address that its `to` matches.
    """

    screens: tuple[Screen, ...]
    shared: tuple[Shared, ...]
    actions: dict[str, Action]
    displays: dict[str, Display]
    rooms: dict[str, Room]
    addresses: tuple[Address, ...]
    destinations: dict[str, str]
    outside: tuple[OutsideRoute, ...]
    nav: tuple[NavEntry, ...]
    tier2: Tier2

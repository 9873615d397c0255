"""What the user's files say, once checked. Field names are the formats' keys in snake case."""

from typing import Any, Literal

from msgspec import Struct

Json = Any
Effect = str | dict[str, Json]
OptionValue = str | int | float


class Record(Struct, frozen=True, rename="camel", omit_defaults=True):
    pass


class ShellEntry(Record, frozen=True):
    module: str
    export: str
    routes: tuple[str, ...] = ("*",)


class AppCatalog(Record, frozen=True):
    module: str
    export: str
    hosts: tuple[str, ...]


class OutsideEntry(Record, frozen=True):
    reason: str
    component: str | None = None
    route: str | None = None


class Config(Record, frozen=True):
    """`root` is the app root's real, absolute path and `file` the config's name in it. Other paths are relative."""

    root: str
    file: str
    tsconfig: str
    routes: str
    design_system: tuple[str, ...]
    api_spec: str | None
    out: str
    route_wrappers: tuple[str, ...] = ()
    nav: tuple[str, ...] = ()
    shell: tuple[ShellEntry, ...] = ()
    mappings: tuple[str, ...] = ()
    app_catalogs: tuple[AppCatalog, ...] = ()
    unbound: tuple[str, ...] = ()
    outside: tuple[OutsideEntry, ...] = ()
    messages: tuple[str, ...] = ()


class Option(Record, frozen=True):
    value: OptionValue
    title: str
    description: str | None = None
    disabled: bool = False


class OptionKeys(Record, frozen=True):
    prop: str
    value: str
    title: str
    description: str | None = None


class Container(Record, frozen=True):
    kind: Literal["dialog", "tabs"]
    state_prop: str


class Slot(Record, frozen=True):
    kind: str
    callback: str | None = None
    rows: bool = False
    defaults: dict[str, Json] = {}
    schema_props: dict[str, str] = {}


class Entries(Record, frozen=True):
    prop: str
    kind: str
    callback: str
    title_key: str


class DisplayKeys(Record, frozen=True):
    items_prop: str | None = None
    label_key: str | None = None
    labels: tuple[str, ...] = ()
    slot: str | None = None
    parts: tuple[str, ...] = ()


class Descriptor(Record, frozen=True):
    """One entry of a control table."""

    callbacks: tuple[str, ...]
    title_props: tuple[str, ...]
    kind: str | None = None
    schema_props: dict[str, str] = {}
    defaults: dict[str, Json] = {}
    options: OptionKeys | None = None
    rows: bool = False
    container: Container | None = None
    slots: dict[str, Slot] = {}
    entries: Entries | None = None
    display: DisplayKeys | None = None


class DerivedSchema(Record, frozen=True):
    schema: dict[str, Json]
    props: dict[str, str] = {}


class Kind(Record, frozen=True):
    """A kind of action that a control table registers under `$kinds`."""

    kind: str
    verb: str
    derive_schema: DerivedSchema


class DesignSystem(Record, frozen=True):
    """`controls` is None when the table failed to load; its uses then raise nothing more."""

    name: str
    folder: str | None
    controls: dict[str, Descriptor] | None


class ValueFrom(Record, frozen=True):
    arg: int
    path: str | None = None


class Part(Record, frozen=True):
    export: str
    value_prop: str = "value"
    title_props: tuple[str, ...] = ("children",)


class MappedControl(Record, frozen=True):
    """One control of a mapping. `root` is its export, as `Name` or `Name.Member`."""

    name: str
    descriptor: Descriptor
    root: str
    item: Part | None
    value_from: ValueFrom | None
    controlled: str | None
    written: dict[str, Json]


class Mapping(Record, frozen=True):
    """`module` is the bound module's absolute path; `source` is the app's file, when `package` is an alias of one.

    A mapping that failed has no controls and writes no module, and its uses raise nothing more.
    """

    file: str
    package: str
    slug: str
    module: str
    source: str | None
    controls: tuple[MappedControl, ...]


class Room(Record, frozen=True):
    """A catalog of the right shape. It comes from a `package`, or from `module` (absolute) and `export`.

    `catalog` is None when it failed to load; its hosts then raise nothing more. `text` is its JSON file's, if any.
    """

    file: str
    hosts: tuple[str, ...]
    catalog: dict[str, Json] | None
    package: str | None = None
    folder: str | None = None
    module: str | None = None
    export: str | None = None
    text: str = ""


class Operation(Record, frozen=True):
    id: str
    method: str
    path: str
    summary: str | None


class Api(Record, frozen=True):
    """`operations` is None when the document failed to load; nothing is then checked against it.

    `unfollowed` says, for each `$ref` under `paths` that led nowhere, why.
    """

    operations: dict[str, tuple[Operation, ...]] | None
    unfollowed: tuple[str, ...] = ()

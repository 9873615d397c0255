"""Meets each element and library call of a page, and hands it to the rule that applies."""

from oui.disk import join
from oui.inputs.records import Config
from oui.pages.bindings import note_offers, note_problem
from oui.pages.controls import ControlUse, note_mapped_use
from oui.pages.displays import note_facts
from oui.pages.findings import Fault, Header, Problem, ShowsRoom, TabPanel, Trigger, Where
from oui.pages.gaps import is_excused, read_foreign, read_plain, swallowed_by
from oui.pages.libraries import Control, Libraries
from oui.pages.props import where_of
from oui.pages.texts import shown_text
from oui.render.reader import Reader
from oui.render.readings import fingerprint
from oui.render.steps import Steps
from oui.render.walk import Walk
from oui.syntax.records import Property, Spread
from oui.values.components import Component
from oui.values.invocation import Invocation
from oui.values.model import Element, External, Lit, Obj, Unknown, Value, as_written, is_nothing, options_of
from oui.values.react import REACT

RUNTIME = "@ouispec/bindings"


def is_wanted(export: External) -> bool:
    """Whether code that uses this export, and has no JSX, can still matter to a page."""
    return export.package == RUNTIME or (export.package in REACT and export.names == ("createElement",))


class PageReader(Reader):
    def __init__(self, config: Config, libraries: Libraries) -> None:
        self._config = config
        self._libraries = libraries
        self._app_hosts = [(host, at) for at, entry in enumerate(config.app_catalogs) for host in entry.hosts]
        self.places_findings = bool(libraries.controls)
        self.absent_packages: set[str] = set()

    def app_component(self, walk: Walk, component: Component, element: Element, props: Obj) -> None:
        _note_written_agent(walk, element, props)
        if (label := component.label) is not None:
            for host, position in self._app_hosts:
                if host in (label.name, label.declared):
                    walk.note(ShowsRoom(position))

    def leaf(self, walk: Walk, component: Component, element: Element, props: Obj) -> Steps | None:
        target = component.target
        if (
            component.styled
            and isinstance(tag := as_written(props.get(walk.ev, "as")), Lit)
            and isinstance(tag.value, str)
        ):
            target = tag.value if isinstance(target, str) else target
        if isinstance(target, External):
            return self._package_component(walk, target, element, props)
        if isinstance(target, Unknown) and target.fault is not None:
            walk.note(Fault(target.fault))
            return ()
        _note_written_agent(walk, element, props)
        if isinstance(target, str):
            return read_plain(walk, target, element, props)
        name = (
            f"`{component.label.name}`"
            if component.label and component.label.name
            else "A component chosen at run time"
        )
        read_foreign(walk, name, "Use a control of the design system", element, props)
        return ()

    def _package_component(self, walk: Walk, export: External, element: Element, props: Obj) -> Steps:
        libraries, package = self._libraries, export.package
        if package in libraries.failed:
            return ()
        if libraries.is_absent(export):
            self.absent_packages.add(package)
        name, control = ".".join(export.names), libraries.control(export)
        if export.names and (why := libraries.person_only(export.folder).get(export.names[0])):
            _check_person_only(walk, name, why, control is not None, element, props)
            return ()
        if name == "PageHeader" and libraries.is_design_system(package):
            walk.note(Header(*[shown_text(walk.ev, props.get(walk.ev, key)) for key in ("title", "subtitle")]))
        rooms = [room for room in libraries.rooms_of(package) if name in room.hosts]
        for room in rooms:
            walk.note(ShowsRoom(room))
        if control is not None and (steps := self._control(walk, control, export, element, props)) is not None:
            return steps
        _note_written_agent(walk, element, props)
        if not rooms:
            listed = libraries.is_design_system(package) or libraries.is_mapped(package)
            remedy = (
                "Add it to its package's table or mapping"
                if listed
                else "Map it, or use a control of the design system"
            )
            shown = name if name not in ("", "default") else export.specifier
            read_foreign(
                walk, f"`{shown}`" + (f" from `{package}`" if package and shown == name else ""), remedy, element, props
            )
        return _part_steps(walk, name, props) if libraries.is_mapped(package) else ()

    def _control(self, walk: Walk, control: Control, export: External, element: Element, props: Obj) -> Steps | None:
        """None if it is not a control in itself."""
        if control.mapped is not None:
            note_mapped_use(walk, control, element, props, export.bound)
        if control.mapping is not None and not export.bound:
            if export.site is not None and not is_excused(walk, props, Where(element.site)):
                module = walk.ev.program.disk.relative(control.mapping.module).removesuffix(".ts")
                message = (
                    f"This imports a mapped control straight from `{control.package}`, so no binding can reach it."
                )
                fix = f"Import it from `{module}`. `oui bind` makes this change."
                swallowed = swallowed_by(walk, element, props)
                walk.note(Problem("direct-import", export.site, message, fix, element, False, swallowed))
            return ()
        return ControlUse(walk, control, control.descriptor, element, props).read() if control.descriptor else None

    def library_call(self, walk: Walk, callee: External, call: Invocation) -> bool:
        if callee.package == RUNTIME and callee.names == ("useAgentFacts",):
            note_facts(walk, call)
        elif callee.package == RUNTIME and callee.names == ("useRoomRegistration",) and call.arguments:
            for catalog in options_of(walk.ev.force(call.arguments[0])):
                self._register(walk, catalog, call)
        return False

    def _register(self, walk: Walk, catalog: Value, call: Invocation) -> None:
        ev = walk.ev
        if isinstance(catalog, External) and len(rooms := self._libraries.rooms_of(catalog.package)) == 1:
            walk.note(ShowsRoom(rooms[0]))
            return
        for position, entry in enumerate(self._config.app_catalogs):
            path = ev.program.disk.real(join(self._config.root, entry.module))
            if not ev.program.disk.is_file(path):
                return
            if _is_same(ev.export(ev.program.source(path), entry.export), catalog):
                walk.note(ShowsRoom(position))
                return
        where = where_of(call.site, catalog)
        if isinstance(catalog, Unknown) and catalog.fault is not None:
            walk.note(Fault(catalog.fault))
        else:
            fix = "Pass an export that `appCatalogs` lists, or an import from a package that declares one catalog."
            note_problem(walk, where, "binding-unreadable", "This room's catalog is not one that we know.", fix)


def _is_same(one: Value, other: Value) -> bool:
    sites = [each.site if isinstance(each, Unknown) else None for each in (one, other)]
    return fingerprint(one) == fingerprint(other) and sites[0] == sites[1] and not is_nothing(one)


def _note_written_agent(walk: Walk, element: Element, props: Obj) -> None:
    for part in element.node.parts:
        if isinstance(part, Property) and part.key == "agent":
            note_offers(walk, props.get(walk.ev, "agent"), element.site)


def _check_person_only(walk: Walk, name: str, why: str, in_table: bool, element: Element, props: Obj) -> None:
    parts = element.node.parts
    if in_table:
        problem, fix = "its package also lists it as a control", "Remove it from the package's control table."
    elif any(isinstance(part, Property) and part.key == "agent" for part in parts):
        problem, fix = "it is given `agent`", "Remove `agent`; it needs neither a binding nor an excuse."
    elif any(isinstance(part, Spread) for part in parts):
        problem, fix = "a spread could give it `agent`", "Write its props out."
    else:
        return
    message = f"`{name}` is only for the person ({why}), but {problem}."
    walk.note(Problem("person-only", element.site, message, fix, element, False, swallowed_by(walk, element, props)))


def _part_steps(walk: Walk, name: str, props: Obj) -> Steps:
    """The parts of a mapped package that say where their content is."""
    if name.endswith("Trigger") and is_nothing(as_written(props.get(walk.ev, "value"))):
        return (Trigger(),)
    value = walk.ev.known(as_written(props.get(walk.ev, "value"))) if name.endswith(("Panel", "Content")) else None
    return (TabPanel(value.value),) if isinstance(value, Lit) and isinstance(value.value, str | int | float) else ()

"""Meets each element and library call of a page, and hands it to the rule that applies."""

from oui.inputs.records import Config
from oui.pages.bindings import note_offers
from oui.pages.containers import container_steps, part_steps
from oui.pages.controls import ControlUse
from oui.pages.displays import note_facts
from oui.pages.findings import Fault, Header, ShowsRoom
from oui.pages.gaps import CONTROL_TAGS, HANDLERS, check_person_only, read_foreign, read_plain
from oui.pages.libraries import Control, Libraries
from oui.pages.mapped import note_direct_import, note_mapped_use
from oui.pages.props import agent_of
from oui.pages.rooms import note_registration
from oui.pages.texts import shown_text
from oui.render.reader import Reader
from oui.render.steps import Steps
from oui.render.walk import Walk
from oui.syntax.records import Jsx, Spread
from oui.syntax.skim import may_take_whole
from oui.values.components import Component, may_be_component
from oui.values.invocation import Invocation
from oui.values.model import Element, External, Lit, Obj, Unknown, as_written, options_of
from oui.values.react import REACT, is_jsx_runtime

RUNTIME = "@ouispec/bindings"
_WITH_CREATE_ELEMENT = ((), ("default",), ("createElement",), ("cloneElement",))

_TELLING_PROPS = HANDLERS | {"agent"}
_TELLING_WORDS = (b"</", b"/>", b"createElement", b"cloneElement", b"/jsx-", RUNTIME.encode())


def is_wanted(export: External) -> bool:
    """Whether code that uses this export, and has no JSX, can still matter to a page."""
    makes_elements = is_jsx_runtime(export) or (export.package in REACT and export.names in _WITH_CREATE_ELEMENT)
    return makes_elements or export.package == RUNTIME


def may_render(path: str, content: bytes) -> bool:
    """Whether a file's own text may hold JSX, or the use of an export that `is_wanted`."""
    if path.endswith(("sx", "js")) or any(word in content for word in _TELLING_WORDS):
        return True
    return may_take_whole(content, REACT)


class PageReader(Reader):
    def __init__(self, config: Config, libraries: Libraries) -> None:
        self._config = config
        self._libraries = libraries
        self._app_hosts = [(host, at) for at, entry in enumerate(config.app_catalogs) for host in entry.hosts]
        self.places_findings = bool(libraries.controls)
        # Only a binding needs to know which item it is made for, and with no controls only the runtime takes one.
        self.tells_items_apart = self.places_findings or libraries.is_available(RUNTIME)

    def app_component(self, walk: Walk, component: Component, element: Element, props: Obj) -> None:
        self._note_agent(walk, element, props)
        if (label := component.label) is not None:
            for host, position in self._app_hosts:
                if host in (label.name, label.declared):
                    walk.note(ShowsRoom(position))

    def ignores(self, tag: str, node: Jsx) -> bool:
        for part in node.parts:
            if type(part) is Spread or part.key in _TELLING_PROPS:
                return False
        return tag not in CONTROL_TAGS

    def leaf(self, walk: Walk, component: Component, element: Element, props: Obj) -> Steps | None:
        target = component.target
        if component.styled and isinstance(target, str):
            target = _styled_as(walk, props, target)
        if type(target) is External:
            return self._package_component(walk, target, element, props)
        if isinstance(target, Unknown) and target.fault is not None:
            walk.note(Fault(target.fault))
            return ()
        self._note_agent(walk, element, props)
        if isinstance(target, str):
            return read_plain(walk, target, element, props)
        label = component.label
        subject = f"`{label.name}`" if label and label.name else "A component chosen at run time"
        read_foreign(walk, subject, "Use a control of the design system", element, props)
        return ()

    def library_call(self, walk: Walk, callee: External, call: Invocation) -> bool:
        if callee.package == RUNTIME and callee.names == ("useAgentFacts",):
            note_facts(walk, call)
        elif callee.package == RUNTIME and callee.names == ("useRoomRegistration",) and call.arguments:
            for catalog in options_of(walk.ev.force(call.arguments[0])):
                note_registration(walk, catalog, call.site, self._config, self._libraries)
        return False

    def _note_agent(self, walk: Walk, element: Element, props: Obj) -> None:
        """Note a binding on an element that may not take it. Spreads are searched only in an app that has controls."""
        for part in element.node.parts:
            if self.places_findings if type(part) is Spread else part.key == "agent":
                note_offers(walk, agent_of(walk.ev, props), element.site)
                return

    def _package_component(self, walk: Walk, export: External, element: Element, props: Obj) -> Steps:
        libraries, package = self._libraries, export.package
        if package in libraries.failed:
            walk.note(Fault(None))
            return ()
        if libraries.is_absent(export):
            walk.reading.marks.add(package)
        name, control = ".".join(export.names), libraries.control(export)
        if export.names and (why := libraries.person_only(export.folder).get(export.names[0])):
            check_person_only(walk, name, why, control is not None, element, props)
            return ()
        if name == "PageHeader" and libraries.is_design_system(package):
            walk.note(Header(*[shown_text(walk.ev, props.get(walk.ev, key)) for key in ("title", "subtitle")]))
        rooms = [room for room in libraries.rooms_of(package) if name in room.hosts]
        for room in rooms:
            walk.note(ShowsRoom(room))
        if control is not None:
            return self._control(walk, control, export, element, props)
        self._note_agent(walk, element, props)
        if not rooms:
            read_foreign(walk, _subject(export, name), self._remedy(package), element, props)
        return part_steps(walk.ev, name, props) if libraries.is_mapped(package) else ()

    def _control(self, walk: Walk, control: Control, export: External, element: Element, props: Obj) -> Steps:
        if control.mapped is not None:
            note_mapped_use(walk, control.mapped, element, props, export.bound)
        if control.mapping is not None and not export.bound:
            note_direct_import(walk, control.mapping, export.site or element.site, element, props)
        elif control.descriptor is not None:
            return ControlUse(walk, control, control.descriptor, element, props).read()
        self._note_agent(walk, element, props)
        return container_steps(walk.ev, control, element, props)

    def _remedy(self, package: str) -> str:
        if self._libraries.is_design_system(package) or self._libraries.is_mapped(package):
            return "Add it to its package's table or mapping"
        return "Map it, or use a control of the design system"


def _styled_as(walk: Walk, props: Obj, otherwise: str) -> str | External:
    """What a styled element's `as` makes of it: another plain element, or a package's component."""
    tag = as_written(props.get(walk.ev, "as"))
    if type(tag) is External and may_be_component(tag):
        return tag
    return tag.value if isinstance(tag, Lit) and isinstance(tag.value, str) else otherwise


def _subject(export: External, name: str) -> str:
    if name in ("", "default"):
        return f"`{export.specifier}`"
    return f"`{name}` from `{export.package}`" if export.package else f"`{name}`"

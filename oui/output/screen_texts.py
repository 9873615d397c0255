"""A screen's surface and its part of the knowledge, which are written again only if something in them may differ."""

from collections.abc import Iterator

import msgspec
from msgspec import Struct

from oui.disk import digest
from oui.inputs.records import Api, Kind
from oui.output.budgets import over_budget
from oui.output.jsontext import compact
from oui.output.knowledge import screen_knowledge
from oui.output.knowledge.links import Links
from oui.output.knowledge.room_text import describe_room
from oui.output.rooms import loaded_catalogs
from oui.output.surfaces import screen_surface
from oui.output.tools import Tool, control_tools
from oui.output.written import ScreenText, Written
from oui.pages.model import Action, Address, App, DialogStep, Display, PanelStep, Screen, TabStep, Tier2


class _View(Struct, frozen=True):
    """All that one screen's texts are made from, beside the rooms, the kinds and the API."""

    screen: Screen
    actions: dict[str, Action]
    displays: dict[str, Display]
    addresses: tuple[Address, ...]
    shared: list[str]
    leads_to: dict[str, Address]
    adjacent: list[str]


class ScreenWriter:
    def __init__(self, app: App, kinds: dict[str, Kind], api: Api | None, shared_tools: dict[str, Tool]) -> None:
        self._app, self._kinds, self._api, self._shared_tools = app, kinds, api, shared_tools
        self._links = Links(app)
        self._addresses = {address.path: address for address in app.addresses}
        self._shared = {name for each in app.shared for name in (*each.actions, *each.displays)}
        self._rooms = {room: describe_room(catalog) for room, catalog in loaded_catalogs(app).items()}

    def texts(self, written: Written) -> Iterator[tuple[Screen, ScreenText]]:
        """By name. `written` has earlier texts to take from, and is left holding these."""
        earlier, setting = dict(written), _digest_of((self._app.rooms, self._kinds, self._api))
        written.clear()
        for screen in sorted(self._app.screens, key=lambda screen: screen.name):
            view = self._view(screen)
            key = setting and _digest_of((setting, view))
            text = earlier.get(key) or self._text(view)
            if key:
                written[key] = text
            yield screen, text

    def _view(self, screen: Screen) -> _View:
        app, named = self._app, list(screen.reach)
        for step in dict.fromkeys([step for steps in screen.reach.values() for step in steps]):
            named += step.opened_by if type(step) is DialogStep or type(step) is PanelStep else ()
            named += [step.binding] if type(step) is TabStep else ()
        return _View(
            screen,
            actions={name: app.actions[name] for name in named if name in app.actions},
            displays={name: app.displays[name] for name in screen.displays if name in app.displays},
            addresses=tuple(filter(None, [self._addresses.get(screen.first_address)])),
            shared=sorted(self._shared.intersection([*screen.reach, *screen.displays])),
            leads_to=self._links.leads_to(screen),
            adjacent=self._links.adjacent(screen),
        )

    def _text(self, view: _View) -> ScreenText:
        screen, shared = view.screen, set(view.shared)
        app = App((screen,), (), view.actions, view.displays, self._app.rooms, view.addresses, {}, (), (), Tier2())
        own = control_tools(app, self._kinds, self._api, screen.reach.keys() - shared)
        tools = own | {name: self._shared_tools[name] for name in shared if name in self._shared_tools}
        surface = screen_surface(app, screen, list(own.values()), shared)
        rooms = [self._rooms[room] for room in screen.rooms if room in self._rooms]
        knowledge = screen_knowledge(app, screen, tools, self._api, rooms, view.leads_to, view.adjacent)
        encoded = compact(surface.written())
        return ScreenText(
            memoryview(encoded), memoryview(compact(knowledge)), tuple(over_budget(surface, len(encoded)))
        )


def _digest_of(records: object) -> bytes:
    """Empty for data that cannot be encoded, such as half a surrogate pair."""
    try:
        return digest(msgspec.msgpack.encode(records))
    except (UnicodeEncodeError, OverflowError):
        return b""

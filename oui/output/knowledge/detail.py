"""A screen's summary, and the list of everything on it."""

from collections.abc import Iterator

from oui.output.descriptions import STEP_NOUNS
from oui.output.knowledge.calls import Calls, Places
from oui.output.knowledge.room_text import RoomText
from oui.output.surfaces import known_displays, screen_description
from oui.output.tools import nav_path
from oui.output.wording import as_sentence, first_few, one_line
from oui.pages.model import App, MenuStep, ReachStep, Screen, TabStep

_PLACES_NAMED = 8
_OPENERS_NAMED = 4
_ROUTES_NAMED = 3


def summary(app: App, screen: Screen, places: Places) -> str:
    routes = first_few(sorted(screen.routes), _ROUTES_NAMED)
    if screen.kind == "shell":
        where = "Around every page" if "*" in screen.routes else f"Around {routes}"
    else:
        where = f"At {routes} (navigation: {nav_path(screen.nav)})" if screen.nav else f"At {routes}"
    sentences = [screen_description(app, screen), where]
    titles: dict[str, dict[str, None]] = {"tab": {}, "dialog": {}, "panel": {}, "menu": {}}
    for steps in places:
        for step in steps:
            titles[STEP_NOUNS[type(step)]][step.title] = None
    for noun, found in titles.items():
        if found:
            sentences.append(f"{noun.capitalize()}{'s' * (len(found) > 1)}: {first_few(list(found), _PLACES_NAMED)}")
    if screen.unbound:
        sentences.append("Some of its controls have no tool yet; only the person can use those")
    return one_line(" ".join(map(as_sentence, sentences)))


def detail(app: App, screen: Screen, places: Places, calls: Calls, rooms: list[RoomText]) -> str:
    lines = [*_actions(screen, places, calls), *_displays(app, screen), *(room.detail for room in rooms)]
    return "\n".join(lines) or "No actions."


def _actions(screen: Screen, places: Places, calls: Calls) -> Iterator[str]:
    for steps, actions in places.items():
        if not actions:
            continue
        heading = " > ".join(_place(step, screen, calls) for step in steps) or "in plain sight"
        heading = heading[0].upper() + heading[1:]
        if all(isinstance(step, MenuStep) for step in steps):
            yield f"{heading}: {'; '.join(map(calls.named, actions))}"
        else:
            yield f"{heading}:"
            yield from (f"- {calls.explained(action)}" for action in actions)


def _place(step: ReachStep, screen: Screen, calls: Calls) -> str:
    place = f'{STEP_NOUNS[type(step)]} "{one_line(step.title)}"'
    if isinstance(step, MenuStep):
        return place
    if isinstance(step, TabStep):
        return f"{place} (after {calls.select(step)})"
    openers = first_few(calls.openers(step, screen), _OPENERS_NAMED, calls.call, " or ")
    return f"{place} (after {openers})" if openers else f"{place} (no tool is known to open it)"


def _displays(app: App, screen: Screen) -> Iterator[str]:
    displays = known_displays(app, screen.displays)
    if displays:
        yield "Displays, read from state.shown:"
    for display in displays:
        labels = f" ({', '.join(display.labels)})" if display.labels else ""
        yield one_line(f"- {display.title}{labels}, id {display.id}: {display.description}")

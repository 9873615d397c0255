"""What effects refer to: routes, containers and operations."""

from collections.abc import Collection, Iterable, Iterator

from msgspec import Struct

from oui.inputs.effects import effect_problem, operation_problem
from oui.inputs.records import Api, Effect, Room
from oui.inputs.room_rules import room_place
from oui.pages.actions import Declared
from oui.pages.model import Action
from oui.pages.reports import Reports, suggest
from oui.pages.screens import Surveyed
from oui.routes.paths import Patterns


def _target(effect: Effect | None, kind: str, key: str) -> str | None:
    return effect[key] if isinstance(effect, dict) and effect["kind"] == kind else None


def _destination(effect: Effect | None) -> str | None:
    return _target(effect, "navigate", "to")


def _container(effect: Effect | None) -> str | None:
    return _target(effect, "open", "container")


class Referable(Struct, frozen=True):
    """`routes` and `containers` are None when some could not be read, since the one named may be among those."""

    api: Api | None
    routes: Patterns | None
    containers: Collection[str] | None

    def problem_of(self, effect: Effect | None) -> tuple[str, str, str] | None:
        """The code, message and fix, if a well-shaped effect names something that is not there."""
        to, container = _destination(effect), _container(effect)
        if to is not None and self.routes is not None and self.routes.find(to) is None:
            return "unknown-route", f"`{to}` matches no route.", suggest(to, self.routes, "`oui routes` lists them.")
        if container is not None and self.containers is not None and container not in self.containers:
            fix = suggest(container, self.containers, "Bind the dialog or tab set, and give its id.")
            return "unknown-container", f"`{container}` is not the id of a bound dialog or tab set.", fix
        return operation_problem(effect, self.api) if effect else None


def check_effects(declared: Declared, rooms: dict[str, Room], referable: Referable, reports: Reports) -> None:
    for name, ways in declared.bound.items():
        for way in ways:
            if type(effect := way.binding.effect) is dict and (problem := referable.problem_of(effect)) is not None:
                code, message, fix = problem
                reports.add(code, way.binding.where.site, message, fix, declared.pages(name))
    for room in rooms.values():
        for position, _, effect in _room_effects(room):
            if (problem := referable.problem_of(effect)) is not None:
                code, message, fix = problem
                reports.add(code, room_place(room, "actions", position, "effect"), message, fix)


def _room_effects(room: Room) -> Iterator[tuple[int, str, Effect]]:
    """The position, id and effect of each action whose effect is well shaped."""
    for position, action in enumerate(room.catalog["actions"] if room.catalog else ()):
        if effect_problem(action["effect"]) is None:
            yield position, action["id"], action["effect"]


def destinations(actions: dict[str, Action], rooms: dict[str, Room], addresses: Patterns) -> dict[str, str]:
    """The address that each navigate effect leads to, by its action's id."""
    effects = {name: action.effect for name, action in actions.items()}
    for name, room in rooms.items():
        effects |= {f"{name}/action/{action}": effect for _, action, effect in _room_effects(room)}
    going = {name: to for name, effect in effects.items() if (to := _destination(effect))}
    return {name: address for name, to in going.items() if (address := addresses.find(to))}


class DeclaredOpeners:
    """The controls whose effect is to open a container."""

    def __init__(self, declared: Declared) -> None:
        self._all: dict[str, set[str]] = {}
        self._at_address: dict[tuple[str, str], set[str]] = {}
        for name, ways in declared.bound.items():
            if (container := _container(next(iter(ways)).binding.effect)) is None:
                continue
            for screen in declared.shown_on(name):
                self._all.setdefault(container, set()).add(name)
                for address in screen.addresses:
                    self._at_address.setdefault((container, address), set()).add(name)

    def near(self, screen: Surveyed) -> dict[str, set[str]]:
        """For each of a screen's containers, its openers at the screen's addresses; all of them if none is there."""
        containers = self._all.keys() & {each.bound.binding.id for each in screen.survey.ways}
        return {each: self._at(each, screen.addresses) or self._all[each] for each in containers}

    def _at(self, container: str, addresses: Iterable[str]) -> set[str]:
        return {name for address in addresses for name in self._at_address.get((container, address), ())}


def check_approvals(screens: list[Surveyed], actions: dict[str, Action], reports: Reports) -> None:
    declared: dict[str | None, list[str]] = {}
    for action in actions.values():
        if action.destructive and (container := _container(action.effect)) is not None:
            declared.setdefault(container, []).append(action.id)
    for screen in screens:
        dialogs = screen.survey.destructive_dialogs if screen.has_surface else []
        names = [name for dialog in dialogs for name in (*dialog.opened_by, *declared.pop(dialog.binding, ()))]
        for opener in [actions[name] for name in names]:
            if opener.destructive and (opener.effect is None or _container(opener.effect) is not None):
                message = f"`{opener.id}` is destructive, but only opens a dialog that holds a destructive control."
                fix = "Remove `destructive` here, so that the person is asked once, when it counts."
                reports.add("double-approval", opener.place, message, fix, (screen.name,))

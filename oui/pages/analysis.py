"""From the surveys of the screens to the whole app, with every check that needs all of them."""

from collections.abc import Sequence

from msgspec import Struct, structs

from oui.diagnostics import Diagnostic, Place, has_errors
from oui.disk import join
from oui.inputs.effects import effect_problem
from oui.inputs.records import Api, Config, Room
from oui.inputs.room_rules import room_place, room_problems
from oui.names import title_words
from oui.pages.actions import Declared, check_names, merge_actions, merge_displays
from oui.pages.enforcement import check_outside, check_unbound_list, report_problems, report_unused
from oui.pages.findings import Excused, Fault, UsesMapped
from oui.pages.model import Action, Address, App, DialogStep, MappedUse, NavEntry, OutsideRoute, Screen, Tier2
from oui.pages.reach import Reach
from oui.pages.references import Nameable, Referable
from oui.pages.reports import Reports
from oui.pages.screens import Surveyed
from oui.pages.sharing import shared_surfaces
from oui.routes.paths import Patterns
from oui.routes.reading import Routing
from oui.values.model import Site
from oui.values.program import Program


class Given(Struct, frozen=True):
    """What the app is checked against. Inputs are not `complete` if a table, mapping or catalog failed to load."""

    config: Config
    api: Api | None
    package_rooms: Sequence[Room]
    app_rooms: Sequence[Room]
    complete: bool
    absent_packages: set[str]


def assemble(
    program: Program, given: Given, routing: Routing, screens: list[Surveyed], nav: tuple[NavEntry, ...]
) -> tuple[App, list[Diagnostic]]:
    return _Assembly(program, given, routing, screens, nav).result()


class _Assembly:
    def __init__(
        self, program: Program, given: Given, routing: Routing, screens: list[Surveyed], nav: tuple[NavEntry, ...]
    ) -> None:
        self._program = program
        self._given = given
        self._routing = routing
        self._all = screens
        self._shown = [screen for screen in screens if screen.has_surface]
        self._nav = nav
        self._nav_by_route = {entry.route: entry for entry in reversed(nav)}
        self._reports = Reports(program, given.config)
        self._declared = Declared(screens)
        # A binding that is at fault is reported once, and not again by all that names it.
        self._faulty = {name for screen in screens for each in screen.survey.problems for name in each.swallows}
        sitemap = routing.sitemap
        self._routes = Patterns(
            [*sitemap.redirects, *[path for each in (*sitemap.pages, *sitemap.layouts) for path in each.routes]]
        )

    def result(self) -> tuple[App, list[Diagnostic]]:
        config, reports, declared = self._given.config, self._reports, self._declared
        for screen in self._all:
            report_problems(screen, config, reports)
        self._report_faults()
        all_read = self._given.complete and not has_errors(self._program.diagnostics)
        check_names(declared, reports)
        check_unbound_list(self._all, config, reports, self._routing.complete, all_read)
        check_outside(self._all, declared, config, reports, self._routing.complete)
        if all_read:
            report_unused(self._all, declared, config, reports)
            self._check_reasons()
        actions = merge_actions(declared, self._routes, reports)
        rooms = {
            room.catalog["room"]: room for screen in self._shown for room in self._rooms_of(screen) if room.catalog
        }
        openers = _declared_openers(actions)
        screens = tuple([self._screen(each, openers) for each in self._shown])
        addresses = self._addresses(screens)
        destinations = self._check_effects(actions, rooms, Patterns([each.path for each in addresses]), all_read)
        self._check_approvals(actions, screens)
        shown = {name for screen in screens for name in (*screen.reach, *screen.displays)}
        app = App(
            screens,
            shared_surfaces(declared, self._shown),
            {name: action for name, action in actions.items() if name in shown},
            {name: display for name, display in merge_displays(declared).items() if name in shown},
            rooms,
            addresses,
            destinations,
            tuple(
                sorted(
                    [OutsideRoute(path, each.outside) for each in self._all if each.outside for path in each.routes],
                    key=lambda each: each.path,
                )
            ),
            self._nav,
            self._tier2(),
        )
        return app, [*reports.diagnostics(), *[each for room in rooms.values() for each in room_problems(room)]]

    def _report_faults(self) -> None:
        for screen in self._all:
            for each in screen.survey.others:
                if isinstance(each, Fault) and each.diagnostic.code == "unresolved-import":
                    self._program.report(structs.replace(each.diagnostic, pages=(screen.name,)))
        if absent := self._given.absent_packages:
            message = f"Pages render components of packages that are not installed: {', '.join(sorted(absent))}."
            fix = "Install the app's dependencies, so that any `oui` declarations in those packages are read."
            self._reports.add("package-not-installed", Place(self._given.config.file), message, fix)

    def _check_reasons(self) -> None:
        excused = [(screen, each) for screen in self._all for each in screen.survey.others if isinstance(each, Excused)]
        nameable = Nameable(
            [*self._declared.screens, *self._faulty], [*self._given.package_rooms, *self._given.app_rooms]
        )
        for screen, each in excused:
            for message, fix in nameable.stale_in(each.reason) if "." in each.reason else ():
                self._reports.add("stale-reason", each.site, message, fix, (screen.name,))

    def _rooms_of(self, screen: Surveyed) -> list[Room]:
        listed, config = self._given.app_rooms, self._given.config
        rooms: list[Room] = []
        for room in screen.survey.rooms.values():
            if isinstance(room, Room):
                rooms.append(room)
            else:
                entry = config.app_catalogs[room]
                module = self._program.disk.real(join(config.root, entry.module))
                rooms += [each for each in listed if (each.module, each.export) == (module, entry.export)]
        return rooms

    def _screen(self, screen: Surveyed, openers: dict[str, set[str]]) -> Screen:
        survey = screen.survey
        own = screen.routes if screen.is_page else screen.alone
        nav = next((self._nav_by_route[path] for path in own if path in self._nav_by_route), None)
        header = survey.header if screen.is_page else None
        name = screen.plain_name.removesuffix("Page") or screen.plain_name if screen.is_page else screen.plain_name
        near = {
            container: self._near(ids, screen)
            for each in survey.ways
            if (ids := openers.get(container := each.bound.binding.id))
        }
        return Screen(
            "page" if screen.is_page else "shell",
            screen.name,
            (nav.label if nav and screen.is_page else None) or (header and header.title) or title_words(name),
            header.subtitle if header else None,
            screen.routes,
            screen.addresses,
            nav,
            Reach(survey.ways, near).by_action(),
            tuple(dict.fromkeys(each.binding.id for each, _ in survey.displays)),
            tuple(sorted({room.catalog["room"] for room in self._rooms_of(screen) if room.catalog})),
            screen.name in self._given.config.unbound,
        )

    def _near(self, openers: set[str], screen: Surveyed) -> set[str]:
        """Those of a container's openers that are at one of this screen's addresses, if any are."""
        here = set(screen.addresses)
        return {
            name
            for name in openers
            if any(not here.isdisjoint(each.addresses) for each in self._declared.screens[name])
        } or openers

    def _addresses(self, screens: tuple[Screen, ...]) -> tuple[Address, ...]:
        found: dict[str, Address] = {}
        for surveyed, screen in sorted(zip(self._shown, screens, strict=True), key=lambda pair: not pair[0].is_page):
            for path in surveyed.routes if surveyed.is_page else surveyed.alone:
                nav = self._nav_by_route.get(path)
                found.setdefault(path, Address(path, nav.label if nav else screen.title, screen.id, nav))
        return tuple([found[path] for path in sorted(found)])

    def _check_effects(
        self, actions: dict[str, Action], rooms: dict[str, Room], addresses: Patterns, all_read: bool
    ) -> dict[str, str]:
        """Returns the address that each navigate effect leads to."""
        containers = {name for name, ways in self._declared.bound.items() if any(way.is_container for way in ways)}
        referable = Referable(
            self._given.api,
            self._routes if self._routing.complete else None,
            containers | self._faulty if all_read else None,
        )
        effects = {name: action.effect for name, action in actions.items()}
        for name, ways in self._declared.bound.items():
            for way in ways:
                if (problem := referable.problem_of(way.binding.effect)) is not None:
                    self._reports.add(problem[0], way.binding.where.site, *problem[1:], self._declared.pages(name))
        for name, room in rooms.items():
            for position, action in enumerate((room.catalog or {})["actions"]):
                if effect_problem(action["effect"]) is None:
                    effects[f"{name}/action/{action['id']}"] = action["effect"]
                    if (problem := referable.problem_of(action["effect"])) is not None:
                        self._reports.add(problem[0], room_place(room, "actions", position, "effect"), *problem[1:])
        going = {
            name: effect["to"]
            for name, effect in effects.items()
            if isinstance(effect, dict) and effect["kind"] == "navigate"
        }
        return {name: found for name, to in going.items() if (found := addresses.find(to))}

    def _check_approvals(self, actions: dict[str, Action], screens: tuple[Screen, ...]) -> None:
        for screen in screens:
            for name, steps in screen.reach.items():
                dialogs = [step for step in steps if isinstance(step, DialogStep)] if actions[name].destructive else []
                for opener in [actions[each] for dialog in dialogs for each in dialog.opened_by]:
                    if opener.destructive and (opener.effect is None or _opened_by(opener) is not None):
                        message = (
                            f"`{opener.id}` is destructive, but only opens a dialog that holds a destructive control."
                        )
                        fix = "Remove `destructive` here, so that the person is asked once, when it counts."
                        self._reports.add("double-approval", opener.place, message, fix, (screen.name,))

    def _tier2(self) -> Tier2:
        uses: dict[tuple[Site, str], UsesMapped] = {}
        for screen in self._all:
            for each in screen.survey.others:
                if isinstance(each, UsesMapped) and (each.uncontrolled or (each.site, each.component) not in uses):
                    uses[each.site, each.component] = each
        placed = sorted(
            [(self._program.place(each.site), each.component, each) for each in uses.values()], key=lambda row: row[:2]
        )
        listed = [
            (MappedUse(name, place.file, place.line, each.props), each.uncontrolled) for place, name, each in placed
        ]
        return Tier2(tuple([use for use, _ in listed]), tuple([use for use, uncontrolled in listed if uncontrolled]))


def _opened_by(action: Action) -> str | None:
    effect = action.effect
    return effect["container"] if isinstance(effect, dict) and effect["kind"] == "open" else None


def _declared_openers(actions: dict[str, Action]) -> dict[str, set[str]]:
    openers: dict[str, set[str]] = {}
    for action in actions.values():
        if (container := _opened_by(action)) is not None:
            openers.setdefault(container, set()).add(action.id)
    return openers

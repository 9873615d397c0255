"""The pages and frames of an app, each with a survey of what it renders."""

from collections.abc import Callable, Hashable, Iterator
from typing import TypeVar

from msgspec import Struct

from oui.diagnostics import CannotRun, Diagnostic
from oui.disk import join
from oui.inputs.config import setting_place
from oui.inputs.records import Config
from oui.pages.reports import suggest
from oui.pages.survey import Holders, Request, Survey
from oui.render.mounts import Mount, bare_element, mount_of
from oui.render.readings import Finding
from oui.routes.paths import matches
from oui.routes.sitemap import Mounted, Sitemap, distinct_names
from oui.values.components import components_of
from oui.values.evaluator import Evaluator
from oui.values.model import Missing, Site
from oui.values.namespaces import name_for_module
from oui.values.objects import Table

AnyFinding = TypeVar("AnyFinding", bound=Finding)


class Surveyed(Struct, frozen=True, eq=False):
    """`routes` are as the manifest lists them, and `addresses` spelled out. A frame shows `alone` on some."""

    is_page: bool
    name: str
    plain_name: str
    routes: tuple[str, ...]
    addresses: tuple[str, ...]
    survey: Survey
    alone: tuple[str, ...] = ()
    outside: str | None = None
    """Why the assistant is never on it."""
    leaves_no_trace: bool = False
    """A layout that holds nothing usable. Only its diagnostics count."""
    mounts: tuple[Mount, ...] = ()
    """How the routes mount a layout."""
    unbound: bool = False

    @property
    def has_surface(self) -> bool:
        return self.outside is None and not self.leaves_no_trace

    @property
    def is_enforced(self) -> bool:
        return self.outside is None and not self.unbound

    @property
    def own_addresses(self) -> tuple[str, ...]:
        """Those at which it is not merely around something else."""
        return self.routes if self.is_page else self.alone

    def found(self, kind: type[AnyFinding]) -> list[AnyFinding]:
        return [each for each in self.survey.others if isinstance(each, kind)]

    def ways_by_id(self) -> Iterator[tuple[str, Holders]]:
        """Each way to one of its actions or displays."""
        yield from ((placed.bound.binding.id, placed.holders) for placed in self.survey.ways)
        yield from ((displayed.binding.id, holders) for displayed, holders in self.survey.displays)


class _Shell(Struct, frozen=True):
    """A component that `shell` lists, once or more."""

    name: str
    mounts: list[Mount]
    routes: set[str]


SurveyAll = Callable[[list[Request]], list[Survey]]


def survey_screens(ev: Evaluator, survey_all: SurveyAll, config: Config, sitemap: Sitemap) -> list[Surveyed]:
    """Every page and frame, by name."""
    shells = _shells(ev, config)
    alone: dict[Hashable, list[str]] = {identity: [] for identity in shells}
    layouts = []
    for layout in sitemap.layouts:
        if (identity := layout.mounts[0].identity) in shells:
            alone[identity] += layout.alone
        else:
            layouts.append(layout)
    requests = [Request(each.name, each.routes, each.mounts, each.inner) for each in (*sitemap.pages, *layouts)]
    requests += [Request(shell.name, (), tuple(shell.mounts), frozenset()) for shell in shells.values()]
    maker = _ScreenMaker(iter(survey_all(requests)), config)
    screens = [*map(maker.page, sitemap.pages), *map(maker.layout, layouts)]
    addresses = {path for screen in screens if screen.has_surface for path in screen.own_addresses}
    addresses.update(*alone.values())
    for identity, shell in shells.items():
        taken = [screen.name for screen in screens if not screen.leaves_no_trace]
        screens.append(maker.shell(shell, sorted(addresses), tuple(alone[identity]), taken))
    return sorted(screens, key=lambda screen: screen.name)


class _ScreenMaker:
    """Takes the next of `surveys` for each screen that it makes."""

    def __init__(self, surveys: Iterator[Survey], config: Config) -> None:
        self._surveys = surveys
        self._unbound = frozenset(config.unbound)
        self._outside_names = {each.component: each.reason for each in reversed(config.outside)}
        self._outside_routes = {each.route: each.reason for each in reversed(config.outside)}

    def page(self, page: Mounted) -> Surveyed:
        by_route = (self._outside_routes[route] for route in page.routes if route in self._outside_routes)
        return Surveyed(
            is_page=True,
            name=page.name,
            plain_name=page.plain_name,
            routes=page.routes,
            addresses=page.routes,
            survey=next(self._surveys),
            outside=self._outside_names.get(page.name, next(by_route, None)),
            unbound=page.name in self._unbound,
        )

    def layout(self, layout: Mounted) -> Surveyed:
        survey = next(self._surveys)
        return Surveyed(
            is_page=False,
            name=layout.name,
            plain_name=layout.plain_name,
            routes=layout.routes,
            addresses=layout.routes,
            survey=survey,
            alone=layout.alone,
            leaves_no_trace=not survey.holds_anything,
            mounts=layout.mounts,
            unbound=layout.name in self._unbound,
        )

    def shell(self, shell: _Shell, addresses: list[str], alone: tuple[str, ...], taken: list[str]) -> Surveyed:
        routes = tuple(sorted(shell.routes))
        around = tuple([path for path in addresses if any(is_on(route, path) for route in routes)])
        [name] = distinct_names([(shell.name, min(around or routes, default="*"))], taken)
        return Surveyed(
            is_page=False,
            name=name,
            plain_name=shell.name,
            routes=routes,
            addresses=around,
            survey=next(self._surveys),
            alone=alone,
            unbound=name in self._unbound,
        )


def is_on(shell_route: str, path: str) -> bool:
    return shell_route in ("*", path) or (shell_route.endswith("/*") and matches(shell_route, path))


def _shells(ev: Evaluator, config: Config) -> dict[Hashable, _Shell]:
    shells: dict[Hashable, _Shell] = {}
    faults: list[Diagnostic] = []
    for position, entry in enumerate(config.shell):
        source = ev.program.source(ev.program.disk.real(join(config.root, entry.module)))
        value = ev.export(source, entry.export)
        components = [] if type(value) is Missing else components_of(ev, value, Table({}))
        mounts = [mount_of(ev, each.as_screen(ev), bare_element(Site(source, 0))) for each in components]
        if not mounts:
            message = f"The `shell` module {entry.module} exports no component `{entry.export}`."
            fix = suggest(entry.export, ev.program.export_names(source), "Name one of its exports, or `default`.")
            place = setting_place(ev.program.disk, config, "shell", position, "export")
            faults.append(Diagnostic("config-invalid", place, message, fix))
            continue
        name = entry.export if entry.export != "default" else mounts[0].name or name_for_module(f"/{entry.module}", "")
        shells.setdefault(mounts[0].identity, _Shell(name, mounts, set())).routes.update(entry.routes)
    if faults:
        raise CannotRun(faults)
    return shells

"""The pages and frames of an app, each with a survey of what it renders."""

from msgspec import Struct

from oui.diagnostics import CannotRun, Diagnostic, did_you_mean
from oui.disk import join
from oui.inputs.config import setting_place
from oui.inputs.records import Config, ShellEntry
from oui.pages.survey import Survey, Surveyor
from oui.render.mounts import Mount, bare_element, mount_of
from oui.routes.paths import matches
from oui.routes.sitemap import Mounted, Sitemap, distinct_names
from oui.values.components import components_of
from oui.values.evaluator import Evaluator
from oui.values.model import Missing, Site
from oui.values.namespaces import name_for_module
from oui.values.objects import Table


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

    @property
    def has_surface(self) -> bool:
        return self.outside is None and not self.leaves_no_trace


def survey_screens(ev: Evaluator, surveyor: Surveyor, config: Config, sitemap: Sitemap) -> list[Surveyed]:
    """Every page and frame, by name."""
    pages = [
        Surveyed(
            True,
            each.name,
            each.plain_name,
            each.routes,
            each.routes,
            surveyor.survey(each.mounts),
            outside=_why_outside(config, each),
        )
        for each in sitemap.pages
    ]
    shells = [(entry, _shell_mounts(ev, config, position, entry)) for position, entry in enumerate(config.shell)]
    listed = {mount.identity for _, mounts in shells for mount in mounts}
    frames, shown_alone = [], []
    for layout in sitemap.layouts:
        if layout.mounts[0].identity in listed:
            shown_alone += layout.alone
        else:
            survey, routes = surveyor.survey(layout.mounts, layout.inner), layout.routes
            frames.append(
                Surveyed(
                    False,
                    layout.name,
                    layout.plain_name,
                    routes,
                    routes,
                    survey,
                    layout.alone,
                    None,
                    not survey.holds_anything,
                    layout.mounts,
                )
            )
    usable = [frame for frame in frames if frame.has_surface]
    addresses = sorted(
        {
            *shown_alone,
            *[path for each in usable for path in each.alone],
            *[path for page in pages if page.outside is None for path in page.routes],
        }
    )
    by_identity: dict[object, list[tuple[ShellEntry, list[Mount]]]] = {}
    for entry, mounts in shells:
        by_identity.setdefault(mounts[0].identity, []).append((entry, mounts))
    for (entry, mounts), *more in by_identity.values():
        routes = tuple(sorted({*entry.routes, *[route for other, _ in more for route in other.routes]}))
        on = tuple([path for path in addresses if any(is_on(route, path) for route in routes)])
        name = entry.export if entry.export != "default" else mounts[0].name or name_for_module(f"/{entry.module}", "")
        alone = tuple([path for path in shown_alone if path in on])
        frames.append(
            Surveyed(
                False,
                _free_name(name, on or routes, [each for each in pages + frames if not each.leaves_no_trace]),
                name,
                routes,
                on,
                surveyor.survey(mounts),
                alone,
            )
        )
    return sorted(pages + frames, key=lambda screen: screen.name)


def is_on(shell_route: str, path: str) -> bool:
    return shell_route in ("*", path) or (shell_route.endswith("/*") and matches(shell_route, path))


def _free_name(name: str, routes: tuple[str, ...], others: list[Surveyed]) -> str:
    return distinct_names([(name, routes[0] if routes else "*")], [each.name for each in others])[0]


def _why_outside(config: Config, page: Mounted) -> str | None:
    return next(
        (entry.reason for entry in config.outside if entry.component == page.name or entry.route in page.routes), None
    )


def _shell_mounts(ev: Evaluator, config: Config, position: int, entry: ShellEntry) -> list[Mount]:
    program = ev.program
    source = program.source(program.disk.real(join(config.root, entry.module)))
    value = ev.export(source, entry.export)
    components = [] if isinstance(value, Missing) else components_of(ev, value, Table({}))
    if not components:
        close = did_you_mean(entry.export, program.export_names(source))
        message = f"The `shell` module {entry.module} exports no component `{entry.export}`."
        fix = f"Did you mean `{close}`?" if close else "Name one of its exports, or `default`."
        place = setting_place(program.disk, config, "shell", position, "export")
        raise CannotRun([Diagnostic("config-invalid", place, message, fix)])
    return [mount_of(ev, each, bare_element(Site(source, 0))) for each in components]

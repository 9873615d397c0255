"""The surveys of the last run that still hold: those of screens that no edit since can be felt on."""

from collections.abc import Collection, Sequence

from msgspec import Raw

from oui.pages.survey import Request
from oui.pipeline.earlier import Earlier, KeptSurveys
from oui.render.mounts import Mount
from oui.syntax.records import Const, Expr, Property, Spread
from oui.values.beside import Beside
from oui.values.model import Func, Later, Site
from oui.values.program import Program
from oui.values.usage import component_names


class EarlierSurveys:
    def __init__(self, earlier: Earlier, program: Program, routed: Collection[Site]) -> None:
        self._earlier = earlier
        self._program = program
        self._roots = set(program.roots)
        self._pins: dict[str, list[int | str]] = {}
        for path, at in sorted([(site.source.path, site.at) for site in routed]):
            self._pins.setdefault(path, []).append(at)
        for source in program.sources():
            for index, writes in sorted(source.changed_by.items()):
                self._pins.setdefault(source.path, []).extend([index, *[changer.path for changer, _ in writes]])
        self._surveys: dict[str, Raw] = {}
        self._affected: set[str] = set()
        if earlier.surveys is not None:
            self._take(earlier.surveys)

    def _take(self, kept: KeptSurveys) -> None:
        usage = self._program.usage_so_far()
        usage.add(kept.usage)
        moved = {path for path in kept.pins.keys() | self._pins.keys() if kept.pins.get(path) != self._pins.get(path)}
        pending = list(self._earlier.edited | moved)
        self._affected.update(pending)
        for path in pending:
            importers = usage.importers.get(path, ())
            if importers and (path in usage.opened or path in moved or self._looks_different(path, kept)):
                pending += [each for each in importers if each not in self._affected]
                self._affected.update(importers)
        self._surveys = kept.by_name

    def _looks_different(self, path: str, kept: KeptSurveys) -> bool:
        names = kept.usage.linked.get(path, {})
        return path in self._earlier.edited and component_names(self._program.load(path), names) != names

    def find(self, request: Request) -> Raw | None:
        files = [function.env.source.path for function in map(_function_of, request.mounts) if function]
        files += [file for mount in request.mounts for file, _, _ in _written_beside(mount)]
        is_alone = not request.left_out and all(map(_stands_alone, request.mounts))
        if self._affected.isdisjoint(files) and (is_alone or self._affected.isdisjoint(self._roots)):
            return self._surveys.get(_name(request))
        return None

    def replace(self, requests: Sequence[Request], surveys: Sequence[Raw]) -> None:
        by_name = {_name(request): survey for request, survey in zip(requests, surveys, strict=True)}
        usage, skimmed = self._program.usage_so_far(), self._program.graph.skims
        sources = {*skimmed, *usage.linked, *usage.opened} - usage.foreign
        self._earlier.surveys_to_keep = KeptSurveys(sources, usage, self._pins, by_name)


def _function_of(mount: Mount) -> Func | None:
    target = mount.component and mount.component.target
    return target if isinstance(target, Func) else None


def _beside(mount: Mount) -> tuple[Beside, ...]:
    return mount.component.beside if mount.component else mount.beside


def _written_beside(mount: Mount) -> list[tuple[str, Expr, tuple[str, ...]]]:
    return [
        (given.env.source.path, given.expr, each.path) for each in _beside(mount) if type(given := each.given) is Later
    ]


def _stands_alone(mount: Mount) -> bool:
    """Whether only the files that declare and wrap it, and its literal props, matter, and not the routes' code."""
    function = _function_of(mount)
    if mount.component is None or function is None or function.env.parent is not None:
        return False
    if any(type(each.given) is not Later or each.given.env.parent is not None for each in _beside(mount)):
        return False
    return mount.component.defaults is None and all(_literal(part) for part in mount.element.node.parts)


def _literal(part: Property | Spread) -> tuple[object, object] | None:
    return (part.key, part.value.value) if type(part) is Property and type(part.value) is Const else None


def _name(request: Request) -> str:
    mounted = []
    for mount in request.mounts:
        function, component = _function_of(mount), mount.component
        label = component and (component.label and (component.label.name, component.label.declared), component.injected)
        node, source = mount.element.node, mount.element.env.source
        given = list(map(_literal, node.parts)) if _stands_alone(mount) else (source.path, node.at)
        beside = _written_beside(mount)
        mounted.append((function and (function.env.source.path, function.node.at), label, given, beside))
    return repr((request.name, request.routes, len(request.left_out), mounted))

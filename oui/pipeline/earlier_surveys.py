"""The surveys of the last run that still hold: those of screens that import no file that has changed since."""

from collections.abc import Collection, Sequence

import msgspec
from msgspec import Raw, Struct

from oui.inputs.records import Config
from oui.pages.survey import Request
from oui.pipeline.last_run import Answers, Changes
from oui.pipeline.store import Store
from oui.values.model import Func, Site
from oui.values.program import Program


class _Kept(Struct, frozen=True):
    """`imports` has every file of the app's source, and `routed` the route table's sites in each."""

    config: Config
    answers: Answers
    imports: dict[str, list[str]]
    routed: dict[str, list[int]]
    surveys: dict[str, Raw]


class EarlierSurveys:
    def __init__(
        self, store: Store, changes: Changes, config: Config, program: Program, routed: Collection[Site]
    ) -> None:
        self._store = store
        self._config = config
        self._program = program
        self._routed: dict[str, list[int]] = {}
        for path, at in sorted((site.source.path, site.at) for site in routed):
            self._routed.setdefault(path, []).append(at)
        self._surveys: dict[str, Raw] = {}
        self._affected: set[str] = set()
        if (data := store.read("screens")) is not None:
            self._take(changes, msgspec.msgpack.decode(data, type=_Kept))

    def _take(self, changes: Changes, kept: _Kept) -> None:
        """Anything but an edit to a source file, such as a new file that an import now finds, voids them all."""
        changed = changes.since(kept.answers) if kept.config == self._config else None
        if changed is None or not changed <= kept.imports.keys():
            return
        moved = {
            path for path in kept.routed.keys() | self._routed.keys() if kept.routed.get(path) != self._routed.get(path)
        }
        importers: dict[str, list[str]] = {}
        for importer, targets in kept.imports.items():
            for target in targets:
                importers.setdefault(target, []).append(importer)
        pending = list(changed | moved)
        self._affected.update(pending)
        for path in pending:
            pending += [each for each in importers.get(path, ()) if each not in self._affected]
            self._affected.update(importers.get(path, ()))
        self._surveys = kept.surveys
        kept.answers.add_to(self._program.disk, leaving=changed)
        self._program.add_imports({path: targets for path, targets in kept.imports.items() if path not in changed})

    def find(self, request: Request) -> Raw | None:
        named = _named(request)
        return self._surveys.get(named[0]) if named and self._affected.isdisjoint(named[1]) else None

    def replace(self, requests: Sequence[Request], surveys: Sequence[Raw]) -> None:
        disk = self._program.disk
        by_name = {named[0]: survey for each, survey in zip(requests, surveys, strict=True) if (named := _named(each))}
        if disk.is_steady:
            kept = _Kept(self._config, Answers.given_by(disk), self._program.imports(), self._routed, by_name)
            self._store.write("screens", msgspec.msgpack.encode(kept))


def _named(request: Request) -> tuple[str, set[str]] | None:
    """A name for what is asked, and the files that declare it. None if the route's own code matters too."""
    names, paths = [], set()
    for mount in request.mounts:
        component = mount.component
        if component is None or not isinstance(function := component.target, Func) or function.env.parent is not None:
            return None
        if component.defaults is not None or request.left_out or mount.element.node.parts:
            return None
        label = component.label and (component.label.name, component.label.declared)
        names.append((function.env.source.path, function.node.at, label, component.injected))
        paths.add(function.env.source.path)
    return repr(list(dict.fromkeys(names))), paths

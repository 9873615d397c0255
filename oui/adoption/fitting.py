"""Cuts starter mappings down to what the app's packages and files really have."""

import json
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from typing import Self

from msgspec import Struct, structs

from oui.adoption.layout import OWN_FOLDER
from oui.diagnostics import Diagnostic
from oui.disk import Disk, Unreadable, absolute, join
from oui.inputs.fit import TypeFit
from oui.inputs.fit_probe import Claim
from oui.inputs.mappings import load_mappings
from oui.inputs.records import Config, Json, MappedControl, Mapping
from oui.modules.resolver import Resolver
from oui.starters import Starter
from oui.syntax.reader import read_module

MAPPING_SCHEMA = "schemas/mapping.schema.json"


class Copy(Struct, frozen=True):
    """A mapping at `file` in the app. It can be read at `draft` meanwhile. With no `text`, the app has it already."""

    file: str
    draft: str
    text: str | None


class Fitting:
    """Entering drafts the mappings outside the app and starts TypeScript on them, so that it works beside the search
    for the routes. The drafts last until leaving.
    """

    def __init__(self, config: Config, resolver: Resolver, starters: Sequence[Starter]) -> None:
        self._config, self._resolver, self._starters = config, resolver, starters
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        from tempfile import TemporaryDirectory

        with ExitStack() as cleanup:
            folder = absolute(cleanup.enter_context(TemporaryDirectory(prefix="oui-init-")))
            self._disk = Disk(self._config.root)
            self._copies = [self._drafted(each, folder) for each in self._starters]
            config = structs.replace(self._config, mappings=tuple(each.draft for each in self._copies))
            self._mappings = load_mappings(config, self._disk, self._resolver, {})[0]
            self._fit = cleanup.enter_context(TypeFit(config, self._disk, self._resolver, self._mappings, {}))
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    def finish(self) -> tuple[list[Copy], list[str], list[Diagnostic]]:
        """The mappings that are left, notes on what was cut, and the problems that remain."""
        cut = {self._disk.relative(each.draft) for each in self._copies if each.text is not None}
        problems = [each for each in self._fit.diagnostics() if each.code != "mapping-misfit" or each.file not in cut]
        mappings = {each.file: each for each in self._mappings}
        copies, notes = [], []
        for copy in self._copies:
            mapping = mappings.get(self._disk.relative(copy.draft))
            if copy.text is None or mapping is None or not mapping.controls:
                copies.append(copy)
                continue
            denied = [each for each in self._fit.denied if each.module == mapping.package]
            controls, lacking = _what_fits(mapping, [*denied, *self._missing_exports(mapping)])
            if lacking:
                outcome = f"left out of {copy.file}" if controls else "not mapped"
                notes.append(f"Not in this app's {mapping.package}, so {outcome}: {', '.join(lacking)}.")
            if controls:
                copies.append(_written(copy.file, copy.draft, mapping.package, controls))
        return copies, notes, problems

    def _drafted(self, starter: Starter, folder: str) -> Copy:
        file = f"{OWN_FOLDER}/{starter.name}.json"
        if self._disk.kind(path := join(self._config.root, file)):
            return Copy(file, path, None)
        return _written(file, f"{folder}/{starter.name}.json", starter.package, json.loads(starter.text)["controls"])

    def _missing_exports(self, mapping: Mapping) -> Iterator[Claim]:
        """The app's own file tells its exports even where there is no TypeScript to ask."""
        try:
            module = read_module(self._disk.text(mapping.source), mapping.source) if mapping.source else None
        except Unreadable:
            return
        if module is not None and not (module.stars or module.damage or module.refusal):
            named = {name.partition(".")[0] for control in mapping.controls for name in _components(control)}
            yield from (Claim(mapping.package, "export", name) for name in sorted(named - set(module.exports)))


def _written(file: str, draft: str, package: str, controls: dict[str, Json]) -> Copy:
    text = json_text({"$schema": f"./{MAPPING_SCHEMA}", "package": package, "controls": controls})
    with open(draft, "w", encoding="utf-8") as opened:
        opened.write(text)
    return Copy(file, draft, text)


def json_text(data: Json) -> str:
    return json.dumps(data, indent=2, ensure_ascii=False) + "\n"


def _components(control: MappedControl) -> list[str]:
    return [control.root, *([control.item.export] if control.item else [])]


def _what_fits(mapping: Mapping, denied: list[Claim]) -> tuple[dict[str, Json], list[str]]:
    """A control is dropped if it cannot work; a prop that only gives a title or a limit is dropped alone."""
    controls, lacking = {}, []
    for control in mapping.controls:
        names = {each for name in _components(control) for each in (name, name.partition(".")[0])}
        against = [each for each in denied if each.name in (names if each.about == "export" else _components(control))]
        descriptor = control.descriptor
        needed = {descriptor.callbacks[0], control.controlled, descriptor.options and descriptor.options.prop}
        if any(each.about != "prop" or each.name != control.root or each.prop in needed for each in against):
            lacking.append(control.name)
        else:
            controls[control.name] = _without(control.written, {each.prop for each in against})
            lacking += [f"{control.name}'s `{each.prop}`" for each in against]
    return controls, lacking


def _without(written: dict[str, Json], props: set[str]) -> dict[str, Json]:
    gone = {key for key, prop in written.get("schemaProps", {}).items() if prop in props}
    left = dict(written)
    for key in written.keys() & {"callbacks", "titleProps"}:
        left[key] = [each for each in written[key] if each not in props]
    for key in written.keys() & {"schemaProps", "defaults"}:
        left[key] = {name: value for name, value in written[key].items() if name not in gone}
    return {key: value for key, value in left.items() if value}

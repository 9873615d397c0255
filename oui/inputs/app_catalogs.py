"""The room catalogs that the app declares in code, loaded by Node through the app's own Vite."""

import json
from contextlib import ExitStack
from typing import Self

from oui.bundled import bundled_path
from oui.diagnostics import Diagnostic, Place
from oui.disk import Disk, join
from oui.inputs.checking import suggestion
from oui.inputs.config import path_fix, setting_place
from oui.inputs.documents import Document, parse_document, shown
from oui.inputs.node import NodeFailure, NodeScript, one_line
from oui.inputs.records import AppCatalog, Config, Json, Room
from oui.inputs.room_schemas import INVALID
from oui.inputs.rooms import Rooms, distinct_rooms, with_catalog
from oui.modules.resolver import Resolver

LOAD_SECONDS = 30

_PLAIN_MODULE = "Keep the catalog in a module that loads without a browser or a network, apart from the components."


class AppCatalogs:
    """Entering starts the loading; `rooms()` waits for it; leaving ends whatever still runs.

    Node reads the app's files itself, so `Disk` does not know what these rooms depend on.
    """

    def __init__(self, config: Config, disk: Disk, resolver: Resolver, seconds: float = LOAD_SECONDS) -> None:
        self._config = config
        self._disk = disk
        self._resolver = resolver
        self._seconds = seconds
        self._running = ExitStack()
        self._script: NodeScript | None = None
        self._modules = [join(config.root, entry.module) for entry in config.app_catalogs]
        self._present = [index for index, path in enumerate(self._modules) if disk.is_file(path)]

    def __enter__(self) -> Self:
        if self._present and (vite := self._resolver.find_package("vite", self._config.root)):
            entries = self._config.app_catalogs
            wanted = [{"module": self._modules[n], "export": entries[n].export} for n in self._present]
            request = {"vite": vite, "schema": bundled_path("schemas", "catalog.schema.json"), "catalogs": wanted}
            script = NodeScript("load-catalogs.mjs", request, self._config.root, self._seconds)
            self._script = self._running.enter_context(script)
        return self

    def __exit__(self, *_: object) -> None:
        self._running.close()

    def rooms(self) -> Rooms:
        """One room for each entry of `appCatalogs`, checked for its shape only."""
        outcomes, diagnostics = self._outcomes()
        rooms = []
        for index, entry in enumerate(self._config.app_catalogs):
            path = self._modules[index]
            room = Room(self._disk.relative(path), entry.hosts, None, module=self._disk.real(path), export=entry.export)
            if index in outcomes:
                room, problems = with_catalog(room, self._document(index, entry, room.file, outcomes[index]))
                diagnostics += problems
            elif index not in self._present:
                message = f"The catalog's module {shown(entry.module)} does not exist."
                diagnostics.append(self._unloadable(message, path_fix(self._disk, entry.module), index, "module"))
            rooms.append(room)
        distinct, clashes = distinct_rooms(rooms)
        return distinct, diagnostics + clashes

    def _outcomes(self) -> tuple[dict[int, Json], list[Diagnostic]]:
        """What became of each module that Node got through, and the one cause that kept it from the rest."""
        if self._script is None:
            message = "The app's catalogs are loaded through its own Vite, and `vite` is not in its node_modules."
            fix = "Install the app's dependencies, with vite among them."
            return {}, [self._unloadable(message, fix)] if self._present else []
        failure = self._script.answer()
        progress = self._script.scratch_text("progress.jsonl").split("\n")[:-1]
        outcomes = dict(zip(self._present, map(json.loads, progress[1:]), strict=False))
        left = self._present[len(outcomes) :]
        if not left or not isinstance(failure, NodeFailure):
            return outcomes, []
        if failure.kind == "no-node":
            message = f"The app's catalogs are loaded by Node, and {failure.cause}."
            return outcomes, [self._unloadable(message, "Install Node, or put `node` on the PATH.")]
        if not progress:
            message = f"Vite did not start, so the app's catalogs were not loaded: {self._local(failure.cause)}."
            return outcomes, [self._unloadable(message, "Check that `vite` runs in the app's folder, with its config.")]
        return outcomes, [self._threw(left[0], failure.cause)]

    def _document(self, index: int, entry: AppCatalog, file: str, outcome: Json) -> Document | Diagnostic:
        if "error" in outcome:
            return self._threw(index, outcome["error"])
        if "exports" in outcome:
            message = f"{shown(entry.module)} has no export {shown(entry.export)}."
            fix = suggestion(entry.export, outcome["exports"], "Export the catalog under that name.")
            return self._unloadable(message, fix, index, "export")
        # The JSON is Node's and not the module's text, so no position in it means anything to the reader.
        parsed = parse_document(file, outcome["json"], INVALID)
        if isinstance(parsed, Diagnostic):
            return Diagnostic(parsed.code, Place(file), parsed.message, parsed.fix)
        return Document(file, "", parsed.data)

    def _threw(self, index: int, cause: str) -> Diagnostic:
        message = f"{shown(self._config.app_catalogs[index].module)} could not be loaded: {self._local(cause)}."
        return self._unloadable(message, f"Correct that. {_PLAIN_MODULE}", index, "module")

    def _local(self, cause: str) -> str:
        return one_line(cause.replace(f"file://{self._config.root}/", "").replace(f"{self._config.root}/", ""))

    def _unloadable(self, message: str, fix: str, *at: str | int) -> Diagnostic:
        return Diagnostic(
            "catalog-unloadable", setting_place(self._disk, self._config, "appCatalogs", *at), message, fix
        )

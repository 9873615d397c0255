"""Gives each source file's records: from memory, from the cache, or by parsing it."""

import os
from contextlib import suppress
from typing import ClassVar, Self

import msgspec

from oui.disk import Disk, TooLarge, Unreadable
from oui.pipeline.packing import Packed, packed, parse_file
from oui.pipeline.store import Store
from oui.syntax.records import Module, empty_module


class Sources:
    _resident: ClassVar[dict[str, tuple[bytes, Module]]] = {}
    """The modules of this process's last run, for `--watch`."""

    def __init__(self, disk: Disk, store: Store) -> None:
        self._disk = disk
        self._store = store
        data = store.read("sources")
        self._packed = msgspec.msgpack.decode(data, type=dict[str, Packed]) if data else {}
        self._stored = dict(self._packed)
        self._decoder = msgspec.msgpack.Decoder(Module)
        self._loaded: dict[str, tuple[bytes, Module]] = {}
        self._unpacked: list[str] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        if self._store.enabled and failure is None:
            Sources._resident = self._loaded
            self._save()

    def load(self, path: str) -> Module:
        try:
            content = self._disk.content(path)
            digest = self._disk.read[path] or b""
            module = self._known(path, digest) or parse_file(content, path)
        except Unreadable as error:
            return empty_module(("limit-exceeded" if isinstance(error, TooLarge) else "syntax-error", str(error)))
        self._loaded[path] = digest, module
        self._unpacked.append(path)
        return module

    def _known(self, path: str, digest: bytes) -> Module | None:
        resident = self._resident.get(path) if self._store.enabled else None
        if resident is not None and resident[0] == digest:
            return resident[1]
        found = self._packed.get(path)
        with suppress(RecursionError):
            return self._decoder.decode(found.module) if found and found.digest == digest else None
        return None

    def pack_loaded(self) -> dict[str, Packed]:
        """Pack, for the cache, the modules parsed since the last time."""
        fresh = {}
        for path in self._unpacked if self._store.enabled else ():
            (digest, module), found = self._loaded[path], self._packed.get(path)
            if (found is None or found.digest != digest) and (found := packed(digest, module)):
                fresh[path] = found
        self._unpacked.clear()
        self.add(fresh)
        return fresh

    def add(self, modules: dict[str, Packed]) -> None:
        self._packed.update(modules)

    def _save(self) -> None:
        """Files that this run did not need are kept too, as `oui routes` reads only a part of the app."""
        self.pack_loaded()
        if any(self._stored.get(path) is not found for path, found in self._packed.items()):
            kept = {
                path: found for path, found in self._packed.items() if path in self._disk.read or os.path.exists(path)
            }
            with suppress(UnicodeEncodeError):
                self._store.write("sources", msgspec.msgpack.encode(kept))

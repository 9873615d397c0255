"""Gives each source file's records: from memory, from the cache, from the helper process, or by parsing it."""

import os
from contextlib import suppress
from typing import ClassVar, Self

import msgspec

from oui.disk import Disk, TooLarge, Unreadable
from oui.inputs.records import Config
from oui.pipeline.helper import Helper
from oui.pipeline.packing import Packed, packed, parse_file
from oui.pipeline.store import Store
from oui.syntax.records import Module, empty_module

HELPER_AFTER_FILES = 60
"""A second process takes 60 ms to start, so it pays only in an app that is seen to need much parsing."""


class Sources:
    _resident: ClassVar[dict[str, tuple[bytes, Module]]] = {}
    """The modules of this process's last run, for `--watch`."""

    def __init__(self, config: Config, disk: Disk, store: Store) -> None:
        self._config = config
        self._disk = disk
        self._store = store
        data = store.read("sources")
        self._packed = msgspec.msgpack.decode(data, type=dict[str, Packed]) if data else {}
        self._stored = dict(self._packed)
        self._decoder = msgspec.msgpack.Decoder(Module)
        self._loaded: dict[str, tuple[bytes, Module]] = {}
        self._helper: Helper | None = None
        self._parsed = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        if self._helper is not None:
            self._helper.stop()
        if self._store.enabled and failure is None:
            Sources._resident = self._loaded
            self._save()

    def load(self, path: str) -> Module:
        try:
            content = self._disk.content(path)
            digest = self._disk.read[path] or b""
            module = self._known(path, digest) or self._parse(content, path)
        except Unreadable as error:
            return empty_module(("limit-exceeded" if isinstance(error, TooLarge) else "syntax-error", str(error)))
        self._loaded[path] = digest, module
        return module

    def _known(self, path: str, digest: bytes) -> Module | None:
        resident = self._resident.get(path) if self._store.enabled else None
        if resident is not None and resident[0] == digest:
            return resident[1]
        found = self._packed.get(path)
        if self._helper is not None and (found is None or found.digest != digest):
            self._packed.update(self._helper.take())
            found = self._packed.get(path)
        with suppress(RecursionError):
            return self._decoder.decode(found.module) if found and found.digest == digest else None
        return None

    def _parse(self, content: bytes, path: str) -> Module:
        module = parse_file(content, path)
        self._parsed += 1
        if self._parsed == HELPER_AFTER_FILES:
            self._helper = Helper(self._config)
        return module

    def _save(self) -> None:
        """Files that this run did not need are kept too, as `oui routes` reads only a part of the app."""
        for path, (digest, module) in self._loaded.items():
            found = self._packed.get(path)
            if (found is None or found.digest != digest) and (found := packed(digest, module)):
                self._packed[path] = found
        if any(self._stored.get(path) is not found for path, found in self._packed.items()):
            kept = {path: found for path, found in self._packed.items() if path in self._loaded or os.path.exists(path)}
            with suppress(UnicodeEncodeError):
                self._store.write("sources", msgspec.msgpack.encode(kept))

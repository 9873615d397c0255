"""Gives each source file's records: from memory, from the cache, from another process, or by parsing it."""

import os
from contextlib import suppress
from typing import Self

import msgspec
from msgspec import Raw, Struct

from oui.disk import Disk, TooLarge, Unreadable, as_text, digest
from oui.pipeline.shelf import Shelf
from oui.pipeline.store import Store
from oui.syntax.records import Module, empty_module

_STALE_SHARE = 0.01
"""Parsing this part of the cached files again costs less than rewriting them all."""

Resident = dict[str, tuple[bytes, Module]]
"""The modules that a process has loaded, with the digests of their files."""


class _Packed(Struct, frozen=True, array_like=True, gc=False):
    digest: bytes
    module: Raw


class Sources:
    def __init__(self, disk: Disk, store: Store, resident: Resident) -> None:
        self._disk = disk
        self._store = store
        self._resident = resident
        self._stored = store.read("sources", dict[str, _Packed]) or {}
        self._decoder = msgspec.msgpack.Decoder(Module)
        self._shelf: Shelf | None = None
        self._parsed: dict[str, bytes] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        try:
            if self._store.enabled and failure is None:
                self._save()
        finally:
            if self._shelf is not None:
                self._shelf.close()
            # `oui bind` and `oui init` go on to load files after the analysis.
            self._shelf = None

    @property
    def are_cached(self) -> bool:
        return bool(self._stored)

    def share(self) -> None:
        """From now on, this process and its copies hand one another what they parse."""
        with suppress(OSError):
            self._shelf = self._shelf or Shelf()

    def load(self, path: str) -> Module:
        found = self._disk.read.get(path)
        if found is None or (module := self._known(path, found)) is None:
            try:
                content = self._disk.content(path)
                found = digest(content)
                module = self._known(path, found) or self._parse(path, found, content)
            except Unreadable as error:
                return empty_module(("limit-exceeded" if isinstance(error, TooLarge) else "syntax-error", str(error)))
        self._resident[path] = found, module
        return module

    def parse_for_others(self, path: str) -> None:
        with suppress(Unreadable):
            found = self._disk.read.get(path)
            if self._shelf is not None and found is not None and not self._shelf.holds(_key(path, found)):
                content = self._disk.content(path)
                self._parse(path, digest(content), content)

    def _known(self, path: str, found: bytes) -> Module | None:
        if (resident := self._resident.get(path)) is not None and resident[0] == found:
            return resident[1]
        stored = self._stored.get(path)
        data = stored.module if stored and stored.digest == found else self._shelved(path, found)
        try:
            return self._decoder.decode(data) if data else None
        except RecursionError:
            return None

    def _shelved(self, path: str, found: bytes) -> bytes | None:
        return self._shelf.get(_key(path, found)) if self._shelf is not None else None

    def _parse(self, path: str, found: bytes, content: bytes) -> Module:
        from oui.syntax.reader import read_module

        module = read_module(as_text(content), path)
        self._parsed[path] = found
        if self._shelf is not None and (data := _encoded(module)):
            self._shelf.put(_key(path, found), data)
        return module

    def _save(self) -> None:
        """Files that this run did not need are kept too, as `oui routes` reads only a part of the app."""
        fresh = {}
        for path, found in self._disk.read.items() if self._shelf is not None else ():
            if found and (data := self._shelved(path, found)):
                fresh[path] = _Packed(found, Raw(data))
        unpacked = self._parsed.keys() - fresh.keys()
        if len(fresh) + len(unpacked) <= _STALE_SHARE * len(self._stored):
            return
        for path in unpacked:
            found, module = self._resident[path]
            if data := _encoded(module):
                fresh[path] = _Packed(found, Raw(data))
        kept = {path: each for path, each in self._stored.items() if path in self._disk.read or os.path.exists(path)}
        self._store.write("sources", kept | fresh)


def _key(path: str, found: bytes) -> bytes:
    return digest(found + os.fsencode(path))


def _encoded(module: Module) -> bytes | None:
    """None for a module that nests deeper than the encoder may go."""
    try:
        return msgspec.msgpack.encode(module)
    except RecursionError:
        return None

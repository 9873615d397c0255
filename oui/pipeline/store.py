"""The cache's files. Any of them may be absent, damaged or unwritable, which only costs time."""

import os
import re
from contextlib import suppress
from typing import Any, TypeVar
from zlib import crc32

import msgspec

from oui.bundled import bundled_path
from oui.disk import digest
from oui.version import __version__

APPS_KEPT = 64

Kept = TypeVar("Kept")

_PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
_FILE_NAME = r"[0-9a-f]{32}\.(?:run|result|sources|types|screens)"


def cache_folder() -> str:
    if chosen := os.environ.get("OUI_CACHE_DIR"):
        return chosen
    base = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or os.path.expanduser("~/.cache")
    return os.path.join(base, "oui")


def _code_stamp() -> bytes:
    """Changes with any of our own files, since two installs from git may have one version number."""
    stamps = [__version__]
    folders = [_PACKAGE, bundled_path("schemas", ""), bundled_path("grammars", "")]
    for folder in folders:
        with os.scandir(folder) as entries:
            for entry in entries:
                if not entry.is_dir():
                    status = entry.stat()
                    stamps.append(f"{entry.name} {status.st_size} {status.st_mtime_ns}")
                elif entry.name not in ("__pycache__", "cli", "starters", "codes"):
                    folders.append(entry.path)
    return digest("\n".join(sorted(stamps)))


class Store:
    """One app's part of the cache. With `enabled` off, nothing is found and nothing is kept."""

    def __init__(self, root: str, config_file: str, enabled: bool) -> None:
        self.enabled = enabled
        self.app = digest(os.fsencode(f"{root}/{config_file}")).hex()
        self._folder = cache_folder()
        self._stamp = _code_stamp() if enabled else b""

    def _path(self, kind: str) -> str:
        return os.path.join(self._folder, f"{self.app}.{kind}")

    def _seal(self, data: bytes) -> bytes:
        return self._stamp + crc32(data).to_bytes(4)

    def read(self, kind: str, shape: type[Kept]) -> Kept | None:
        if not self.enabled:
            return None
        try:
            with open(self._path(kind), "rb", buffering=0) as file:
                seal, data = file.read(len(self._stamp) + 4), file.read()
        except OSError:
            return None
        return msgspec.msgpack.decode(data, type=shape) if seal == self._seal(data) else None

    def write(self, kind: str, kept: object) -> None:
        if not self.enabled:
            return
        from oui.atomic import replace_file

        # A path that is not valid Unicode cannot be encoded, so such an app is read afresh each time.
        with suppress(OSError, UnicodeEncodeError):
            data = msgspec.msgpack.encode(kept)
            # It holds the app's source in another form, so it is for this user alone.
            os.makedirs(self._folder, mode=0o700, exist_ok=True)
            is_new = not os.path.exists(self._path(kind))
            replace_file(self._path(kind), self._seal(data), data)
            if is_new and kind == "sources":
                self._forget_old_apps()

    def _forget_old_apps(self) -> None:
        with os.scandir(self._folder) as entries:
            ours = [entry for entry in entries if re.fullmatch(_FILE_NAME, entry.name)]
        newest_first = sorted(ours, key=lambda entry: -entry.stat().st_mtime_ns)
        kept = list(dict.fromkeys(entry.name.partition(".")[0] for entry in newest_first))[:APPS_KEPT]
        for entry in ours:
            if entry.name.partition(".")[0] not in kept:
                os.unlink(entry.path)


class HeldStore(Store):
    """For a process that runs again and again: it keeps what is written in memory, until `flush`."""

    def __init__(self, root: str, config_file: str, enabled: bool) -> None:
        super().__init__(root, config_file, enabled)
        self._held: dict[str, Any] = {}
        self._unsaved: set[str] = set()

    def read(self, kind: str, shape: type[Kept]) -> Kept | None:
        if kind not in self._held:
            self._held[kind] = super().read(kind, shape)
        kept: Kept | None = self._held[kind]
        return kept

    def write(self, kind: str, kept: object) -> None:
        if self.enabled:
            self._held[kind] = kept
            self._unsaved.add(kind)

    def flush(self) -> None:
        while self._unsaved:
            kind = self._unsaved.pop()
            super().write(kind, self._held[kind])

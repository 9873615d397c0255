"""Where the processes of one run leave the modules that they parse, so that no other parses them again."""

import os
from contextlib import suppress
from struct import Struct
from zlib import crc32

_LABEL = Struct("<16sII")


class Shelf:
    """A file in memory, to which each process appends. What is cut short or cannot be written is just not found."""

    def __init__(self) -> None:
        import fcntl

        self._file = os.memfd_create("oui")
        fcntl.fcntl(self._file, fcntl.F_SETFL, os.O_APPEND)
        self._places: dict[bytes, tuple[int, int, int]] = {}
        self._seen = 0

    def close(self) -> None:
        os.close(self._file)

    def put(self, key: bytes, data: bytes) -> None:
        with suppress(OSError):
            os.write(self._file, _LABEL.pack(key, len(data), crc32(data)) + data)

    def holds(self, key: bytes) -> bool:
        while key not in self._places and len(label := os.pread(self._file, _LABEL.size, self._seen)) == _LABEL.size:
            found, size, checksum = _LABEL.unpack(label)
            self._places[found] = self._seen + _LABEL.size, size, checksum
            self._seen += _LABEL.size + size
        return key in self._places

    def get(self, key: bytes) -> bytes | None:
        if not self.holds(key):
            return None
        start, size, checksum = self._places[key]
        data = os.pread(self._file, size, start)
        return data if crc32(data) == checksum else None

"""Every question that an analysis asks of the file system.

Paths are absolute, normalised strings with `/` on every platform. Each answer is remembered, both to
spare system calls and so that the cache can later ask the same questions again.
"""

import io
import os
import posixpath
import stat
from hashlib import sha256

MAX_FILE_BYTES = 64 * 1024 * 1024

FILE, FOLDER, LINK = 1, 2, 4
_ASKED = 3


class Unreadable(Exception):
    """A file cannot be read as text. The message completes "The file …"."""


class TooLarge(Unreadable):
    pass


def absolute(path: str | os.PathLike[str]) -> str:
    return os.path.abspath(path).replace(os.sep, "/")


def join(folder: str, path: str) -> str:
    """`path` seen from `folder`; an absolute `path` stands alone."""
    if not path.startswith(".") and os.path.isabs(path):
        return absolute(path)
    return posixpath.normpath(f"{folder.rstrip('/')}/{path}")


def parent(path: str) -> str:
    """The folder that holds `path`; a root is its own parent."""
    folder = path.rpartition("/")[0]
    return folder if "/" in folder else f"{folder}/"


def read_bytes(path: str) -> bytes:
    try:
        status = os.stat(path)
        if not stat.S_ISREG(status.st_mode):
            raise Unreadable("is not a regular file")
        if status.st_size > MAX_FILE_BYTES:
            raise TooLarge(f"is larger than {MAX_FILE_BYTES >> 20} MiB")
        with io.FileIO(path) as file:
            return file.readall()
    except FileNotFoundError:
        raise Unreadable("does not exist") from None
    except (OSError, ValueError) as error:
        raise Unreadable(f"cannot be opened ({getattr(error, 'strerror', error)})") from None


def as_text(data: bytes) -> str:
    """Without a byte order mark, and with `\\n` endings."""
    try:
        return io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig").read()
    except UnicodeDecodeError:
        raise Unreadable("is not UTF-8 text") from None


def read_text(path: str) -> str:
    return as_text(read_bytes(path))


def digest(content: str | bytes) -> bytes:
    return sha256(content.encode() if isinstance(content, str) else content).digest()[:16]


def digest_of_file(path: str) -> bytes | None:
    try:
        return digest(read_bytes(path))
    except Unreadable:
        return None


class Disk:
    def __init__(self, root: str) -> None:
        self.root = root
        self.is_steady = True
        """False once a file has given two different answers."""
        self.read: dict[str, bytes | None] = {}
        self.kinds: dict[str, int] = {}
        """For each path, the kinds that it was found to be and, `_ASKED` bits higher, those that it was asked about."""
        self.listed: dict[str, list[str]] = {}
        self.real_paths: dict[str, str] = {}
        self._entries: dict[str, dict[str, int]] = {}

    def relative(self, path: str) -> str:
        """The path as diagnostics and output show it."""
        if path.startswith(self.root) and path.startswith("/", len(self.root)):
            return path[len(self.root) + 1 :]
        return posixpath.relpath(path, self.root)

    def text(self, path: str) -> str:
        return as_text(self.content(path))

    def content(self, path: str) -> bytes:
        found = None
        try:
            data = read_bytes(path)
            found = digest(data)
            return data
        finally:
            self.is_steady &= self.read.setdefault(path, found) == found

    def is_file(self, path: str) -> bool:
        return bool(self.kind(path, FILE))

    def is_folder(self, path: str) -> bool:
        return bool(self.kind(path, FOLDER))

    def names(self, folder: str) -> list[str]:
        """What a folder holds, sorted; nothing when it does not exist."""
        if folder not in self.listed:
            self.listed[folder] = sorted(self._scan(folder))
        return self.listed[folder]

    def real(self, path: str) -> str:
        """The path with its symbolic links followed."""
        real = self.real_paths.get(path)
        if real is None:
            folder = parent(path)
            if folder == path or self.kind(path, LINK):
                real = absolute(os.path.realpath(path))
            else:
                real = f"{self.real(folder).rstrip('/')}/{path.rpartition('/')[2]}"
            self.real_paths[path] = real
        return real

    def kind(self, path: str, asked: int = FILE | FOLDER | LINK) -> int:
        """Asked of the folder's listing, so that a name's case matters on every file system."""
        known = self.kinds.get(path, 0)
        if known >> _ASKED & asked == asked:
            return known & asked
        folder, _, name = path.rpartition("/")
        if name == "package.json" and "/node_modules/" in folder:
            # Often nothing else is asked of a package, and one of icons holds tens of thousands of files.
            kind = asked & (FILE * os.path.isfile(path) | FOLDER * os.path.isdir(path) | LINK * os.path.islink(path))
        else:
            kind = asked & (self._scan(folder if "/" in folder else f"{folder}/").get(name, 0) if name else FOLDER)
        self.kinds[path] = known | asked << _ASKED | kind
        return kind

    def has_kinds(self, kinds: dict[str, int]) -> bool:
        """Whether another disk's `kinds` are true of this one."""
        return kinds == self.kinds or all(
            self.kind(path, each >> _ASKED) == each & (FILE | FOLDER | LINK) for path, each in kinds.items()
        )

    def _scan(self, folder: str) -> dict[str, int]:
        entries = self._entries.get(folder)
        if entries is None:
            try:
                with os.scandir(folder) as found:
                    entries = {entry.name: _kind_of(entry) for entry in found}
            except (OSError, ValueError):
                entries = {}
            self._entries[folder] = entries
        return entries


def _kind_of(entry: os.DirEntry[str]) -> int:
    try:
        kind = FILE if entry.is_file() else FOLDER if entry.is_dir() else 0
    except OSError:  # a loop of links
        return 0
    return kind | LINK if entry.is_symlink() else kind

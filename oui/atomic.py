"""Replacing a file so that a reader sees all of the old one or all of the new one."""

import os
import stat
from contextlib import suppress

_DRAFT_SUFFIX = ".oui-draft"
_ATTEMPTS = 8


def replace_file(path: str, *data: bytes) -> None:
    """Put `data` at `path`, keeping the permissions of a file that is there. Raises `OSError`.

    A symbolic link at `path` is replaced, not followed. The folder must exist.
    """
    # Another process cannot tell our draft from a leftover and may sweep it away, which costs one more attempt.
    for _ in range(_ATTEMPTS - 1):
        with suppress(FileNotFoundError):
            return _replace_once(path, data)
    return _replace_once(path, data)


def remove_drafts(folder: str) -> None:
    """Remove what a killed `replace_file` left in `folder`."""
    with suppress(OSError):
        for name in os.listdir(folder):
            if name.startswith(".") and name.endswith(_DRAFT_SUFFIX):
                with suppress(OSError):
                    os.unlink(os.path.join(folder, name))


def _replace_once(path: str, data: tuple[bytes, ...]) -> None:
    draft = os.path.join(os.path.dirname(path), f".{os.urandom(8).hex()}{_DRAFT_SUFFIX}")
    try:
        with open(draft, "xb") as file:
            with suppress(OSError):  # there is no old file, or the file system has no permissions
                if stat.S_ISREG(mode := os.lstat(path).st_mode):
                    os.chmod(draft, stat.S_IMODE(mode))
            file.writelines(data)
        os.replace(draft, path)
    except BaseException:
        with suppress(OSError):
            os.unlink(draft)
        raise

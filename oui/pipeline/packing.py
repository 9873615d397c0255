"""A source file's records in the form in which they are cached, or sent between processes."""

from contextlib import suppress

import msgspec
from msgspec import Raw, Struct

from oui.disk import as_text
from oui.syntax.records import Module


class Packed(Struct, frozen=True, array_like=True, gc=False):
    digest: bytes
    module: Raw


def parse_file(content: bytes, path: str) -> Module:
    from oui.syntax.reader import read_module

    return read_module(as_text(content), path)


def packed(digest: bytes, module: Module) -> Packed | None:
    """None for a module that nests deeper than the encoder may go."""
    with suppress(RecursionError):
        return Packed(digest, Raw(msgspec.msgpack.encode(module)))
    return None

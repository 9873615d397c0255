"""What an import specifier can stand for."""

from msgspec import Struct


class SourceFile(Struct, frozen=True, gc=False):
    """A script or declaration file outside `node_modules`, by its real path."""

    path: str


class Package(Struct, frozen=True, gc=False):
    """Third-party code. `folder` is None when the package is listed but not installed."""

    name: str
    folder: str | None


class Asset(Struct, frozen=True, gc=False):
    """A stylesheet, image, JSON file, Node built-in or a bundler's virtual module."""


Target = SourceFile | Package | Asset

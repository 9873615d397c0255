"""Reads a React app's source and writes what an in-app AI assistant may do there."""

from importlib import import_module
from typing import TYPE_CHECKING

from oui.version import __version__

if TYPE_CHECKING:
    from oui.diagnostics import CannotRun, Diagnostic
    from oui.inputs.config import load_config
    from oui.pipeline import generate, list_routes
    from oui.result import Result

__all__ = ["CannotRun", "Diagnostic", "Result", "__version__", "generate", "list_routes", "load_config"]

# Loaded on first use, so that `oui --help` does not pay for the analysis.
_HOMES = {
    "CannotRun": "diagnostics",
    "Diagnostic": "diagnostics",
    "Result": "result",
    "generate": "pipeline",
    "list_routes": "pipeline",
    "load_config": "inputs.config",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'oui' has no attribute {name!r}")
    return getattr(import_module(f"oui.{_HOMES[name]}"), name)

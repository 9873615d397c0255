"""The diagnostic for a tsconfig or `package.json` that cannot be read."""

from json import JSONDecodeError

from oui.diagnostics import Diagnostic, Place
from oui.disk import Unreadable

# Both json and msgspec raise a kind of ValueError.
READ_ERRORS = (Unreadable, ValueError, RecursionError)


def unreadable_config(file: str, error: Exception) -> Diagnostic:
    if isinstance(error, Unreadable):
        return Diagnostic("config-invalid", Place(file), f"The file {error}.", "Save it as a readable UTF-8 file.")
    if isinstance(error, JSONDecodeError):
        place = Place(file, error.lineno, error.colno)
        return Diagnostic("config-invalid", place, f"The file is not JSON: {error.msg}.", "Correct the JSON here.")
    reason = "it nests too deeply" if isinstance(error, RecursionError) else str(error).replace("`$.", "`")
    fix = "Give each setting a value of the type that its tool documents."
    return Diagnostic("config-invalid", Place(file), f"The file is not valid: {reason}.", fix)

"""The app's message catalogs, each flattened to texts by dotted key."""

from oui.diagnostics import Diagnostic, Place
from oui.disk import Disk, join
from oui.inputs.documents import parse_document, read_input, whole_text
from oui.inputs.records import Config, Json
from oui.values.catalogs import Messages

_INVALID = "config-invalid"


def load_messages(config: Config, disk: Disk) -> tuple[Messages | None, list[Diagnostic]]:
    """A catalog's namespace is its file's stem. None when the config lists none."""
    namespaces: dict[str, dict[str, str]] = {}
    diagnostics = []
    for path in [file for listed in config.messages for file in _files(disk, join(config.root, listed))]:
        text = read_input(disk, path, _INVALID)
        document = parse_document(disk.relative(path), text, _INVALID, strict=False) if isinstance(text, str) else text
        if isinstance(document, Diagnostic):
            diagnostics.append(document)
        elif isinstance(document.data, dict):
            name = path.rpartition("/")[2].removesuffix(".json")
            namespaces[name] = _flattened(document.data) | namespaces.get(name, {})
        else:
            fix = "List only JSON objects of texts in `messages`."
            diagnostics.append(Diagnostic(_INVALID, Place(document.file), "This is not a message catalog.", fix))
    return (Messages(namespaces) if config.messages else None), diagnostics


def _files(disk: Disk, path: str) -> list[str]:
    return [f"{path}/{name}" for name in disk.names(path) if name.endswith(".json")] if disk.is_folder(path) else [path]


def _flattened(catalog: Json) -> dict[str, str]:
    texts: dict[str, str] = {}
    pending = [("", catalog)]
    for prefix, branch in pending:
        for key, value in branch.items() if isinstance(branch, dict) else enumerate(branch):
            # Extracted catalogs keep each text beside its notes, but `defaultMessage` may also be an ordinary key.
            text = value.get("defaultMessage") if isinstance(value, dict) else value
            if isinstance(text, str):
                texts.setdefault(f"{prefix}{key}", text if text.isascii() else whole_text(text))
            if isinstance(value, dict | list):
                pending.append((f"{prefix}{key}.", value))
    return texts

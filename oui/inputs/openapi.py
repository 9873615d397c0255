"""The operations of the app's OpenAPI document."""

import re
from collections.abc import Iterator

from oui.diagnostics import Diagnostic, Place
from oui.disk import Disk, join, parent
from oui.inputs.config import path_fix, setting_place
from oui.inputs.documents import Document, follow_pointer, parse_document, read_input, shown, whole_text
from oui.inputs.records import Api, Config, Json, Operation
from oui.modules.resolver import Resolver

MAX_REF_CHAIN = 64

_METHODS = ("get", "put", "post", "delete", "options", "head", "patch", "trace", "query")
NOT_RELATIVE = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:|[/\\]")
_UNREADABLE = "api-unreadable"


def load_api(config: Config, disk: Disk, resolver: Resolver) -> tuple[Api | None, list[Diagnostic]]:
    """None when the app has no API."""
    if config.api_spec is None:
        return None, []
    path = join(config.root, config.api_spec)
    found = path if disk.is_file(path) else resolver.resolve_file(config.api_spec, config.root)
    if found is None:
        return Api(None), [_not_found(config, disk, config.api_spec)]
    try:
        return _Reader(disk).api(disk.real(found)), []
    except _Stopped as stopped:
        return Api(None), [stopped.diagnostic]


def read_api_file(disk: Disk, path: str) -> Document | Diagnostic:
    """An API document or a part of one, in JSON or YAML."""
    text = read_input(disk, path, _UNREADABLE)
    if isinstance(text, Diagnostic):
        return text
    extension = path.rpartition(".")[2].lower()
    if extension == "json" or (extension not in ("yaml", "yml") and text.lstrip().startswith("{")):
        return parse_document(disk.relative(path), text, _UNREADABLE, strict=False)
    from oui.inputs.yaml_documents import parse_yaml

    return parse_yaml(disk.relative(path), text, _UNREADABLE)


def version_problem(document: Document) -> Diagnostic | None:
    data = document.data if isinstance(document.data, dict) else {}
    version = data.get("openapi")
    # Unquoted in YAML, `3.1` is a number.
    if isinstance(version, str | int | float) and str(version).partition(".")[0] == "3":
        return None
    if "swagger" in data:
        message = "The document is Swagger 2, not OpenAPI 3."
        fix = "Convert it to OpenAPI 3, for example with swagger2openapi, and point `apiSpec` at the result."
    else:
        found = (
            f"is for OpenAPI {shown(version)}" if isinstance(version, str | int | float) else "has no `openapi` version"
        )
        message = f"The document {found}, so it is not OpenAPI 3."
        fix = 'Point `apiSpec` at a document with "openapi": "3.x", or set it to null if the app has no API.'
    return Diagnostic("api-not-openapi3", Place(document.file), message, fix)


def _not_found(config: Config, disk: Disk, spec: str) -> Diagnostic:
    if "://" in spec:
        message, fix = "`apiSpec` is a URL, and oui fetches nothing.", "Save the document to a file, and name that."
    else:
        message = f"`apiSpec` names {shown(spec)}, which is neither a file nor a module that the app can resolve."
        fix = f"{path_fix(disk, spec)} For a module, install its package."
    return Diagnostic(_UNREADABLE, setting_place(disk, config, "apiSpec"), message, fix)


class _Stopped(Exception):
    def __init__(self, diagnostic: Diagnostic) -> None:
        self.diagnostic = diagnostic


class _Reader:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._files: dict[str, Document | Diagnostic] = {}
        self._unfollowed: dict[str, None] = {}

    def api(self, path: str) -> Api:
        document = self._file(path)
        if isinstance(document, Diagnostic):
            raise _Stopped(document)
        if problem := version_problem(document):
            raise _Stopped(problem)
        operations: dict[str, list[Operation]] = {}
        for each in self._operations(document.data.get("paths"), path):
            operations.setdefault(each.id, []).append(each)
        return Api({name: tuple(found) for name, found in operations.items()}, tuple(self._unfollowed))

    def _operations(self, paths: Json, file: str) -> Iterator[Operation]:
        for path, item in self._members(paths, file).items():
            if path.startswith("x-"):
                continue
            members = self._members(*item)
            methods = {name: member for name, member in members.items() if name in _METHODS}
            if "additionalOperations" in members:
                methods |= self._members(*members["additionalOperations"])
            for method, operation in methods.items():
                texts = {key: each for key, (each, _) in self._members(*operation).items() if isinstance(each, str)}
                if name := texts.get("operationId"):
                    summary = whole_text(" ".join(texts.get("summary", "").split()))
                    yield Operation(whole_text(name), whole_text(method.upper()), whole_text(path), summary or None)

    def _members(self, node: Json, file: str) -> dict[str, tuple[Json, str]]:
        """An object's members with those behind its `$ref`, each with the file that it is written in."""
        members: dict[str, tuple[Json, str]] = {}
        followed: set[tuple[str, str]] = set()
        for _ in range(MAX_REF_CHAIN + 1):
            if not isinstance(node, dict):
                return members
            for key, value in node.items():
                if key != "$ref":
                    members.setdefault(key, (value, file))
            ref, written_in = node.get("$ref"), file
            if not isinstance(ref, str):
                return members
            if (ref, file) in followed:
                self._unfollowed[f"{shown(ref)} leads round in a circle"] = None
                return members
            followed.add((ref, file))
            node, file = self._follow(ref, file)
        message = f"The $ref {shown(ref)} leads through more than {MAX_REF_CHAIN} others."
        fix = "Point it at the path item or operation itself."
        raise _Stopped(Diagnostic("limit-exceeded", Place(self._disk.relative(written_in)), message, fix))

    def _follow(self, ref: str, file: str) -> tuple[Json, str]:
        """What a `$ref` names, and its file. One that leads nowhere matters only if an effect misses an operation."""
        from urllib.parse import unquote

        address, _, pointer = (unquote(part) for part in ref.partition("#"))
        target = None
        if NOT_RELATIVE.match(address):
            why = "is not a relative path"
        else:
            file = self._disk.real(join(parent(file), address)) if address else file
            document = self._file(file)
            if isinstance(document, Document):
                target, why = follow_pointer(document.data, pointer), "names nothing"
            elif document.code == "limit-exceeded":
                raise _Stopped(document)
            else:
                why = f"cannot be read ({f'line {document.line}: ' if document.line else ''}{document.message[:-1]})"
        if target is None:
            self._unfollowed[f"{shown(ref)} {why}"] = None
        return target, file

    def _file(self, path: str) -> Document | Diagnostic:
        if path not in self._files:
            self._files[path] = read_api_file(self._disk, path)
        return self._files[path]

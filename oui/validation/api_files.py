"""An API document with the files that its `$ref`s name, and where each of their parts is written.

The validator's own way to follow a `$ref` opens any URL. So references are followed here, and it is handed a
registry that holds what they led to and has no means to retrieve anything else.
"""

from collections.abc import Iterator
from urllib.parse import quote, unquote

from referencing import Registry, Resource

from oui.diagnostics import Diagnostic
from oui.disk import Disk, join, parent
from oui.inputs.documents import Document, JsonPath, Problem, follow_pointer, shown
from oui.inputs.openapi import MAX_REF_CHAIN, NOT_RELATIVE, read_api_file
from oui.inputs.records import Json

INVALID = "api-invalid"

_NOWHERE = "urn:oui:nowhere"
# Under these keys is the user's own data, in which `$ref` is a word like any other.
_DATA = {"example", "default", "enum", "const", "value", "dataValue"}
# The keys of what is under these are names, which may be any of those words.
_NAME_MAPS = {
    *("schemas", "responses", "parameters", "examples", "requestBodies", "headers", "securitySchemes", "links"),
    *("callbacks", "pathItems", "mediaTypes", "webhooks", "content", "encoding"),
    *("properties", "patternProperties", "dependentSchemas", "$defs", "definitions"),
}


class ApiFiles:
    def __init__(self, disk: Disk, path: str, document: Document) -> None:
        self._disk, self._path = disk, path
        self._documents: dict[str, Document | Diagnostic] = {}
        self._written_at: dict[int, tuple[str, JsonPath]] = {}
        self._problems: dict[str, dict[JsonPath, Problem]] = {}
        self._walked: set[int] = set()
        self._identified: dict[str, Json] = {}
        self._add(path, document)
        self.root = document.data

    def where(self, node: Json) -> tuple[str, JsonPath] | None:
        """The file and the path of an object or a list."""
        return self._written_at.get(id(node))

    def report(self, code: str, file: str, path: JsonPath, message: str, fix: str) -> None:
        """Several checks may meet one fault; the first to name a part is kept."""
        self._problems.setdefault(file, {}).setdefault(path, Problem(code, path, message, fix))

    def reported(self) -> list[tuple[str, JsonPath]]:
        return [(file, path) for file, by_path in self._problems.items() for path in by_path]

    def link(self) -> None:
        """Follow every `$ref`, report those that lead nowhere, and rewrite each for `resolver`."""
        targets: dict[int, Json] = {}
        references = list(self._references(self.root))
        for reference in references:  # grows as it is walked
            targets[id(reference)] = target = self._target(reference)
            references += self._references(target)
        for reference in references:
            end = reference
            for _ in range(MAX_REF_CHAIN + 1):
                end = targets.get(id(end))
            if end is not None:
                self._refuse(reference, INVALID, "leads round in a circle", "Point it at the definition itself.")
            target = targets[id(reference)] if end is None else None
            reference["$ref"] = self._address(target)

    def resolver(self) -> Json:
        documents = ((file, each) for file, each in self._documents.items() if isinstance(each, Document))
        registry: Registry[Json] = Registry()
        resources = ((_uri(file), Resource.opaque(each.data)) for file, each in documents)
        return registry.with_resources(resources).crawl().resolver(_uri(self._path))

    def diagnostics(self) -> list[Diagnostic]:
        found = []
        for file, by_path in self._problems.items():
            document, problems = self._documents[file], list(by_path.values())
            assert isinstance(document, Document)
            if document.text:
                found += document.report(problems)
            else:
                from oui.inputs.yaml_documents import yaml_places

                places = yaml_places(document.file, self._disk.text(file), list(by_path))
                found += (Diagnostic(p.code, at, p.message, p.fix) for p, at in zip(problems, places, strict=True))
        return found

    def _add(self, file: str, document: Document | Diagnostic) -> None:
        self._documents[file] = document
        if isinstance(document, Document) and isinstance(document.data, dict | list):
            self._index(document.data, file, ())

    def _index(self, node: Json, file: str, path: JsonPath) -> None:
        self._written_at[id(node)] = file, path
        for key, member in node.items() if isinstance(node, dict) else enumerate(node):
            if isinstance(member, dict | list):
                if id(member) not in self._written_at:  # else a YAML alias
                    self._index(member, file, (*path, key))
            elif isinstance(member, float) and member.is_integer():
                node[key] = int(member)  # JSON is read with every number a float, which OpenAPI 3.0 calls no integer

    def _references(self, start: Json) -> Iterator[Json]:
        """The objects with a `$ref`, at or under `start`, that have not been met before."""
        waiting = [(start, False)]
        while waiting:
            node, holds_names = waiting.pop()
            if not isinstance(node, dict | list) or id(node) in self._walked:
                continue
            self._walked.add(id(node))
            if isinstance(node, list):
                waiting += ((each, False) for each in node)
                continue
            if isinstance(node.get("$ref"), str):
                yield node
            for key, mark in (("$id", ""), ("$anchor", "#")):
                if isinstance(node.get(key), str):
                    self._identified[mark + node[key]] = node
            for key, member in node.items():
                is_data = key in _DATA or key.startswith("x-") or (key == "examples" and isinstance(member, list))
                if holds_names or not is_data:
                    waiting.append((member, not holds_names and key in _NAME_MAPS))

    def _target(self, reference: Json) -> Json:
        written = reference["$ref"]
        if written in self._identified:
            return self._identified[written]
        address, _, pointer = (unquote(part) for part in written.partition("#"))
        if NOT_RELATIVE.match(address):
            fix = "To have it checked, save what it names beside the document and refer to that by a relative path."
            self._refuse(reference, "left-unchecked", "was not followed: oui opens no URL or absolute path", fix)
            return None
        file = self._written_at[id(reference)][0]
        if address:
            file = join(parent(file), address)
            if file not in self._documents:
                self._add(file, read_api_file(self._disk, file))
        document = self._documents[file]
        if isinstance(document, Diagnostic):
            cause = f"{f'line {document.line}: ' if document.line else ''}{document.message[:-1]}"
            code = document.code if document.code == "limit-exceeded" else INVALID
            self._refuse(reference, code, f"cannot be read ({cause})", document.fix)
            return None
        target = follow_pointer(document.data, pointer)
        if not isinstance(target, dict | list | bool):
            self._refuse(reference, INVALID, "names no definition", "Correct it, or add the definition.")
        return target

    def _refuse(self, reference: Json, code: str, why: str, fix: str) -> None:
        file, path = self._written_at[id(reference)]
        self.report(code, file, (*path, "$ref"), f"The $ref {shown(reference['$ref'])} {why}.", fix)

    def _address(self, target: Json) -> str:
        if (written_at := self.where(target)) is None:
            return _NOWHERE
        file, path = written_at
        steps = (str(step).replace("~", "~0").replace("/", "~1").replace("%", "%25") for step in path)
        return f"{_uri(file)}#{''.join(f'/{step}' for step in steps)}"


def _uri(file: str) -> str:
    return f"urn:oui:file:{quote(file, errors='replace')}"

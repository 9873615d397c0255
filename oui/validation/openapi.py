"""The whole of openapi-spec-validator's check of an API document, with a place for each fault and nothing fetched."""

from oui.diagnostics import Diagnostic
from oui.disk import Disk
from oui.inputs.documents import Document, shown
from oui.inputs.openapi import version_problem
from oui.validation.api_files import INVALID, ApiFiles
from oui.validation.api_rules import rule_faults
from oui.validation.api_shape import shape_faults

_VERSIONS = ("3.0", "3.1", "3.2")


def check_api(disk: Disk, path: str, document: Document) -> list[Diagnostic]:
    if problem := version_problem(document):
        return [problem]
    files = ApiFiles(disk, path, document)
    written = document.data["openapi"]
    version = ".".join(str(float(written) if isinstance(written, int) else written).split(".")[:2])
    if version not in _VERSIONS:
        message = f"There is no OpenAPI {shown(written)} to check the document against."
        files.report(INVALID, path, ("openapi",), message, 'Write a version from "3.0.0" to "3.2.x".')
        return files.diagnostics()
    for fault in shape_faults(files.root, version):
        files.report(INVALID, path, *fault)
    files.link()
    for file, fault in rule_faults(files, version):
        files.report(INVALID, file, *fault)
    return files.diagnostics()

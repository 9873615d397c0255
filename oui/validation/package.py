"""Checks a package's `oui` declarations as an app that installs it would receive them."""

from collections.abc import Iterator

from oui.diagnostics import Diagnostic
from oui.disk import Disk, join
from oui.inputs.declarations import person_only
from oui.inputs.documents import Document, Problem, parse_document, read_input
from oui.inputs.standalone import Offer, check_package
from oui.modules.resolver import Resolver
from oui.validation.package_types import type_problems
from oui.validation.publishing import unpublished


def check_package_folder(disk: Disk, folder: str) -> list[Diagnostic]:
    path = join(folder, "package.json")
    text = read_input(disk, path, "declaration-invalid")
    if isinstance(text, Diagnostic):
        return [text]
    if isinstance(parsed := parse_document(disk.relative(path), text, "declaration-invalid", strict=False), Diagnostic):
        return [parsed]
    resolver = Resolver(disk, join(folder, "tsconfig.json"))
    offer, diagnostics = check_package(disk, resolver, folder)
    problems = list(_person_only_controls(resolver, offer))
    found, misfits = type_problems(disk, resolver, offer)
    if offer.table and (problems := problems + misfits):
        diagnostics += Document(disk.relative(offer.table), disk.text(offer.table), None).report(problems)
    return diagnostics + found + unpublished(disk, resolver, offer)


def _person_only_controls(resolver: Resolver, offer: Offer) -> Iterator[Problem]:
    for name in sorted(person_only(resolver, offer.folder).keys() & (offer.controls or {}).keys()):
        message = f"`{name}` is both a control and listed under `oui.personOnly`, so no app can use it."
        yield Problem("person-only", (name,), message, "Remove it from the table, or from `personOnly`.")

"""Asks npm whether the files that a package declares would be in its tarball."""

import os
import shutil

from oui.diagnostics import Diagnostic, Place
from oui.disk import Disk, join, parent
from oui.inputs.declarations import package_place
from oui.inputs.documents import shown
from oui.inputs.node import NodeFailure, NodeScript
from oui.inputs.standalone import Offer
from oui.modules.packages import ancestors
from oui.modules.resolver import Resolver
from oui.modules.workspaces import member_folders

MAX_SECONDS = 60

_SCRIPT = os.path.join(os.path.dirname(os.path.abspath(__file__)), "packed-files.mjs")


def unpublished(disk: Disk, resolver: Resolver, offer: Offer) -> list[Diagnostic]:
    """A private package reaches its apps as a folder, with every file."""
    package = resolver.package_json(offer.folder) or {}
    declared = [each for each in offer.files if disk.is_file(each)]
    if not declared or package.get("private") is True:
        return []
    request = {
        "folder": offer.folder,
        "workspace": _workspace_around(disk, resolver, offer.folder),
        "npm": shutil.which("npm"),
    }
    with NodeScript(_SCRIPT, request, offer.folder, MAX_SECONDS) as script:
        answer = script.answer()
    if isinstance(answer, NodeFailure):
        message = f"Whether the declared files would be published was not checked: {answer.cause}."
        place = Place(disk.relative(join(offer.folder, "package.json")))
        return [Diagnostic("left-unchecked", place, message, "Install Node, with npm 9 or later.")]
    packed = {join(offer.folder, each) for each in answer}
    return [_left_out(disk, offer.folder, each, "files" in package) for each in declared if each not in packed]


def _workspace_around(disk: Disk, resolver: Resolver, folder: str) -> str | None:
    """npm applies the ignore files of a workspace's root to its members."""
    for root in ancestors(parent(folder)):
        package = resolver.package_json(root) or {}
        if "workspaces" in package and folder in map(disk.real, member_folders(disk, root, package)):
            return root
    return None


def _left_out(disk: Disk, folder: str, path: str, has_list: bool) -> Diagnostic:
    file = Disk(folder).relative(path)
    if file.startswith("../") or disk.real(path) != path:
        fix = "Put the file itself in the package: npm packs nothing outside it, and no symbolic link."
    elif has_list:
        fix = f"Add {shown(file)} to `files`."
    else:
        fix = "Take it out of .npmignore (or .gitignore, which npm reads when there is none), or add a `files` list."
    message = f"{shown(file)} would not be published, so apps that install the package would not get it."
    return Diagnostic("file-unpublished", package_place(disk, folder, "files" if has_list else "oui"), message, fix)

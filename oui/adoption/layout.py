"""The settings that follow from how the app's folder is laid out: `tsconfig` and `out`."""

import re

from oui.adoption.inventory import Inventory
from oui.adoption.records import Choice, Undecided, given
from oui.disk import Disk, join
from oui.inputs.config import path_fix

OWN_FOLDER = "oui"
"""Holds the copies of mappings and schemas."""

_USUAL_TSCONFIGS = ("tsconfig.json", "jsconfig.json", "tsconfig.app.json")
_OTHER_TSCONFIG = re.compile(r"[jt]sconfig[.-].+\.json")
_PROJECTS_NAMED = 5


def existing_path(disk: Disk, flag: str, written: str) -> str:
    """A flag's path as the config holds it: relative, so that it works on every machine."""
    path = join(disk.root, written)
    if not disk.kind(path):
        raise Undecided(f"`{flag}` names `{written}`, which does not exist.", path_fix(disk, written))
    return disk.relative(path)


def elsewhere(inventory: Inventory) -> str:
    """A hint for someone who is a folder or two above their app."""
    folders = [each for each in inventory.inner_projects if "react" in inventory.listed_in(each)][:_PROJECTS_NAMED]
    named = ", ".join(inventory.disk.relative(each) for each in folders)
    return f" If the app is in a folder below ({named}), run `oui init` there." if folders else ""


def choose_tsconfig(inventory: Inventory, wished: str | None) -> Choice:
    disk = inventory.disk
    if wished:
        if disk.is_folder(join(disk.root, wished)):
            raise Undecided(f"`--tsconfig` names the folder `{wished}`.", "Name a file in it.")
        return given("tsconfig", "--tsconfig", existing_path(disk, "--tsconfig", wished))
    names = [disk.relative(path) for path in inventory.files_in(disk.root)]
    others = [name for name in names if _OTHER_TSCONFIG.fullmatch(name)]
    if usual := [name for name in _USUAL_TSCONFIGS if name in names]:
        return Choice("tsconfig", (usual[0],), "the usual name")
    if len(others) == 1:
        return Choice("tsconfig", (others[0],), "the only one")
    fix = "Name the one that the app compiles with in `--tsconfig PATH`."
    if others:
        raise Undecided(f"The app has several tsconfigs: {', '.join(others)}.", fix)
    fix += " A JavaScript app needs only a jsconfig.json that holds `{}`, or its import aliases."
    raise Undecided("This folder has no tsconfig.json or jsconfig.json.", fix + elsewhere(inventory))


def choose_out(disk: Disk, wished: str | None) -> Choice:
    if wished:
        choice = given("out", "--out", disk.relative(join(disk.root, wished)))
    else:
        folder = "src/oui" if disk.is_folder(join(disk.root, "src")) else f"{OWN_FOLDER}/generated"
        choice = Choice("out", (folder,), "pages import the bound modules from here")
    if not choice.values or disk.is_file(join(disk.root, choice.values[0])):
        raise Undecided("The output folder cannot be made under that name.", "Name another with `--out FOLDER`.")
    return choice

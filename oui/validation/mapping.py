"""Checks a mapping as the app that lists it would, or else as far as it can be checked alone."""

from contextlib import suppress

from msgspec.structs import replace

from oui.diagnostics import CannotRun, Diagnostic
from oui.disk import Disk, join, parent
from oui.inputs.config import CONFIG_FILE, load_config
from oui.inputs.fit import TypeFit
from oui.inputs.mappings import load_mappings
from oui.inputs.packages import load_design_systems
from oui.inputs.records import Config
from oui.modules.packages import ancestors
from oui.modules.resolver import Resolver


def check_mapping(path: str) -> tuple[str, list[Diagnostic]]:
    """The diagnostics, after the folder that their places start from."""
    app = _app_listing(path)
    config = app or _app_of_its_own(path)
    disk = Disk(config.root)
    file = disk.relative(path)
    resolver = Resolver(disk, join(config.root, config.tsconfig))
    _, kinds, table_problems = load_design_systems(config, disk, resolver)
    mappings, found = load_mappings(config, disk, resolver, kinds, kinds_known=bool(app) and not table_problems)
    with TypeFit(config, disk, resolver, [each for each in mappings if each.file == file], {}) as fit:
        found += fit.diagnostics()
    return config.root, [each if app else _without_an_app(each) for each in found if each.file == file]


def _app_listing(path: str) -> Config | None:
    for folder in ancestors(parent(path)):
        with suppress(CannotRun):
            config = load_config(join(folder, CONFIG_FILE))
            if path in (join(config.root, each) for each in config.mappings):
                return config
    return None


def _app_of_its_own(path: str) -> Config:
    """The package is then resolved as an import in a file beside the mapping would be."""
    root = parent(path)
    disk = Disk(root)
    file = disk.relative(path)
    tsconfigs = (join(folder, "tsconfig.json") for folder in ancestors(root))
    tsconfig = next(filter(disk.is_file, tsconfigs), "tsconfig.json")
    return Config(root, CONFIG_FILE, tsconfig, file, design_system=(), api_spec=None, out=".", mappings=(file,))


def _without_an_app(diagnostic: Diagnostic) -> Diagnostic:
    if diagnostic.code != "mapping-unresolved":
        return diagnostic
    message = "This mapping was not checked against the package's types: the package cannot be found from its folder."
    return replace(diagnostic, code="types-unchecked", message=message, fix="Install the package, or correct its name.")

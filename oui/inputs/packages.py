"""Finds the design systems that the config lists, and their control tables."""

from oui.diagnostics import Diagnostic, Place
from oui.disk import Disk, join
from oui.inputs.checking import suggestion
from oui.inputs.config import setting_place
from oui.inputs.declarations import declared, dependencies, package_place, person_only
from oui.inputs.documents import shown
from oui.inputs.records import Config, DesignSystem, Kind
from oui.inputs.tables import BUILT_IN_KINDS, Table, read_table
from oui.modules.resolver import Resolver

__all__ = ["BUILT_IN_KINDS", "declared_table", "load_design_systems", "person_only"]

_MISSING = "control-table-missing"


def load_design_systems(
    config: Config, disk: Disk, resolver: Resolver
) -> tuple[tuple[DesignSystem, ...], dict[str, Kind], list[Diagnostic]]:
    """Every listed design system, whether or not it loaded; the kinds they register; and their problems."""
    systems, diagnostics = [], []
    kinds: dict[str, Kind] = {}
    for name in dict.fromkeys(config.design_system):
        if folder := resolver.find_package(name, config.root):
            table = declared_table(disk, resolver, name, folder, kinds)
        else:
            table = Table([_unresolved(config, disk, resolver, name)])
        kinds = table.kinds | kinds
        diagnostics += table.diagnostics
        systems.append(DesignSystem(name, folder, table.controls))
    return tuple(systems), kinds, diagnostics


def declared_table(disk: Disk, resolver: Resolver, name: str, folder: str, earlier: dict[str, Kind]) -> Table:
    """The control table of one package. `earlier` is as for `read_table`."""
    declaration = declared(disk, resolver, folder, "agentControls", _MISSING)
    if declaration is None:
        message = f"The package {shown(name)} declares no control table."
        fix = (
            'Add "oui": {"agentControls": "./agent-controls.json"} to its package.json. '
            "If the package is not yours, take it out of `designSystem` and describe it in `mappings`."
        )
        return Table([Diagnostic(_MISSING, package_place(disk, folder, "oui"), message, fix)])
    if declaration.diagnostics:
        return Table(list(declaration.diagnostics))
    path = join(folder, declaration.value)
    if not disk.is_file(path):
        message = f"The package {shown(name)} declares this control table, but there is no such file."
        fix = "Build the package, or correct `agentControls` in its package.json."
        return Table([Diagnostic(_MISSING, Place(disk.relative(path)), message, fix)])
    return read_table(disk, path, earlier)


def _unresolved(config: Config, disk: Disk, resolver: Resolver, name: str) -> Diagnostic:
    place = setting_place(disk, config, "designSystem", config.design_system.index(name))
    message = f"The design system {shown(name)} is neither installed nor a member of the workspace."
    fix = "Install it, or take it out of `designSystem`."
    listed = dependencies(resolver, config.root)
    if name not in listed:
        fix = f"{suggestion(name, set(listed) - set(config.design_system), '')} {fix}".strip()
    return Diagnostic("design-system-unresolved", place, message, fix)

"""What a route of React Router shows when it names a module: by `lazy`, or by `file` in framework mode."""

from oui.routes.context import Context, Sites
from oui.routes.elements import showing_of
from oui.routes.tree import Showing
from oui.values.calls import load_module
from oui.values.evaluator import Evaluator
from oui.values.loaders import load
from oui.values.model import External, Obj, Site, Source, Unknown, Value, as_written, is_nothing, options_of
from oui.values.namespaces import Namespace
from oui.values.objects import Table
from oui.values.operators import compute

_DATA_EXPORTS = ("loader", "action", "clientLoader", "clientAction")


def lazy_showing(context: Context, loader: Value, sites: Sites) -> Showing:
    ev = context.ev
    if isinstance(loader, Obj):
        modules: list[Value] = [Table({key: load(ev, loader.get(ev, key)) for key in loader.keys(ev).names})]
    else:
        modules = []
        for option in options_of(loader):
            context.take_cell(option.label)
            modules += options_of(load(ev, option))
    return showing_of(context, [each for module in modules for each in _shown_by(ev, module)], sites)


def file_showing(context: Context, file: Value, routes_file: Source, sites: Sites) -> Showing:
    """A module with no default export only serves data."""
    ev = context.ev
    specifier = compute(lambda name: f"./{str(name).removeprefix('./')}", [file], "a file's name")
    modules = load_module(ev, specifier, sites[0] if sites[0].source is routes_file else Site(routes_file, 0))
    return showing_of(context, [ev.member(modules, "default")], sites)


def _shown_by(ev: Evaluator, module: Value) -> list[Value]:
    if isinstance(module, External):
        # A package's module may have a `Component`; what a package's own loader loads is not known.
        return [Unknown(module.reason, module.site) if module.names else ev.member(module, "Component")]
    if not isinstance(module, Obj):
        return [module]
    for key in ("Component", "element", "default"):
        value = as_written(module.get(ev, key))
        if not all(is_nothing(option) for option in options_of(value)):
            return [value]
    if any(not is_nothing(module.get(ev, key)) for key in _DATA_EXPORTS):
        return []
    site = module.site if isinstance(module, Namespace) else None
    return [Unknown("a module with no `Component` or default export", site)]

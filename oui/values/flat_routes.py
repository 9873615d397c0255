"""`flatRoutes()`: the routes that React Router's framework mode makes of a folder's file names."""

import re

from oui.disk import Disk, join, parent
from oui.modules.globs import matches_glob
from oui.values.globs import texts_of
from oui.values.invocation import Invocation
from oui.values.model import Arr, Item, Lit, Value
from oui.values.objects import Table

_MODULE = re.compile(r"(.+)\.[jt]sx?")
_SEPARATOR = re.compile(r"\.(?![^\[]*\])")


def flat_routes(call: Invocation) -> Value:
    ev, options = call.ev, call.value(0)
    folder = (texts_of(ev.member(options, "rootDirectory")) or ["routes"])[0].removeprefix("./")
    ignored = texts_of(ev.member(options, "ignoredRouteFiles")) or []
    found = _modules(ev.program.disk, parent(call.site.source.path), folder)
    files = {name: file for name, file in found.items() if not any(matches_glob(each, file) for each in ignored)}
    below: dict[tuple[str, ...], list[tuple[str, ...]]] = {}
    for name in files:
        ancestors = [name[:length] for length in range(len(name) - 1, 0, -1)]
        below.setdefault(next((each for each in ancestors if each in files), ()), []).append(name)

    def routes_under(above: tuple[str, ...]) -> Arr:
        routes = []
        for name in below.get(above, ()):
            path = "/".join([_segment(each) for each in name[len(above) :] if not each.startswith("_")])
            route = {"file": Lit(files[name]), "index": Lit(name[-1] == "_index"), "children": routes_under(name)}
            routes.append(Item(Table({**route, **({"path": Lit(path)} if path else {})}), call.site))
        return Arr(tuple(routes))

    return routes_under(())


def _modules(disk: Disk, app: str, folder: str) -> dict[tuple[str, ...], str]:
    """Each route's file, by the parts of its name. A folder's module is its `route` or `index`."""
    found = {}
    for name in disk.names(join(app, folder)):
        if disk.is_folder(inner := join(app, f"{folder}/{name}")):
            modules = [each for each in disk.names(inner) if re.fullmatch(r"(route|index)\.[jt]sx?", each)]
            if modules:
                found[name] = f"{folder}/{name}/{modules[-1]}"
        elif module := _MODULE.fullmatch(name):
            found[module[1]] = f"{folder}/{name}"
    return {tuple(_SEPARATOR.split(name)): file for name, file in found.items() if not name.startswith(".")}


def _segment(part: str) -> str:
    part = re.sub(r"^\((.*)\)$", r"\1?", part.removesuffix("_"))
    return "*" if part == "$" else re.sub(r"\[(.*?)\]", r"\1", re.sub(r"^\$", ":", part))

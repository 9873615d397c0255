"""Next.js: the App Router and the Pages Router."""

import re

from oui.disk import Disk, parent
from oui.names import title_words
from oui.render.mounts import Mount, bare_element
from oui.routes.context import Context
from oui.routes.elements import showing_of
from oui.routes.files import (
    BESIDE_SOURCE,
    SCRIPT_ENDINGS,
    exported_showing,
    scripts_in,
    scripts_under,
    source_at,
    subfolders,
)
from oui.routes.tree import Route, Showing, framed
from oui.syntax.records import empty_module
from oui.values.functions import run_alone
from oui.values.model import UNDEFINED, Compound, Func, Missing, Site, Source

_PROSE_ENDINGS = ("mdx", "md")
_PAGE_ENDINGS = (*SCRIPT_ENDINGS, *_PROSE_ENDINGS)
_NOT_PAGES = frozenset({"api", "_app", "_document", "_error", "_middleware", "404", "500", "README"})
_PAGE_EXTENSION = ".page"


def read_folder(context: Context, folder: str) -> list[Route]:
    """`folder` is either router's, or the one that holds them. An app may use both at once."""
    disk = context.ev.program.disk
    name = folder.rpartition("/")[2]
    home = parent(folder) if name in ("app", "pages") else folder
    app, pages = f"{home}/app", f"{home}/pages"
    has_app = is_app_router(disk, app)
    if not has_app and name != "pages" and not disk.is_folder(pages):
        return _app_router(context, folder, "") if is_app_router(disk, folder) else _pages_router(context, folder)
    return [*(_app_router(context, app, "") if has_app else []), *_pages_router(context, pages)]


def is_app_router(disk: Disk, folder: str) -> bool:
    return any(parts[-1] == "page" for parts, _ in scripts_under(disk, folder, _PAGE_ENDINGS))


def _app_router(context: Context, folder: str, name: str) -> list[Route]:
    """`name` is that of the nearest folder that makes a fixed segment."""
    disk = context.ev.program.disk
    files = scripts_in(disk, folder, _PAGE_ENDINGS)
    frames = [_frame(context, files[stem], name, stem) for stem in ("layout", "template") if stem in files]
    routes = [_page(context, "", files["page"], name)] if "page" in files else []
    for inner in subfolders(disk, folder):
        path = f"{folder}/{inner}"
        if inner.startswith(("@", "(.")):
            # What a slot or an intercept shows is drawn over, or beside, the pages here.
            shown = [file for parts, file in scripts_under(disk, path) if parts[-1] in ("page", "default", "layout")]
            frames += [_frame(context, file, inner, "") for file in shown]
        elif inner.startswith("(") and inner.endswith(")"):
            routes += _app_router(context, path, name)
        elif not inner.startswith(("_", ".")):
            below = tuple(_app_router(context, path, name if "[" in inner else inner))
            routes += _at_segment(inner, below) if below else []
    return framed(frames, routes)


def _at_segment(segment: str, routes: tuple[Route, ...]) -> list[Route]:
    """The page of a catch-all folder stands for every address under it."""
    if "[..." not in segment:
        return [Route(_patterns(segment)[0], children=routes)]
    return [_moved(route, pattern) for pattern in _patterns(segment) for route in routes]


def _moved(route: Route, pattern: str) -> Route:
    if route.path is None:
        return Route(None, route.shows, tuple([_moved(child, pattern) for child in route.children]))
    return Route(pattern, route.shows, catches_pages=True)


def _pages_router(context: Context, folder: str) -> list[Route]:
    scripts = list(scripts_under(context.ev.program.disk, folder, _PAGE_ENDINGS))
    marked = [(parts, path) for parts, path in scripts if parts[-1].endswith(_PAGE_EXTENSION)]
    frames, routes = [], []
    for (*folders, stem), path in marked or scripts:
        parts = [*folders, stem.removesuffix(_PAGE_EXTENSION)]
        if parts == ["_app"]:
            frames.append(_frame(context, path, "", "app"))
        elif parts[0] not in _NOT_PAGES and not stem.endswith(BESIDE_SOURCE):
            routes += _pages_of_file(context, parts[:-1] if parts[-1] == "index" else parts, path)
    return framed(frames, routes)


def _pages_of_file(context: Context, parts: list[str], file: str) -> list[Route]:
    layouts = [] if _is_prose(file) else _own_layouts(context, source_at(context, file))
    if layouts is None:
        return []
    base = "".join(f"/{_patterns(each)[0]}" for each in parts[:-1])
    name = next((each for each in reversed(parts) if "[" not in each), "")
    return framed(layouts, [_page(context, f"{base}/{end}", file, name) for end in _patterns("".join(parts[-1:]))])


def _own_layouts(context: Context, source: Source) -> list[Showing] | None:
    """What a page asks `_app` to mount around it, as `Page.getLayout` or `Page.Layout`. None if it is no page."""
    ev = context.ev
    page = ev.export(source, "default")
    if not isinstance(page, Compound):
        return None if isinstance(page, Missing) else []
    function = page.members.get(ev, "getLayout")
    layout = run_alone(ev, function, (UNDEFINED,))[0] if isinstance(function, Func) else page.members.get(ev, "Layout")
    return [showing_of(context, [layout], (Site(source, 0),))]


def _patterns(segment: str) -> list[str]:
    if segment.startswith("[[..."):
        return ["*", ""]
    return ["*" if segment.startswith("[...") else re.sub(r"^\[(.+)\]$", r":\1", segment).replace("%5F", "_")]


def _is_prose(file: str) -> bool:
    return file.rpartition(".")[2] in _PROSE_ENDINGS


def _page(context: Context, path: str, file: str, name: str) -> Route:
    if not _is_prose(file):
        return Route(path, exported_showing(context, source_at(context, file), name or "Home"), catches_pages=True)
    # Prose has no controls that we could read, but it is a place to go.
    source = Source(file, empty_module(), False)
    prose = Mount(name, file, source, None, bare_element(Site(source, 0)))
    return Route(path, Showing(((prose,),)), catches_pages=True)


def _frame(context: Context, file: str, name: str, role: str) -> Showing:
    return exported_showing(context, source_at(context, file), title_words(f"{name or 'root'} {role}").replace(" ", ""))

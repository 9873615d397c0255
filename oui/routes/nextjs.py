"""Next.js: the App Router and the Pages Router."""

import re

from oui.names import title_words
from oui.render.mounts import Mount, bare_element
from oui.routes.context import Context
from oui.routes.files import SCRIPT_ENDINGS, exported_chains, script_stem, scripts_under, subfolders
from oui.routes.tree import Chain, Route
from oui.syntax.records import empty_module
from oui.values.model import Site, Source

PAGE_ENDINGS = (*SCRIPT_ENDINGS, "mdx", "md")
_NOT_PAGES = frozenset({"_app", "_document", "_error", "_middleware", "404", "500"})


def read_app_router(context: Context, folder: str, name: str = "") -> list[Route]:
    disk = context.ev.program.disk
    files = {script_stem(each, PAGE_ENDINGS): f"{folder}/{each}" for each in disk.names(folder)}
    around = [_frame(context, files[stem], name, stem) for stem in ("layout", "template") if stem in files]
    children = [_page(context, "", files["page"], name)] if "page" in files else []
    for inner in subfolders(disk, folder):
        if inner.startswith(("@", "(.")):
            # What a slot or an intercept shows is drawn over, or beside, the pages here.
            shown = scripts_under(disk, f"{folder}/{inner}")
            around += [
                _frame(context, path, inner, "") for parts, path in shown if parts[-1] in ("page", "default", "layout")
            ]
        elif not inner.startswith(("_", ".")):
            is_group = inner.startswith("(") and inner.endswith(")")
            below = tuple(read_app_router(context, f"{folder}/{inner}", name if is_group or "[" in inner else inner))
            children += (
                [Route(None if is_group else each, children=below) for each in _patterns(inner)] if below else []
            )
    for chains in reversed(around):
        children = [Route(None, chains, tuple(children))] if children else []
    return children


def read_pages_router(context: Context, folder: str) -> list[Route]:
    routes: list[Route] = []
    around: tuple[Chain, ...] = ()
    for parts, path in scripts_under(context.ev.program.disk, folder, PAGE_ENDINGS):
        if parts == ["_app"]:
            around = _frame(context, path, "", "app")
        elif parts[0] != "api" and not (len(parts) == 1 and parts[0] in _NOT_PAGES):
            *folders, last = parts[:-1] if parts[-1] == "index" and len(parts) > 1 else parts
            base = "".join(f"/{_patterns(each)[0]}" for each in folders)
            name = next((each for each in reversed(parts) if each != "index" and "[" not in each), "")
            routes += [
                _page(context, f"{base}/{each}", path, name) for each in _patterns("" if last == "index" else last)
            ]
    return [Route(None, around, tuple(routes))]


def _patterns(segment: str) -> list[str]:
    if segment.startswith("[[..."):
        return ["*", ""]
    return ["*" if segment.startswith("[...") else re.sub(r"^\[(.+)\]$", r":\1", segment).replace("%5F", "_")]


def _page(context: Context, path: str, file: str, name: str) -> Route:
    if file.endswith((".mdx", ".md")):
        # Prose has no controls that we could read, but it is a place to go.
        source = Source(file, empty_module(), False)
        prose = Mount(name, file, source, None, bare_element(Site(source, 0)))
        return Route(path, ((prose,),), catches_pages=True)
    chains, redirects = exported_chains(context, file, name or "Home")
    return Route(path, chains, redirects=redirects, catches_pages=True)


def _frame(context: Context, file: str, name: str, role: str) -> tuple[Chain, ...]:
    return exported_chains(context, file, title_words(f"{name or 'root'} {role}").replace(" ", ""))[0]

"""The map of the app, which the assistant is given on every turn."""

from oui.output.surfaces import offered_titles
from oui.output.tools import NAVIGATE_TOOL
from oui.output.wording import cut, one_line
from oui.pages.model import App, NavEntry, Screen

CHARACTERS_A_PAGE = 120
_LONGEST_GIST = 60
_GIST_MARK = " – "


def overview(app: App) -> str:
    """Each page's few words get the room that the routes and titles leave."""
    pages = [screen for screen in app.screens if screen.kind == "page"]
    lines = _lines(app, pages)
    spare = CHARACTERS_A_PAGE * len(pages) - sum(len(text) + 1 for text, _ in lines)
    room = min(_LONGEST_GIST, spare // max(len(pages), 1) - len(_GIST_MARK))
    gists = (_gist(app, page, room) if page else "" for _, page in lines)
    return "\n".join(
        f"{text}{_GIST_MARK}{gist}" if gist else text for (text, _), gist in zip(lines, gists, strict=True)
    )


def _lines(app: App, pages: list[Screen]) -> list[tuple[str, Screen | None]]:
    order = {entry: position for position, entry in reversed(list(enumerate(app.nav)))}
    page_ids = {page.id for page in pages}
    listed: list[tuple[NavEntry | None, str, str, Screen | None]] = [
        *((page.nav, ", ".join(sorted(page.routes)), page.title, page) for page in pages),
        *((each.nav, each.path, each.title, None) for each in app.addresses if each.screen not in page_ids),
    ]
    listed.sort(key=lambda each: (order.get(each[0], len(order)) if each[0] else len(order) + 1, each[1]))
    groups: dict[str, list[tuple[str, Screen | None]]] = {"": []}
    in_nav = any(nav for nav, *_ in listed)
    for nav, routes, title, page in listed:
        heading = (nav.group or "") if nav else "Other pages" * in_nav
        groups.setdefault(heading, []).append((f"{routes} {one_line(title)}", page))

    fill_in = "; fill in any :name or *" * any(":" in each.path or "*" in each.path for each in app.addresses)
    lines: list[tuple[str, Screen | None]] = [(f"{NAVIGATE_TOOL} {{path}} opens a page{fill_in}.", None)]
    for heading, members in groups.items():
        if heading:
            lines.append((f"{one_line(heading)}:", None))
        lines.extend(members)
    if app.outside:
        by_reason: dict[str, list[str]] = {}
        for route in app.outside:
            by_reason.setdefault(one_line(route.reason), []).append(route.path)
        closed = "; ".join(f"{', '.join(sorted(paths))} ({reason})" for reason, paths in sorted(by_reason.items()))
        lines.append((f"Not open to you: {closed}", None))
    return lines


def _gist(app: App, page: Screen, room: int) -> str:
    if page.subtitle:
        return cut(one_line(page.subtitle).removesuffix("."), room)
    gist = ""
    for title in offered_titles(app, page):
        longer = f"{gist}, {one_line(title)}" if gist else one_line(title)
        if len(longer) > room:
            return gist or cut(longer, room)
        gist = longer
    return gist

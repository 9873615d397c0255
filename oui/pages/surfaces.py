"""A surveyed screen as the output describes it, and the addresses that lead to the screens."""

from collections.abc import Iterable

from oui.names import title_words
from oui.pages.findings import Header
from oui.pages.model import Address, NavEntry, Screen
from oui.pages.reach import with_declared_openers
from oui.pages.screens import Surveyed

_NO_HEADER = Header(None, None)


def describe_screen(
    screen: Surveyed, nav_by_route: dict[str, NavEntry], openers: dict[str, set[str]], rooms: Iterable[str]
) -> Screen:
    """`openers` gives, for a container's id, the controls whose effect is to open it."""
    survey = screen.survey
    nav = next((nav_by_route[path] for path in screen.own_addresses if path in nav_by_route), None)
    header = (survey.header if screen.is_page else None) or _NO_HEADER
    return Screen(
        kind="page" if screen.is_page else "shell",
        name=screen.name,
        title=_page_title(screen.plain_name, nav, header) if screen.is_page else title_words(screen.plain_name),
        subtitle=header.subtitle,
        routes=screen.routes,
        addresses=screen.addresses,
        nav=nav,
        reach=with_declared_openers(survey.reach, openers),
        displays=tuple(dict.fromkeys(each.binding.id for each, _ in survey.displays)),
        rooms=tuple(sorted(rooms)),
        unbound=screen.unbound,
    )


def _page_title(name: str, nav: NavEntry | None, header: Header) -> str:
    return nav.label if nav else header.title or title_words(name.removesuffix("Page") or name)


def addresses_of(screens: dict[Surveyed, Screen], nav_by_route: dict[str, NavEntry]) -> tuple[Address, ...]:
    found: dict[str, Address] = {}
    for surveyed in sorted(screens, key=lambda each: not each.is_page):
        screen = screens[surveyed]
        for path in surveyed.own_addresses:
            nav = nav_by_route.get(path)
            found.setdefault(path, Address(path, nav.label if nav else screen.title, screen.id, nav))
    return tuple([found[path] for path in sorted(found)])

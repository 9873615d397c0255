"""The pages and layouts of a route tree, with their names and addresses."""

from collections import Counter
from collections.abc import Hashable, Iterable
from typing import Literal

from msgspec import Struct

from oui.names import title_words
from oui.render.mounts import Mount
from oui.routes.paths import joined, segments, without_optionals
from oui.routes.tree import Chain, Route


class Mounted(Struct, frozen=True, eq=False):
    """A page or a layout. `routes` are sorted, and `mounts` are in their order.

    `alone` are the routes on which a layout shows with no page in it, and `inner` what it is mounted around.
    """

    kind: Literal["page", "layout"]
    name: str
    plain_name: str
    mounts: tuple[Mount, ...]
    routes: tuple[str, ...]
    alone: tuple[str, ...]
    inner: frozenset[Hashable]


class Sitemap(Struct, frozen=True):
    """`redirects` are addresses that lead on to others."""

    pages: tuple[Mounted, ...]
    layouts: tuple[Mounted, ...]
    redirects: tuple[str, ...]


class _Claim(Struct, frozen=True, eq=False):
    """A route's claim to an address."""

    layouts: Chain
    chains: tuple[Chain, ...]
    is_index: bool
    is_layout: bool
    conditions: frozenset[object]


def sitemap_of(routes: Iterable[Route]) -> Sitemap:
    claims: dict[str, list[_Claim]] = {}
    for route in routes:
        _claim(route, "/", (), frozenset(), claims)
    groups: dict[tuple[Literal["page", "layout"], Hashable], _Group] = {}
    redirects = []
    for path in sorted(claims):
        winners = _winners(claims[path])
        if not any(claim.chains for claim in winners):
            redirects.append(path)
        for claim in winners:
            for chain in claim.chains:
                whole = (*claim.layouts, *chain)
                for position, mount in enumerate(whole, 1):
                    is_last = position == len(whole)
                    kind: Literal["page", "layout"] = "page" if is_last and not claim.is_layout else "layout"
                    group = groups.setdefault((kind, mount.identity), _Group())
                    inner = whole[position : position + 1] if mount.wraps else ()
                    group.add(mount, path, is_last and claim.is_layout, inner)
    pages = _named("page", [group for (kind, _), group in groups.items() if kind == "page"], ())
    taken = [page.name for page in pages]
    layouts = _named("layout", [group for (kind, _), group in groups.items() if kind == "layout"], taken)
    return Sitemap(pages, layouts, tuple(redirects))


def _claim(
    route: Route, parent: str, layouts: Chain, conditions: frozenset[object], claims: dict[str, list[_Claim]]
) -> set[str]:
    """Record the claims of a route and of those under it. Returns their addresses."""
    conditions = conditions.union(route.conditional)
    is_index = route.index or route.path == ""
    path = joined(parent, route.path, route.relative) if route.path else parent
    below: set[str] = set()
    for chain in route.chains or ((),) if route.children else ():
        branch = conditions | {chain} if len(route.chains) > 1 else conditions
        for child in route.children:
            below |= _claim(child, path, (*layouts, *chain), branch, claims)
    is_catch_all = segments(route.path or "") == ["*"] and not route.catches_pages
    if (route.path is None and not is_index) or is_catch_all or not (route.chains or route.redirects):
        return below
    own = [each for each in without_optionals(path) if each not in below]
    for each in own:
        claims.setdefault(each, []).append(_Claim(layouts, route.chains, is_index, bool(route.children), conditions))
    return below.union(own)


def _winners(claims: list[_Claim]) -> list[_Claim]:
    """An index route beats another, and otherwise the first wins, unless it may be absent when the other is there."""
    winners: list[_Claim] = []
    for claim in sorted(claims, key=lambda claim: not claim.is_index):
        if not any(winner.conditions <= claim.conditions for winner in winners):
            winners.append(claim)
    return winners


class _Group:
    def __init__(self) -> None:
        self.mounts: dict[Mount, None] = {}
        self.routes: dict[str, None] = {}
        self.alone: dict[str, None] = {}
        self.inner: set[Hashable] = set()

    def add(self, mount: Mount, path: str, alone: bool, inner: Chain) -> None:
        self.mounts[mount] = self.routes[path] = None
        self.inner.update(each.identity for each in inner)
        if alone:
            self.alone[path] = None

    @property
    def name(self) -> str:
        static = [each for each in segments(next(iter(self.routes))) if not each.startswith((":", "*"))]
        return next(iter(self.mounts)).name or title_words(" ".join(static) or "Home").replace(" ", "")


def _named(kind: Literal["page", "layout"], groups: list[_Group], taken: Iterable[str]) -> tuple[Mounted, ...]:
    names = distinct_names([(group.name, next(iter(group.routes))) for group in groups], taken)
    return tuple([
        Mounted(kind, name, group.name, tuple(group.mounts), tuple(group.routes), tuple(group.alone), frozenset(group.inner))
        for name, group in zip(names, groups, strict=True)
    ])  # fmt: skip


def distinct_names(named: list[tuple[str, str]], taken: Iterable[str] = ()) -> list[str]:
    """Given names with their first routes, spell those that clash as `Name@/route`."""
    uses = Counter([*taken, *[name for name, _ in named]])
    spelled: Counter[str] = Counter(taken)
    names = []
    for name, route in named:
        name = f"{name}@{route}" if uses[name] > 1 else name
        spelled[name] += 1
        names.append(name if spelled[name] == 1 else f"{name}#{spelled[name]}")
    return names

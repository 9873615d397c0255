"""The pages and layouts of a route tree, with their names and addresses."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from itertools import pairwise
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
    pages: dict[Hashable, _Group] = defaultdict(_Group)
    layouts: dict[Hashable, _Group] = defaultdict(_Group)
    redirects = []
    for path in sorted(claims):
        winners = _winners(claims[path])
        shown = [(claim, (*claim.layouts, *chain)) for claim in winners for chain in claim.chains]
        if not shown:
            redirects.append(path)
        for claim, chain in shown:
            for mount, inner in pairwise(chain):
                layouts[mount.identity].add(mount, path, inner=inner)
            (layouts if claim.is_layout else pages)[chain[-1].identity].add(chain[-1], path, alone=claim.is_layout)
    named_pages = _named("page", list(pages.values()), ())
    named_layouts = _named("layout", list(layouts.values()), [page.name for page in named_pages])
    return Sitemap(named_pages, named_layouts, tuple(redirects))


def _claim(
    route: Route, parent: str, layouts: Chain, conditions: frozenset[object], claims: dict[str, list[_Claim]]
) -> set[str]:
    """Record the claims of a route and of those under it. Returns their addresses."""
    conditions = conditions.union(route.conditional)
    chains, is_index = route.shows.chains, route.index or route.path == ""
    path = joined(parent, route.path or "")
    below: set[str] = set()
    for chain in chains or [()]:
        branch = conditions | {chain} if len(chains) > 1 else conditions
        for child in route.children:
            below |= _claim(child, path, (*layouts, *chain), branch, claims)
    has_address = is_index or (route.path is not None and not route.is_catch_all)
    if not has_address or not (chains or route.shows.redirects):
        return below
    own = [each for each in without_optionals(path) if each not in below and joined(each, "") not in below]
    for each in own:
        claims.setdefault(each, []).append(_Claim(layouts, chains, is_index, bool(route.children), conditions))
    return below.union(own)


def _winners(claims: list[_Claim]) -> list[_Claim]:
    """An index route beats another, and otherwise the first wins, unless it may be absent when the other is there."""
    winners: list[_Claim] = []
    for claim in sorted(claims, key=lambda claim: not claim.is_index):
        if not any(winner.conditions <= claim.conditions for winner in winners):
            winners.append(claim)
    return winners


class _Group:
    """The mounts of one page or layout, as they are gathered."""

    def __init__(self) -> None:
        self.mounts: dict[Mount, None] = {}
        self.routes: dict[str, None] = {}
        self.alone: dict[str, None] = {}
        self.inner: set[Hashable] = set()

    def add(self, mount: Mount, path: str, alone: bool = False, inner: Mount | None = None) -> None:
        self.mounts[mount] = self.routes[path] = None
        if mount.wraps and inner is not None:
            self.inner.add(inner.identity)
        if alone:
            self.alone[path] = None

    @property
    def name(self) -> str:
        """One with no name of its own goes by its first route."""
        static = [each for each in segments(next(iter(self.routes))) if not each.startswith((":", "*"))]
        return next(iter(self.mounts)).name or title_words(" ".join(static) or "Home").replace(" ", "")


def _named(kind: Literal["page", "layout"], groups: list[_Group], taken: Iterable[str]) -> tuple[Mounted, ...]:
    names = distinct_names([(group.name, next(iter(group.routes))) for group in groups], taken)
    return tuple(
        Mounted(kind, name, each.name, tuple(each.mounts), tuple(each.routes), tuple(each.alone), frozenset(each.inner))
        for name, each in zip(names, groups, strict=True)
    )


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

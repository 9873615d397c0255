"""Routes that a route's own element renders, under a path that ends in `*`."""

from collections.abc import Callable, Iterable

from msgspec import structs

from oui.render.mounts import Mount
from oui.routes.tree import Chain, Route, Showing, alternatives

RoutesOf = Callable[[Mount], list[Route] | None]
"""The routes of the tables that a component renders, or None if it renders no table."""


def nested(routes: Iterable[Route]) -> list[Route]:
    """The routes, with each one's `nest` carried out."""
    found: list[Route] = []
    for route in routes:
        whole = structs.replace(route, children=tuple(nested(route.children)), nest=None)
        found += route.nest(whole) if route.nest else [whole]
    return found


def with_descendants(route: Route, routes_of: RoutesOf, star_is_index: bool) -> list[Route]:
    """Each branch whose components render routes of their own becomes their layout."""
    plain: list[Chain] = []
    branches: list[list[Route]] = []
    for chain in route.shows.chains:
        if (found := _split(chain, routes_of)) is None:
            plain.append(chain)
            continue
        layouts, children = found
        if star_is_index and not _has_index(children):
            children = [_as_index(child) for child in children]
        path = route.path if route.is_catch_all else (route.path or "").removesuffix("*")
        shows = Showing((layouts,))
        branches.append([structs.replace(route, path=path, shows=shows, children=(*route.children, *children))])
    if plain or not branches:
        branches.append([structs.replace(route, shows=Showing(tuple(plain), route.shows.redirects))])
    return alternatives(branches)


def _split(chain: Chain, routes_of: RoutesOf) -> tuple[Chain, list[Route]] | None:
    """The chain as far as the first component that renders routes, and those. The rest of it shows at any address."""
    for position, mount in enumerate(chain, 1):
        rest = chain[position:]
        # One that is handed the page renders the page's tables too.
        routes = None if rest and mount.wraps else routes_of(mount)
        if routes is not None:
            inner = with_descendants(Route("*", Showing((rest,))), routes_of, True) if rest else []
            return chain[:position], [*routes, *inner]
    return None


def _has_index(routes: Iterable[Route]) -> bool:
    return any(_is_or_holds_index(route) for route in routes)


def _is_or_holds_index(route: Route) -> bool:
    adds_no_segment = route.is_catch_all or (route.path is None and not route.index)
    return _has_index(route.children) if adds_no_segment else not route.path


def _as_index(route: Route) -> Route:
    if route.is_catch_all:
        return structs.replace(route, path="")
    if route.path is None:
        return structs.replace(route, children=tuple([_as_index(child) for child in route.children]))
    return route

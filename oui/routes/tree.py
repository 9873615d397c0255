"""The route tree that every router's reader gives."""

from collections.abc import Callable, Iterable

from msgspec import Struct, structs

from oui.render.mounts import Mount

MAX_ROUTE_DEPTH = 64

Chain = tuple[Mount, ...]
"""Components mounted one inside another, outermost first."""


class Showing(Struct, frozen=True, eq=False):
    """A chain for each thing that a route may show. With none, it still takes its address if it `redirects`."""

    chains: tuple[Chain, ...] = ()
    redirects: bool = False


NOTHING, REDIRECT = Showing(), Showing(redirects=True)


class Route(Struct, frozen=True, eq=False):
    """`path` is in React Router's syntax; None only groups, and "" is the parent's own address.

    Two routes that are `conditional` on different things may share an address.
    """

    path: str | None
    shows: Showing = NOTHING
    children: tuple["Route", ...] = ()
    index: bool = False
    conditional: tuple[object, ...] = ()
    catches_pages: bool = False
    """A path of just `*` is a page, not the answer to unknown addresses."""
    nest: Callable[["Route"], list["Route"]] | None = None
    """Reads the routes that its own components render, once the table that it is in has been read."""

    @property
    def is_catch_all(self) -> bool:
        return (self.path or "").strip("/") == "*" and not self.catches_pages


def conditional(routes: Iterable[Route]) -> list[Route]:
    """The routes, as ones that are all there or all absent."""
    condition = object()
    return [structs.replace(route, conditional=(*route.conditional, condition)) for route in routes]


def alternatives(branches: list[list[Route]]) -> list[Route]:
    return branches[0] if len(branches) == 1 else [route for branch in branches for route in conditional(branch)]


def framed(frames: list[Showing], routes: list[Route]) -> list[Route]:
    """The routes under layouts that add no segment, outermost first."""
    for frame in reversed(frames if routes else []):
        routes = [Route(None, frame, tuple(routes))]
    return routes

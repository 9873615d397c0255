"""The route tree that every router's reader gives."""

from msgspec import Struct

from oui.render.mounts import Mount

Chain = tuple[Mount, ...]
"""Components mounted one inside another, outermost first."""


class Route(Struct, frozen=True, eq=False):
    """`path` is in React Router's syntax; None only groups, and "" is the parent's own address.

    `chains` has one chain for each thing that the route may show. A route with none still takes its address if it
    `redirects`. Two routes that are `conditional` on different things may share an address.
    """

    path: str | None
    chains: tuple[Chain, ...] = ()
    children: tuple["Route", ...] = ()
    index: bool = False
    redirects: bool = False
    conditional: tuple[object, ...] = ()
    relative: bool = False
    """A leading `/` does not make the path stand alone."""
    catches_pages: bool = False
    """A path of just `*` is a page, not the answer to unknown addresses."""

"""What React Router 5 writes differently."""

import re

from oui.routes.paths import relative_to
from oui.routes.tags import children_of, components_at, elements_in, is_routers
from oui.values.components import is_fragment
from oui.values.evaluator import Evaluator
from oui.values.model import Element
from oui.values.objects import props_of
from oui.values.react_router import MATCH_BASE

SHOWING_KEYS = ("component", "render", "children")


def is_version5(ev: Evaluator, route: Element) -> bool:
    """Whether a `<Route>` outside a `<Switch>` is of this version. Later ones hold nothing but routes."""
    keys = set(props_of(route).keys(ev).names)
    if keys & {"element", "Component", "lazy"}:
        return False
    children = [child for value in children_of(ev, route) for child in elements_in(value)]
    tags = [tag for child in children for tag in components_at(ev, child)]
    holds_content = any(not is_routers(tag, "Route") and not is_fragment(tag.target) for tag in tags)
    return holds_content or bool(keys & {"component", "render"})


def modern_path(path: str | None, parent: str) -> str:
    """With no path a route catches everything. A nested one spells out its parent's path, or builds on `match`."""
    if path is None:
        return "*"
    path = re.sub(r"(:\w+)\((?:[^()]|\([^()]*\))*\)", r"\1", path)
    path = re.sub(r":\w+[*+]$", "*", path)
    return path.removeprefix(MATCH_BASE).lstrip("/") if path.startswith(MATCH_BASE) else relative_to(parent, path)

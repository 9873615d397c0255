"""Our reading of random route trees, against the real React Router's `matchRoutes`."""

import json
import random
import subprocess
from itertools import count, product

from miniature import NODE_MODULES
from routed_apps import config_of

import oui
from oui.routes.paths import Patterns

TREES = 150
ADDRESSES = ["/" + "/".join(parts) for length in range(5) for parts in product("abz", repeat=length)]
MATCHER = """
    const { matchRoutes } = require("react-router");
    const { trees, addresses } = JSON.parse(require("fs").readFileSync(0, "utf8"));
    const match = (tree, address) => (matchRoutes(tree, address) ?? []).map((each) => each.route.id ?? null);
    console.log(JSON.stringify(trees.map((tree) => addresses.map((address) => match(tree, address)))));
"""


class Trees:
    """Each tree gives each address one owner at most: React Router settles ties by where a route is nested."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.ids = count()

    def routes(self, parent, depth, taken):
        made = [self.route(parent, depth, taken) for _ in range(self.random.randint(1, 4))]
        return [route for route in made if route]

    def route(self, parent, depth, taken):
        route = {"id": f"C{next(self.ids)}"}
        form = self.random.choice(["index", "empty", "pathless", "path", "path", "path", "absolute", "splat"])
        own = self.random.choice([["a"], ["b"], [":p"], ["a", "b"], ["b", ":p"], ["a", ":p?"]])
        whole = parent + own + ["*"] * (form == "splat") if form in ("path", "absolute", "splat") else parent
        if form == "index":
            route["index"] = True
        elif form != "pathless":
            written = "/" + "/".join(whole) if form == "absolute" else "/".join(whole[len(parent) :])
            route["path"] = written + "/" * (form == "path" and self.random.random() < 0.2)
        can_nest = form not in ("index", "splat") and depth < 3 and whole[-1:] != [":p?"]
        if can_nest and self.random.random() < 0.5 and (children := self.routes(whole, depth + 1, taken)):
            route["children"] = children
        if form == "pathless":
            return route if "children" in route else None
        forms = {tuple(each.rstrip("?") for each in whole), tuple(each for each in whole if each != ":p?")}
        shadowed_by_a_child = "children" in route and any(each.get("index") for each in route["children"])
        if forms & taken and not shadowed_by_a_child:
            return route | {"id": None} if "children" in route else None
        taken |= forms
        return route


def as_objects(routes):
    rows = []
    for route in routes:
        parts = [f"{key}: {json.dumps(route[key])}" for key in ("path", "index") if key in route]
        parts += [f"element: <{route['id']} />"] if route["id"] else []
        parts += [f"children: {as_objects(route['children'])}"] if "children" in route else []
        rows.append("{" + ", ".join(parts) + "}")
    return "[" + ", ".join(rows) + "]"


def as_elements(routes):
    rows = []
    for route in routes:
        props = [f"{key}={{{json.dumps(route[key])}}}" for key in ("path", "index") if key in route]
        props += [f"Component={{{route['id']}}}"] if route["id"] else []
        rows.append(f"<Route {' '.join(props)}>{as_elements(route.get('children', []))}</Route>")
    return "".join(rows)


def ids_in(routes):
    return [each for route in routes for each in [route["id"], *ids_in(route.get("children", []))] if each]


def pages_by_pattern(root, tree, as_jsx):
    components = "".join(f"const {name} = () => <p />;\n" for name in ids_in(tree))
    table = f"createRoutesFromElements(<>{as_elements(tree)}</>)" if as_jsx else as_objects(tree)
    listing = oui.list_routes(config_of(root, f"{components} createBrowserRouter({table});"), cache=False)
    pages = {each.path: each.component for each in listing.routes}
    assert len(pages) == len(listing.routes)
    return pages


def real_matches(trees):
    question = json.dumps({"trees": trees, "addresses": ADDRESSES})
    done = subprocess.run(
        ["node", "-e", MATCHER], input=question, cwd=NODE_MODULES.parent, capture_output=True, text=True, check=True
    )
    return json.loads(done.stdout)


def test_each_address_leads_to_the_component_that_react_router_shows(tmp_path):
    trees = [Trees(seed).routes([], 0, set()) for seed in range(TREES)]
    compared = 0
    for seed, (tree, matches) in enumerate(zip(trees, real_matches(trees), strict=True)):
        pages = pages_by_pattern(tmp_path, tree, as_jsx=seed % 2)
        patterns = Patterns(pages)
        for address, matched in zip(ADDRESSES, matches, strict=True):
            if matched[-1:] == [None]:
                continue  # A route with no element, which shows nothing.
            found = patterns.find(address)
            assert (found is None) == (not matched), (seed, address)
            # `z` is no fixed segment, so an address with it for every parameter is one pattern's alone.
            if found and found.replace(":p", "z").replace("*", "z/z") == address:
                assert pages[found] == matched[-1], (seed, address, tree)
                compared += 1
    assert compared > 2 * TREES

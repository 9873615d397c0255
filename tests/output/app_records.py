"""Builds the records that an analysis would give, and the documents made from them."""

import json
from functools import cache
from hashlib import sha256

from jsonschema import Draft202012Validator

from oui.bundled import bundled_text
from oui.diagnostics import Place
from oui.inputs.records import Api, Operation, Room
from oui.names import sentence_words
from oui.output.documents import build_documents
from oui.pages.model import Action, Address, App, Screen, Tier2

API = Api(
    {
        "bookBerth": (Operation("bookBerth", "POST", "/berths", "Book a berth"),),
        "dropBoat": (Operation("dropBoat", "DELETE", "/boats/{id}", None),),
    }
)


def action(action_id, kind="button", props=None, **fields):
    defaults = {
        "title": sentence_words(action_id.rpartition(".")[2]),
        "description": f"Does {action_id}",
        "place": Place("src/Page.tsx", 3, 5),
    }
    return Action(id=action_id, kind=kind, props=props or {}, **defaults | fields)


def screen(name, routes, reach=(), **fields):
    """`reach` maps ids to steps, or lists the ids of actions in plain sight."""
    routes = tuple(routes.split())
    defaults = {
        "kind": "page",
        "title": name,
        "subtitle": None,
        "addresses": routes,
        "nav": None,
        "displays": (),
        "rooms": (),
        "unbound": False,
    }
    reach = reach if isinstance(reach, dict) else dict.fromkeys(reach, ())
    return Screen(name=name, routes=routes, reach=reach, **defaults | fields)


def app(screens, actions=(), **fields):
    pages = [each for each in screens if each.kind == "page"]
    addresses = [Address(path, page.title, page.id, page.nav) for page in pages for path in page.routes]
    defaults = {
        "shared": (),
        "displays": {},
        "rooms": {},
        "addresses": tuple(sorted(addresses, key=lambda address: address.path)),
        "destinations": {},
        "outside": (),
        "nav": tuple(page.nav for page in pages if page.nav),
        "tier2": Tier2(),
    }
    by_name = tuple(sorted(screens, key=lambda each: each.name))
    return App(screens=by_name, actions={each.id: each for each in actions}, **defaults | fields)


def page_of(*actions):
    return app([screen("Home", "/", [each.id for each in actions])], actions)


def entry(kind, entry_id, **keys):
    title = sentence_words(entry_id)
    return {"kind": kind, "id": entry_id, "title": title, "description": f"{title} it.", "control": "The bar", **keys}


def room_action(entry_id, properties=None, **keys):
    schema = {"type": "object", "properties": properties or {}}
    return entry("action", entry_id, **{"input": schema, "effect": "edit", **keys})


def room(name, **lists):
    empty = {"actions": [], "fields": [], "commands": [], "observations": []}
    catalog = {"room": name, "title": sentence_words(name), "description": "Plots a course.", **empty, **lists}
    return Room(f"rooms/{name}.json", ("Host",), catalog)


@cache
def validator(name):
    schema = json.loads(bundled_text("schemas", f"{name}.schema.json"))
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


def documents(records, kinds=None):
    return build_documents(records, kinds or {}, API, "oui.config.json")


class Built:
    """The documents of a sound app, checked against all that holds for every build."""

    def __init__(self, records, kinds=None):
        self.documents = documents(records, kinds)
        assert self.documents.diagnostics == ()
        self.manifest = json.loads(self.documents.manifest_text)
        self.knowledge = json.loads(self.documents.knowledge_text)
        validator("manifest").validate(self.manifest)
        validator("knowledge").validate(self.knowledge)
        self.surfaces = {each["id"]: each for each in self.manifest["surfaces"]}
        self.actions = {each["id"]: each for surface in self.surfaces.values() for each in surface["actions"]}
        self.parts = {each["surface"]: each for each in self.knowledge["pages"] + self.knowledge.get("frames", [])}
        for each in self.actions.values():
            Draft202012Validator.check_schema(each["input"])

    def expected_build_id(self):
        body = {key: value for key, value in self.knowledge.items() if key not in ("version", "buildId")}
        data = {"surfaces": self.manifest["surfaces"], "knowledge": body}
        return sha256(json.dumps(data, sort_keys=True, ensure_ascii=False, separators=(",", ":")).encode()).hexdigest()[
            :16
        ]

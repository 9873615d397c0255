"""A miniature app that has only the inputs: config, packages, tables, catalogs and API."""

from miniature import write_files

from oui.disk import Disk, join
from oui.inputs.config import load_config
from oui.modules.resolver import Resolver

SETTINGS = {"tsconfig": "tsconfig.json", "routes": "routes.tsx", "designSystem": [], "apiSpec": None, "out": "out"}


def write_app(root, files=(), **settings):
    return write_files(
        root, {"tsconfig.json": {}, "routes.tsx": "", "oui.config.json": SETTINGS | settings, **dict(files)}
    )


def opened(root):
    """The three arguments that every loader takes."""
    config = load_config(root / "oui.config.json")
    disk = Disk(config.root)
    return config, disk, Resolver(disk, join(config.root, config.tsconfig))


def open_app(root, files=(), **settings):
    return opened(write_app(root, files, **settings))


def codes(diagnostics):
    return [each.code for each in diagnostics]


def said(diagnostic):
    return f"{diagnostic.message} {diagnostic.fix}"


def entry(kind, entry_id, **more):
    return {"kind": kind, "id": entry_id, "title": "Title", "description": "Does it.", "control": "The toolbar", **more}


def action(action_id, effect="edit", **properties):
    return entry("action", action_id, effect=effect, input={"type": "object", "properties": properties})


def field(field_id, value=None, **more):
    section = {"id": "clip", "title": "Clip"}
    return entry("field", field_id, section=section, appliesTo=["clip"], value=value or {"type": "string"}, **more)


def command(command_id, status="available"):
    return entry("command", command_id, group="Edit", keys=[], status=status)


def catalog(**more):
    lists = {"actions": [], "fields": [], "commands": [], "observations": []}
    return {"room": "mixer", "title": "Mixer", "description": "Mixes tracks.", **lists, **more}


CLIPS = {
    "type": "array",
    "items": {"type": "object", "properties": {"id": {"type": "string"}, "name": {"type": "string"}}},
}

FULL_CATALOG = catalog(
    actions=[
        action("set-properties"),
        action("run-command"),
        action("inspect", "view", clip={"type": "string", "x-ref": "song/clips"}),
        action("query", "view"),
        action("bounce", {"kind": "job", "timeoutMs": 500}, at={"type": "number", "x-unit": "s"}),
    ],
    fields=[field("gain", {"type": "number", "x-unit": "dB"}, animation={"keyframeable": True}), field("label")],
    commands=[command("clip.split"), command("clip.warp", "reserved")],
    observations=[
        {
            "id": "song",
            "description": "The song.",
            "schema": {"type": "object", "properties": {"clips": CLIPS | {"x-rows": {"ref": "id", "title": "name"}}}},
        }
    ],
    problems=[{"kind": "clipping", "description": "A track is too loud."}],
    recipes=[
        {
            "name": "Fade in the {room}",
            "trigger": "Asked to fade",
            "steps": ["{command:clip.split}", "{field:gain}, or any of {keyframeable}", "{action:bounce} {at: 1}"],
        }
    ],
)

DIAL_KIND = {
    "kind": "x-dial",
    "verb": "Turn",
    "deriveSchema": {"schema": {"type": "number"}, "props": {"/maximum": "max"}},
}

FULL_TABLE = {
    "$kinds": [DIAL_KIND],
    "Dial": {"kind": "x-dial", "callbacks": ["onTurn"], "titleProps": [], "schemaProps": {"max": "top"}, "rows": True},
    "Pick": {
        "kind": "tabs",
        "callbacks": ["onPick"],
        "titleProps": ["children"],
        "options": {"prop": "tabs", "value": "id", "title": "name"},
        "defaults": {"options": [{"value": 1, "title": "One", "disabled": False}], "accept": ["image/png"]},
        "container": {"kind": "tabs", "stateProp": "at"},
    },
    "Tile": {
        "callbacks": [],
        "titleProps": ["name"],
        "slots": {"pin": {"kind": "toggle", "callback": "onPin", "defaults": {"min": 0}}},
        "entries": {"prop": "items", "kind": "button", "callback": "run", "titleKey": "text"},
        "display": {"itemsProp": "facts", "labelKey": "name", "parts": ["pin"]},
    },
}

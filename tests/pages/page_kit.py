"""The packages that the apps in `apps/` are built on, beyond those of every miniature app."""

from miniature import BASE_APP, CONTROLS


def _slot(callback, kind="button", **more):
    return {"kind": kind, "callback": callback, **more}


def _composite(title, **more):
    return {"callbacks": [], "titleProps": [title], **more}


_ENTRIES = CONTROLS["Menu"]["entries"]
_TABLE = CONTROLS | {
    "IconButton": {"kind": "button", "callbacks": ["onClick"], "titleProps": ["label"]},
    "Always": {"kind": "button", "callbacks": [], "titleProps": ["children"]},
    "List": {"kind": "button", "callbacks": ["onPick"], "titleProps": ["label"], "rows": True},
    "Dial": {
        "kind": "number",
        "callbacks": ["onChange"],
        "titleProps": ["label"],
        "defaults": {"min": 0, "max": 10},
        "schemaProps": {"min": "from", "max": "to", "step": "by", "unit": "unit"},
    },
    "Drop": {
        "kind": "file",
        "callbacks": ["onFiles"],
        "titleProps": ["label"],
        "schemaProps": {"accept": "accept", "multiple": "multiple"},
    },
    "Size": {
        "kind": "choice",
        "callbacks": ["onChange"],
        "titleProps": [],
        "options": {"prop": "options", "value": "value", "title": "label"},
        "defaults": {"options": [{"value": "s", "title": "Small"}]},
    },
    "Tile": _composite("title", slots={"open": _slot("onOpen"), "moveUp": _slot("onMoveUp")}),
    "Notice": _composite("title", slots={"action": _slot("action")}),
    "Pager": _composite(
        "label",
        defaults={"min": 1, "max": 5},
        slots={
            "page": {"kind": "number", "defaults": {"max": 50}, "schemaProps": {"max": "pages"}},
            "tick": _slot("onTick", "toggle", rows=True),
        },
    ),
    "Ask": CONTROLS["Modal"] | {"slots": {"confirm": _slot("onConfirm")}},
    "ContextMenu": CONTROLS["Menu"],
    "Toolbar": CONTROLS["Menu"],
    "Chips": _composite("label", entries=_ENTRIES | {"prop": "chips"}),
    "Stats": _composite("title", display={"itemsProp": "rows", "labelKey": "name", "labels": ["Total"]}),
    "Sheet": _composite(
        "title",
        slots={"sort": _slot("onSort"), "pick": _slot("onPick")},
        display={"slot": "view", "parts": ["sort", "pick"], "labels": ["Rows"]},
    ),
}

_VALUE = {"valueFrom": {"arg": 0}, "controlled": "value"}
_MAPPED = {
    "Push": {"kind": "button", "callbacks": ["onClick", "onPress"], "titleProps": ["children"]},
    "Check": {
        "kind": "toggle",
        "callbacks": ["onChange"],
        "valueFrom": {"arg": 0, "path": "target.checked"},
        "controlled": "checked",
    },
    "Combo": {"kind": "choice", "callbacks": ["onChange"], "options": {"prop": "data", "value": "id", "title": "name"}}
    | _VALUE,
    "Radio": {
        "kind": "choice",
        "callbacks": ["onChange"],
        "parts": {"root": {"export": "Radio.Group"}, "item": {"export": "Radio.Item"}},
    }
    | _VALUE,
    "Deck": {
        "kind": "tabs",
        "callbacks": ["onChange"],
        "parts": {"root": {"export": "Deck"}, "item": {"export": "Deck.Tab"}},
    }
    | _VALUE,
    "Popup": {
        "kind": "dialog",
        "callbacks": ["onClose"],
        "controlled": "open",
        "titleProps": ["title"],
        "parts": {"root": {"export": "Popup.Root"}},
    },
}


def _catalog(room):
    about = {"title": "Wipe", "description": "Wipes it.", "control": "The sponge"}
    action = {"kind": "action", "effect": "edit", "input": {"type": "object"}, **about}
    command = {"kind": "command", "id": "edit.redo", "group": "edit", "keys": [], "status": "available", **about}
    return {
        "room": room,
        "title": room.title(),
        "description": "A place to draw.",
        "actions": [action | {"id": "wipe"}, action | {"id": "run-command"}],
        "fields": [],
        "commands": [command],
        "observations": [],
    }


_LISTED = dict.fromkeys(["lib", "easel", "studios", "@mantine/hooks", "styled-components"], "*")
FILES = {
    "package.json": {"name": "miniature", "dependencies": BASE_APP["package.json"]["dependencies"] | _LISTED},
    "node_modules/@mini/kit/package.json": {
        "name": "@mini/kit",
        "oui": {"agentControls": "controls.json", "personOnly": {"Consent": "Only the person agrees"}},
    },
    "node_modules/@mini/kit/controls.json": _TABLE,
    "node_modules/lib/package.json": {"name": "lib", "version": "1.0.0"},
    "lib.json": {"package": "lib", "controls": _MAPPED},
    "node_modules/easel/package.json": {
        "name": "easel",
        "oui": {"agentCatalog": {"path": "a.json", "hosts": ["Easel"]}},
    },
    "node_modules/easel/a.json": _catalog("easel"),
    "node_modules/studios/package.json": {
        "name": "studios",
        "oui": {"agentCatalog": [{"path": "a.json", "hosts": ["Clay"]}, {"path": "b.json", "hosts": ["Ink"]}]},
    },
    "node_modules/studios/a.json": _catalog("clay"),
    "node_modules/studios/b.json": _catalog("ink"),
}

# `f` is some function, and `data` a value that exists only at run time.
IMPORTS = {
    "@mini/kit": [*_TABLE, "PageHeader", "Consent", "Box"],
    "react": ["useState", "useMemo", "useCallback", "memo", "forwardRef", "Fragment"],
    "react-router": ["createBrowserRouter", "useNavigate", "Outlet"],
    "@ouispec/bindings/react": ["useAgentFacts", "useRoomRegistration"],
    "@mantine/hooks": ["useDisclosure"],
    "../out/bound/lib": list(_MAPPED),
    "easel": ["Easel", "easelCatalog"],
    "outside": ["f", "data", "Widget"],
}

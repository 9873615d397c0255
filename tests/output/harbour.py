"""The records of a small app that has one of everything."""

from app_records import action, app, entry, room, room_action, screen

from oui.inputs.records import Option
from oui.pages.model import DialogStep, Display, MenuStep, NavEntry, OutsideRoute, PanelStep, Shared, TabStep

MOORED = TabStep("boats.view", "moored", "Moored")
DETAIL = PanelStep("Boat Detail", ("boats.pick",))
BOOKING = DialogStep("Book a berth", ("boat.book",), "booking.dialog")
EXTRAS = TabStep("booking.section", 2, "Extras")

ACTIONS = [
    action("boats.view", "tabs", {"options": (Option("all", "All"), Option("moored", "Moored"))}),
    action("boats.plan", effect={"kind": "navigate", "to": "/chart/7?zoom=2"}),
    action("boats.export", effect={"kind": "job", "estimatedDuration": "2 min", "timeoutMs": 6e4}),
    action("boats.pick", itemized=True),
    action("boat.book"),
    action("boat.drop", destructive=True, effect={"kind": "mutate", "operation": "dropBoat"}),
    action("booking.dialog", "dialog", title="Book a berth"),
    action("booking.section", "tabs", {"options": (Option(1, "Stay"), Option(2, "Extras"))}),
    action("booking.nights", "number", {"min": 1, "max": 30.0, "unit": "nights"}, description="How long it stays"),
    action("booking.power", "choice", {"options": (Option("16", "Low"), Option("32", "High")), "clearable": True}),
    action("booking.reset"),
    action("booking.pay", effect={"kind": "transaction", "operation": "bookBerth"}),
    action("find.text", "text", hint="By name", placeholder="Marie Céleste"),
    action("session.end", confirm=True),
]
REACH = {
    "boats.view": (),
    "boats.plan": (),
    "find.text": (MOORED,),
    "boats.export": (MenuStep("More"),),
    "boats.pick": (MOORED,),
    "boat.book": (MOORED, DETAIL),
    "boat.drop": (MOORED, DETAIL),
    "booking.dialog": (BOOKING,),
    "booking.section": (BOOKING,),
    "booking.nights": (BOOKING,),
    "booking.power": (BOOKING, EXTRAS),
    "booking.reset": (BOOKING,),
    "booking.pay": (BOOKING,),
}
CHART = room(
    "sea-chart",
    actions=[
        room_action("set-properties", {"values": {"type": "object"}}),
        room_action("run-command", {"command": {"type": "string"}}),
        room_action("clear", destructive=True, effect={"kind": "mutate", "operation": "dropBoat"}),
    ],
    fields=[
        entry(
            "field",
            "heading",
            section={"id": "course", "title": "Course"},
            appliesTo=["leg", "buoy"],
            value={"type": "number", "minimum": 0, "maximum": 360.0, "x-unit": "°"},
            animation={"keyframeable": True},
        )
    ],
    commands=[
        entry("command", "leg.reverse", group="leg", keys=[], status="available"),
        entry("command", "leg.split", group="leg", keys=[], status="reserved"),
    ],
    observations=[{"id": "course", "description": "The legs.", "schema": {"type": "object"}}],
    problems=[{"kind": "aground", "description": "A leg crosses land"}],
    recipes=[{"name": "Turn in the {room}", "trigger": "Turning", "steps": ["Set {field:heading}."]}],
)

HARBOUR = app(
    [
        screen("Boats", "/boats /", REACH, nav=NavEntry("Boats", "/boats", "Fleet"), displays=("boats.totals",)),
        screen("Chart", "/chart/:id", ["find.text"], subtitle="Where each boat is bound.", rooms=("sea-chart",)),
        screen("Bar", "*", ["session.end"], kind="shell", addresses=("/", "/boats", "/chart/:id")),
        screen("Tides", "/tides", unbound=True, nav=NavEntry("Tides", "/tides")),
    ],
    ACTIONS,
    shared=(Shared("FindBox", "Find Box", ("/", "/boats", "/chart/:id"), ("find.text",), ()),),
    displays={"boats.totals": Display("boats.totals", "Totals", "How full the harbour is", ("Moored", "Free"))},
    rooms={"sea-chart": CHART},
    destinations={"boats.plan": "/chart/:id"},
    outside=(OutsideRoute("/sign-in", "nobody is signed in yet"),),
)

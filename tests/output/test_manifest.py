import copy
import json

import pytest
from app_records import Built, action, app, documents, page_of, room, room_action, screen, validator
from harbour import HARBOUR
from msgspec import structs

from oui.diagnostics import Place
from oui.inputs.records import DerivedSchema, Kind, Option, Room
from oui.pages.model import DialogStep, Shared, TabStep


@pytest.fixture(scope="module")
def built():
    return Built(HARBOUR)


def test_surfaces_are_in_order_and_hold_their_own_actions(built):
    assert list(built.surfaces) == [
        *("shell:Bar", "page:Boats", "page:Chart", "page:Tides"),
        *("shared:FindBox", "room:sea-chart", "app:navigation"),
    ]
    assert built.surfaces["page:Chart"]["actions"] == []
    assert [each["id"] for each in built.surfaces["shared:FindBox"]["actions"]] == ["find.text"]
    names = [each["name"] for each in built.surfaces["page:Boats"]["actions"]]
    assert names == sorted(names)
    assert built.surfaces["page:Boats"]["routes"] == ["/", "/boats"]
    assert built.surfaces["shell:Bar"]["routes"] == ["*"]
    assert built.documents.action_count == len(built.actions) == 18


def test_the_build_id_is_the_hash_of_both_documents(built):
    assert built.manifest["buildId"] == built.knowledge["buildId"] == built.expected_build_id()


def test_the_texts_are_canonical_and_hold_no_positions(built):
    for text in (built.documents.manifest_text.decode(), built.documents.knowledge_text.decode()):
        data = json.loads(text, parse_float=pytest.fail)
        assert text == json.dumps(data, indent=2, sort_keys=True, ensure_ascii=False) + "\n"
    moved = {key: structs.replace(each, place=Place(each.place.file, 90, 1)) for key, each in HARBOUR.actions.items()}
    assert documents(structs.replace(HARBOUR, actions=moved)) == built.documents


def test_observations(built):
    observed = {key: [each["id"] for each in surface["observations"]] for key, surface in built.surfaces.items()}
    assert observed["page:Tides"] == observed["shell:Bar"] == ["state", "problems"]
    assert observed["shared:FindBox"] == ["state"]
    assert observed["app:navigation"] == ["location", "problems"]
    assert observed["room:sea-chart"] == ["course", "problems"]
    problem = built.surfaces["room:sea-chart"]["observations"][1]["schema"]["items"]
    assert problem["properties"]["kind"]["enum"] == ["aground"]


def test_a_room_keeps_its_own_problems_observation():
    own = {"id": "problems", "description": "Ours.", "schema": {"type": "array"}}
    records = app([screen("Home", "/", rooms=("map",))], rooms={"map": room("map", observations=[own])})
    assert Built(records).surfaces["room:map"]["observations"] == [own]


def test_reach(built):
    start = {"kind": "route", "path": "/", "title": "Boats", "nav": "Fleet › Boats"}
    moored = {"kind": "tab", "binding": "boats.view", "value": "moored", "title": "Moored"}
    panel = {"kind": "panel", "title": "Boat Detail", "openedBy": ["boats.pick"]}
    dialog = {"kind": "dialog", "title": "Book a berth", "openedBy": ["boat.book"], "binding": "booking.dialog"}
    assert built.actions["boat.book"]["reach"] == [start, moored, panel]
    assert built.actions["booking.pay"]["reach"] == [start, dialog]
    assert built.actions["boats.export"]["reach"] == [start, {"kind": "menu", "title": "More"}]
    assert built.actions["session.end"]["reach"] == [start]
    assert built.actions["sea-chart/action/clear"]["reach"] == [
        {"kind": "room", "room": "sea-chart", "where": "The bar"}
    ]


def test_a_shared_action_is_reached_through_its_first_route():
    tab = TabStep("z.tabs", "b", "B")
    records = app(
        [screen("Early", "/z", ["find.text"]), screen("Late", "/a", {"find.text": (tab,)})],
        [action("find.text")],
        shared=(Shared("Find", "Find", ("/a", "/z"), ("find.text",), ()),),
    )
    assert [step["title"] for step in Built(records).actions["find.text"]["reach"]] == ["Late", "B"]


@pytest.mark.parametrize(
    ("action_id", "description"),
    [
        ("boats.view", 'Select a tab of "View": Does boats.view'),
        ("boats.plan", 'Press "Plan": Does boats.plan. It goes to /chart/7?zoom=2.'),
        ("boats.pick", 'Press "Pick": Does boats.pick. It is one per row. It is on the "Moored" tab.'),
        ("boats.export", 'It is in the "More" menu. It starts a job (estimate: 2 min).'),
        ("booking.pay", "It saves through POST /berths: Book a berth. It needs the person's approval."),
        ("find.text", 'Does find.text. By name. Placeholder: "Marie Céleste". It is on the "Moored" tab.'),
        ("sea-chart/action/clear", "Clear: Clear it. It saves through DELETE /boats/{id}."),
    ],
)
def test_descriptions(built, action_id, description):
    assert built.actions[action_id]["description"].endswith(description)


def test_a_registered_verb_is_made_fit_for_the_runtime():
    kinds = {"x-dial": Kind("x-dial", 'Turn: the "big" dial round and round and round', DerivedSchema({}))}
    description = Built(page_of(action("a.gain", "x-dial")), kinds).actions["a.gain"]["description"]
    assert description == 'Turn the big dial round and "Gain": Does a.gain'


def test_navigation_lists_every_route_with_its_title(built):
    assert built.surfaces["app:navigation"]["routes"] == ["/", "/boats", "/chart/:id", "/tides"]
    path = built.actions["app.navigate"]["input"]["properties"]["path"]
    assert path["description"].endswith("/ Boats; /boats Boats; /chart/:id Chart; /tides Tides")


def problems(records):
    return sorted((each.code, each.place) for each in documents(records).diagnostics)


def many_routes(count):
    return app([screen(f"Warehouse Stock Report {n}", f"/projects/:project/reports/stock-{n}") for n in range(count)])


def test_navigation_fits_its_budget_with_thousands_of_routes():
    assert problems(many_routes(3000)) == []
    assert problems(many_routes(4500)) == [("over-budget", Place("oui.config.json"))]


def test_an_index_line_may_take_512_bytes():
    line = {"id": "a_go", "title": "", "description": "Goés.", "effect": "job"}
    spare = 512 - 70 - len(json.dumps(line, separators=(",", ":"), ensure_ascii=False).encode())

    def titled(length):
        return page_of(action("a.go", title="x" * length, description="Goés. " + "y" * 900, effect={"kind": "job"}))

    assert problems(titled(spare)) == []
    assert problems(titled(spare + 1)) == [("over-budget", Place("src/Page.tsx", 3, 5))]


def test_a_long_first_sentence_is_cut_before_it_is_counted():
    assert problems(page_of(action("a.go", description="word " * 2000))) == []
    assert len(problems(page_of(action("a.go", description="語" * 160)))) == 1


def test_a_huge_action_and_a_crowded_surface_are_each_reported_once():
    options = tuple(Option(f"option-{n}", "") for n in range(20_000))
    huge = action("a.pick", "choice", {"options": options}, place=Place("src/Pick.tsx", 7, 1))
    assert problems(page_of(huge, action("a.go"))) == [("over-budget", huge.place)]
    crowd = [action(f"a.n{n}", place=Place("src/Crowd.tsx", n + 1, 1)) for n in range(1200)]
    assert problems(page_of(*crowd[:900])) == []
    assert problems(page_of(*crowd)) == [("over-budget", crowd[0].place)]


def test_a_rooms_budget_is_reported_at_its_catalog():
    rooms = {"map": room("map", actions=[room_action("draw", title="x" * 600)])}
    assert problems(app([screen("Home", "/", rooms=("map",))], rooms=rooms)) == [
        ("over-budget", Place("rooms/map.json"))
    ]


def test_tool_names_that_clash_with_a_room_or_with_navigation():
    clashing = [action("map.draw", place=Place("a.tsx", 1, 1)), action("app.navigate", place=Place("b.tsx", 1, 1))]
    rooms = {"map": room("map", actions=[room_action("draw"), room_action("erase")])}
    records = app([screen("Home", "/", ["map.draw", "app.navigate"], rooms=("map",))], clashing, rooms=rooms)
    files = [(code, place.file) for code, place in problems(records)]
    assert files == [("duplicate-tool-name", file) for file in ("a.tsx", "b.tsx", "rooms/map.json")]


def test_an_app_with_errors_elsewhere_still_builds():
    effects = ["delete", 7, [], {"kind": []}, {"kind": "navigate"}, {"kind": "mutate", "operation": {}}]
    rooms = {
        "gone": Room("gone.json", (), None),
        "map": room("map", actions=[room_action(f"n{n}", effect=effect) for n, effect in enumerate(effects)]),
    }
    loop = DialogStep("Loop", ("a.odd", "a.lost"), "a.lost")
    reach = {"a.odd": (loop, TabStep("a.lost", 1, "One")), "a.lost": ()}
    records = app(
        [
            screen("Home", "/", reach, rooms=("gone", "map", "absent"), displays=("a.lost",)),
            screen("Frame", "", ["a.odd"], kind="shell"),
        ],
        [action("a.odd", "x-unregistered", itemized=True, effect={"kind": "mutate", "operation": "nope"})],
        shared=(Shared("Lost", "Lost", (), ("a.lost", "a.odd"), ("a.lost",)),),
        rooms=rooms,
    )
    assert documents(records).action_count == 2 + len(effects)
    assert documents(app([])).action_count == 1


@pytest.mark.parametrize(
    "edit",
    [
        {"destructive": False},
        {"line": 3},
        {"name": "Boats.Go"},
        {"effect": "delete"},
        {"effect": {"kind": "transaction", "approvalMinutes": 31}},
        {"description": "Books it"},
        {"reach": [{"kind": "menu", "title": "More"}]},
        {"reach": [{"kind": "route", "path": "/"}]},
        {"input": {"type": "string"}},
    ],
)
def test_the_schema_refuses_a_malformed_action(built, edit):
    manifest = copy.deepcopy(built.manifest)
    manifest["surfaces"][1]["actions"][0] |= edit
    assert not validator("manifest").is_valid(manifest)


def test_a_room_action_declared_twice_is_left_to_the_catalogs_check():
    rooms = {"map": room("map", actions=[room_action("draw"), room_action("draw")])}
    assert problems(app([screen("Home", "/", rooms=("map",))], rooms=rooms)) == []

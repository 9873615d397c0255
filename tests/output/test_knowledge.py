import pytest
from app_records import Built, action, app, documents, entry, page_of, room, screen, validator
from harbour import HARBOUR

from oui.output.knowledge.shapes import shape
from oui.pages.model import Address, DialogStep, NavEntry


@pytest.fixture(scope="module")
def built():
    return Built(HARBOUR)


def lines(part, key):
    return part[key]["content"].split("\n")


def test_the_overview_groups_pages_as_the_navigation_does(built):
    assert lines(built.knowledge, "overview") == [
        "app_navigate {path} opens a page; fill in any :name or *.",
        "/tides Tides",
        "Fleet:",
        "/, /boats Boats – View, Plan, Totals, Text, Export, Pick, Book, Drop",
        "Other pages:",
        "/chart/:id Chart – Where each boat is bound",
        "Not open to you: /sign-in (nobody is signed in yet)",
    ]


def test_the_overview_has_the_navigations_order_and_layouts_that_show_alone():
    nav = (NavEntry("Zoo", "/z"), NavEntry("Ark", "/a"))
    pages = [screen("Ark", "/a", nav=nav[1]), screen("Zoo", "/z", nav=nav[0])]
    records = app(pages, nav=nav, addresses=(Address("/pens", "Pens", None, None),))
    assert lines(Built(records).knowledge, "overview")[1:] == ["/z Zoo", "/a Ark", "Other pages:", "/pens Pens"]


@pytest.mark.parametrize("count", [1, 2, 40])
def test_the_overview_stays_under_120_characters_a_page(count):
    pages = [screen(f"Report {n}", f"/projects/:id/reports/{n}", subtitle="Long words " * 30) for n in range(count)]
    content = Built(app(pages)).knowledge["overview"]["content"]
    assert len(content) < 120 * count
    assert content.count("Long words") >= count


def test_the_detail_says_which_call_shows_what(built):
    detail = lines(built.parts["page:Boats"], "detail")
    assert detail[0] == "In plain sight: View [boats_view] {value}; Plan [boats_plan]"
    panel = detail.index(
        'Tab "Moored" (after boats_view {value: "moored"}) > panel "Boat Detail" (after boats_pick {item}):'
    )
    assert detail[panel + 2] == "- Drop [boat_drop] (needs approval): Does boat.drop"
    assert "- Nights [booking_nights] {value: number 1..30 nights}: How long it stays" in detail
    assert '- Power [booking_power] {value: one of "16" (Low), "32" (High) or null}: Does booking.power' in detail
    assert 'Menu "More": Export [boats_export]' in detail
    assert detail[-1] == "- Totals (Moored, Free), id boats.totals: How full the harbour is"


def test_a_shared_action_has_each_pages_own_reach(built):
    assert lines(built.parts["page:Boats"], "detail")[2] == "- Text [find_text] {value: string}: Does find.text"
    assert lines(built.parts["page:Chart"], "detail")[0] == "In plain sight: Text [find_text] {value}"


def test_a_room_has_its_fields_commands_and_recipes(built):
    chart = built.parts["page:Chart"]
    assert lines(chart, "detail")[3:] == [
        "Fields, set by id with sea_chart_set_properties {values}:",
        "Course:",
        "- heading (Heading) = number 0..360 °: Heading it.",
        "Commands, run by id with sea_chart_run_command {command}:",
        "- leg.reverse (Leg reverse): Leg reverse it.",
        "Not available: Leg split",
    ]
    assert lines(chart, "relationships") == [
        "Changes data: sea_chart_clear → dropBoat (DELETE /boats/{id})",
        "Sea chart fields for leg, buoy: heading",
        "Sea chart fields that animate: heading",
    ]
    assert [recipe["steps"] for recipe in chart["recipes"]] == [["Set sea_chart_set_properties heading."]]


@pytest.mark.parametrize(
    ("options", "text"), [({"enum": [1, 2]}, "options 1|2:"), (["fast", "slow"], 'options ["fast","slow"]:')]
)
def test_a_commands_options_are_a_schema_or_data(options, text):
    command = entry("command", "go", group="g", keys=[], status="available", options=options)
    records = app([screen("Home", "/", rooms=("map",))], rooms={"map": room("map", commands=[command])})
    assert text in Built(records).parts["page:Home"]["detail"]["content"]


def test_a_dialogs_recipe_starts_with_the_way_to_its_opener(built):
    dialog, row = built.parts["page:Boats"]["recipes"]
    assert "Book a berth" in dialog["name"]
    assert dialog["steps"] == [
        'Select "Moored": boats_view {value: "moored"}.',
        'Open "Boat Detail": boats_pick {item}.',
        'Open "Book a berth": boat_book.',
        "Fill in: booking_nights {value}.",
        "Fill in after booking_section {value: 2}: booking_power {value}.",
        "Finish: booking_pay (needs approval).",
        "Check state and problems for the result. booking_dialog closes the dialog.",
    ]
    assert row["steps"] == [
        'Select "Moored": boats_view {value: "moored"}.',
        'Find the row by its title in state.lists["boats.pick"].',
        "Call boats_pick {item} with that row's key as item.",
    ]


def test_a_dialog_in_a_dialog_has_a_recipe_of_its_own():
    outer, inner = DialogStep("Edit", (), None), DialogStep("Sure?", ("edit.remove",), None)
    reach = {"edit.remove": (outer,), "edit.keep": (outer,), "sure.yes": (outer, inner)}
    first, second = Built(app([screen("Home", "/", reach)], map(action, reach))).parts["page:Home"]["recipes"]
    assert "ask the person" in first["steps"][0]
    assert first["steps"][1] == "Finish: edit_keep."
    assert second["steps"][1:3] == ['Open "Sure?": edit_remove.', "Finish: sure_yes."]


def test_a_long_chain_of_dialogs_does_not_make_the_knowledge_quadratic():
    def size(count):
        reach = {f"d.n{n}": (DialogStep(f"Step {n}", (f"d.n{n - 1}",), None),) for n in range(count)}
        return len(documents(app([screen("Home", "/", reach)], map(action, reach))).knowledge_text)

    assert size(2000) < 2.2 * size(1000)


def test_links_between_pages(built):
    assert lines(built.parts["page:Boats"], "relationships")[0] == "Leads to: boats_plan → Chart (/chart/7?zoom=2)"
    adjacent = {key: part["adjacent"] for key, part in built.parts.items()}
    assert adjacent == {"page:Boats": ["page:Chart"], "page:Chart": ["page:Boats"], "page:Tides": [], "shell:Bar": []}
    assert built.parts["page:Tides"]["relationships"] is None


def test_neither_a_frame_nor_the_page_itself_is_adjacent():
    home = action("go.home", effect={"kind": "navigate", "to": "/#top"})
    screens = [screen("Home", "/", ["go.home"]), screen("Bar", "*", ["go.home"], kind="shell", addresses=("/",))]
    parts = Built(app(screens, [home], destinations={"go.home": "/"})).parts
    assert (parts["page:Home"]["adjacent"], parts["shell:Bar"]["adjacent"]) == ([], ["page:Home"])


def test_a_summary_is_one_paragraph_and_admits_to_gaps(built):
    assert built.parts["page:Chart"]["summary"] == {
        "title": "Chart",
        "content": "Where each boat is bound. At /chart/:id.",
    }
    assert "only the person" in built.parts["page:Tides"]["summary"]["content"]


def test_frames_are_left_out_when_there_are_none():
    knowledge = Built(page_of()).knowledge
    assert "frames" not in knowledge
    assert not validator("knowledge").is_valid({**knowledge, "frames": []})


@pytest.mark.parametrize(
    ("schema", "text"),
    [
        ({"type": "array", "items": {"type": "number", "minimum": 0}, "x-unit": "px"}, "[number ≥0, …] px"),
        ({"properties": {"a": {"format": "date"}, "b": True}, "required": ["a"]}, "{a: YYYY-MM-DD, b?: any}"),
        (
            {"anyOf": [{"const": "none"}, {"type": ["string", "null"], "maxLength": 4}]},
            '"none" or string|null ≤4 chars',
        ),
    ],
)
def test_a_schema_in_a_few_words(schema, text):
    assert shape(schema) == text

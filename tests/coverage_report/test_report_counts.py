"""What `oui report` counts and lists, seen through `--json`."""

from pathlib import Path

import pytest
from library_app import FILES, button, home_with, report, write_library
from miniature import write_app

import oui

EXAMPLE = Path(__file__).parents[2] / "examples/nursery/oui.config.json"


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    ran = report(write_library(tmp_path_factory.mktemp("library")), "--json")
    assert ran.status == 0, ran.out
    return ran.json


def tally(bound=0, drafts=0, gaps=0, excused=0, percent=None):
    return {"bound": bound, "drafts": drafts, "gaps": gaps, "excused": excused, "percent": percent}


def test_a_shared_control_counts_on_each_page_and_once_in_the_app(library):
    assert {page["name"]: page["controls"] for page in library["pages"]} == {
        "Frame": tally(excused=1),
        "Books": tally(4, 1, 2, 1, 57),
        "Book": tally(1, percent=100),
        "Loans": tally(1, 0, 1, 1, 50),
    }
    assert library["controls"] == tally(5, 1, 2, 2, 62)


def test_gaps_on_unbound_pages_are_listed_with_their_source(library):
    keys = ("code", "file", "line", "severity", "on")
    assert [tuple(gap[key] for key in keys) for gap in library["gaps"]] == [
        ("draft-binding", "src/Books.tsx", 14, None, ["page:Books"]),
        ("unbound-control", "src/Books.tsx", 15, None, ["page:Books"]),
        ("raw-element", "src/Help.tsx", 4, None, ["page:Books", "page:Loans"]),
    ]
    assert [(gap["source"], gap["following"]) for gap in library["gaps"][1:]] == [
        ("<Button", ["  onClick={shelve}"]),
        ("<button onClick={act}>Chat</button>", []),
    ]


def test_excuses_and_outside_pages_are_listed_with_their_reasons(library):
    assert [each["reason"] for each in library["excused"]] == ["Opens the browser's own dialog", "Ends the visit"]
    assert library["outside"] == [{"name": "SignIn", "routes": ["/sign-in"], "reason": "Nobody is signed in yet"}]


def test_the_map_has_frames_and_links(library):
    book = next(page for page in library["pages"] if page["name"] == "Book")
    assert (book["frames"], book["leadsTo"], book["enforced"]) == (["shell:Frame"], ["page:Loans"], True)


def test_an_action_is_put_in_words(library):
    action = next(each for each in library["actions"] if each["id"] == "books.title")
    assert (action["takes"], action["does"]) == (["value: string ≤80 chars"], "Saves through POST /books")
    assert (action["needsApproval"], action["destructive"], action["line"]) == (True, False, 10)


def test_operations_that_no_action_uses(library):
    unused = {"id": "burnAll", "method": "DELETE", "path": "/books", "summary": "Burn"}
    assert library["api"] == {"operations": 2, "unused": [unused]}


def test_the_actions_are_the_manifests():
    def essentials(actions):
        return {
            each["id"]: [each.get(key) for key in ("name", "title", "input", "reach", "effect")] for each in actions
        }

    surfaces = oui.generate(oui.load_config(EXAMPLE)).manifest["surfaces"]
    listed = report(EXAMPLE, "--json").json["actions"]
    assert essentials(listed) == essentials(action for surface in surfaces for action in surface["actions"])
    assert {"room", "navigation"} < {each["kind"] for each in listed}


def test_an_app_with_errors_gets_its_report(tmp_path):
    books = FILES["src/Books.tsx"].replace("addBook", "addBok")
    ran = report(write_library(tmp_path, {"src/Books.tsx": books}, unbound=["Books"]), "--json")
    told = ran.json
    assert (ran.status, told["ok"], told["controls"]) == (1, False, tally(5, 1, 2, 2, 62))
    assert [gap["severity"] for gap in told["gaps"]] == [None, None, "error"]
    errors = [(each["code"], each["on"]) for each in told["problems"] if each["severity"] == "error"]
    assert errors == [("unknown-operation", ["page:Books"])]
    assert {"unknown-operation", "raw-element"} <= {each["code"] for each in told["diagnostics"]}


@pytest.mark.parametrize("agent", ['{ id: "Bad id", description: "Acts" }', "window.binding"])
def test_a_binding_at_fault_is_a_gap_even_on_an_unbound_page(tmp_path, agent):
    files = home_with(button("home.go"), f"<Button onClick={{act}} agent={{{agent}}} />", "<input />")
    told = report(write_app(tmp_path, files, unbound=["Home"]), "--json").json
    assert told["controls"] == tally(1, 0, 2, percent=33)
    assert [gap["severity"] for gap in told["gaps"]] == ["error", None]


def test_each_use_of_a_directly_imported_control_is_a_gap(tmp_path):
    files = {
        "node_modules/widgets/package.json": {"name": "widgets"},
        "node_modules/widgets/index.js": "",
        "widgets.json": {"package": "widgets", "controls": {"Knob": {"kind": "button", "callbacks": ["onClick"]}}},
        "src/Home.tsx": """
            import { Knob } from "widgets";
            export const Home = () => <>
              <Knob onClick={act} />
              <Knob onClick={act} />
            </>;
        """,
    }
    told = report(write_app(tmp_path, files, mappings=["widgets.json"]), "--json").json
    assert [(gap["code"], gap["line"]) for gap in told["gaps"]] == [("direct-import", 3), ("direct-import", 4)]
    assert "at line 1" in told["gaps"][0]["message"]


def test_one_gap_keeps_a_large_page_below_100(tmp_path):
    files = home_with(*(button(f"home.go-{each}") for each in range(300)), "<input />")
    assert report(write_app(tmp_path, files), "--json").json["controls"]["percent"] == 99


def test_excusing_everything_is_not_full_coverage(tmp_path):
    told = report(write_app(tmp_path, home_with('<input data-non-agent="Later" />')), "--json").json
    assert (told["controls"], told["api"]) == (tally(excused=1), None)


def test_a_long_line_is_cut_around_the_gap(tmp_path):
    files = home_with(f"{'<br />' * 200}<textarea />{'<br />' * 200}")
    source = report(write_app(tmp_path, files), "--json").json["gaps"][0]["source"]
    assert "<textarea />" in source
    assert (source[0], source[-1], len(source)) == ("…", "…", 162)

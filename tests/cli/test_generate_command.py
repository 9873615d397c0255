"""`oui generate` and `oui routes`, from the command line to the disk."""

import json
import sys
import threading

import pytest
from miniature import write_files
from shop_app import KNOWLEDGE, MANIFEST, SETTINGS, git, page_with, run_process

from oui.cli import progress

PRINT = {"id": "orders.print", "description": "Prints the orders"}
RAW = {"src/Orders.tsx": "export const Orders = () => <button />;\n"}
LEFT_OVER = "agent/bound/old.agent-controls.json"


def test_the_report_of_a_first_run(shop):
    write_files(shop, {"src/Orders.tsx": page_with(PRINT)})
    ran = run_process("generate", "--json")
    assert (ran.status, ran.err) == (0, "")
    assert ran.json == {
        "ok": True,
        "buildId": json.loads((shop / MANIFEST).read_text("utf-8"))["buildId"],
        "diagnostics": [],
        "written": [KNOWLEDGE, MANIFEST],
        "removed": [],
        "stale": [],
        "stats": {"pages": 1, "actions": 2, "rooms": 0, "unboundPages": 0, "boundModules": 0},
        "tier2": {"uses": [], "uncontrolled": []},
    }


def test_text_says_what_was_written_and_then_that_nothing_was(oui, shop):
    assert oui("generate").out.startswith(f"Wrote {KNOWLEDGE}\nWrote {MANIFEST}\nGenerated: 1 page, 1 action. Build ")
    assert oui("generate").out.startswith("Up to date: 1 page, 1 action. Build ")


def test_an_error_is_shown_at_its_line_and_writes_nothing(oui, shop):
    write_files(shop, RAW)
    ran = oui("generate")
    assert ran.status == 1
    assert ran.out.startswith("src/Orders.tsx:1:29: error[raw-element] ")
    assert "\n1 | export const Orders = () => <button />;\n" in ran.out
    assert "= on: Orders\n" in ran.out
    assert oui("generate", "--json").json["buildId"] is None
    assert not (shop / MANIFEST).exists()


def test_a_stale_build_is_repaired_by_doing_what_check_says(oui, shop):
    oui("generate")
    write_files(shop, {"src/Orders.tsx": page_with(PRINT)})
    before = (shop / MANIFEST).read_bytes()
    checked = oui("generate", "--check", "--json")
    assert (checked.status, checked.json["buildId"], checked.json["stale"]) == (1, None, [KNOWLEDGE, MANIFEST])
    assert (shop / MANIFEST).read_bytes() == before
    stale = checked.json["diagnostics"][-1]
    assert "orders.print" in stale["message"]
    program, *args = stale["fix"].split("`")[1].split()
    assert (program, oui(*args).status, oui("generate", "--check").status) == ("oui", 0, 0)


def test_a_dry_run_says_what_a_run_then_does(oui, shop):
    write_files(shop, {LEFT_OVER: {}})
    assert f"Would write {MANIFEST}\nWould remove {LEFT_OVER}\n" in oui("generate", "--dry-run").out
    dry = oui("generate", "--dry-run", "--json")
    assert (dry.status, dry.codes, dry.json["dryRun"]) == (0, [], True)
    assert [path.name for path in (shop / "agent").rglob("*.json")] == ["old.agent-controls.json"]
    real = oui("generate", "--json").json
    assert (real["written"], real["removed"]) == (dry.json["written"], dry.json["removed"])


def test_a_dry_run_promises_no_manifest_that_a_stray_file_would_stop(oui, shop):
    write_files(shop, {"agent/bound/mine.ts": "export {};"})
    dry, real = oui("generate", "--dry-run", "--json"), oui("generate", "--json")
    assert (dry.codes, dry.json["written"], dry.json["removed"]) == (real.codes, real.json["written"], [])


def test_the_summary_counts_what_is_in_unbound_apart_from_the_pages(oui, shop):
    write_files(shop, {**RAW, "oui.config.json": SETTINGS | {"unbound": ["Orders"]}})
    assert "Generated: 1 page, 1 action. 1 page or frame is still in `unbound`." in oui("generate").out


def test_no_cache_leaves_no_cache(oui, shop, tmp_path, monkeypatch):
    monkeypatch.setenv("OUI_CACHE_DIR", str(tmp_path / "cache"))
    for command in ("generate", "routes", "report", "bind"):
        assert oui(command, "--no-cache").status == 0
    assert not (tmp_path / "cache").exists()
    oui("generate")
    assert (tmp_path / "cache").exists()


def test_paths_are_from_the_app_root_and_annotations_from_the_repository(oui, shop, monkeypatch):
    write_files(shop, RAW)
    git(shop.parent, "init")
    monkeypatch.chdir(shop / "src")
    assert oui("generate", "--config", "../oui.config.json", "--json").json["diagnostics"][0]["file"] in RAW
    annotated = oui("generate", "--config", "../oui.config.json", "--format", "github")
    assert annotated.out.startswith("::error file=shop/src/Orders.tsx,line=1,col=29,")


@pytest.mark.parametrize(("command", "empty"), [("generate", "written"), ("routes", "routes")])
@pytest.mark.parametrize(("config", "code"), [(None, "config-missing"), ("[", "config-invalid")])
def test_without_a_config_nothing_can_run(command, empty, config, code, oui, shop):
    write_files(shop, {"oui.config.json": config})
    ran = oui(command, "--json")
    assert (ran.status, ran.codes, ran.json["ok"], ran.json[empty]) == (2, [code], False, [])
    assert f"error[{code}]" in oui(command).out


def test_routes_reads_no_controls(oui, shop):
    write_files(shop, RAW)
    assert oui("routes") == (0, "/orders  Orders  page  src/Orders.tsx\nListed 1 route.\n", "")


def test_routes_lists_what_it_could_read_beside_its_errors(oui, shop):
    routes = (shop / "src/routes.tsx").read_text().replace("}]", "}, { path: window.name, Component: Orders }]")
    write_files(shop, {"src/routes.tsx": routes})
    ran = oui("routes", "--json")
    assert (ran.status, ran.codes) == (1, ["route-unreadable"])
    assert ran.json["routes"] == [{"path": "/orders", "component": "Orders", "file": "src/Orders.tsx", "kind": "page"}]


def test_progress_is_only_for_a_slow_run_on_a_terminal(monkeypatch):
    drawn, seen = [], threading.Event()

    def record(text, *, err):
        drawn.append((text, err))
        if "Reading pages" in text:
            seen.set()

    monkeypatch.setattr(progress, "write", record)
    with progress.progress_line() as tell:
        assert tell is None
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr(progress, "QUIET_SECONDS", 60)
    with progress.progress_line() as tell:
        tell("Reading pages")
    assert drawn == []
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    with progress.progress_line() as tell:
        tell("Reading pages")
        assert seen.wait(30)
    assert drawn[-1] == ("\r\x1b[K", True)

"""`oui generate --watch`, as a process of its own."""

import json
import queue
import shutil
import signal
import subprocess
import sys
import threading

import pytest
from miniature import write_files
from shop_app import FILES, MANIFEST, OUI, SETTINGS, page_with

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="a test cannot send Ctrl-C there")

CRASHES_ON_REQUEST = """
import pathlib
from oui.cli import main
from oui.pipeline import Session

def fragile(*args, real=Session.generate, **options):
    return 1 / 0 if "crash" in pathlib.Path("src/Orders.tsx").read_text() else real(*args, **options)

Session.generate = fragile
main()
"""


class Watcher:
    def __init__(self, program):
        self.process = subprocess.Popen(
            [*program, "generate", "--watch", "--json"],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            # A test run in the background would pass on its deafness to Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
        )
        self.reports = queue.Queue()
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self):
        for line in self.process.stdout:
            self.reports.put(json.loads(line))

    def until(self, *codes, actions=None):
        """Skip to the first report with these codes, since one save can be seen half done."""
        while True:
            report = self.reports.get(timeout=30)
            found = tuple(each["code"] for each in report["diagnostics"])
            if found == codes and actions in (None, report["stats"]["actions"]):
                return report


@pytest.fixture
def watch(shop):
    started = []

    def start(program=OUI):
        started.append(Watcher(program))
        return started[-1]

    yield start
    for each in started:
        each.process.kill()
        each.process.wait()


def buttons(number):
    return page_with(*({"id": f"orders.go{each}", "description": "Goes"} for each in range(number)))


def test_it_follows_edits_through_errors_and_ends_on_ctrl_c(watch, shop):
    watcher = watch()
    watcher.until(actions=1)
    write_files(shop, {"src/Orders.tsx": "export const Orders = () => <button />;"})
    watcher.until("raw-element")
    write_files(shop, {"oui.config.json": "{"})
    watcher.until("config-invalid")
    write_files(shop, {"src/Orders.tsx": buttons(1), "oui.config.json": SETTINGS})
    watcher.until(actions=2)
    assert "orders.go0" in (shop / MANIFEST).read_text("utf-8")
    watcher.process.send_signal(signal.SIGINT)
    assert watcher.process.wait(30) == 0
    assert watcher.process.stderr.read() == b"Watching for changes. Press Ctrl-C to stop.\n"


def test_its_own_output_and_unread_files_start_no_run(watch, shop):
    write_files(shop, {"oui.config.json": SETTINGS | {"out": "src"}})
    watcher = watch()
    watcher.until(actions=1)
    for number in (1, 2, 3):
        write_files(shop, {"src/notes.txt": "", "next.tmp": buttons(number)})
        (shop / "next.tmp").replace(shop / "src/Orders.tsx")
        assert watcher.reports.get(timeout=30)["stats"]["actions"] == number + 1


def test_it_waits_for_files_in_folders_that_do_not_exist_yet(watch, shop):
    write_files(shop, {"oui.config.json": SETTINGS | {"nav": ["menu/main/nav.ts"]}})
    watcher = watch()
    watcher.until("config-invalid")
    write_files(shop, {"src/Orders.tsx": "export { Orders } from './a/b/Orders';", "menu/main/nav.ts": "export {};"})
    watcher.until("unresolved-import")
    write_files(shop, {"src/a/b/Orders.tsx": buttons(1)})
    watcher.until(actions=2)


def test_it_sees_a_file_outside_the_app_root(watch, shop):
    write_files(shop, {"src/Orders.tsx": "export { Orders } from '../../lib/Orders';"})
    write_files(shop.parent, {"lib/Orders.tsx": "export const Orders = () => <p />;"})
    watcher = watch()
    watcher.until(actions=1)
    for source, codes in (("<button />", ["raw-element"]), ("<p />", [])):
        write_files(shop.parent, {"lib/Orders.tsx": f"export const Orders = () => {source};"})
        watcher.until(*codes)


def test_it_still_watches_a_folder_that_was_replaced(watch, shop):
    watcher = watch()
    watcher.until(actions=1)
    for number in (1, 2):
        shutil.rmtree(shop / "src")
        write_files(shop, {"src/routes.tsx": FILES["src/routes.tsx"], "src/Orders.tsx": buttons(number)})
        watcher.until(actions=number + 1)
    write_files(shop, {"src/Orders.tsx": buttons(3)})
    watcher.until(actions=4)


def test_a_file_that_became_a_link_is_watched_at_its_target(watch, shop):
    watcher = watch()
    watcher.until(actions=1)
    write_files(shop, {"elsewhere/Orders.tsx": buttons(1)})
    (shop / "next.tmp").symlink_to(shop / "elsewhere/Orders.tsx")
    (shop / "next.tmp").replace(shop / "src/Orders.tsx")
    watcher.until(actions=2)
    write_files(shop, {"elsewhere/Orders.tsx": buttons(2)})
    watcher.until(actions=3)


def test_it_outlives_a_fault_of_ours(watch, shop):
    write_files(shop, {"src/Orders.tsx": "// crash"})
    watcher = watch([sys.executable, "-c", CRASHES_ON_REQUEST])
    watcher.until("internal-error")
    write_files(shop, {"src/Orders.tsx": buttons(1)})
    watcher.until(actions=2)


def test_it_recovers_when_a_source_file_was_why_it_could_not_run(watch, shop):
    settings = SETTINGS | {"shell": [{"module": "src/frame.ts", "export": "Bar"}]}
    bar = "export const %s = () => <p />;"
    write_files(
        shop, {"oui.config.json": settings, "src/frame.ts": "export * from './Bar';", "src/Bar.tsx": bar % "Bra"}
    )
    watcher = watch()
    watcher.until("config-invalid")
    write_files(shop, {"src/Bar.tsx": bar % "Bar"})
    assert watcher.until(actions=1)["ok"]

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from drafted_app import TODO, TWO_PAGES, page, skips
from miniature import NODE_MODULES, write_files

from oui.drafting import files, writing

HOME = """\
// Größe ✓
import {
\tBox,
\tButton,
} from '@toy/ui';

export const Home = () => (
\t<Button
\t\tonClick={act} // é
\t>
\t\tGo
\t</Button>
);"""
DRAFTED = HOME.replace(
    "\tButton,\n} from '@toy/ui';", "} from '@toy/ui';\nimport { Button } from '../out/bound/toy-ui';"
)
DRAFTED = DRAFTED.replace("{act}", f"{{act}}\n\t\tagent={{{{ id: 'home.go', {TODO} }}}}")


def test_without_write_it_shows_a_diff_and_changes_nothing(app_with):
    app = app_with(HOME)
    status, out = app.run()
    assert status == 0
    assert out.startswith("--- a/src/Home.tsx\n+++ b/src/Home.tsx\n")
    assert "\n-\tButton,\n" in out
    assert out.endswith("Would move 1 import and draft 1 binding in 1 file. Run again with `--write`.\n")
    assert app.text() == HOME


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_no_other_byte_changes(app_with, mark, ending):
    app = app_with((mark + HOME.replace("\n", ending)).encode())
    (app.root / "src/Home.tsx").chmod(0o640)
    mode = (app.root / "src/Home.tsx").stat().st_mode
    app.bind()
    assert app.text() == mark + DRAFTED.replace("\n", ending)
    assert (app.root / "src/Home.tsx").stat().st_mode == mode


def test_mixed_line_endings_stay_mixed(app_with):
    app = app_with(HOME.replace("\n", "\r\n", 5).encode())
    app.bind()
    assert app.text() == DRAFTED.replace("\n", "\r\n", 5)


def test_git_applies_the_diff_in_the_json(app_with):
    app = app_with(HOME.replace("\n", "\r\n").encode())
    (change,) = app.report()["changes"]
    subprocess.run(["git", "apply", "-"], input=change["diff"].encode(), cwd=app.root, check=True, capture_output=True)
    assert app.text() == DRAFTED.replace("\n", "\r\n")


def test_the_diff_cannot_act_on_a_terminal(app_with):
    assert "\x1b" not in app_with(HOME.replace("Go", "Go \x1b[2J")).run()[1]


@pytest.mark.parametrize(
    ("before", "after", "about"),
    [
        ('["Home", "About"]', '["About"]', "<button />"),
        ('[\r\n  "About",\r\n  "Home"\r\n]', '[\r\n  "About"\r\n]', "<Button onClick={act} />"),
        ('[ "\\u0048ome", "About" ]', "[]", "<Button />"),
    ],
)
def test_pages_with_no_gap_left_leave_unbound(app_with, before, after, about):
    pages = {
        "src/routes.tsx": TWO_PAGES,
        "src/Home.tsx": page("<Button />"),
        "src/About.tsx": page(about, name="About"),
    }
    app = app_with(pages)
    text = "\ufeff" + app.config.read_text().replace("{", '{"$comment": "é [",', 1)
    text = text[: text.index('"unbound"')] + '"unbound": %s}'
    real = app.root / "kept.json"
    real.write_bytes((text % before).encode())
    app.config.unlink()
    app.config.symlink_to(real)
    assert "Home" in app.bind()["enforced"]
    assert app.config.is_symlink()
    assert real.read_bytes().decode() == text % after


def test_a_page_that_was_not_asked_for_leaves_unbound_if_the_edits_close_its_gaps(app_with):
    shared = "import { Shared } from './shared';"
    pages = {
        "src/routes.tsx": TWO_PAGES,
        "src/shared.tsx": page("<Button />", name="Shared"),
        "src/Home.tsx": page("<Shared /><button />", shared),
        "src/About.tsx": page("<Shared />", shared, "About"),
    }
    assert app_with(pages, unbound=["Home", "About"]).bind("Home")["enforced"] == ["About"]


def test_what_could_not_be_read_is_an_error_and_keeps_pages_in_unbound(app_with):
    app = app_with(page("<Button /><Gone />", "import { Gone } from './gone';"))
    status, out = app.run("--write", "--json")
    report = json.loads(out)
    assert (status, [each["code"] for each in report["diagnostics"]]) == (1, ["unresolved-import"])
    assert (report["written"], report["enforced"]) == (["src/Home.tsx"], [])


def test_a_page_in_outside_is_left_alone(app_with):
    pages = {"src/routes.tsx": TWO_PAGES, "src/About.tsx": page("<Button onClick={act} />", name="About")}
    app = app_with(pages, unbound=[], outside=[{"component": "About", "reason": "Signing in"}])
    assert app.bind()["changes"] == []
    assert skips(app.bind("About")) == ["outside"]


def test_a_file_outside_the_app_is_left_alone(app_with, tmp_path):
    write_files(tmp_path, {"lib/Go.tsx": "import { Button } from '@toy/ui';\nexport const Go = () => <Button />;"})
    report = app_with(page("<Go />", "import { Go } from '../../lib/Go';")).bind()
    assert (report["changes"], skips(report)) == ([], ["outside-root"])


def test_a_dry_run_is_the_default(app_with):
    app = app_with(HOME)
    assert app.run("--dry-run") == app.run()


def test_an_unknown_page_or_a_missing_config_exits_2(app_with):
    app = app_with(HOME)
    status, out = app.run("Hom", "--json")
    assert (status, json.loads(out)["diagnostics"][0]["fix"]) == (2, "Use `Home`.")
    app.config.unlink()
    status, out = app.run("--json")
    assert (status, json.loads(out)["drafts"]) == (2, [])


def test_a_file_that_would_not_parse_is_left_with_the_drafts_that_rest_on_it(app_with, monkeypatch):
    edited = files.edited
    monkeypatch.setattr(files, "edited", lambda saved, edits: edited(saved, edits) + b"(" * (b"export {" in saved))
    home = "import { Button } from './ui';\nexport const Home = () => <Button onClick={act} />;"
    report = app_with({"src/Home.tsx": home, "src/ui.ts": "export { Button } from '@toy/ui';"}).bind()
    assert (report["written"], skips(report)) == ([], ["import-not-moved", "not-editable"])


def test_nothing_is_written_if_a_file_was_saved_meanwhile(app_with, monkeypatch):
    app = app_with(page("<Button />"))
    before, read = app.text(), writing.read_bytes
    monkeypatch.setattr(writing, "read_bytes", lambda path: read(path) + b" " * path.endswith(".json"))
    report = app.report("--write")
    assert (report["ok"], report["written"], app.text()) == (False, [], before)


def test_drafts_on_a_real_library_compile(app_with):
    compiler = {"strict": True, "skipLibCheck": True, "noEmit": True, "jsx": "react-jsx", "types": []}
    home = """
        import { Box, Button, TextInput } from '@mantine/core';
        const Fancy = (props: { onClick(): void }) => <Button {...props} />;
        declare const rows: { id: bigint; name: string | null }[];
        export const Home = () => <Box>
          <TextInput value="" onChange={() => {}} />
          {rows.map((row) => <p key={row.id}>{row.name}<Fancy onClick={() => {}} /></p>)}
        </Box>;
    """
    starter = Path(files.__file__).parents[1] / "starters/mantine.json"
    tsconfig = {"compilerOptions": compiler | {"module": "preserve", "target": "es2022"}, "files": ["src/Home.tsx"]}
    app = app_with({"src/Home.tsx": home, "toy.json": starter.read_bytes(), "tsconfig.json": tsconfig})
    for name in ("@mantine", "@types", "react"):
        os.symlink(NODE_MODULES / name, app.root / "node_modules" / name, target_is_directory=True)
    shutil.copytree(Path(__file__).parents[1] / "fixtures/runtime", app.root / "node_modules/@ouispec/bindings")
    assert [bool(each["item"]) for each in app.bind()["drafts"]] == [False, True]
    write_files(app.root, {name: text.encode() for name, text in app.generate().files.items()})
    done = subprocess.run(["node", NODE_MODULES / "typescript/bin/tsc"], cwd=app.root, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")

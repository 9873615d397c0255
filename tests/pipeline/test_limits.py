"""Input past a stated limit is refused, and input below it is read, in a process with 1 GiB of memory."""

import json
import subprocess
import sys

import pytest
from miniature import write_app

from oui import load_config
from oui.pipeline import analyse_app

BUTTON = '<Button onClick={() => {}} agent={{ id: "deep.go", description: "Goes" }}>Go</Button>'
KIT = 'import { Button, Range } from "@mini/kit";\n'
CAPPED = """
import sys
try:
    import resource
    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
except (ImportError, ValueError):
    pass
from oui.cli import main
main()
"""


def generate(root, files):
    config = write_app(root, files)
    command = [sys.executable, "-c", CAPPED, "generate", "--json", "--config", config]
    done = subprocess.run(command, capture_output=True, timeout=120, check=False)
    report = json.loads(done.stdout)
    return {each["code"] for each in report["diagnostics"] if each["severity"] == "error"}, report["stats"][
        "actions"
    ] - 1


def home(body, before=""):
    return {"src/Home.tsx": f"{KIT}{before}\nexport const Home = () => {body};"}


def nested_elements(depth):
    return home("<div>" * depth + BUTTON + "</div>" * depth)


def nested_components(depth):
    levels = "\n".join(f"const L{n} = (props) => <div><L{n + 1} {{...props}} /></div>;" for n in range(depth))
    return home("<L0 />", f"{levels}\nconst L{depth} = () => {BUTTON};")


def nested_helpers(depth):
    levels = "\n".join(f"const h{n} = (x) => [h{n + 1}(x)];" for n in range(depth))
    return home("h0(1)", f"{levels}\nconst h{depth} = () => {BUTTON};")


def import_chain(length):
    files = {f"src/c/{n}.ts": f'export {{ Last }} from "./{n + 1}";' for n in range(length)}
    last = {f"src/c/{length}.tsx": f"{KIT}export const Last = () => {BUTTON};"}
    return files | last | home("<Last />", 'import { Last } from "./c/0";')


def doubling(kind):
    step = {"text": "{0} + {0}", "list": "[...{0}, ...{0}]", "choice": "[{0}, {0}]"}[kind]
    levels = "\n".join(f"const v{n + 1} = {step.format(f'v{n}')};" for n in range(60))
    slider = '<Range max={v60.length} onChange={() => {}} agent={{ id: "deep.go", description: "Goes" }} />'
    return home(slider, f"const v0 = {'[1]' if kind != 'text' else '`x`'};\n{levels}")


WITHIN = {
    "elements": nested_elements(900),
    "brackets": home("[" * 900 + BUTTON + "]" * 900),
    "conditions": home("window.a ? null : " * 900 + BUTTON),
    "components": nested_components(4_000),
    "helpers": nested_helpers(1_500),
    "imports": import_chain(1_500),
    "doubling text": doubling("text"),
    "doubling list": doubling("list"),
    "doubling nesting": doubling("choice"),
}
BEYOND = {
    "elements": nested_elements(50_000),
    "brackets": home("[" * 50_000 + BUTTON + "]" * 50_000),
    "a sum": home("1" + " + 1" * 50_000),
    "components": nested_components(6_000),
    "helpers": nested_helpers(20_000),
    "imports": import_chain(2_500),
    "file size": home(BUTTON, "// padding\n" * 900_000),
}


@pytest.mark.parametrize("name", WITHIN)
def test_below_a_limit_the_control_is_found(name, tmp_path):
    assert generate(tmp_path, WITHIN[name]) == (set(), 1)


@pytest.mark.parametrize("name", BEYOND)
def test_past_a_limit_the_run_is_refused(name, tmp_path):
    assert generate(tmp_path, BEYOND[name])[0] == {"limit-exceeded"}


def test_a_loop_of_links_is_an_unresolved_import(tmp_path):
    (tmp_path / "src").mkdir()
    (tmp_path / "src/Loop.tsx").symlink_to("Loop.tsx")
    assert generate(tmp_path, home("<Loop />", 'import { Loop } from "./Loop";'))[0] == {"unresolved-import"}


def test_a_prop_that_a_handler_only_logs_does_not_multiply_the_readings(tmp_path):
    levels = "\n".join(
        f'const L{n} = ({{ at }}) => <><L{n + 1} at={{at + "a"}} /><L{n + 1} at={{at + "b"}} /></>;' for n in range(30)
    )
    leaf = BUTTON.replace("() => {}", "() => console.log(at)")
    config = write_app(tmp_path, home('<L0 at="" />', f"{levels}\nconst L30 = ({{ at }}) => {leaf};"))
    assert len(analyse_app(load_config(config), cache=False).screens[0].survey.ways) == 1

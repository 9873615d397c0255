"""The manual's CI recipes and the pre-commit hooks, run as they are written."""

import json
import os
import re
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
import yaml
from miniature import write_files
from shop_app import MANIFEST, git, lay_out, page_with

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the recipes are for a POSIX shell")

ROOT = Path(__file__).parents[2]
CLEAR = {"id": "orders.clear", "description": "Clears the orders"}


def blocks(language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", (ROOT / "docs/ci.md").read_text("utf-8"))


def shell(script, folder="."):
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    variables = os.environ | {"PATH": path, "GITHUB_STEP_SUMMARY": "summary.md"}
    return subprocess.run(["sh", "-ec", script], cwd=folder, env=variables, capture_output=True, text=True)


def oui_steps(steps):
    return [step["run"] for step in steps if step.get("run", "").startswith("oui ")]


def test_the_workflow_fails_on_a_dropped_approval(oui, shop):
    git(shop, "init")
    for binding in (CLEAR | {"destructive": True}, CLEAR):
        write_files(shop, {"src/Orders.tsx": page_with(binding)})
        oui("generate")
        git(shop, "add", "agent", "oui.config.json")
        git(shop, "commit", "-m", "Change")
    steps = oui_steps(yaml.safe_load(blocks("yaml")[0])["jobs"]["oui"]["steps"])
    assert [shell(step).returncode for step in steps] == [0, 1]
    assert "#### Approvals dropped\n\n- `orders.clear`" in (shop / "summary.md").read_text("utf-8")


def test_the_sarif_step_leaves_a_log_even_when_it_fails(shop):
    [step] = oui_steps(yaml.safe_load(blocks("yaml")[1]))
    assert shell(step).returncode == 1
    assert json.loads((shop / "oui.sarif").read_text("utf-8"))["runs"][0]["results"][0]["ruleId"] == "stale-output"


def test_the_scripts(shop):
    scripts = json.loads(blocks("json")[0])["scripts"]
    assert [shell(scripts[name]).returncode for name in ("oui:check", "prebuild", "oui:check")] == [1, 0, 0]


def test_the_hooks(shop):
    hooks = {each["id"]: each["entry"] for each in yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())}
    assert [shell(hooks[name]).returncode for name in ("oui-check", "oui-generate", "oui-check")] == [1, 0, 0]


def test_the_monorepo_loop_checks_every_app(tmp_path):
    git(tmp_path, "init")
    for name in ("a", "b"):
        lay_out(tmp_path / "apps" / name)
    done = shell(blocks("sh")[0], tmp_path)
    assert done.returncode == 1
    assert all(f"::error file=apps/{name}/{MANIFEST}," in done.stdout for name in ("a", "b"))

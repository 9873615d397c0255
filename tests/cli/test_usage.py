"""Help, usage errors, and every way a run can be cut short."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest
from shop_app import OUI, run_process

from oui.cli.registry import COMMANDS
from oui.version import __version__

GENERATE_KEYS = {"ok", "buildId", "diagnostics", "written", "removed", "stale", "stats", "tier2"}


def test_version(oui):
    assert oui("--version") == (0, f"oui {__version__}\n", "")


def test_no_arguments_give_the_help(oui):
    assert oui() == oui("--help") == oui("help")
    assert all(f"\n  {name} " in oui().out for name in COMMANDS)


@pytest.mark.parametrize("name", COMMANDS)
def test_help_fits_100_columns_on_a_wide_terminal(name, oui, monkeypatch):
    monkeypatch.setenv("COLUMNS", "300")
    ran = oui(name, "--help")
    assert ran == oui("help", name)
    assert ran.out.startswith(f"Usage: oui {name} ")
    assert "--json" in ran.out
    assert max(map(len, (ran.out + oui("--help").out).split("\n"))) <= 100


def test_help_for_programs(oui):
    told = oui("help", "--json").json
    commands = {each["name"]: each for each in told["commands"]}
    assert list(commands) == list(COMMANDS)
    assert all(each["summary"] and each["effect"] == "private" for each in commands.values())
    assert (commands["generate"]["readOnly"], commands["routes"]["readOnly"]) == (False, True)
    assert commands["explain"]["usage"] == "oui explain [OPTIONS] [CODE]"
    assert [each["code"] for each in told["exitCodes"]] == [0, 1, 2, 130]
    assert all(set(each) == {"code", "name", "meaning"} for each in told["exitCodes"])


def test_the_manual_has_every_command_and_its_options(oui):
    manual = (Path(__file__).parents[2] / "docs/commands.md").read_text("utf-8")
    for command in oui("help", "--json").json["commands"]:
        flags = [word for each in command["options"] for word in each["usage"].split() if word.startswith("--")]
        assert [each for each in (f"oui {command['name']}", *flags) if each not in manual] == []


@pytest.mark.parametrize(
    ("args", "ending"),
    [
        ("genrate", "There is no command `genrate`. Use `generate`."),
        ("help rotes", "Use `routes`."),
        ("xyzzy", "Run `oui --help` to list the commands."),
        ("--verison", "Use `--version`."),
        ("generate --chekc", "There is no option `--chekc`. Use `--check`."),
        ("generate --xyzzy", "Run `oui generate --help` for its usage."),
        ("generate --config", "Run `oui generate --help` for its usage."),
        ("generate --format sarrif", "There is no format `sarrif`. Use `sarif`."),
        ("generate --format xml", "Use one of text, json, github, sarif."),
        ("--check generate", "Name the command first, as in `oui generate --json`, or run `oui --help`."),
        ("bind --write --dry-run", "Leave one of them out."),
        ("bind Nowhere", "Run `oui report` to list the pages."),
        ("routes extra", "Run `oui routes --help` for its usage."),
    ],
)
def test_a_usage_error_is_one_line_that_ends_in_the_fix(args, ending, oui, shop):
    status, out, err = oui(*args.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert err.endswith(f"{ending}\n")


@pytest.mark.parametrize(
    "args", ["--json --chekc", "--chekc --format json", "--format=json extra", "--json --format github"]
)
def test_a_usage_error_under_json_is_still_one_whole_object(args, oui):
    ran = oui("generate", *args.split())
    assert (ran.status, ran.codes, set(ran.json)) == (2, ["bad-usage"], GENERATE_KEYS)
    assert (ran.json["ok"], ran.json["buildId"]) == (False, None)


def fail_with(monkeypatch, error):
    def broken(*args, **options):
        raise error

    monkeypatch.setattr("oui.cli.commands.generate.generate_from", broken)


@pytest.mark.parametrize(
    ("error", "status", "code"),
    [
        (ValueError("two\nlines"), 2, "internal-error"),
        (RecursionError(), 2, "internal-error"),
        (BrokenPipeError(), 2, "internal-error"),
        (KeyboardInterrupt(), 130, "interrupted"),
    ],
)
def test_a_run_cut_short_says_so_in_one_line(error, status, code, oui, monkeypatch):
    fail_with(monkeypatch, error)
    ran = oui("generate")
    assert (ran.status, ran.out, ran.err.count("\n")) == (status, "", 1)
    ran = oui("generate", "--json")
    assert (ran.status, ran.codes, set(ran.json)) == (status, [code], GENERATE_KEYS)


def test_the_traceback_is_there_when_asked_for(oui, monkeypatch):
    fail_with(monkeypatch, ValueError("ours"))
    monkeypatch.setenv("OUI_TRACEBACK", "1")
    assert "Traceback" in oui("generate").err


@pytest.mark.parametrize(
    ("args", "status"), [("--help", 0), ("--version", 0), ("generate -h", 0), ("explain", 0), ("generate --check", 1)]
)
def test_a_closed_pipe_is_quiet_and_keeps_the_exit_code(args, status, shop):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*OUI, *args.split()], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (status, b"")


def test_a_full_disk_under_stdout_is_not_called_a_bug(oui, monkeypatch):
    def full(text):
        raise OSError(errno.ENOSPC, "No space left")

    with monkeypatch.context() as patch:
        patch.setattr(sys.stdout, "write", full)
        ran = oui("explain", "--json")
    assert ran == (2, "", "oui: The report cannot be printed: No space left. Send it somewhere that can be written.\n")


def test_output_is_utf8_in_any_locale(shop):
    (shop / "oui.config.json").write_text('{ "größe✓": 1 }', "utf-8")
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONIOENCODING": "latin-1"}
    assert "größe✓" in run_process("generate", env=ascii_only).out
    assert "größe✓" in run_process("generate", "--json", env=ascii_only).out


def modules_loaded_by(*args):
    script = "import sys; from oui.cli.dispatch import run; run(sys.argv[1:]); print(*sys.modules, file=sys.stderr)"
    return set(subprocess.run([sys.executable, "-c", script, *args], capture_output=True, text=True).stderr.split())


def test_help_loads_no_command():
    loaded = modules_loaded_by("--help")
    assert "click" in loaded
    assert not loaded & {"msgspec", "oui.cli.commands"}


def test_a_warm_run_loads_nothing_heavy(shop):
    assert "oui.pipeline.stages" in modules_loaded_by("generate")
    assert not modules_loaded_by("generate") & {
        "tree_sitter",
        "jsonschema",
        "jsonschema_rs",
        "yaml",
        "watchfiles",
        "oui.codes",
    }

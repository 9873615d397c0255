"""Whole tasks, played as an agent would: each command, place and name after the first is taken from what is printed."""

import json
import re
import shlex
from pathlib import Path

import pytest
from miniature import write_files

from oui.cli.dispatch import run

GREENHOUSE = {
    "package.json": {"name": "greenhouse", "dependencies": {"react": "19", "react-router": "7", "@mantine/core": "^8"}},
    "tsconfig.json": {"compilerOptions": {"jsx": "react-jsx"}},
    "api/openapi.json": {
        "openapi": "3.1.0",
        "info": {"title": "Greenhouse", "version": "1"},
        "paths": {"/beds/water": {"post": {"operationId": "waterBeds"}}},
    },
    "src/App.tsx": """
        import { Button } from '@mantine/core';
        import { Route, Routes } from 'react-router';
        import { Beds } from './Beds';
        export const App = () => <>
          <Button onClick={() => localStorage.clear()}>Sign out</Button>
          <Routes><Route path="/beds" element={<Beds />} /></Routes>
        </>;
    """,
    "src/Beds.tsx": """
        import { Button, Stack } from '@mantine/core';
        export const Beds = () => <Stack>
          <Button onClick={() => fetch('/beds/water', { method: 'POST' })}>Water</Button>
          <div onClick={() => window.print()}>Print</div>
        </Stack>;
    """,
}


class Agent:
    def __init__(self, capsys):
        self._capsys = capsys

    def run(self, line, status=0):
        program, *args = shlex.split(line)
        exited = run([*args, "--json"])
        report = json.loads(self._capsys.readouterr().out)
        assert (program, exited) == ("oui", status), report
        return report

    def errors(self, line):
        return [each for each in self.run(line, status=1)["diagnostics"] if each["severity"] == "error"]

    def adopt(self):
        """Returns the config, and the commands that `init` says to run next, by name."""
        told = self.run("oui init")
        commands = {line.split()[1]: line for line in quoted(" ".join(told["next"])) if line.startswith("oui ")}
        self.run(commands["generate"])
        return told["config"], commands

    def bind(self):
        """Takes the page with the most gaps to enforced."""
        config, commands = self.adopt()
        name = max(self.run(commands["report"])["pages"], key=lambda page: page["controls"]["gaps"])["name"]
        self.run(commands["bind"].replace("PAGE", name) + " --write")
        self.run(commands["generate"])
        write_files(Path(), {"oui.config.json": config | {"unbound": sorted(set(config["unbound"]) - {name})}})
        draft, raw = self.errors(commands["generate"])
        assert (draft["code"], raw["code"]) == ("draft-binding", "raw-element")
        edit(draft, r"TODO\(oui\)[^']*", "Waters every bed")
        edit(raw, r"<\w+", rf"\g<0> {quoted(raw['fix'])[-1]}")
        return self.run(commands["generate"])

    def actions(self):
        return {each["id"]: each for each in self.run("oui report")["actions"]}


def quoted(text):
    return [name for _, name in re.findall(r"""([`"])(.+?)\1""", text)]


def edit(place, pattern, replacement):
    """Changes the line that a report points at."""
    path = Path(place["file"])
    lines = path.read_text("utf-8").split("\n")
    lines[place["line"] - 1], count = re.subn(pattern, replacement, lines[place["line"] - 1], count=1)
    assert count == 1, place
    path.write_text("\n".join(lines), "utf-8")


@pytest.fixture
def agent(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(write_files(tmp_path, GREENHOUSE))
    return Agent(capsys)


def test_adopt_an_app(agent):
    [missing] = agent.run("oui generate", status=2)["diagnostics"]
    assert "oui init" in quoted(missing["fix"])
    config, commands = agent.adopt()
    agent.run(f"{commands['generate']} --check")
    report = agent.run(commands["report"])
    assert {page["name"]: page["controls"]["gaps"] for page in report["pages"]} == {"App": 1, "Beds": 2}
    assert (config["unbound"], report["api"]["operations"]) == (["App", "Beds"], 1)


def test_bind_a_page(agent):
    assert agent.bind()["stats"]["unboundPages"] == 1
    assert list(agent.actions()) == ["beds.water", "app.navigate"]
    assert [page["name"] for page in agent.run("oui report")["pages"] if page["enforced"]] == ["Beds"]
    agent.run("oui generate --check")


def test_repair_a_stale_build(agent):
    agent.bind()
    edit(agent.actions()["beds.water"], "description:", "destructive: true, description:")
    stale = agent.errors("oui generate --check")
    assert {each["code"] for each in stale} == {"stale-output"}
    assert any("`beds.water`" in each["message"] for each in stale)
    [command] = {quoted(each["fix"])[0] for each in stale}
    assert agent.run(command)["written"] == sorted(each["file"] for each in stale)
    agent.run("oui generate --check")


def test_repair_a_wrong_operation_id(agent):
    agent.bind()
    effect = "effect: { kind: 'mutate', operation: 'waterBed' }"
    edit(agent.actions()["beds.water"], "description:", f"{effect}, description:")
    [problem] = agent.errors("oui generate")
    assert agent.run(f"oui explain {problem['code']}")["code"] == "unknown-operation"
    edit(problem, r"(?<=operation: ')\w+", quoted(problem["fix"])[0])
    agent.run("oui generate")
    assert "POST /beds/water" in agent.actions()["beds.water"]["does"]
    assert agent.run("oui report")["api"]["unused"] == []

"""The table of diagnostic codes, kept by topic in the TOML files beside this one. A normal run never loads it.

An example maps each file's name to a diff: lines that start `- ` fail, lines that start `+ ` fix, and the others
start with two spaces. Under `SETTINGS` are only the settings that matter, and under `SHELL` the commands to run
when they are not just `oui generate`.
"""

import tomllib
from functools import cache
from importlib.resources import files

from msgspec import Struct, convert

from oui.diagnostics import Severity, severity_of

SETTINGS = "oui.config.json"
SHELL = "shell"

TOPICS = {
    "setup": "Config and packages",
    "source": "Source and routes",
    "bindings": "Bindings and effects",
    "enforcement": "Enforcement",
    "mappings": "Mappings",
    "rooms": "Rooms",
    "api": "The API",
    "running": "Output and the command line",
}


class Code(Struct, frozen=True, forbid_unknown_fields=True):
    code: str
    topic: str
    summary: str
    why: str
    fix: str
    example: dict[str, str] = {}

    @property
    def severity(self) -> Severity:
        return severity_of(self.code)

    @property
    def failing(self) -> dict[str, str]:
        return self._example_without("+")

    @property
    def fixed(self) -> dict[str, str]:
        return self._example_without("-")

    def _example_without(self, mark: str) -> dict[str, str]:
        texts = {
            name: "".join(f"{line[2:]}\n" for line in diff.splitlines() if not line.startswith(mark))
            for name, diff in self.example.items()
        }
        return {name: text for name, text in texts.items() if text}


@cache
def all_codes() -> dict[str, Code]:
    codes = {}
    for topic in TOPICS:
        for name, entry in tomllib.loads((files(__name__) / f"{topic}.toml").read_text("utf-8")).items():
            prose = {key: " ".join(entry[key].split()) for key in ("why", "fix")}
            codes[name] = convert({**entry, **prose, "code": name, "topic": topic}, Code)
    return codes

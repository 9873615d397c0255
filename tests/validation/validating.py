"""Runs `oui validate` in the test's process."""

import json
from typing import NamedTuple

from oui.cli.dispatch import run


class Outcome(NamedTuple):
    status: int
    diagnostics: list
    kinds: list

    @property
    def codes(self):
        return [each["code"] for each in self.diagnostics]

    @property
    def marks(self):
        """Each diagnostic's code, and the text of its file from where it points to the end of that line."""
        return [(each["code"], _text_at(each)) for each in self.diagnostics]

    @property
    def said(self):
        return "\n".join(f"{each['message']} {each['fix']}" for each in self.diagnostics)


def validate(capsys, *paths):
    status = run(["validate", "--json", *map(str, paths)])
    report = json.loads(capsys.readouterr().out)
    return Outcome(status, report["diagnostics"], [each["kind"] for each in report["checked"]])


def _text_at(diagnostic):
    if diagnostic["line"] is None:
        return diagnostic["file"]
    with open(diagnostic["file"], encoding="utf-8-sig") as file:
        return file.read().split("\n")[diagnostic["line"] - 1][diagnostic["column"] - 1 :].rstrip(",")

"""Finds the manifest that a word on the command line stands for: a file, a git revision, or `REVISION:PATH`."""

import os
import subprocess
from functools import cached_property

from msgspec import Struct

from oui.cli.usage import BadUsage
from oui.diagnostics import Diagnostic
from oui.disk import Disk, absolute, join
from oui.inputs.config import load_config
from oui.inputs.documents import Document, parse_document, read_document
from oui.inputs.records import Config, Json
from oui.result import MANIFEST_FILE


class Side(Struct, frozen=True):
    """`manifest` is None for a revision in which the app had none."""

    name: str
    manifest: Json


class Manifests:
    """The config is read only when it is needed, to say where the app's manifest is."""

    def __init__(self, config_path: str) -> None:
        self._config_path = config_path

    @cached_property
    def _config(self) -> Config:
        return load_config(self._config_path)

    def current(self) -> Side:
        path = join(self._config.root, f"{self._config.out}/{MANIFEST_FILE}")
        name = Disk(self._config.root).relative(path)
        if not os.path.exists(path):
            raise BadUsage(f"`{name}` does not exist yet.", "Run `oui generate` first.")
        return _in_file(name, path)

    def named(self, word: str) -> Side:
        if os.path.isfile(word):
            return _in_file(word, absolute(word))
        if ":" in word:
            return _checked(word, _parsed(word, _blob(".", _object_id(".", word))))
        if word.endswith(".json"):
            raise BadUsage(f"There is no file `{word}`.", "Give the path of a manifest, or a git revision.")
        commit = _object_id(self._config.root, word, "^{commit}")
        text = self._file_at(commit, f"{self._out_at(commit)}/{MANIFEST_FILE}")
        return Side(word, None) if text is None else _checked(word, _parsed(word, text))

    def _out_at(self, commit: str) -> str:
        """The output folder may have moved since; missing that would hide every change."""
        config = _parsed("", self._file_at(commit, self._config.file) or "")
        out = config.data.get("out") if isinstance(config, Document) and isinstance(config.data, dict) else None
        return out if isinstance(out, str) else self._config.out

    def _file_at(self, commit: str, path: str) -> str | None:
        root = self._config.root
        entry = _git(root, "--literal-pathspecs", "ls-tree", commit, "--", os.path.realpath(join(root, path)))
        if entry is None:
            raise BadUsage(f"git cannot look up `{path}`.", "Keep it inside the repository, or compare two files.")
        return _blob(root, entry.split()[2]) if entry else None


def _in_file(name: str, path: str) -> Side:
    return _checked(name, read_document(Disk(absolute(".")), path, "bad-usage"))


def _parsed(name: str, text: str) -> Document | Diagnostic:
    return parse_document(name, text, "bad-usage")


def _checked(name: str, document: Document | Diagnostic) -> Side:
    if isinstance(document, Diagnostic):
        line = f" at line {document.line}" if document.line else ""
        raise BadUsage(f"The manifest `{name}` cannot be read{line}: {document.message}", document.fix)
    if not (isinstance(document.data, dict) and isinstance(document.data.get("surfaces"), list)):
        raise BadUsage(f"`{name}` is not a manifest: it has no `surfaces`.", f"Give an {MANIFEST_FILE}.")
    return Side(name, document.data)


def _object_id(folder: str, word: str, suffix: str = "") -> str:
    found = _git(folder, "rev-parse", "--verify", "--end-of-options", word + suffix)
    if found is None:
        fix = "Correct the name, or fetch the revision if the clone is shallow."
        raise BadUsage(f"`{word}` is neither a file nor a revision that git knows here.", fix)
    return found.strip()


def _blob(folder: str, object_id: str) -> str:
    text = _git(folder, "cat-file", "blob", object_id)
    if text is None:
        raise BadUsage(f"git has no text file {object_id[:12]}.", f"Name an {MANIFEST_FILE} that has been fetched.")
    return text


def _git(folder: str, *args: str) -> str | None:
    """What git prints, or None when it fails."""
    try:
        done = subprocess.run(["git", *args], cwd=folder, capture_output=True, encoding="utf-8-sig", check=True)
    except FileNotFoundError:
        raise BadUsage("git is needed to read a revision.", "Install it, or compare two files.") from None
    except (subprocess.CalledProcessError, UnicodeDecodeError):
        return None
    return done.stdout

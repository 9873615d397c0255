"""The report as one HTML file that needs nothing else and can fetch nothing."""

import os
from base64 import b64encode
from hashlib import sha256
from string import Template

import msgspec

from oui.atomic import replace_file
from oui.coverage.model import Coverage
from oui.disk import read_text

_ASSETS = os.path.join(os.path.dirname(__file__), "page")
_STYLES = ("base.css", "map.css", "rows.css", "media.css")
_SCRIPTS = ("dom.js", "rows.js", "map.js", "main.js")
_SIGNATURE = b'<meta name="generator" content="oui report">'
_SIGNATURE_WITHIN = 512


class NotAReport(Exception):
    """Something that we did not write is at the path."""


def html_page(coverage: Coverage) -> bytes:
    style = "\n".join(map(_asset, _STYLES))
    script = "\n".join(map(_asset, _SCRIPTS))
    policy = (
        f"default-src 'none'; script-src {_hash_source(script)}; style-src {_hash_source(style)}; "
        "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
    )
    # With no `<` in it, the app's text can neither end its element nor open a comment.
    data = msgspec.json.encode(coverage).decode().replace("<", "\\u003c")
    return Template(_asset("report.html")).substitute(policy=policy, style=style, script=script, data=data).encode()


def save_page(path: str, page: bytes, *, dry_run: bool) -> bool:
    """Whether the file changes. Raises `OSError`, or `NotAReport` to spare a file such as the app's `index.html`."""
    path = os.path.realpath(path)
    if os.path.exists(path):
        if not os.path.isfile(path):
            raise NotAReport
        with open(path, "rb") as file:
            old = file.read(len(page) + 1)
        if old == page:
            return False
        if old and _SIGNATURE not in old[:_SIGNATURE_WITHIN]:
            raise NotAReport
    if not dry_run:
        os.makedirs(os.path.dirname(path), exist_ok=True)
        replace_file(path, page)
    return True


def _asset(name: str) -> str:
    return read_text(os.path.join(_ASSETS, name))


def _hash_source(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"

"""Lays out miniature apps for tests."""

import json
from pathlib import Path
from textwrap import dedent

NODE_MODULES = Path(__file__).parent / "npm" / "node_modules"


def write_files(root, files):
    """Write text (dedented), bytes or JSON data under `root`; None removes a file."""
    for name, content in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if content is None:
            path.unlink(missing_ok=True)
        elif isinstance(content, bytes):
            path.write_bytes(content)
        else:
            text = dedent(content).lstrip("\n") if isinstance(content, str) else json.dumps(content, indent=2)
            path.write_bytes(text.encode())
    return root

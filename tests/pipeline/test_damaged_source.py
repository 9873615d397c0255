"""Damaged source gives diagnostics or a result, never a crash."""

import random
import re
import shutil
from pathlib import Path

import oui

EXAMPLE = Path(__file__).parents[2] / "examples/nursery"
TOKEN = re.compile(r"\w+|\s+|.", re.DOTALL)
NOISE = [
    "...",
    "=>",
    "?.",
    "<",
    "/>",
    "{",
    "}",
    "(",
    ")",
    "[",
    "]",
    "`",
    "'",
    ",",
    "é",
    "this",
    "null",
    "import(",
    "&&",
]


def damaged(rng, text):
    """Swapping names leaves most files parsing, so the damage reaches the evaluator too."""
    tokens = TOKEN.findall(text) or [""]
    names = [at for at, token in enumerate(tokens) if token.isidentifier()] or [0]
    only_names = rng.random() < 0.6
    for _ in range(rng.randint(1, 6)):
        if only_names:
            tokens[rng.choice(names)] = tokens[rng.choice(names)]
        else:
            tokens[rng.randrange(len(tokens))] = rng.choice(["", rng.choice(NOISE), rng.choice(tokens)])
    return "".join(tokens)


def test_an_app_with_damaged_files(tmp_path):
    app, rng, codes = shutil.copytree(EXAMPLE, tmp_path / "app"), random.Random(1), set()
    config, files = oui.load_config(app / "oui.config.json"), sorted(app.glob("src/**/*.ts*"))
    for _ in range(40):
        originals = {path: path.read_text("utf-8") for path in rng.sample(files, 3)}
        for path, text in originals.items():
            path.write_text(damaged(rng, text), "utf-8")
        try:
            diagnostics = oui.generate(config, cache=False).diagnostics
        except oui.CannotRun as error:
            diagnostics = error.diagnostics
        assert all(each.message and each.fix for each in diagnostics)
        codes.update(each.code for each in diagnostics)
        for path, text in originals.items():
            path.write_text(text, "utf-8")
    assert {"syntax-error", "unresolved-import", "unbound-control"} <= codes

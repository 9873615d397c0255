"""Where the benchmark finds what it builds on."""

from pathlib import Path

BENCHMARKS = Path(__file__).resolve().parent
REPOSITORY = BENCHMARKS.parent
TEMPLATES = BENCHMARKS / "templates"
EXAMPLE = REPOSITORY / "examples" / "nursery"
STARTERS = REPOSITORY / "oui" / "starters"
NODE_MODULES = REPOSITORY / "tests" / "npm" / "node_modules"

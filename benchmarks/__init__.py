"""Times `oui` beside a TypeScript-checker baseline. Start with `python -m benchmarks --help`."""

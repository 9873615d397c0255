"""The table of codes as the manual's page. `oui explain --format markdown` prints it."""

from collections.abc import Iterator

from oui.codes import TOPICS, Code, all_codes

_OPENING = """\
# Diagnostics

<!-- Made from oui/codes/*.toml by `oui explain --format markdown > docs/diagnostics.md`. -->

An error fails the run and leaves the manifest and the knowledge as they were. A warning does not fail.
`oui explain CODE` prints any entry below.

Each example is a diff: the `-` lines give the diagnostic and the `+` lines fix it. The examples are set in an app
with one page, `Orders`, at `/orders`. Its design system is `@shop/ui`, its API has the operation `cancelOrder`, and
`widgetry` is a third-party library. A config shows only the settings that matter. The tests run every example.
"""


def reference_page() -> str:
    codes = all_codes().values()
    lines = [_OPENING, "| Code | Severity | Meaning |", "|---|---|---|"]
    lines += [f"| [`{each.code}`](#{each.code}) | {each.severity} | {each.summary} |" for each in codes]
    for topic, title in TOPICS.items():
        lines += ["", f"## {title}"]
        lines += [f"\n{section(each)}" for each in codes if each.topic == topic]
    return "\n".join(lines) + "\n"


def section(code: Code) -> str:
    return "\n\n".join(_paragraphs(code))


def _paragraphs(code: Code) -> Iterator[str]:
    yield f"### {code.code}"
    yield f"{code.summary} {code.why}"
    yield f"**Fix:** {code.fix}"
    if code.example:
        diffs = "".join(f"# {name}\n{diff}" for name, diff in code.example.items())
        yield f"```diff\n{diffs}```"

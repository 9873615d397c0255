"""Turns sites into lines and columns, and gathers the problems that reading the source meets."""

import re

from oui.diagnostics import Diagnostic, Place
from oui.disk import Disk, Unreadable
from oui.values.model import Site, Source, Unknown

WAIVABLE = frozenset({"syntax-error", "unresolved-import", "route-unreadable"})

_WAIVER = r"(?://|/\*|^\s*\*)[^\n]*?oui-ignore:[ \t]*(?!\*/)\S"


class Reporter:
    def __init__(self, disk: Disk) -> None:
        self.disk = disk
        self.diagnostics: list[Diagnostic] = []
        self.places: dict[Site, Place] = {}
        self._texts: dict[Source, bytes] = {}

    def place(self, site: Site) -> Place:
        place = self.places.get(site)
        if place is None:
            text, at = self._text(site.source), max(site.at, 0)
            column = len(text[text.rfind(b"\n", 0, at) + 1 : at].decode("utf-8", "replace")) + 1
            line = text.count(b"\n", 0, at) + 1
            place = self.places[site] = Place(self.disk.relative(site.source.path), line, column)
        return place

    def _text(self, source: Source) -> bytes:
        if source not in self._texts:
            try:
                self._texts[source] = self.disk.text(source.path).encode()
            except Unreadable:
                self._texts[source] = b""
        return self._texts[source]

    def is_waived(self, site: Site) -> bool:
        """Whether a comment `oui-ignore: <reason>` is on the site's line or the one above."""
        text, line = self._text(site.source), self.place(site).line
        lines = b"\n".join(text.split(b"\n", line)[max(line - 2, 0) : line]) if b"oui-ignore" in text else b""
        return re.search(_WAIVER, lines.decode("utf-8", "replace"), re.MULTILINE) is not None

    def fault(self, code: str, site: Site, message: str, fix: str) -> Diagnostic:
        """A waived problem has no code: it is never reported, but still silences what follows from it."""
        waived = code in WAIVABLE and self.is_waived(site)
        return Diagnostic("" if waived else code, self.place(site), message, fix)

    def report(self, diagnostic: Diagnostic) -> None:
        """Of a file's syntax errors only the first is kept, in whatever order they are met."""
        if diagnostic.code == "syntax-error":
            same = [each for each in self.diagnostics if each.code == diagnostic.code and each.file == diagnostic.file]
            self.diagnostics[:] = [each for each in self.diagnostics if each not in same]
            diagnostic = min([diagnostic, *same], key=lambda each: each.place)
        if diagnostic.code:
            self.diagnostics.append(diagnostic)

    def explain(self, unknown: Unknown) -> str:
        where = self.place(unknown.site) if unknown.site else None
        return f"it depends on {unknown.reason}" + (f" ({where.file}:{where.line})" if where else "")

    def damage(self, source: Source, at: int | None = None) -> Unknown | None:
        """Report the syntax error in the statement at `at`, or anywhere in the file, if there is one."""
        module = source.module
        errors = [error for each in module.damage if at is None or each.start <= at < each.end for error in each.errors]
        if module.refusal:
            code, problem = module.refusal
            fix = "Save it as UTF-8 text." if code == "syntax-error" else "Split it, or keep it out of what pages use."
            fault = Diagnostic(code, Place(self.disk.relative(source.path)), f"The file {problem}.", fix)
        elif errors:
            fix = "Correct the syntax. If it is valid, put `// oui-ignore: <reason>` above it to leave this part out."
            faults = [
                self.fault("syntax-error", Site(source, error), "This does not parse.", fix) for error in errors[:20]
            ]
            fault = faults[0] if faults[0].code else next((each for each in faults if each.code), faults[0])
        else:
            return None
        if not source.library:
            self.report(fault)
        return Unknown("a file that does not parse", Site(source, errors[0]) if errors else None, None, fault)

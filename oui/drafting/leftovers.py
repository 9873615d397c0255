"""What no edit is attempted for, so that nothing is passed over in silence."""

from collections.abc import Iterator

from oui.diagnostics import Diagnostic, Place, in_order
from oui.drafting.imports import bound_exports
from oui.drafting.reader import Notes
from oui.drafting.records import Skipped
from oui.inputs.records import Config
from oui.modules.specifiers import listed_name
from oui.pages.findings import Problem
from oui.pages.screens import Surveyed
from oui.pipeline.stages import Analysis
from oui.syntax.records import Imported
from oui.values.model import External, Site

_NEEDS_A_DECISION = frozenset({"raw-element", "foreign-control", "entries-unreadable"})
_ABOUT_LISTS = frozenset({"unbound-list", "outside-invalid"})
_SCRIPTS = (".ts", ".tsx", ".js", ".jsx", ".mts", ".mjs")


def unread_parts(analysis: Analysis) -> tuple[Diagnostic, ...]:
    """The errors of the inputs, the routes and the imports, behind which controls may hide."""
    of_no_page = [each for each in analysis.diagnostics if not each.pages and each.code not in _ABOUT_LISTS]
    return in_order(each for each in (*of_no_page, *analysis.ev.program.diagnostics) if each.severity == "error")


def left_alone(analysis: Analysis, notes: Notes, config: Config, asked: list[Surveyed]) -> Iterator[Skipped]:
    """With no page `asked` for, this covers the whole app."""
    gaps: dict[tuple[Site, str], Problem] = {}
    for screen in asked or analysis.screens:
        if screen.outside is None:
            gaps |= {(each.site, each.code): each for each in screen.survey.gaps if each.code in _NEEDS_A_DECISION}
        elif asked:
            yield Skipped(Place(config.file), "outside", f"`{screen.name}` is in `outside`, so it needs no bindings.")
    for gap in gaps.values():
        yield Skipped(analysis.ev.program.place(gap.site), gap.code, f"{gap.message} {gap.fix}")
    for mapping in () if asked else analysis.mappings:
        if mapping.source is not None:
            place = Place(analysis.ev.program.disk.relative(mapping.source))
            yield Skipped(place, "mapped-file", "It is mapped, so its uses are bound and it stays as it is.")
    yield from () if asked else _imports_not_rendered(analysis, notes)


def _imports_not_rendered(analysis: Analysis, notes: Notes) -> Iterator[Skipped]:
    """In the files that were read. A theme's `Button.extend(…)` is one."""
    program = analysis.ev.program
    exports = {each.package: bound_exports(each) for each in analysis.mappings}
    mapped_files = {path for each in analysis.mappings for path in (each.source, program.disk.real(each.module))}
    for path in [each for each in program.disk.read if each.endswith(_SCRIPTS) and each not in mapped_files]:
        if "/node_modules/" in path or path.endswith((".d.ts", ".d.mts")):
            continue
        source = program.load(path)
        for variable in source.module.variables:
            node = variable.value
            if not isinstance(node, Imported) or not (package := listed_name(node.specifier, exports)):
                continue
            export = program.imported(source, node)
            name = export.names[0] if isinstance(export, External) and export.names else None
            if name in exports[package] and (Site(source, node.at), name) not in notes.rendered:
                reason = f"No page, layout or `shell` entry renders this `{name}`, so its import stays as it is."
                yield Skipped(program.place(Site(source, variable.at)), "not-rendered", reason)

"""What the readers of routes share while they work."""

from oui.diagnostics import Diagnostic
from oui.values.evaluator import Evaluator
from oui.values.model import Label, Site, Value
from oui.values.operators import unknown_in

Sites = tuple[Site, ...]
"""Where a part of a route is written, then the places around it at which a comment may also waive it."""

_FIX = (
    "Write it with literals, constants and imports. If it exists only at run time, put"
    " `// oui-ignore: <reason>` on the line above to leave it out."
)


class Context:
    """`routed` gathers the sites of the route table, so that no page is taken to render it."""

    def __init__(self, ev: Evaluator, wrappers: frozenset[str]) -> None:
        self.ev = ev
        self.wrappers = wrappers
        self.routed: set[Site] = set()
        self.diagnostics: list[Diagnostic] = []

    def unreadable(self, what: str, value: Value, sites: Sites) -> None:
        program = self.ev.program
        if not any(program.is_waived(site) for site in sites):
            why = unknown_in(value, "a value of the wrong kind")
            message = f"This route's {what} cannot be read: {program.explain(why)}."
            self.diagnostics.append(why.fault or program.fault("route-unreadable", sites[0], message, _FIX))

    def take_cell(self, label: Label | None) -> None:
        """Count the property that held a page, in a table of the app's own, as part of the route table."""
        if label is not None and label.cell is not None:
            self.routed.add(label.cell)

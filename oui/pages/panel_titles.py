"""What a part of a page that a state shows is called."""

from collections.abc import Sequence

from oui.names import title_words
from oui.pages.texts import enclosing_name
from oui.render.steps import Guard
from oui.syntax.records import (
    ELEMENT_MAKERS,
    Call,
    Expr,
    Function,
    Imported,
    Jsx,
    Module,
    Property,
    Ref,
    expressions_in,
    operands,
    written_name,
)
from oui.values.model import Site
from oui.values.react import as_jsx


def panel_title(guard: Guard) -> str:
    """The first component tag inside, or else the component that the panel is written in."""
    source, branch = guard.env.source, guard.branch
    name = _first_tag(expressions_in(branch) if isinstance(branch, tuple) else [branch], source.module)
    return title_words(name or enclosing_name(Site(source, max(guard.env.owner, 0))))


def _first_tag(nodes: list[Expr], module: Module) -> str | None:
    """The first component that these render, themselves or through the file's variables."""
    pending, followed = nodes[::-1], set()
    while pending:
        node = pending.pop()
        if type(node) is Call and node.arguments and (maker := _exported_as(node.callee, module)) in ELEMENT_MAKERS:
            node = as_jsx(maker, node.arguments, node.at)
        inner: Sequence[Expr] = operands(node)
        if type(node) is Jsx:
            if _exported_as(node.tag, module) not in ("", "Fragment", "Suspense"):
                return written_name(node.tag, module)
            inner = [part.value for part in node.parts if type(part) is Property and part.key == "children"]
        elif type(node) is Function:
            inner = expressions_in(node.body)
        elif type(node) is Ref and (variable := module.mentions[node.mention]) not in followed:
            followed.add(variable)
            inner = [module.variables[variable].value]
        pending += inner[::-1]
    return None


def _exported_as(node: Expr, module: Module) -> str:
    value = module.variables[module.mentions[node.mention]].value if type(node) is Ref else None
    return value.name if type(value) is Imported else written_name(node, module)

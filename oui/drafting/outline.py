"""What is written around and inside an expression."""

from collections.abc import Iterator

from oui.syntax.records import (
    MODULE_SCOPE,
    Call,
    Const,
    Expr,
    Function,
    Jsx,
    Member,
    Module,
    Object,
    Property,
    Ref,
    Variable,
    expressions_in,
    operands,
)


class Outline:
    """A local variable's value counts as written in its function."""

    def __init__(self, module: Module) -> None:
        self.module = module
        self._parents: dict[Expr, Expr] = {}
        self._objects: dict[int, Object] = {}
        written = [value for writes in module.writes.values() for write in writes for value in write.values]
        pending = [*written, *[each.value for each in module.variables if each.owner == MODULE_SCOPE]]
        pending += expressions_in(module.statements)
        while pending:
            node = pending.pop()
            if isinstance(node, Object):
                self._objects[node.at] = node
            for child in self._children(node):
                if type(child) is not Const and type(child) is not Ref and child not in self._parents:
                    self._parents[child] = node
                    pending.append(child)

    def _children(self, node: Expr) -> list[Expr] | tuple[Expr, ...]:
        if isinstance(node, Function):
            return [*[self.module.variables[each].value for each in node.variables], *expressions_in(node.body)]
        return operands(node)

    def object_at(self, at: int) -> Object | None:
        return self._objects.get(at)

    def around(self, node: Expr) -> Iterator[Expr]:
        """Innermost first."""
        while (parent := self._parents.get(node)) is not None:
            yield (node := parent)

    def is_row_maker(self, node: Expr) -> bool:
        """Whether it is the function given to a `.map` or a `.flatMap`."""
        call = self._parents.get(node) if isinstance(node, Function) else None
        if not (isinstance(call, Call) and isinstance(call.callee, Member)):
            return False
        return call.callee.key in ("map", "flatMap") and call.arguments == (node,)

    def variable(self, node: Ref) -> Variable:
        return self.module.variables[self.module.mentions[node.mention]]

    def name_of(self, node: Expr | None) -> str:
        """A tag or a reference as it is written, such as `Form.Item`; empty for anything else."""
        if isinstance(node, Ref):
            return self.variable(node).name
        if isinstance(node, Member):
            return f"{self.name_of(node.object)}.{node.key}".lstrip(".")
        return node.value if isinstance(node, Const) and isinstance(node.value, str) else ""


def within(node: Expr) -> Iterator[Expr]:
    """The expression and those inside it, in source order, less the bodies of functions."""
    pending = [node]
    while pending:
        yield (node := pending.pop())
        pending += reversed(operands(node))


def written(node: Jsx | Object, *keys: str) -> Expr | None:
    """The value written for the first of these props or properties that has one."""
    values = {part.key: part.value for part in node.parts if isinstance(part, Property)}
    return next((values[key] for key in keys if key in values), None)

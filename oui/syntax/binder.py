"""Binds each name in a file to its variable, by JavaScript's rules of scope."""

from oui.syntax.records import (
    MODULE_SCOPE,
    VOID,
    Array,
    Call,
    Conditional,
    Expr,
    Global,
    How,
    Imported,
    Index,
    Logical,
    Member,
    Object,
    Ref,
    Variable,
    Write,
)


class Scope:
    __slots__ = ("names", "parent")

    def __init__(self, parent: "Scope | None") -> None:
        self.parent = parent
        self.names: dict[str, int] = {}


class Owner:
    """The function, or the module, whose text is being read."""

    __slots__ = ("at", "guards", "loops", "scope", "variables")

    def __init__(self, at: int, scope: Scope) -> None:
        self.at = at
        self.scope = scope
        self.variables: list[int] = []
        self.guards: list[tuple[Expr, bool]] = []
        self.loops = 0


class Binder:
    """Names are looked up once the whole file is read, since a declaration may follow its uses."""

    def __init__(self) -> None:
        self.top = self.scope = Scope(None)
        self.owner = Owner(MODULE_SCOPE, self.top)
        self.variables: list[Variable] = []
        self.mentioned: list[tuple[str, Scope] | int] = []
        self._passed: list[tuple[Call, int, int]] = []
        self._writes: list[tuple[int, Write]] = []

    def mention(self, name: str) -> Ref:
        mentioned = self.mentioned
        mentioned.append((name, self.scope))
        return Ref(len(mentioned) - 1)

    def refer_to(self, variable: int) -> Ref:
        self.mentioned.append(variable)
        return Ref(len(self.mentioned) - 1)

    def declare(self, name: str, value: Expr, at: int, first: int, scope: Scope | None = None) -> int:
        """Add a variable whose value's mentions start at `first`."""
        names = (scope or self.scope).names
        if name in names:
            self.write("assign", self.refer_to(names[name]), (value,), at, first)
            return names[name]
        variable, last = len(self.variables), len(self.mentioned)
        self.variables.append(Variable(name, self.owner.at, value, at, first, last))
        if name:
            names[name] = variable
        if last > first:
            self.owner.variables.append(variable)
        return variable

    def passes(self, call: Call, position: int) -> None:
        """A variable, or a member of one, is an argument of a call, which may change it."""
        self._passed.append((call, position, self.owner.at))

    def write(self, how: How, target: Expr, values: tuple[Expr, ...], at: int, first: int) -> None:
        root, keys = _root_of(target)
        if root is None:
            source = _base_of(target)
            if how == "change" or not isinstance(source, Call | Conditional | Logical):
                return
            # What `list().push(x)` changes has no name, so it gets a variable that leads back to it.
            root = self.refer_to(self.declare("", source, at, len(self.mentioned)))
        owner = self.owner
        if how == "assign" and not keys:
            for test, holds in reversed(owner.guards):
                values = (Conditional(test, values[0], VOID) if holds else Conditional(test, VOID, values[0]),)
        write = Write(how, keys, values, owner.at, owner.loops > 0, at, first, len(self.mentioned))
        self._writes.append((root.mention, write))

    def finish(self) -> tuple[list[int], dict[int, list[Write]]]:
        """The variable behind each mention, and what is written to each variable."""
        mentions = []
        for entry in self.mentioned:
            if not isinstance(entry, tuple):
                mentions.append(entry)
                continue
            name, scope = entry
            while name not in scope.names:
                if scope.parent is None:
                    scope.names[name] = len(self.variables)
                    self.variables.append(Variable(name, MODULE_SCOPE, Global(name), -1, 0, 0))
                else:
                    scope = scope.parent
            mentions.append(scope.names[name])
        writes: dict[int, list[Write]] = {}
        for mention, write in self._writes:
            variable = mentions[mention]
            if type(self.variables[variable].value) is not Global:
                writes.setdefault(variable, []).append(write)
        for call, position, owner in self._passed:
            root, keys = _root_of(call.arguments[position])
            if root is not None and _may_be_literal(self.variables[variable := mentions[root.mention]].value):
                write = Write("pass", keys, (call.callee,), owner, False, call.at, 0, 0, position)
                writes.setdefault(variable, []).append(write)
        return mentions, writes


def _may_be_literal(value: Expr) -> bool:
    return type(value) in (Array, Object, Imported) or (type(value) is Call and type(value.callee) is Member)


def _base_of(node: Expr) -> Expr:
    while isinstance(node, Member | Index):
        node = node.object
    return node


def _root_of(node: Expr) -> tuple[Ref | None, tuple[str | None, ...]]:
    keys: tuple[str | None, ...] = ()
    while type(node) is Member or type(node) is Index:
        keys = (node.key if type(node) is Member else None, *keys)
        node = node.object
    return (node if type(node) is Ref else None), keys

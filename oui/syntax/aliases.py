"""Carries each change to an array or object back to the other variables in the file that hold it.

After `const first = ROWS.find(…)`, or inside `ROWS.forEach((first) => …)`, changing `first` changes `ROWS`.
"""

from collections.abc import Iterator
from functools import cached_property

from msgspec import structs

from oui.syntax import records as syntax
from oui.syntax.records import Expr, Function, Module, Write, expressions_in, operands

Path = tuple[str | None, ...]
Lead = tuple[Expr, Path]

_MAX_PATH = 8
_MAX_LEADS = 20_000
_PICKING = frozenset({"find", "findLast", "at"})
_COPYING = frozenset({"filter", "slice", "concat", "toSorted", "toReversed", "values", "from"})
_VISITING = _PICKING | {"forEach", "map", "flatMap", "filter", "some", "every"}
_STATIC = frozenset({"freeze", "assign", "values", "entries", "from"})
_HANDING_BACK = frozenset({"freeze", "assign", "sort", "reverse"})


def with_aliased_writes(module: Module) -> Module:
    changes = [
        (variable, write)
        for variable, writes in module.writes.items()
        for write in writes
        # A ref is filled at run time, so nothing that is readable lies behind one.
        if changes_contents(write) and "current" not in write.keys
    ]
    if not changes:
        return module
    aliases = _Aliases(module)
    for variable, write in changes:
        aliases.carry(variable, write)
    return structs.replace(module, writes=aliases.writes)


def changes_contents(write: Write) -> bool:
    """Whether it changes the value that a variable holds, as opposed to which value that is."""
    return write.how != "pass" and (write.how != "assign" or bool(write.keys))


class _Aliases:
    def __init__(self, module: Module) -> None:
        self._module = module
        self.writes = {variable: list(writes) for variable, writes in module.writes.items()}
        self._noted = {(variable, each.at, each.keys) for variable, writes in self.writes.items() for each in writes}

    def carry(self, variable: int, write: Write) -> None:
        # An assignment and a `delete` name the member, and the others the thing that they change.
        member = write.keys[-1:] if write.how == "assign" or (write.how == "change" and write.values) else ()
        pending = [(variable, write.keys[: len(write.keys) - len(member)], write)]
        seen = {pending[0][:2]}
        for holder, path, change in pending:
            if (holder, change.at, path + member) not in self._noted:
                self._noted.add((holder, change.at, path + member))
                self.writes.setdefault(holder, []).append(structs.replace(change, keys=path + member, direct=False))
            for found, inner, is_in_scope in self._holders(holder, path):
                if (found, inner) not in seen and len(inner) <= _MAX_PATH and len(seen) < _MAX_LEADS:
                    seen.add((found, inner))
                    pending.append((found, inner, change if is_in_scope else _without_values(change)))

    def _holders(self, holder: int, path: Path) -> Iterator[tuple[int, Path, bool]]:
        """The variables that a variable's value is read from, and whether the two are in one run of a function."""
        variable = self._module.variables[holder]
        assigned = [
            each.values[0] for each in self._module.writes.get(holder, ()) if each.how == "assign" and not each.keys
        ]
        pending = [(value, path, True) for value in (variable.value, *assigned)]
        seen: set[Lead] = set()
        for node, keys, is_in_scope in pending:
            if (node, keys) in seen or len(keys) > _MAX_PATH or len(seen) > _MAX_LEADS:
                continue
            seen.add((node, keys))
            if type(node) is syntax.Ref:
                yield self._module.mentions[node.mention], keys, is_in_scope
            elif type(node) is syntax.Argument:
                pending += [(*lead, False) for lead in self._given(variable.owner, node, keys) if is_in_scope]
            elif type(node) is syntax.Call:
                pending += [(*lead, is_in_scope) for lead in _through_method(node, keys)]
                pending += [(*lead, False) for lead in self._returned(node, keys)]
            else:
                pending += [(*lead, is_in_scope) for lead in _parts(node, keys)]

    def _function(self, node: Expr) -> Function | None:
        """The function that is written here, or that this name or `object.method` is declared as."""
        if type(node) is syntax.Ref:
            node = self._module.variables[self._module.mentions[node.mention]].value
        elif type(node) is syntax.Member and type(node.object) is syntax.Ref:
            key, holder = node.key, self._module.variables[self._module.mentions[node.object.mention]].value
            for part in holder.parts if type(holder) is syntax.Object else ():
                node = part.value if type(part) is syntax.Property and part.key == key else node
        return node if type(node) is Function else None

    def _returned(self, call: syntax.Call, keys: Path) -> list[Lead]:
        function = self._function(call.callee)
        if function is None and call.arguments:
            # `useMemo(() => …)` gives what its function does, and `.map` a list of that.
            is_list = type(call.callee) is syntax.Member and call.callee.key == "map"
            function = self._function(call.arguments[0]) if keys or not is_list else None
            keys = keys[1:] if is_list else keys
        return [(value, keys) for value in _results(function.body)] if function else []

    def _given(self, owner: int, parameter: syntax.Argument, keys: Path) -> Iterator[Lead]:
        """What this file's calls give a function for one parameter."""
        index = parameter.index
        for call, is_callback in self._calls.get(owner, ()):
            callee = call.callee
            if not is_callback:
                if keys or not parameter.rest:
                    given = call.arguments[index:] if parameter.rest else call.arguments[index : index + 1]
                    yield from [(each, keys[1:] if parameter.rest else keys) for each in given]
            elif type(callee) is syntax.Member and callee.key == "reduce" and index == 0:
                yield from [(each, keys) for each in call.arguments[1:]]
            elif type(callee) is syntax.Member and (callee.key in _VISITING or callee.key == "reduce"):
                position = index - (callee.key == "reduce")
                if position != 1:
                    yield callee.object, (keys if position else (None, *keys))

    @cached_property
    def _calls(self) -> dict[int, list[tuple[syntax.Call, bool]]]:
        """For each function, the calls of it, and (with True) the calls that are given it."""
        module = self._module
        calls: dict[int, list[tuple[syntax.Call, bool]]] = {}
        pending = [*[variable.value for variable in module.variables], *expressions_in(module.statements)]
        seen: set[Expr] = set()
        for node in pending:
            if type(node) in (syntax.Ref, syntax.Const) or node in seen:
                continue
            seen.add(node)
            pending += expressions_in(node.body) if type(node) is Function else operands(node)
            if type(node) is syntax.Call:
                for position, part in enumerate((node.callee, *node.arguments[:1])):
                    if function := self._function(part):
                        calls.setdefault(function.at, []).append((node, position > 0))
        return calls


def _parts(node: Expr, keys: Path) -> list[Lead]:
    """Where the thing at `keys` in an expression's value comes from. A literal is new, but what it holds is not."""
    match node:
        case syntax.Member():
            return [(node.object, (node.key, *keys))]
        case syntax.Index():
            return [(node.object, (None, *keys))]
        case syntax.Each():
            return [(node.of, (None, *keys))]
        case syntax.Conditional():
            return [(node.yes, keys), (node.no, keys)]
        case syntax.Logical():
            return [(node.right, keys), *([] if node.operator == "&&" else [(node.left, keys)])]
        case syntax.Spread():
            return [(node.value, (None, *keys))]
        case syntax.Without() if keys:
            return [(node.object, keys)]
        case syntax.Array() if keys:
            return [(item, keys[1:]) for item in node.items]
        case syntax.Object() if keys:
            return [
                (part.value, keys if type(part) is syntax.Spread else keys[1:])
                for part in node.parts
                if type(part) is syntax.Spread or keys[0] in (None, part.key) or not isinstance(part.key, str)
            ]
    return []


def _through_method(call: syntax.Call, keys: Path) -> list[Lead]:
    """The same, for the built-in methods that give back what they were given."""
    if type(call.callee) is not syntax.Member:
        return []
    method, receiver, first = call.callee.key, (call.callee.object,), call.arguments[:1]
    # `Object.values(x)` is about its argument, and `x.values()` about `x`.
    subjects = (first or receiver) if method in _STATIC else receiver + (call.arguments if method == "concat" else ())
    if method in _PICKING:
        keys = (None, *keys)
    elif method == "entries" and len(keys) > 1:
        keys = (None, *keys[2:])
    elif method in _COPYING and keys:
        keys = (None, *keys[1:])
    elif method not in _HANDING_BACK:
        return []
    return [(subject, keys) for subject in subjects]


def _results(statements: tuple[syntax.Statement, ...]) -> Iterator[Expr]:
    for statement in statements:
        if type(statement) is syntax.Return:
            yield statement.value
        elif type(statement) is syntax.If:
            yield from _results(statement.yes + statement.no)
        elif type(statement) is syntax.Block:
            yield from _results(statement.body)


def _without_values(write: Write) -> Write:
    """The write as it is seen from another function, where its variables mean nothing."""
    unknown = syntax.Opaque("a value that another function gives it", (), write.at)
    return structs.replace(write, values=(unknown,) if write.values else (), repeats=True, first=0, last=0)

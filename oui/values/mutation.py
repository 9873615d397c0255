"""What is left readable of a variable that the code assigns to or changes."""

from typing import TYPE_CHECKING

from msgspec import structs

from oui.syntax.aliases import changes_contents
from oui.syntax.records import MODULE_SCOPE, Spread, Write
from oui.values.arrays import at_most, make_array, spread_items
from oui.values.model import (
    Arr,
    Changed,
    Choice,
    Compound,
    Env,
    External,
    Func,
    Item,
    Made,
    Obj,
    Site,
    Unknown,
    Value,
    choice,
    is_undefined,
    options_of,
    possibilities,
)
from oui.values.objects import Merged, Table
from oui.values.react import exported_name

if TYPE_CHECKING:
    from oui.values.evaluator import Evaluator

_CHANGING_HELPERS = frozenset(
    {"assign", "assignIn", "defaults", "defaultsDeep", "extend", "merge", "mergeWith", "pull", "remove", "set", "unset"}
)


def env_of_write(write: Write, home: Env) -> Env:
    """Where a write runs. In a nested function it runs with arguments that are not known."""
    if write.owner == home.owner:
        return home
    key = ("write", write.owner)
    if key not in home.calls:
        home.calls[key] = Env(home.source, write.owner, home, None, None)
    return home.calls[key]


def after_writes(ev: "Evaluator", variable: int, value: Value, env: Env) -> Value:
    source = env.source
    name = source.module.variables[variable].name
    for write in source.module.writes.get(variable, ()):
        if write in ev.program.carried_writes and _has_contents(value):
            continue
        if write.how != "pass" or (_has_contents(value) and _callee_changes(ev, write, env_of_write(write, env))):
            value = _Change(ev, write, env, name).of(value, write.keys)
    for changer, write in source.changed_by.get(variable, ()):
        if _has_contents(value):
            value = _Change(ev, write, changer.env, name).of(value, write.keys)
    return value


def _has_contents(value: Value) -> bool:
    return any(isinstance(each, Arr | Obj) for each in possibilities(value))


def _callee_changes(ev: "Evaluator", write: Write, env: Env) -> bool:
    """Whether the function that a literal is passed to, the app's or lodash's, changes that argument."""
    for callee in options_of(ev.evaluate(write.values[0], env)):
        if type(callee) is External and callee.package.startswith("lodash"):
            if write.position == 0 and exported_name(callee) in _CHANGING_HELPERS:
                return True
        elif type(callee) is Func and write.position < len(callee.node.parameters):
            callee.env.source.entered.add(callee.node.at)
            writes = callee.env.source.module.writes.get(callee.node.parameters[write.position], ())
            if any(map(changes_contents, writes)):
                return True
    return False


class _Change:
    def __init__(self, ev: "Evaluator", write: Write, home: Env, name: str) -> None:
        self.ev = ev
        self.write = write
        self.env = env_of_write(write, home)
        self.site = Site(home.source, write.at)
        self.name = name
        self.runs_once = write.owner == home.owner and not write.repeats

    def of(self, value: Value, keys: tuple[str | None, ...]) -> Value:
        how = self.write.how
        if how == "assign" and not keys:
            return self._assigned(value)
        if type(value) is Choice:
            return choice([self.of(option, keys) for option in value.options])
        if isinstance(value, Unknown) and value.hint is not None:
            return value if (hint := self.of(value.hint, keys)) is value.hint else self._changed(hint)
        if type(value) is Arr:
            return self._changed(self._array(value, keys))
        if isinstance(value, Obj):
            return self._object(value, keys)
        if type(value) is Compound and self._changes_static(value, keys):
            return structs.replace(value, members=Merged((self.of(value.members, keys),)))
        if isinstance(value, Func | Compound | External | Made) and self.runs_once:
            return self._with_statics(value, keys)
        return value

    def _values(self) -> list[Value]:
        return [self.ev.evaluate(node, self.env) for node in self.write.values]

    def _changed(self, hint: Value | None) -> Unknown:
        if type(hint) is Changed:
            hint = hint.hint
        return Changed(f"`{self.name}`, which the code changes", self.site, hint)

    def _assigned(self, value: Value) -> Unknown:
        before = value.hint if type(value) is Changed and value.hint else value
        options = [each for given in (before, *self._values()) for each in options_of(given) if not is_undefined(each)]
        return self._changed(choice(options) if options else None)

    def _array(self, array: Arr, keys: tuple[str | None, ...]) -> Value:
        how = self.write.how
        if keys and (len(keys) > 1 or how != "assign"):
            key, rest = keys[0], keys[1:]
            items = list(array.items)
            is_any = key is None or not array.exact
            for at, item in enumerate(items):
                if is_any or key == str(at):
                    items[at] = structs.replace(item, value=self.of(item.value, rest))
            return Arr(tuple(items))
        added: list[Item] = []
        if how == "pass":
            added.append(Item(self._changed(None), self.site, "many"))
        elif how in ("add", "assign") and keys != ("length",):
            for node, value in zip(self.write.values, self._values(), strict=True):
                added += spread_items(self.ev, value, self.site) if type(node) is Spread else [Item(value, self.site)]
        repeats = self.write.repeats or (not self.runs_once and self.write.owner != MODULE_SCOPE)
        added = [at_most(item, "many" if repeats else "maybe") for item in added]
        return make_array([*array.items, *added])

    def _object(self, value: Obj, keys: tuple[str | None, ...]) -> Value:
        if keys and keys[0] is not None:
            before = value.get(self.ev, keys[0])
            removed = self.write.how == "change" and len(keys) == 1
            after = self._changed(before) if removed else self.of(before, keys[1:])
            return value if after is before else Merged((value, Table({keys[0]: after})))
        if not keys and self.write.how == "add":
            return value
        return self._changed(Merged((value, *self._values())) if self.write.how == "merge" else value)

    def _changes_static(self, value: Compound, keys: tuple[str | None, ...]) -> bool:
        """Whether the write is to a static member that has a value already."""
        return bool(keys) and keys[0] in value.members.keys(self.ev).names

    def _with_statics(self, value: Value, keys: tuple[str | None, ...]) -> Value:
        if self.write.how == "merge" and not keys:
            return Compound(value, Merged(tuple(self._values())), label=value.label)
        if self.write.how == "assign" and len(keys) == 1 and keys[0] is not None and _is_static(keys[0]):
            static = Table({keys[0]: self._values()[0]})
            if type(value) is Compound:
                return structs.replace(value, members=Merged((value.members, static)))
            return Compound(value, static, label=value.label)
        return value


def _is_static(key: str) -> bool:
    return key not in ("displayName", "propTypes", "current")

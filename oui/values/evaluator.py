"""The one build-time evaluator: what an expression is, as far as the source says."""

from collections.abc import Callable
from typing import Any

from msgspec import structs

from oui.syntax import records as syntax
from oui.syntax.records import MODULE_SCOPE, Expr
from oui.values import calls, members, operators
from oui.values.arrays import make_array, spread_items
from oui.values.functions import EXHAUSTED, MAX_DEPTH, MAX_STEPS
from oui.values.invocation import Invocation
from oui.values.language import GLOBALS
from oui.values.messages import Messages
from oui.values.model import (
    UNDEFINED,
    Arr,
    Compound,
    Element,
    Env,
    External,
    Func,
    Given,
    Item,
    Label,
    Later,
    Lit,
    Made,
    Missing,
    Obj,
    Shadowed,
    Site,
    Source,
    Unknown,
    Unsent,
    Value,
    choice,
    derived,
    options_of,
)
from oui.values.mutation import after_writes
from oui.values.namespaces import Namespace
from oui.values.objects import Merged, Written
from oui.values.primitives import operate, to_text
from oui.values.program import Declaration, Program

_CIRCULAR = Unknown("its own value")
_NAMED = frozenset({Func, Made, Compound})
_CONSTANTS: dict[str, Value] = {"Infinity": Lit(float("inf")), "NaN": Lit(float("nan"))}


class Evaluator:
    def __init__(self, program: Program, messages: Messages | None = None) -> None:
        self.program = program
        self.messages = messages
        self.was_exhausted = False
        self._depth = 0
        self._steps = 0

    def evaluate(self, node: Expr, env: Env) -> Value:
        return _RULES[type(node)](self, node, env)

    def force(self, given: Given) -> Value:
        return self.evaluate(given.expr, given.env) if type(given) is Later else given

    def member(self, value: Value, key: str) -> Value:
        return value.get(self, key) if isinstance(value, Obj) else members.member(self, value, key)

    def call(self, callee: Value, call: Invocation) -> Value:
        return calls.call_value(callee, call)

    def begin_step(self) -> bool:
        """Count one variable or call towards the limits of the outermost one. `end_step` must follow if True."""
        if self._depth == 0:
            self._steps = 0
        elif self._depth > MAX_DEPTH:
            self._steps = MAX_STEPS
        self._steps += 1
        if self._steps > MAX_STEPS:
            self.was_exhausted = True
            return False
        self._depth += 1
        return True

    def end_step(self) -> bool:
        """Whether the step's result holds. One that ran out of steps is not kept for others to find."""
        self._depth -= 1
        return self._steps <= MAX_STEPS or self._depth == 0

    def variable(self, index: int, env: Env) -> Value:
        source = env.source
        variable = source.module.variables[index]
        if variable.owner != env.owner:
            env = source.env if variable.owner == MODULE_SCOPE else env.holding(variable.owner)
        value = env.values.get(index)
        if value is not None:
            return value
        if not self.begin_step():
            return EXHAUSTED
        env.values[index] = _CIRCULAR
        value = self._damage(source, variable) if source.module.damage else None
        if value is None:
            node = variable.value
            value = _RULES[type(node)](self, node, env)
            if index in source.module.writes or index in source.changed_by:
                env.values[index] = value
                value = after_writes(self, index, value, env)
            if type(value) in _NAMED:
                value = _named(value, variable, source)
        if self.end_step():
            env.values[index] = value
        else:
            del env.values[index]
        return value

    def _damage(self, source: Source, variable: syntax.Variable) -> Value | None:
        if type(variable.value) is syntax.Global:
            # A component that the file seems not to declare was declared in the part that does not parse.
            is_component = variable.name[:1].isupper() and variable.name not in GLOBALS
            return self.program.damage(source) if is_component else None
        damage = self.program.damage(source, variable.at) if variable.owner == MODULE_SCOPE else None
        # A waiver leaves out the part that does not parse, not the whole component that holds it.
        is_waived = damage is not None and damage.fault is not None and not damage.fault.code
        holds_element = syntax.MAKES_ELEMENT in source.module.mentions[variable.first : variable.last]
        return None if is_waived and holds_element else damage

    def known(self, value: Value) -> Value:
        """A package's export as the constant that its types declare, if they do; any other value as it is."""
        if type(value) is not External or not value.names or value.folder is None or value.site is None:
            return value
        declarations = self.program.declarations(value)
        if declarations is None:
            return value
        declared: Value = Namespace(declarations, value.specifier, Site(declarations, 0))
        for name in value.names:
            declared = self.member(declared, name)
        usable = isinstance(declared, Arr | Obj) or (
            isinstance(declared, Lit) and isinstance(declared.value, str | int | float)
        )
        return declared if usable else value

    def export(self, source: Source, name: str) -> Value:
        return Namespace(source, ".", Site(source, 0)).get(self, name)


def _named(value: Value, variable: syntax.Variable, source: Source) -> Value:
    """A component goes by the last top-level name it was given; a parameter or a local only passes it on."""
    label = value.label
    if label is None:
        return structs.replace(value, label=Label(variable.name, variable.name, source))
    if label.home is None:
        return structs.replace(value, label=Label(label.name or variable.name, variable.name, source, label.cell))
    if variable.name and variable.name != label.name and (variable.owner == MODULE_SCOPE or not label.name):
        # `const Board = memo(function Inner() {})` declares `Board`, where `const Alias = Board` declares nothing.
        is_declared_here = label.home is source and type(variable.value) is syntax.Call and _holds(variable, value)
        declared = variable.name if is_declared_here else label.declared
        return structs.replace(value, label=Label(variable.name, declared, label.home, label.cell))
    return value


def _holds(variable: syntax.Variable, value: Value) -> bool:
    return type(value) is Func and variable.first <= value.node.first <= value.node.last <= variable.last


def _ref(ev: Evaluator, node: syntax.Ref, env: Env) -> Value:
    return ev.variable(env.source.module.mentions[node.mention], env)


def _imported(ev: Evaluator, node: syntax.Imported, env: Env) -> Value:
    found = ev.program.imported(env.source, node)
    if isinstance(found, Declaration):
        return ev.variable(found.variable, found.source.env)
    return Namespace(found, node.specifier, Site(env.source, node.at)) if isinstance(found, Source) else found


def _load(ev: Evaluator, node: syntax.Load, env: Env) -> Value:
    return calls.load_module(ev, ev.evaluate(node.specifier, env), Site(env.source, node.at))


def _argument(ev: Evaluator, node: syntax.Argument, env: Env) -> Value:
    arguments, site = env.arguments, Site(env.source, env.owner)
    if arguments is None:
        return Unknown("an argument that is given at run time", site)
    if node.rest:
        return Arr(tuple([Item(ev.force(given), site) for given in arguments[node.index :]]))
    return ev.force(arguments[node.index]) if node.index < len(arguments) else UNDEFINED


def _array(ev: Evaluator, node: syntax.Array, env: Env) -> Value:
    items: list[Item] = []
    for item, start in zip(node.items, node.starts, strict=True):
        site = Site(env.source, start)
        value = ev.evaluate(item, env)
        if type(item) is syntax.Spread:
            spread = spread_items(ev, value, site)
            items += [structs.replace(each, spread_at=site) if each.count == "many" else each for each in spread]
        else:
            items.append(Item(value, site))
    return make_array(items)


def _function(ev: Evaluator, node: syntax.Function, env: Env) -> Value:
    function = Func(node, env)
    if node.statics is None or not node.statics.parts:
        return function
    return Compound(function, Written(node.statics.parts, env, node.at))


def _template(ev: Evaluator, node: syntax.Template, env: Env) -> Value:
    def join(*parts: Any) -> Any:
        text = ""
        for part in parts:
            text = str(operate("+", text, part))
        return text

    return operators.compute(join, [ev.known(ev.evaluate(part, env)) for part in node.parts], "a template")


def _binary(ev: Evaluator, node: syntax.Binary, env: Env) -> Value:
    left, right = ev.known(ev.evaluate(node.left, env)), ev.known(ev.evaluate(node.right, env))
    if node.operator == "in" and isinstance(left, Lit) and isinstance(right, Obj):
        found = options_of(right.get(ev, to_text(left.value)))
        if unknown := next((each for each in found if isinstance(each, Shadowed | Unsent)), None):
            return derived(unknown)
        return choice([Lit(type(each) is not Missing) for each in found])
    return operators.binary(node.operator, left, right)


def _conditional(ev: Evaluator, node: syntax.Conditional, env: Env) -> Value:
    truth = operators.truth_of(ev.evaluate(node.test, env))
    if truth is None:
        return choice([ev.evaluate(node.yes, env), ev.evaluate(node.no, env)])
    return ev.evaluate(node.yes if truth else node.no, env)


def _without(ev: Evaluator, node: syntax.Without, env: Env) -> Value:
    return choice([Merged((option,), node.keys) for option in options_of(ev.evaluate(node.object, env))])


def _global(ev: Evaluator, node: syntax.Global, env: Env) -> Value:
    reason = f"the global `{node.name}`"
    return _CONSTANTS.get(node.name) or External(reason, package="", specifier="", names=(node.name,), folder=None)


_RULES: dict[type, Callable[[Evaluator, Any, Env], Value]] = {
    syntax.Const: lambda ev, node, env: Lit(node.value),
    syntax.Void: lambda ev, node, env: UNDEFINED,
    syntax.Ref: _ref,
    syntax.Member: lambda ev, node, env: ev.member(ev.evaluate(node.object, env), node.key),
    syntax.Index: lambda ev, node, env: members.index(ev, ev.evaluate(node.object, env), ev.evaluate(node.key, env)),
    syntax.Each: lambda ev, node, env: members.any_member(ev, ev.evaluate(node.of, env)),
    syntax.Call: calls.evaluate_call,
    syntax.Spread: lambda ev, node, env: ev.evaluate(node.value, env),
    syntax.Array: _array,
    syntax.Object: lambda ev, node, env: Written(node.parts, env, node.at),
    syntax.Jsx: lambda ev, node, env: Element(node, env),
    syntax.Template: _template,
    syntax.Unary: lambda ev, node, env: operators.unary(node.operator, ev.evaluate(node.operand, env)),
    syntax.Binary: _binary,
    syntax.Logical: lambda ev, node, env: operators.logical(
        node.operator, ev.evaluate(node.left, env), lambda: ev.evaluate(node.right, env)
    ),
    syntax.Conditional: _conditional,
    syntax.Function: _function,
    syntax.Argument: _argument,
    syntax.Without: _without,
    syntax.Imported: _imported,
    syntax.Load: _load,
    syntax.Global: _global,
    syntax.Opaque: lambda ev, node, env: Unknown(node.what, Site(env.source, node.at)),
}

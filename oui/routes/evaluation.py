"""Two things that matter to routes alone, and that would cost time on every page."""

from collections.abc import Iterator

from msgspec import structs

from oui.syntax.records import Array, Call, Expr, Function, Member, Module, Ref
from oui.values.arrays import spread_items
from oui.values.evaluator import Evaluator
from oui.values.functions import run_alone
from oui.values.model import Arr, Env, External, Func, Made, Site, State, Unknown, Value, choice, is_nothing
from oui.values.react_router import MATCH
from oui.values.traversal import within_function, within_module


class RouteEvaluator(Evaluator):
    """A state may also be what its setter is given, and a `match` prop is React Router 5's."""

    def variable(self, index: int, env: Env) -> Value:
        value = super().variable(index, env)
        if type(value) is not State or value.hint is None or not (type(value.hint) is Arr or is_nothing(value.hint)):
            return value
        home = env.holding(env.source.module.variables[index].owner)
        if (State, index) not in home.calls:
            # Marked first: what the setter is given may be built on the state's first value.
            home.calls[State, index] = home
            value = structs.replace(value, hint=choice([value.hint, *self._set_later(index, value.hint, home)]))
            home.values[index] = value
        return value

    def member(self, value: Value, key: str) -> Value:
        found = super().member(value, key)
        is_match_prop = key == "match" and isinstance(found, Unknown) and not isinstance(found, External | Made)
        return MATCH if is_match_prop else found

    def _set_later(self, state: int, first: Value, home: Env) -> Iterator[Value]:
        for given, env, site in _setter_uses(state, home):
            value = self.evaluate(given, env) if given else Unknown("a state that is set elsewhere", site)
            if isinstance(value, Func):
                value = run_alone(self, value, (first,))[0]
            yield Arr(tuple(spread_items(self, value, site))) if isinstance(first, Arr) else value


def _setter_uses(state: int, home: Env) -> Iterator[tuple[Expr | None, Env, Site]]:
    """Each argument of a state's setter; None where the setter is handed to other code."""
    source, module = home.source, home.source.module
    pair = _part_of(module, module.variables[state].value, "0")
    if pair is None:
        return
    setters = {index for index, each in enumerate(module.variables) if _part_of(module, each.value, "1") == pair}
    owners = (node for node, _ in within_module(source) if isinstance(node, Function) and node.at == home.owner)
    owner = next(owners, None) if setters else None
    harmless: set[Expr] = set()
    site = Site(source, module.variables[state].at)
    for node, env in within_function(owner, home) if owner else ():
        if isinstance(node, Call):
            site = Site(source, node.at)
            dependencies = [item for each in node.arguments if isinstance(each, Array) for item in each.items]
            harmless.update([node.callee, *dependencies])
            if isinstance(node.callee, Ref) and module.mentions[node.callee.mention] in setters and node.arguments:
                yield node.arguments[0], env, site
        elif isinstance(node, Ref) and module.mentions[node.mention] in setters and node not in harmless:
            yield None, env, site


def _part_of(module: Module, node: Expr, position: str) -> int | None:
    """The variable that `node` destructures, if it takes the element at `position`."""
    if isinstance(node, Member) and node.key == position and isinstance(node.object, Ref):
        return module.mentions[node.object.mention]
    return None

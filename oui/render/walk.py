"""Walks one component: follows what it returns to where that is written, then sweeps up the rest of its code.

Following keeps the order and the steps in which things are rendered. The sweep finds what no return leads to, such
as JSX in a handler or a context's value, so that nothing is lost where following falls short.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from oui.render import following
from oui.render.calls import enter_unknown, follow_given
from oui.render.conditions import settle
from oui.render.mounts import Mount
from oui.render.readings import Entry, Finding, Path, Reading, identity_of
from oui.render.steps import DETACHED, ROWS, Guard, Step, Steps, in_rows
from oui.render.uses import follow_use, step_into
from oui.syntax import records as syntax
from oui.syntax.records import MODULE_SCOPE, Expr, Function, Jsx, Property, Spread, Statement
from oui.values.beside import Beside
from oui.values.components import Component
from oui.values.functions import EXHAUSTED
from oui.values.model import Element, Env, Func, Lit, Obj, Site, Source, Unknown, Value, is_nothing, options_of
from oui.values.objects import Merged, Written, props_of
from oui.values.primitives import to_text

if TYPE_CHECKING:
    from oui.render.renderer import Renderer

_ENDINGS = (syntax.Return, syntax.Throw, syntax.Jump)


class Walk:
    __slots__ = (
        "call_depth",
        "deferred",
        "entered",
        "ev",
        "last",
        "reading",
        "relevance",
        "renderer",
        "route_rows",
        "seen",
        "steps",
        "sweeping",
        "unswept",
    )

    follow = following.follow
    follow_value = following.follow_value

    def __init__(self, renderer: "Renderer", reading: Reading) -> None:
        self.renderer = renderer
        self.ev = renderer.ev
        self.relevance = renderer.relevance
        self.reading = reading
        self.steps: Steps = ()
        self.sweeping = False
        self.call_depth = 0
        self.seen: dict[object, bool] = {}
        self.route_rows: set[Value] = set()
        self.entered: set[object] = set()
        self.deferred: list[tuple[Expr, Env, Steps]] = []
        self.unswept: list[tuple[Function, Env, Steps]] = []
        self.last: list[tuple[Func, Steps]] = []

    def component(self, function: Function, env: Env) -> None:
        self.function(function, env, ())
        self._sweep()

    def top_level(self, source: Source, variables: Iterable[int]) -> None:
        for index in variables:
            following.follow_global(self, source, index, ())
        self._statements(source.module.statements, source.env, (), True)
        self._sweep()

    def mount(self, mount: Mount) -> None:
        self.seen.update(dict.fromkeys([(inner.env, inner.node.at) for inner in mount.around], True))
        if mount.component is None:
            self.parts(mount.element.node.parts, mount.element.env, ())
        else:
            self._meet(mount.component, mount.element, props_of(mount.element), is_root=True)
        self._beside(mount.beside)
        self._sweep()

    def note(self, finding: Finding, anchor: Reading | None = None, placed: bool = False, *steps: Step) -> None:
        """Add a finding where the walk now is. `anchor` is the use that it is reported at, if not where it is."""
        reading = self.reading
        reading.entries.append(Entry(self.steps + steps, finding))
        if anchor is not None:
            reading.anchors.add(anchor)
        if placed or anchor is not None:
            reading.placed = reading.placed or placed
            settle(self.ev, self.steps)

    def hole(self, reading: Reading, path: Path) -> None:
        if reading is self.reading and not self.sweeping:
            reading.holes.setdefault((path, in_rows(self.steps)), self.steps)
            if self.renderer.reader.places_findings:
                settle(self.ev, self.steps)

    def is_first(self, key: object) -> bool:
        """Whether to go on. Something met before is met again only if it is now in a row, and was not."""
        before = self.seen.get(key)
        if before is None:
            self.seen[key] = in_rows(self.steps) if self.steps else False
            return True
        if before or self.sweeping or not in_rows(self.steps):
            return False
        self.seen[key] = True
        return True

    def defer(self, node: Expr, env: Env, step: Step | None = None) -> None:
        """Leave an expression for the sweep, unless it plainly holds nothing that the sweep will not reach anyway."""
        root = node
        while type(root) is syntax.Member:
            root = root.object
        if type(root) is syntax.Ref:
            module = env.source.module
            index = module.mentions[root.mention]
            owner = module.variables[index].owner
            if (
                not self.relevance.of_global(env.source, index)
                if owner == MODULE_SCOPE
                else owner == env.owner and env in self.seen
            ):
                return
        elif type(node) is syntax.Const or (
            type(node) is Function and not self.relevance.of_function(env.source, node)
        ):
            return
        self.deferred.append((node, env, self.steps if step is None else (*self.steps, step)))

    def under(self, step: Step, node: Expr, env: Env, path: Path) -> None:
        if type(node) is not syntax.Const:
            outer = self.steps
            self.steps = (*outer, step)
            self.follow(node, env, path)
            self.steps = outer

    def function(self, function: Function, env: Env, path: Path) -> None:
        """Follow what one run of a function returns, and leave the rest of it for the sweep."""
        if env not in self.seen:
            self.seen[env] = False
            if self.relevance.of_function(env.source, function):
                self.unswept.append((function, env, self.steps))
        self._statements(function.body, env, path, False)

    def _statements(self, statements: tuple[Statement, ...], env: Env, path: Path, everything: bool) -> None:
        outer = self.steps
        for position, statement in enumerate(statements):
            if type(statement) is syntax.Return:
                self.follow(statement.value, env, path)
            elif type(statement) is syntax.If:
                test, here = statement.test, self.steps
                if everything:
                    self.follow(test, env, ())
                for holds, branch in ((True, statement.yes), (False, statement.no)):
                    if branch:
                        self.steps = (*here, Guard(test, env, holds, branch))
                        self._statements(branch, env, path, everything)
                leaves = [bool(branch) and isinstance(branch[-1], _ENDINGS) for branch in (statement.yes, statement.no)]
                rest = statements[position + 1 :]
                self.steps = (*here, Guard(test, env, leaves[1], rest)) if leaves[0] != leaves[1] else here
            elif type(statement) is syntax.Block:
                here = self.steps
                self.steps = (*here, ROWS) if statement.repeats and not _returns(statement.body) else here
                self._statements(statement.body, env, path, everything)
                self.steps = here
            elif everything and type(statement) is syntax.Do:
                self.follow(statement.value, env, ())
        self.steps = outer

    def _sweep(self) -> None:
        self.sweeping = True
        while self.deferred or self.unswept or self.last:
            deferred, self.deferred = self.deferred, []
            for node, env, self.steps in deferred:
                self.follow(node, env, ())
            unswept, self.unswept = self.unswept, []
            for function, env, self.steps in unswept:
                self._statements(function.body, env, (), True)
                self._variables(function, env)
            # A local function is read with unknown arguments only if nothing has called it.
            if not self.deferred and not self.unswept:
                last, self.last = self.last, []
                for closure, self.steps in last:
                    if identity_of(closure) not in self.entered:
                        enter_unknown(self, closure, ())
        self.reading.open = False

    def _variables(self, function: Function, env: Env) -> None:
        source = env.source
        for index in function.variables:
            variable = source.module.variables[index]
            if self.relevance.of_span(source, variable.first, variable.last):
                self.follow(variable.value, env, ())

    def element(self, node: Jsx, env: Env) -> None:
        if not self.is_first((env, node.at)):
            return
        renderer, tag = self.renderer, node.tag
        if type(tag) is syntax.Void:
            self.parts(node.parts, env, ())
            return
        site = Site(env.source, node.at)
        if site in renderer.routed:
            return
        if type(tag) is syntax.Const and renderer.reader.ignores(str(tag.value), node):
            self._plain_parts(node.parts, env)
            return
        element, props = Element(node, env), Written(node.parts, env, node.at, True)
        components = renderer.components(self.ev.evaluate(tag, env), props)
        for component in components:
            self._meet(component, element, props)
        if not components:
            self.parts(node.parts, env, ())

    def clone(self, element: Element, added: Value) -> None:
        """`cloneElement`: the element once more, with further props."""
        props = Merged((props_of(element), added))
        for component in self.renderer.components(self.ev.evaluate(element.node.tag, element.env), props):
            self._meet(component, element, props)

    def _meet(self, component: Component, element: Element, props: Obj, is_root: bool = False) -> None:
        reader = self.renderer.reader
        if isinstance(component.target, Unknown) and component.target.reason is EXHAUSTED.reason:
            self.renderer.refuse(element.site, f"Finding this component takes {EXHAUSTED.reason}.")
        if component.beside:
            self._beside(component.beside)
        if type(component.target) is Func:
            reader.app_component(self, component, element, props)
            follow_use(self, component, component.target, element, props, is_root)
        elif (steps := reader.leaf(self, component, element, props)) is not None:
            outer = self.steps
            self.steps = outer + steps
            if isinstance(component.target, str):
                self._plain_parts(element.node.parts, element.env)
            else:
                self.parts(element.node.parts, element.env, ())
            self.steps = outer

    def _beside(self, beside: tuple[Beside, ...]) -> None:
        """`branch(test, Empty)(List)` and `withBoundary(List, { Fallback })` render more than the list."""
        for each in beside:
            follow_given(self, each.given, each.path)

    def _plain_parts(self, parts: tuple[Property | Spread, ...], env: Env) -> None:
        """A plain element shows only its children."""
        for part in parts:
            if type(part) is Spread:
                self.follow(part.value, env, ("children",))
                self.defer(part.value, env)
            elif part.key == "children":
                self.follow(part.value, env, ())
            elif type(part.value) is not syntax.Const:
                self.defer(part.value, env, DETACHED)

    def parts(self, parts: tuple[Property | Spread, ...], env: Env, path: Path) -> None:
        """Follow a path into the properties of an object, or the props of an element."""
        wanted, rest = (path[0], path[1:]) if path else (None, ())
        routed = self.renderer.routed if env.source in self.renderer.routed_files else None
        for part in parts:
            value = part.value
            if type(value) is syntax.Const:
                continue
            if type(part) is Spread:
                self.follow(value, env, path)
            elif (
                wanted is None
                or part.key == wanted
                or (type(part.key) is not str and self._may_be(part.key, env, wanted))
            ):
                if wanted is None and routed and part.key != "children" and Site(env.source, part.at) in routed:
                    continue
                step = step_into(part)
                if step is ROWS:
                    self.under(step, value, env, rest)
                elif step is not None and wanted is None:
                    self.defer(value, env, step)
                else:
                    self.follow(value, env, rest)

    def keys_named(self, key: Expr, env: Env) -> list[str | None]:
        """What a computed key may be; None stands for any."""
        options = options_of(self.ev.known(self.ev.evaluate(key, env)))
        known: list[str | None] = [
            to_text(each.value) for each in options if isinstance(each, Lit) and not is_nothing(each)
        ]
        return known if len(known) == len(options) else [None]

    def _may_be(self, key: str | Expr, env: Env, wanted: object) -> bool:
        return not isinstance(key, str) and not {None, wanted}.isdisjoint(self.keys_named(key, env))


def _returns(statements: tuple[Statement, ...]) -> bool:
    """A loop that returns is a search, not a list."""
    return any(
        type(each) is syntax.Return or (type(each) is syntax.If and _returns(each.yes + each.no)) for each in statements
    )

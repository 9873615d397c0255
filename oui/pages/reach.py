"""How a person gets to each control of a screen: through which tabs, dialogs, panels and menus."""

from collections.abc import Iterable

from msgspec import Struct

from oui.inputs.records import Option, OptionValue
from oui.names import title_words
from oui.pages.findings import Bound, Dialog, Menu, TabPanel, TabSet, Trigger
from oui.pages.model import DialogStep, MenuStep, PanelStep, ReachStep, TabStep
from oui.pages.survey import Placed
from oui.pages.texts import enclosing_name
from oui.render.steps import Fact, Guard, Step, Steps
from oui.syntax.records import Expr, Function, Jsx, Member, Ref, expressions_in, operands
from oui.values.model import Lit, Site, is_nothing, options_of
from oui.values.primitives import strictly_equal, to_text


class _Way(Struct, frozen=True, eq=False):
    bound: Bound
    steps: Steps
    triggers: tuple[Dialog, ...]


class Reach:
    """`declared` gives, for a container's id, the controls whose effect is to open it."""

    def __init__(self, placed: Iterable[Placed], declared: dict[str, set[str]]) -> None:
        self._declared = declared
        self._ways = [_way(each) for each in placed]
        self._tab_sets: dict[object, Bound] = {}
        self._setters: dict[object, list[_Way]] = {}
        self._inside: dict[Step, list[_Way]] = {}
        self._triggers: dict[Dialog, set[str]] = {}
        self._panels: dict[tuple[Guard, Fact], PanelStep | None] = {}
        self._dialogs: dict[tuple[Dialog, tuple[Fact, ...]], DialogStep] = {}
        for way in self._ways:
            if way.bound.tab_state is not None:
                self._tab_sets.setdefault(way.bound.tab_state, way.bound)
            for key in dict.fromkeys(each.key for each in way.bound.sets):
                self._setters.setdefault(key, []).append(way)
            for step in way.steps:
                self._inside.setdefault(step, []).append(way)
            for dialog in way.triggers:
                self._triggers.setdefault(dialog, set()).add(way.bound.binding.id)

    def by_action(self) -> dict[str, tuple[ReachStep, ...]]:
        reach: dict[str, tuple[ReachStep, ...]] = {}
        for way in self._ways:
            if way.bound.binding.id not in reach:
                reach[way.bound.binding.id] = self._resolve(way.steps)
        return reach

    def _resolve(self, steps: Steps) -> tuple[ReachStep, ...]:
        resolved: list[ReachStep] = []
        waiting: list[tuple[Guard, Fact]] = []
        shown: set[object] = set()
        tab_set: TabSet | None = None
        for step in steps:
            found: ReachStep | None = None
            if isinstance(step, Guard):
                for fact in step.facts or ():
                    if fact.equals is not None and fact.key in self._tab_sets:
                        resolved += self._panel_steps(waiting)
                        bound = self._tab_sets[fact.key]
                        resolved.append(_tab(bound.binding.id, bound.props.get("options", ()), fact.equals.value))
                    elif fact.key not in shown:
                        shown.add(fact.key)
                        waiting.append((step, fact))
            elif isinstance(step, Dialog):
                found = self._dialog(step, self._take_mounting(step, waiting))
                shown.update(fact.key for fact in step.facts)
            elif isinstance(step, TabSet):
                tab_set = step
            elif isinstance(step, TabPanel) and tab_set is not None and tab_set.binding is not None:
                found = _tab(tab_set.binding, tab_set.options, step.value)
            elif isinstance(step, Menu):
                found = MenuStep(step.title)
            if found is not None:
                resolved += [*self._panel_steps(waiting), found]
        return tuple(dict.fromkeys([*resolved, *self._panel_steps(waiting)]))

    def _take_mounting(self, dialog: Dialog, waiting: list[tuple[Guard, Fact]]) -> tuple[Fact, ...]:
        """The conditions that only mount the dialog, and so are part of its step."""
        own = {fact.key for fact in dialog.facts}
        nearest = waiting[-1][0] if waiting and not own else None
        taken = [
            (guard, fact)
            for guard, fact in waiting
            if fact.key in own
            or guard is nearest
            or all(_has_dialog_after(guard, way.steps) for way in self._inside[guard])
        ]
        waiting[:] = [each for each in waiting if each not in taken]
        return tuple([fact for _, fact in taken])

    def _dialog(self, dialog: Dialog, mounting: tuple[Fact, ...]) -> DialogStep:
        if (dialog, mounting) not in self._dialogs:
            inside = {way.bound.binding.id for way in self._inside[dialog]}
            openers = self._openers((*dialog.facts, *mounting), dialog) | self._triggers.get(dialog, set())
            openers |= self._declared.get(dialog.binding or "", set()) - inside
            self._dialogs[dialog, mounting] = DialogStep(dialog.title, tuple(sorted(openers)), dialog.binding)
        return self._dialogs[dialog, mounting]

    def _panel_steps(self, waiting: list[tuple[Guard, Fact]]) -> list[ReachStep]:
        steps: list[ReachStep] = []
        for guard, fact in waiting:
            if (guard, fact) not in self._panels:
                openers = self._openers((fact,), guard) if fact.equals is None else set()
                self._panels[guard, fact] = PanelStep(_panel_title(guard), tuple(sorted(openers))) if openers else None
            steps += filter(None, [self._panels[guard, fact]])
        waiting.clear()
        return steps

    def _openers(self, facts: tuple[Fact, ...], container: Step) -> set[str]:
        ways = [(fact, way) for fact in facts for way in self._setters.get(fact.key, ())]
        return {
            way.bound.binding.id
            for fact, way in ways
            if _opens(way.bound, fact) and not _is_within(way, container, fact)
        }


def _way(placed: Placed) -> _Way:
    steps: list[Step] = []
    triggers: list[Dialog] = []
    for step in placed.way.all_steps(placed.steps):
        if isinstance(step, Trigger) and (dialogs := [each for each in steps if isinstance(each, Dialog)]):
            steps.remove(dialogs[-1])
            triggers.append(dialogs[-1])
        elif not isinstance(step, Guard) or step.facts:
            steps.append(step)
    return _Way(placed.bound, tuple(steps), tuple(triggers))


def _is_within(way: _Way, container: Step, fact: Fact) -> bool:
    """Inside the container, or inside anything else that shows only once the state is set."""
    needs = Fact(fact.key, None)
    return any(
        step is container or (isinstance(step, Guard | Dialog) and needs in (step.facts or ())) for step in way.steps
    )


def _has_dialog_after(guard: Guard, steps: Steps) -> bool:
    return any(isinstance(step, Dialog) for step in steps[steps.index(guard) :])


def _opens(bound: Bound, fact: Fact) -> bool:
    values = [value for each in bound.sets if each.key == fact.key for value in options_of(each.value)]
    if fact.equals is None:
        return any(not is_nothing(value) or not isinstance(value, Lit) for value in values)
    return any(not isinstance(value, Lit) or strictly_equal(value.value, fact.equals.value) for value in values)


def _tab(binding: str, options: Iterable[Option], value: object) -> TabStep:
    chosen: OptionValue = value if isinstance(value, str | int | float) else ""
    return TabStep(binding, chosen, next((each.title for each in options if each.value == value), to_text(chosen)))


def _panel_title(guard: Guard) -> str:
    """The first component tag inside, or else the component that the panel is written in."""
    module, at = guard.env.source.module, max(guard.env.owner, 0)
    pending: list[Expr] = expressions_in(guard.branch)[::-1] if isinstance(guard.branch, tuple) else [guard.branch]
    while pending:
        node = pending.pop()
        if isinstance(node, Jsx) and isinstance(node.tag, Ref | Member):
            name = (
                node.tag.key
                if isinstance(node.tag, Member)
                else module.variables[module.mentions[node.tag.mention]].name
            )
            if name not in ("Fragment", "Suspense"):
                return title_words(name)
        pending += (expressions_in(node.body) if isinstance(node, Function) else operands(node))[::-1]
    return title_words(enclosing_name(Site(guard.env.source, at)))

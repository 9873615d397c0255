"""How a person gets to each control of a screen: through which tabs, dialogs, panels and menus."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct, structs

from oui.inputs.records import Option, OptionValue
from oui.pages.findings import Bound, Dialog, Menu, TabPanel, TabSet, Trigger
from oui.pages.model import DialogStep, MenuStep, PanelStep, ReachStep, TabStep
from oui.pages.panel_titles import panel_title
from oui.render.steps import Fact, Guard, Step, Steps
from oui.render.tour import Way
from oui.values.model import Lit, is_nothing, options_of
from oui.values.primitives import strictly_equal, to_text

_Condition = tuple[Guard, Fact]


Reaches = dict[str, tuple[ReachStep, ...]]


class Placed(NamedTuple):
    bound: Bound
    way: Way
    steps: Steps


def with_declared_openers(reach: Reaches, declared: dict[str, set[str]]) -> Reaches:
    """`declared` gives, for a container's id, the controls whose effect is to open it."""

    def is_inside(name: str, dialog: DialogStep) -> bool:
        return any(isinstance(step, DialogStep) and step.binding == dialog.binding for step in reach.get(name, ()))

    def opened(step: ReachStep) -> ReachStep:
        if not isinstance(step, DialogStep) or step.binding not in declared:
            return step
        openers = [name for name in declared[step.binding] if not is_inside(name, step)]
        return structs.replace(step, opened_by=tuple(sorted({*step.opened_by, *openers})))

    return {name: tuple(map(opened, steps)) for name, steps in reach.items()} if declared else reach


class _Way(Struct, frozen=True, eq=False):
    bound: Bound
    steps: Steps
    triggers: tuple[Dialog, ...]


class Reach:
    def __init__(self, placed: Iterable[Placed]) -> None:
        self._ways = [_way(each) for each in placed]
        self._tab_sets: dict[object, Bound] = {}
        self._setters: dict[object, list[_Way]] = {}
        self._inside: dict[Step, list[_Way]] = {}
        self._triggers: dict[Dialog, set[str]] = {}
        self._mounts_only: dict[Guard, bool] = {}
        self._panels: dict[_Condition, PanelStep | None] = {}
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

    def dialogs_around_destructive(self) -> list[DialogStep]:
        """On any way to a destructive control, not only the first."""
        reaches = [self._resolve(way.steps) for way in self._ways if way.bound.binding.destructive]
        return list(dict.fromkeys(step for steps in reaches for step in steps if isinstance(step, DialogStep)))

    def _resolve(self, steps: Steps) -> tuple[ReachStep, ...]:
        resolved: list[ReachStep] = []
        # Conditions wait for the next step, since they are part of it if all they do is mount a dialog.
        waiting: list[_Condition] = []
        states_met: set[object] = set()
        tab_set: TabSet | None = None
        for step in steps:
            found: list[ReachStep] = []
            if isinstance(step, Guard):
                for fact in step.facts or ():
                    if fact.equals is not None and (tabs := self._tab_sets.get(fact.key)) is not None:
                        found.append(_tab(tabs.binding.id, tabs.props.get("options", ()), fact.equals.value))
                    elif fact.key not in states_met:
                        states_met.add(fact.key)
                        waiting.append((step, fact))
            elif isinstance(step, Dialog):
                mounting = [each for each in waiting if self._is_mounting(each, step, waiting[-1][0])]
                waiting = [each for each in waiting if each not in mounting]
                found.append(self._dialog(step, tuple([fact for _, fact in mounting])))
                states_met.update(fact.key for fact in step.facts)
            elif isinstance(step, TabSet):
                tab_set = step
            elif isinstance(step, TabPanel) and tab_set is not None:
                found += [_tab(tab_set.binding, tab_set.options, step.value)] if tab_set.binding else []
                # A panel inside this one is another component's, such as an accordion's.
                tab_set = None
            elif isinstance(step, Menu):
                found.append(MenuStep(step.title))
            if found:
                # `tab === 'a' && state && …` is a panel on the tab.
                before = [each for each in waiting if each[0] is not step]
                waiting = waiting[len(before) :]
                resolved += [*self._panel_steps(before), *found]
        return tuple(dict.fromkeys([*resolved, *self._panel_steps(waiting)]))

    def _is_mounting(self, condition: _Condition, dialog: Dialog, nearest: Guard) -> bool:
        """Whether a condition only mounts the dialog, and so is part of its step."""
        guard, fact = condition
        if (dialog.always and guard is nearest) or any(fact.key == own.key for own in dialog.facts):
            return True
        if guard not in self._mounts_only:
            self._mounts_only[guard] = all(_has_dialog_after(guard, way.steps) for way in self._inside[guard])
        return self._mounts_only[guard]

    def _dialog(self, dialog: Dialog, mounting: tuple[Fact, ...]) -> DialogStep:
        if (dialog, mounting) not in self._dialogs:
            openers = self._openers((*dialog.facts, *mounting), dialog) | self._triggers.get(dialog, set())
            self._dialogs[dialog, mounting] = DialogStep(dialog.title, tuple(sorted(openers)), dialog.binding)
        return self._dialogs[dialog, mounting]

    def _panel_steps(self, conditions: list[_Condition]) -> list[ReachStep]:
        steps: list[ReachStep] = []
        for guard, fact in conditions:
            if (guard, fact) not in self._panels:
                openers = self._openers((fact,), guard) if fact.equals is None else set()
                self._panels[guard, fact] = PanelStep(panel_title(guard), tuple(sorted(openers))) if openers else None
            steps += filter(None, [self._panels[guard, fact]])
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
        if isinstance(step, Trigger) and (dialog := _dialog_of(step, steps)) is not None:
            steps.remove(dialog)
            triggers.append(dialog)
        elif not isinstance(step, Guard) or step.facts:
            steps.append(step)
    return _Way(placed.bound, tuple(steps), tuple(triggers))


def _dialog_of(trigger: Trigger, outer: list[Step]) -> Dialog | None:
    return next((each for each in reversed(outer) if isinstance(each, Dialog) and each.family == trigger.family), None)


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

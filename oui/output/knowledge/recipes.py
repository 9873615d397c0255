"""The calls, in order, that take the assistant through a dialog or act on a row."""

from collections.abc import Iterator

from oui.inputs.records import Json
from oui.names import tool_name
from oui.output.effects import effect_kind
from oui.output.knowledge.calls import Calls, Places, Reach, approval_mark, needs_approval
from oui.output.wording import first_few, one_line
from oui.pages.model import Action, DialogStep, MenuStep, PanelStep, ReachStep, Screen, TabStep

_TOOLS_NAMED = 12
# An opener may itself be behind something. Further back than this, the detail tells where it is.
_OPENERS_FOLLOWED = 8
_COMMITS = ("mutate", "job", "transaction")


def screen_recipes(screen: Screen, places: Places, calls: Calls) -> Iterator[Json]:
    ways: dict[DialogStep, Reach] = {}
    contents: dict[DialogStep, Places] = {}
    for steps, actions in places.items():
        dialogs = [(depth, step) for depth, step in enumerate(steps, 1) if isinstance(step, DialogStep)]
        for depth, dialog in dialogs:
            ways.setdefault(dialog, steps[:depth])
        if dialogs:
            depth, innermost = dialogs[-1]
            contents.setdefault(innermost, {}).setdefault(steps[depth:], []).extend(actions)
    openers = {
        each
        for step in {step for steps in places for step in steps}
        if isinstance(step, (DialogStep, PanelStep))
        for each in step.opened_by
    }
    for dialog, way in ways.items():
        yield {
            "name": f'Use the "{dialog.title}" dialog',
            "trigger": f'The task needs "{dialog.title}"',
            "steps": [*_way(way, screen, calls, set()), *_inside(contents.get(dialog, {}), openers, screen, calls)],
        }
    per_row = [(steps, action) for steps, actions in places.items() for action in actions if action.itemized]
    if per_row:
        yield _row_recipe(per_row, screen, calls)


def _way(steps: Reach, screen: Screen, calls: Calls, taken: set[ReachStep], depth: int = 0) -> Iterator[str]:
    """A sentence for each step not yet `taken`, after those that lead to the control which takes it."""
    for step in steps:
        if isinstance(step, MenuStep) or step in taken:
            continue
        taken.add(step)
        title = one_line(step.title)
        if isinstance(step, TabStep):
            control, sentence = step.binding, f'Select "{title}": {calls.select(step)}.'
        elif openers := calls.openers(step, screen):
            control, sentence = openers[0], f'Open "{title}": {calls.call(openers[0])}.'
        else:
            control, sentence = "", f'No tool is known to open "{title}"; if it is not showing, ask the person.'
        if depth < _OPENERS_FOLLOWED:
            yield from _way(screen.reach.get(control, ()), screen, calls, taken, depth + 1)
        yield sentence


def _inside(places: Places, openers: set[str], screen: Screen, calls: Calls) -> Iterator[str]:
    def named(actions: list[Action], between: str) -> str:
        return first_few(actions, _TOOLS_NAMED, lambda action: calls.call(action.id) + approval_mark(action), between)

    def after(steps: Reach) -> str:
        taken = (_call_for(step, screen, calls) for step in steps)
        return "".join(f" after {each}" for each in taken if each)

    buttons: Places = {}
    closers: list[Action] = []
    for steps, actions in sorted(places.items(), key=lambda place: len(place[0])):
        closers += [action for action in actions if action.kind == "dialog"]
        buttons[steps] = [action for action in actions if action.kind == "button"]
        if fields := [action for action in actions if action.kind not in ("button", "dialog", "tabs")]:
            yield f"Fill in{after(steps)}: {named(fields, ', ')}."
    any_commits = any(_commits(action) for actions in buttons.values() for action in actions)
    for steps, actions in buttons.items():
        if finishers := [each for each in actions if (_commits(each) if any_commits else each.id not in openers)]:
            yield f"Finish{after(steps)}: {named(finishers, ' or ')}."
    closing = f" {named(closers, ' or ')} closes the dialog." if closers else ""
    yield f"Check state and problems for the result.{closing}"


def _call_for(step: ReachStep, screen: Screen, calls: Calls) -> str | None:
    if isinstance(step, MenuStep):
        return None
    if isinstance(step, TabStep):
        return calls.select(step)
    return next(map(calls.call, calls.openers(step, screen)), None)


def _commits(action: Action) -> bool:
    return effect_kind(action.effect) in _COMMITS or needs_approval(action)


def _row_recipe(per_row: list[tuple[Reach, Action]], screen: Screen, calls: Calls) -> Json:
    """Spelled out for the nearest per-row action. The others' lists are named, since a tool's name does not say."""
    steps, action = min(per_row, key=lambda each: len(each[0]))
    recipe = [
        *_way(steps, screen, calls, set()),
        f"Find the row by its title in {_rows_of(action)}.",
        f"Call {calls.call(action.id)} with that row's key as item.",
    ]
    if others := [each for _, each in per_row if each is not action]:
        lists = first_few(others, _TOOLS_NAMED, lambda each: f"{tool_name(each.id)} with {_rows_of(each)}")
        recipe.append(f"Likewise {lists}.")
    return {"name": "Act on a row", "trigger": "The person means one entry of a list", "steps": recipe}


def _rows_of(action: Action) -> str:
    return f'state.lists["{action.id}"]'

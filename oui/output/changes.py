"""What changed between two manifests, by meaning. Either may have been edited by hand, so no shape is trusted."""

from collections.abc import Iterator
from typing import Literal, get_args

from msgspec import Struct

from oui.inputs.records import Json
from oui.output.effects import effect_kind
from oui.output.jsontext import literal, same_data
from oui.output.narrowing import narrowing

# In the order in which they are listed.
ChangeKind = Literal[
    "approval-dropped",
    "action-removed",
    "action-renamed",
    "input-narrowed",
    "effect-changed",
    "route-removed",
    "action-moved",
    "approval-added",
    "action-added",
    "input-widened",
    "route-added",
    "action-edited",
    "surface-edited",
]
_ORDER: tuple[str, ...] = get_args(ChangeKind)
_BREAKING = _ORDER[: _ORDER.index("route-removed") + 1]

_Action = dict[str, Json]


class Change(Struct, frozen=True):
    """`action` is the action's id, the old one if it was renamed; it is None for a route or a surface."""

    kind: ChangeKind
    action: str | None
    sentence: str
    breaking: bool


def compare_manifests(old: Json, new: Json) -> list[Change]:
    """Dropped approvals come first, then the other breaking changes."""
    before, after = _actions(old), _actions(new)
    successors = {each: each for each in before if each in after} | _renames(before, after)
    changes = [*_route_changes(old, new), *_surface_changes(old, new)]
    for action_id, action in before.items():
        if action_id not in successors:
            changes.append(_change("action-removed", action_id, f"`{action_id}` was removed."))
        elif not same_data(action, successor := after[successors[action_id]]):
            changes.extend(_action_changes(action, successor))
    for action_id in after.keys() - successors.values():
        changes.append(_change("action-added", action_id, f"`{action_id}` was added."))
    return sorted(changes, key=lambda change: (_ORDER.index(change.kind), change.action or "", change.sentence))


def objects_at(holder: Json, key: str) -> list[dict[str, Json]]:
    """The objects in the list `holder[key]`; none when there is no such list."""
    return [each for each in _list_at(holder, key) if isinstance(each, dict)]


def _list_at(holder: Json, key: str) -> list[Json]:
    found = holder.get(key) if isinstance(holder, dict) else None
    return found if isinstance(found, list) else []


def _change(kind: ChangeKind, action_id: str | None, sentence: str) -> Change:
    return Change(kind, action_id, sentence, kind in _BREAKING)


def _actions(manifest: Json) -> dict[str, _Action]:
    return {
        action["id"]: {**action, "surface": surface.get("id")}
        for surface in objects_at(manifest, "surfaces")
        for action in objects_at(surface, "actions")
        if isinstance(action.get("id"), str)
    }


def _renames(before: dict[str, _Action], after: dict[str, _Action]) -> dict[str, str]:
    """Old id to new, where one action went and one came that nothing else resembles as much."""
    gone = {each: action for each, action in before.items() if each not in after}
    come = {each: action for each, action in after.items() if each not in before}
    renames = {}
    for likeness in (("name",), ("description", "control"), ("title", "control", "surface")):
        groups: dict[str, tuple[list[str], list[str]]] = {}
        for side, actions in enumerate((gone, come)):
            for action_id, action in actions.items():
                if likeness[0] in action:
                    key = literal([action.get(each) for each in likeness])
                    groups.setdefault(key, ([], []))[side].append(action_id)
        for old_ids, new_ids in groups.values():
            if len(old_ids) == len(new_ids) == 1:
                renames[old_ids[0]] = new_ids[0]
                del gone[old_ids[0]], come[new_ids[0]]
    return renames


def _approvals(action: _Action) -> set[str]:
    marks = {mark for mark in ("destructive", "confirm") if action.get(mark) is True}
    return marks | {"transaction"} if effect_kind(action.get("effect")) == "transaction" else marks


def _action_changes(old: _Action, new: _Action) -> Iterator[Change]:
    differing = {key for key in old.keys() | new.keys() if not same_data(old.get(key), new.get(key))}
    found: list[tuple[ChangeKind, str]] = []
    if dropped := _approvals(old) - _approvals(new):
        found.append(("approval-dropped", f"lost its approval ({', '.join(sorted(dropped))})"))
    if gained := _approvals(new) - _approvals(old):
        found.append(("approval-added", f"now needs approval ({', '.join(sorted(gained))})"))
    if "id" in differing:
        found.append(("action-renamed", f"was renamed to `{new['id']}`"))
    elif "name" in differing:
        found.append(("action-renamed", f"is now the tool `{new.get('name')}`, not `{old.get('name')}`"))
    if "effect" in differing:
        was, now = (literal(each["effect"]) if "effect" in each else "none" for each in (old, new))
        found.append(("effect-changed", f"changed its effect from {was} to {now}"))
    if "input" in differing:
        if reason := narrowing(old.get("input"), new.get("input")):
            found.append(("input-narrowed", f"takes less than before: {reason}"))
        elif narrowing(new.get("input"), old.get("input")):
            found.append(("input-widened", "takes more than before"))
    if "surface" in differing:
        found.append(("action-moved", f"moved from `{old['surface']}` to `{new['surface']}`"))
    elif "reach" in differing and not found:
        found.append(("action-moved", "is reached in another way"))
    for kind, predicate in found or [("action-edited", f"changed its {', '.join(sorted(differing)) or 'form'}")]:
        yield _change(kind, old["id"], f"`{old['id']}` {predicate}.")


def _route_changes(old: Json, new: Json) -> Iterator[Change]:
    before, after = (
        {
            str(route)
            for surface in objects_at(manifest, "surfaces")
            if surface.get("kind") == "navigation"
            for route in _list_at(surface, "routes")
        }
        for manifest in (old, new)
    )
    yield from (_change("route-removed", None, f"The route {route} is gone.") for route in before - after)
    yield from (_change("route-added", None, f"The route {route} is new.") for route in after - before)


def _surface_changes(old: Json, new: Json) -> Iterator[Change]:
    before, after = (
        {str(each.get("id")): each for each in objects_at(manifest, "surfaces")} for manifest in (old, new)
    )
    for surface_id in before.keys() | after.keys():
        was, now = before.get(surface_id), after.get(surface_id)
        if was is None or now is None:
            predicate = "was added" if was is None else "was removed"
        else:
            told_apart = {"actions", "routes"} if now.get("kind") == "navigation" else {"actions"}
            keys = sorted(key for key in {*was, *now} - told_apart if not same_data(was.get(key), now.get(key)))
            if not keys:
                continue
            predicate = f"changed its {', '.join(keys)}"
        yield _change("surface-edited", None, f"The surface `{surface_id}` {predicate}.")

"""Whether, and how, a file on disk differs from the one that a run would write."""

import re
from codecs import BOM_UTF8
from contextlib import suppress

import msgspec

from oui.inputs.records import Json
from oui.output.changes import compare_manifests, objects_at
from oui.output.jsontext import same_data
from oui.output.wording import first_few
from oui.result import KNOWLEDGE_FILE, MANIFEST_FILE

_CHANGES_NAMED = 10


def says_the_same(name: str, old: bytes, new: bytes) -> bool:
    """JSON is compared as data; text whatever its line endings, and the semicolons that end its lines."""
    # Parsing both takes a large app longer than its analysis, and a new build id settles it.
    if (build_id := re.search(rb'"buildId": ("[0-9a-f]+")', new[:64])) and build_id[1] not in old:
        return False
    if old.removeprefix(BOM_UTF8).splitlines() == new.splitlines():
        return True
    if not name.endswith(".json"):
        return _without_semicolons(old) == _without_semicolons(new)
    return same_data(_parsed(old), _parsed(new))


def how_it_differs(name: str, old: bytes, new: bytes) -> str:
    """What can be added to "… is out of date", with its leading colon."""
    if not name.endswith(".json"):
        return ""
    before, after = _parsed(old), _parsed(new)
    if not isinstance(before, dict):
        return ": it is not a JSON object"
    found: list[str] = []
    if name.rpartition("/")[2] == MANIFEST_FILE:
        with suppress(RecursionError):  # an edit nested it deeper than any manifest of ours
            changes = compare_manifests(before, after)
            found = [change.sentence.removesuffix(".") for change in changes] or ["no action changed"]
    elif name.rpartition("/")[2] == KNOWLEDGE_FILE:
        was, now = _parts(before), _parts(after)
        changed = sorted(each for each in was.keys() | now.keys() if not same_data(was.get(each), now.get(each)))
        found = [f"it changed for {first_few(changed, _CHANGES_NAMED)}"] if changed else []
    return f": {first_few(found, _CHANGES_NAMED, between='; ')}" if found else ""


def _without_semicolons(module: bytes) -> list[bytes]:
    """Prettier with `semi: false` removes them even from a statement that it is told to ignore."""
    return [line.removesuffix(b";") for line in module.removeprefix(BOM_UTF8).splitlines()]


def _parsed(data: bytes) -> Json:
    try:
        return msgspec.json.decode(data.removeprefix(BOM_UTF8))
    except (ValueError, RecursionError):
        return None


def _parts(knowledge: Json) -> dict[str, Json]:
    parts = {"the overview": knowledge.get("overview")}
    for key in ("pages", "frames"):
        parts |= {f"`{part.get('surface')}`": part for part in objects_at(knowledge, key)}
    return parts

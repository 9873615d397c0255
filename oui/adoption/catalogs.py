"""Finds the message catalogs of one language."""

import re

from oui.adoption.inventory import Inventory
from oui.adoption.layout import existing_path
from oui.adoption.records import NONE, Choice, Undecided, given
from oui.diagnostics import Diagnostic
from oui.inputs.documents import parse_document

_HOME = re.compile(r"(?i)_?(?:locales?|i18n|intl|l10n|langs?|languages?|translations?|messages|dictionaries)")
_LANGUAGE = re.compile(r"[a-z]{2}(?:[-_][A-Z][a-z]{3})?(?:[-_][A-Za-z]{2})?")
_PREFERRED = ("en", "en-us", "en-gb")


def choose_messages(inventory: Inventory, wished: tuple[str, ...], locale: str | None) -> Choice:
    if wished:
        paths = [existing_path(inventory.disk, "--messages", each) for each in wished if each != NONE]
        return given("messages", "--messages", *paths)
    catalogs: dict[str, list[str]] = {}
    for path in inventory.documents:
        if path.endswith(".json") and (language := _language_of(inventory.disk.relative(path))):
            catalogs.setdefault(language, []).append(path)
    languages = ", ".join(sorted(catalogs))
    chosen = _spelled(locale) if locale else _default(list(catalogs))
    if locale and chosen not in catalogs:
        fix = f"Use one of {languages}, or name" if catalogs else "Name"
        raise Undecided(f"No catalog was found for `{locale}`.", f"{fix} the files with `--messages PATH`.")
    if chosen is None and catalogs:
        note = f"Choose the assistant's language with `--locale`: {languages}."
        return Choice("messages", (), "there are catalogs in several languages, and none in English", (note,))
    if chosen is None:
        return Choice("messages", (), "no JSON catalogs were found; `--messages` names them")
    usable = [path for path in catalogs[chosen] if _is_catalog(inventory, path)]
    notes = [
        f"{inventory.disk.relative(path)} is not a JSON object. Correct it, then add it to `messages`."
        for path in catalogs[chosen]
        if path not in usable
    ]
    listed = dict.fromkeys(inventory.disk.relative(_with_its_folder(inventory, path, usable)) for path in usable)
    why = f"the catalogs for `{chosen}`" + ("; `--locale` takes another language" if len(catalogs) > 1 else "")
    return Choice("messages", tuple(listed), why, tuple(notes))


def _language_of(file: str) -> str | None:
    """From `locales/en.json`, `locales/en/common.json`, `i18n/app.en.json` and their like."""
    parts = re.split(r"[/.]", file)[:-1]
    home = next((at for at, part in enumerate(parts) if _HOME.fullmatch(part)), len(parts))
    found = [_spelled(part) for part in parts[home + 1 :] if _LANGUAGE.fullmatch(part)]
    # A namespace may look like a language too, as `ui` does.
    return next((each for each in found if each in _PREFERRED), found[0] if found else None)


def _spelled(language: str) -> str:
    return language.lower().replace("_", "-")


def _default(languages: list[str]) -> str | None:
    english = [*[each for each in _PREFERRED if each in languages], *[each for each in languages if each[:2] == "en"]]
    return english[0] if english else languages[0] if len(languages) == 1 else None


def _is_catalog(inventory: Inventory, path: str) -> bool:
    document = parse_document(path, inventory.text(path), "", strict=False)
    return not isinstance(document, Diagnostic) and isinstance(document.data, dict)


def _with_its_folder(inventory: Inventory, path: str, usable: list[str]) -> str:
    """A language's own folder is listed whole, so that a namespace added later is read too."""
    folder = path.rpartition("/")[0]
    is_own = _LANGUAGE.fullmatch(folder.rpartition("/")[2])
    return (
        folder
        if is_own and all(each in usable for each in inventory.files_in(folder) if each.endswith(".json"))
        else path
    )

"""The tables that redirect a specifier: `exports`, `imports` and `typesVersions` of a package, `paths` of a project."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from oui.modules.specifiers import star_match


def exported(exports: object, subpath: str, conditions: Collection[str]) -> Iterator[str]:
    """The paths, from the package's folder, that `exports` offers for a subpath, best first."""
    by_subpath = isinstance(exports, dict) and any(key.startswith(".") for key in exports)
    targets = _mapped(exports if by_subpath else {".": exports}, subpath, conditions)
    return (target for target in targets if target.startswith("./"))


def imported(imports: object, specifier: str, conditions: Collection[str]) -> Iterator[str]:
    """The paths and packages that `imports` offers for a `#name`, best first."""
    return _mapped(imports if specifier.startswith("#") else None, specifier, conditions)


def _mapped(table: object, key: str, conditions: Collection[str]) -> Iterator[str]:
    """The targets of `key` in an `imports` or `exports` table. TypeScript tries the next when one has no file."""
    if not isinstance(table, dict):
        return
    pattern, star = key, None
    if key not in table:
        matching = (each for each in table if star_match(each, key) is not None)
        pattern = max(matching, key=lambda each: (each.index("*"), len(each)), default=key)
        star = star_match(pattern, key)
    pending = [table.get(pattern)]
    while pending and (target := pending.pop()) is not None:
        if isinstance(target, str):
            path = target if star is None else target.replace("*", star)
            if not {"..", "node_modules"}.intersection(path.split("/")):
                yield path
        elif isinstance(target, list):
            pending += reversed(target)
        elif isinstance(target, dict):
            pending += (target[name] for name in reversed(target) if _applies(name, conditions))


def substitutions(paths: Mapping[str, Any], specifier: str) -> list[tuple[str, bool]] | None:
    """What `paths` puts for a specifier, and whether each ends as it was written; None when no pattern matches."""
    pattern, star = specifier, None
    if specifier not in paths:
        matching = (each for each in paths if star_match(each, specifier) is not None)
        pattern = max(matching, key=lambda each: each.index("*"), default=specifier)
        star = star_match(pattern, specifier)
    targets = paths.get(pattern)
    if not isinstance(targets, list):
        return None
    return [
        (target.replace("*", star, 1) if star else target, not target.endswith("*"))
        for target in targets
        if isinstance(target, str)
    ]


def versioned_paths(package: Mapping[str, Any]) -> Mapping[str, Any]:
    """The entry of `typesVersions` that a current TypeScript takes."""
    versions = package.get("typesVersions")
    if not isinstance(versions, dict):
        return {}
    return next((paths for key, paths in versions.items() if _is_open_ended(key) and isinstance(paths, dict)), {})


def _applies(name: str, conditions: Collection[str]) -> bool:
    if name.startswith("types@"):
        return "types" in conditions and _is_open_ended(name.removeprefix("types@"))
    return name == "default" or name in conditions


def _is_open_ended(versions: str) -> bool:
    return versions.startswith(("*", ">")) and "<" not in versions

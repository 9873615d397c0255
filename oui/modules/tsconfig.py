"""Reads a tsconfig, with everything it extends, into the settings that bear on imports."""

import json
import re
from typing import Any

import msgspec
from msgspec import Struct

from oui.diagnostics import Diagnostic, Place
from oui.disk import Disk, join, parent
from oui.modules.faults import READ_ERRORS, unreadable_config
from oui.modules.packages import Packages
from oui.modules.specifiers import is_relative, package_name

_STRING = r'("(?:[^"\\\n]|\\.)*+"?)'
_COMMENT = _STRING + r"|//[^\n]*|/\*[\s\S]*?(?:\*/|\Z)"
_TRAILING_COMMA = _STRING + r"|,(?=\s*+[}\]])"
_CONFIG_DIR = "${configDir}"
_MAX_EXTENDS_DEPTH = 100


class Project(Struct, frozen=True, eq=False):
    """One tsconfig's settings. Every path and glob is absolute."""

    base_url: str | None = None
    paths: dict[str, list[str]] = {}
    root_dirs: tuple[str, ...] = ()
    root_dir: str | None = None
    out_dir: str | None = None
    conditions: tuple[str, ...] = ()
    files: tuple[str, ...] = ()
    include: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    references: tuple[str, ...] = ()


class _Options(Struct, rename="camel"):
    base_url: str | None = None
    paths: dict[str, list[str]] | None = None
    root_dirs: list[str] | None = None
    root_dir: str | None = None
    out_dir: str | None = None
    custom_conditions: list[str] | None = None


class _Reference(Struct):
    path: str


class _Shape(Struct, rename="camel"):
    """The types that the settings we read must have."""

    extends: str | list[str] | None = None
    compiler_options: _Options | None = None
    files: list[str] | None = None
    include: list[str] | None = None
    exclude: list[str] | None = None
    references: list[_Reference] | None = None


# Setting → its value, and the folder of the file that gave it.
_Settings = dict[str, tuple[Any, str]]


class TsconfigReader:
    def __init__(self, disk: Disk, packages: Packages) -> None:
        self.diagnostics: list[Diagnostic] = []
        self._disk = disk
        self._packages = packages
        self._settings: dict[str, _Settings] = {}

    def project(self, path: str) -> Project:
        folder = parent(path)
        settings = {key: given for key, given in self._merged(path, ()).items() if given[0] is not None}

        def anchored(value: str, base: str) -> str:
            if value.startswith(_CONFIG_DIR):
                value, base = f"./{value.removeprefix(_CONFIG_DIR)}", folder
            return join(base, value.replace("\\", "/"))

        def one(key: str) -> str | None:
            return anchored(*settings[key]) if key in settings else None

        def several(key: str) -> tuple[str, ...]:
            values, base = settings.get(key, ((), folder))
            return tuple(anchored(value, base) for value in values)

        paths, paths_base = settings.get("paths", ({}, folder))
        references = [join(folder, each["path"]) for each in settings.get("references", ((), folder))[0]]
        return Project(
            base_url=one("baseUrl"),
            paths={key: [anchored(each, one("baseUrl") or paths_base) for each in paths[key]] for key in paths},
            root_dirs=several("rootDirs"),
            root_dir=one("rootDir"),
            out_dir=one("outDir"),
            conditions=tuple(settings.get("customConditions", ((), folder))[0]),
            files=several("files"),
            include=several("include") if "include" in settings or "files" in settings else (folder,),
            exclude=several("exclude"),
            references=tuple(each if each.endswith(".json") else f"{each}/tsconfig.json" for each in references),
        )

    def _merged(self, path: str, extenders: tuple[str, ...]) -> _Settings:
        if path in self._settings:
            return self._settings[path]
        text, data = self._parse(path)
        extends = data.get("extends") or []
        settings: _Settings = {}
        for name in [extends] if isinstance(extends, str) else extends:
            base = self._base(name.replace("\\", "/"), parent(path))
            place = self._place_of(name, text, path)
            if base is None:
                if not self._awaits_install(name, parent(path)):
                    fix = "Correct the path, create the file, or add its package to package.json."
                    self._report(place, f'This tsconfig extends "{name}", which was not found.', fix)
            elif base in (*extenders, path) or len(extenders) > _MAX_EXTENDS_DEPTH:
                self._report(place, f'Extending "{name}" never comes to an end.', "Remove it from `extends`.")
            else:
                settings |= self._merged(base, (*extenders, path))
        own = {key: data[key] for key in ("files", "include", "exclude") if data.get(key) is not None}
        options = data.get("compilerOptions") or {}
        own |= {key: options[key] for key in _Options.__struct_encode_fields__ if key in options}
        own["references"] = data.get("references")  # the one setting that is never inherited
        self._settings[path] = settings | {key: (value, parent(path)) for key, value in own.items()}
        return self._settings[path]

    def _parse(self, path: str) -> tuple[str, dict[str, Any]]:
        try:
            text = _without(_TRAILING_COMMA, _without(_COMMENT, self._disk.text(path)))
            data = json.loads(text, strict=False) if text.strip() else {}
            msgspec.convert(data, _Shape)
        except READ_ERRORS as error:
            self.diagnostics.append(unreadable_config(self._disk.relative(path), error))
            return "", {}
        return text, data

    def _base(self, name: str, folder: str) -> str | None:
        """The file that an entry of `extends` names."""
        if is_relative(name) or name.startswith("/"):
            paths = [join(folder, name)]
        else:
            paths = self._packages.offered(name, folder, ("require", "types", "node"), "tsconfig")
        candidates = (path + ending for path in paths for ending in ("", ".json", "/tsconfig.json"))
        return next(filter(self._disk.is_file, candidates), None)

    def _awaits_install(self, name: str, folder: str) -> bool:
        package = package_name(name.rpartition("node_modules/")[2])
        return self._packages.is_listed(package, folder) and self._packages.find(package, folder) is None

    def _place_of(self, value: str, text: str, path: str) -> Place:
        offset = max(text.find(json.dumps(value, ensure_ascii=False)), 0)
        return Place(self._disk.relative(path), text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset))

    def _report(self, place: Place, message: str, fix: str) -> None:
        self.diagnostics.append(Diagnostic("config-invalid", place, message, fix))


def _without(pattern: str, text: str) -> str:
    """Blank what a pattern matches outside strings, so that lines and columns stay as they are."""
    return re.sub(pattern, lambda match: match[1] or re.sub(".", " ", match[0]), text)

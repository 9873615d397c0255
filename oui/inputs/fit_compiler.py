"""Has the app's own TypeScript check lines of ours, in a temporary folder, and gives back each line's errors."""

import json
import re
from collections.abc import Sequence
from typing import Self

from msgspec import Struct

from oui.inputs.node import NodeFailure, NodeScript, one_line
from oui.modules.resolver import Resolver

MAX_SECONDS = 180

_PROBE = "oui-probe.tsx"
# The probe has a JSX namespace of its own, so that it reads props alike whichever React types the app has, or none.
# Its last line must fail: `tsc` checks no types once it meets a syntax error, and that silence is not a pass.
_PRELUDE = """\
/** @jsx probe */
declare function probe(...parts: unknown[]): any;
declare namespace probe.JSX {
  type ElementType = any;
  interface Element {}
  interface ElementAttributesProperty { props: {} }
  interface IntrinsicAttributes { key?: unknown }
  interface IntrinsicClassAttributes<T> { ref?: unknown }
}
export const canary: never = 0;
"""
_CANARY_LINE = _PRELUDE.count("\n")
_OPTIONS = {
    "allowImportingTsExtensions": True,
    "allowJs": True,
    "esModuleInterop": True,
    "jsx": "preserve",
    "lib": ["esnext", "dom"],
    "module": "esnext",
    "moduleResolution": "bundler",
    "noEmit": True,
    "skipLibCheck": True,
    "strict": True,
    "target": "esnext",
    "types": [],
}
_ERROR = re.compile(r"^(?:(.+?)\((\d+),\d+\): )?error TS(\d+): (.*(?:\n .*)*)", re.MULTILINE)


class Compiler(Struct, frozen=True):
    tsc: str
    version: str


class Program(Struct, frozen=True):
    """`paths` gives the file for each specifier; `ambient` files are loaded for their global declarations."""

    compiler: Compiler
    paths: dict[str, str]
    ambient: tuple[str, ...] = ()


class CompilerError(Struct, frozen=True):
    code: int
    text: str


def find_compiler(resolver: Resolver, folder: str) -> Compiler | None:
    """An app that keeps TypeScript 6 beside 7 installs it as `typescript`, with the command `tsc6`."""
    home = resolver.find_package("typescript", folder)
    if home is None or not (declared := resolver.package_json(home)):
        return None
    commands = declared.get("bin")
    command = "tsc6" if isinstance(commands, dict) and "tsc" not in commands else "tsc"
    return Compiler(f"{home}/bin/{command}", str(declared.get("version")))


class Compilation:
    """Entering starts the compiler on `lines`, each of them TSX without a line break; leaving ends it."""

    def __init__(self, program: Program, lines: Sequence[str], cwd: str, *, whole_types: bool = False) -> None:
        self._count = len(lines)
        paths = {specifier: [file] for specifier, file in program.paths.items()}
        options = {**_OPTIONS, "paths": paths, "noErrorTruncation": whole_types}
        tsconfig = {"compilerOptions": options, "files": [*program.ambient, _PROBE]}
        files = {"tsconfig.json": json.dumps(tsconfig), _PROBE: _PRELUDE + "\n".join(lines)}
        self._script = NodeScript("fit-compiler.mjs", {"tsc": program.compiler.tsc, "files": files}, cwd, MAX_SECONDS)

    def __enter__(self) -> Self:
        self._script.__enter__()
        return self

    def __exit__(self, *_: object) -> None:
        self._script.__exit__()

    def errors(self) -> list[list[CompilerError]] | NodeFailure:
        """Waits for the errors of each line."""
        printed = self._script.answer()
        if isinstance(printed, NodeFailure):
            return printed
        found = _ERROR.findall(printed.replace("\r\n", "\n"))
        by_line: dict[int, list[CompilerError]] = {}
        for file, line, code, text in found:
            if _base_name(file) == _PROBE:
                by_line.setdefault(int(line), []).append(CompilerError(int(code), text))
        if _CANARY_LINE in by_line:
            return [by_line.get(_CANARY_LINE + 1 + index, []) for index in range(self._count)]
        if not found:
            return NodeFailure("failed", f"TypeScript did not run ({one_line(printed) or 'it printed nothing'})")
        file, line, _, text = found[0]
        where = f" at line {line} of {_base_name(file)}" if file else ""
        return NodeFailure("failed", f"TypeScript stopped{where} ({one_line(text)})")


def _base_name(file: str) -> str:
    return file.rpartition("/")[2]

"""Asks TypeScript whether modules have certain exports, and whether those take certain props.

A prop is probed as a page passes it, in a JSX element. A polymorphic component's call signature, read as a type,
lacks the props that only its default type argument brings.
"""

import json
import re
from collections.abc import Iterable
from typing import Literal, Self

from msgspec import Struct

from oui.inputs.fit_compiler import Compilation, CompilerError, Program
from oui.inputs.node import NodeFailure

_UNREADABLE_MODULE = {2306, 2307, 7016}
_NO_MEMBER = {2339, 2551}
_NOT_CALLABLE = 2604
_NO_OVERLOAD = 2769

_IDENTIFIER = re.compile(r"[A-Za-z_$][\w$]*", re.ASCII)
_HYPHENATED = re.compile(r"[\w$]+-[\w$-]*", re.ASCII)
_SUGGESTION = re.compile(r"Did you mean '(\w+)'\?")
_OVERLOADS = "ABCDEFGH"
_OVERLOAD_KEYS = (
    "type Keys<P> = P extends unknown ? keyof { [K in keyof P as string extends K ? never : K]: 0 } : never; "
    "type OverloadKeys<T> = T extends {"
    + "".join(f"(props: infer {each}, ...rest: any[]): any;" for each in _OVERLOADS)
    + f"}} ? {' | '.join(f'Keys<{each}>' for each in _OVERLOADS)} : string;"
)


class Claim(Struct, frozen=True, order=True):
    """That `module` has the export `name`, that `name` (`Name.Member`) exists, is a component, or takes `prop`."""

    module: str
    about: Literal["export", "member", "component", "prop"]
    name: str
    prop: str = ""


class Denial(Struct, frozen=True):
    """`nearest` is the name that TypeScript takes the wrong one to be a slip for."""

    claim: Claim
    nearest: str | None = None


def claims_about(module: str, name: str, props: Iterable[str]) -> list[Claim]:
    """What must hold for `<name prop />` to be right, each claim resting on those before it up to the props."""
    export, _, member = name.partition(".")
    return [
        Claim(module, "export", export),
        *([Claim(module, "member", name)] if member else []),
        Claim(module, "component", name),
        # JSX lets any name with a hyphen through.
        *(Claim(module, "prop", name, prop) for prop in props if not _HYPHENATED.fullmatch(prop)),
    ]


class Probe:
    """Entering starts the compiler on `claims`, which come from `claims_about`; leaving ends it."""

    def __init__(self, program: Program, claims: Iterable[Claim], cwd: str) -> None:
        self._program, self._cwd = program, cwd
        self._claims = list(dict.fromkeys(claims))
        self._exports = [each for each in self._claims if each.about == "export"]
        self._locals = {(each.module, each.name): f"Export{index}" for index, each in enumerate(self._exports)}
        self._compilation = Compilation(program, [self._line(each) for each in self._claims], cwd)

    def __enter__(self) -> Self:
        self._compilation.__enter__()
        return self

    def __exit__(self, *_: object) -> None:
        self._compilation.__exit__()

    def denials(self) -> list[Denial] | NodeFailure:
        """Waits for the claims that the types rule out. A missing export is `any`, so no more is denied of it."""
        errors = self._compilation.errors()
        if isinstance(errors, NodeFailure):
            return errors
        denied = {
            claim: error
            for claim, on_line in zip(self._claims, errors, strict=True)
            for error in on_line
            if _denies(error, claim)
        }
        taken = self._in_some_overload([claim for claim, error in denied.items() if error.code == _NO_OVERLOAD])
        if isinstance(taken, NodeFailure):
            return taken
        return [Denial(claim, _nearest(error)) for claim, error in denied.items() if claim not in taken]

    def _in_some_overload(self, claims: list[Claim]) -> set[Claim] | NodeFailure:
        """An overload may take a prop and still refuse the probe, for lack of the props that it requires."""
        if not claims:
            return set()
        lines = [f"{json.dumps(each.prop)} satisfies OverloadKeys<typeof {self._tag(each)}>;" for each in claims]
        imports = [self._line(each) for each in self._exports if each.module in {claim.module for claim in claims}]
        with Compilation(self._program, [*lines, _OVERLOAD_KEYS, *imports], self._cwd) as compilation:
            errors = compilation.errors()
        if isinstance(errors, NodeFailure):
            return errors
        return {claim for claim, on_line in zip(claims, errors, strict=False) if not on_line}

    def _tag(self, claim: Claim) -> str:
        export, dot, member = claim.name.partition(".")
        return self._locals[claim.module, export] + dot + member

    def _line(self, claim: Claim) -> str:
        tag = self._tag(claim)
        match claim.about:
            case "export":
                return f"import {{ {claim.name} as {tag} }} from {json.dumps(claim.module)}; void {tag};"
            case "member":
                return f"void {tag};"
            case "component":
                return f"void <{tag} />;"
            case "prop":
                return f"void <{tag} {_attribute(claim.prop)}={{null as never}} />;"


def _attribute(prop: str) -> str:
    """A name that JSX cannot spell is taken only by a component that takes every name."""
    return prop if _IDENTIFIER.fullmatch(prop) else "ouiUnspellable"


def _denies(error: CompilerError, claim: Claim) -> bool:
    """Most errors say nothing of the claim: a probe lacks the props that its component requires."""
    match claim.about:
        case "export":
            return error.code not in _UNREADABLE_MODULE
        case "member":
            return error.code in _NO_MEMBER
        case "component":
            return error.code == _NOT_CALLABLE
        case "prop":
            excess = f"Property '{_attribute(claim.prop)}' does not exist on type"
            return error.code not in _NO_MEMBER and (excess in error.text or "no properties in common" in error.text)


def _nearest(error: CompilerError) -> str | None:
    suggested = _SUGGESTION.search(error.text)
    return suggested[1] if suggested else None

"""Checks mappings against their packages' types, asking the app's TypeScript once and remembering its answers."""

from collections.abc import Iterator, MutableMapping, Sequence
from contextlib import ExitStack, suppress
from typing import Self

import msgspec
from msgspec import Struct

from oui.diagnostics import Diagnostic, Place
from oui.disk import Disk, digest, join
from oui.inputs.documents import Document, JsonPath, Problem, shown
from oui.inputs.fit_compiler import Compiler, Program, find_compiler
from oui.inputs.fit_probe import Claim, Denial, Probe, claims_about
from oui.inputs.fit_sources import SourceReader, TypeSources
from oui.inputs.mappings import importer_of
from oui.inputs.node import NodeFailure
from oui.inputs.records import Config, MappedControl, Mapping
from oui.modules.resolver import Resolver
from oui.version import __version__

UNTYPED_ENDINGS = (".js", ".jsx", ".mjs", ".cjs")
_INSTALL_TOOLS = "Install Node, and the app's dependencies with `typescript` among them."


class _Question(Struct, frozen=True):
    """One mapping's claims, each with the place in the mapping that first makes it."""

    mapping: Mapping
    claims: dict[Claim, JsonPath]
    sources: TypeSources
    key: str


class TypeFit:
    """Entering starts Node if some mapping's answer is not remembered, so that it works beside the analysis.

    `repeatable` turns False when the outcome rests on something that `disk` did not see, such as Node being absent.
    `denied` holds the claims behind the misfits, once `diagnostics` has been called.
    """

    def __init__(
        self,
        config: Config,
        disk: Disk,
        resolver: Resolver,
        mappings: Sequence[Mapping],
        remembered: MutableMapping[str, bytes],
    ) -> None:
        self.repeatable = True
        self.denied: list[Claim] = []
        self._root, self._disk, self._resolver = config.root, disk, resolver
        self._importer = importer_of(config)
        self._mappings = [each for each in mappings if each.controls]
        self._remembered = remembered
        self._reader = SourceReader(disk, resolver)
        self._found: list[Diagnostic] = []
        self._open: list[_Question] = []
        self._probe: Probe | None = None
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        if not self._mappings:
            return self
        import shutil

        compiler = find_compiler(self._resolver, self._root)
        if compiler is None:
            self._found.append(_unchecked(self._mappings, "the app has no TypeScript installed", _INSTALL_TOOLS))
        elif shutil.which("node") is None:
            self.repeatable = False
            self._found.append(_unchecked(self._mappings, "Node is not on the PATH", _INSTALL_TOOLS))
        else:
            self._start(compiler)
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    def diagnostics(self) -> tuple[Diagnostic, ...]:
        """Waits for TypeScript."""
        if self._probe:
            denials, self._probe = self._probe.denials(), None
            if isinstance(denials, NodeFailure):
                self.repeatable = False
                fix = "Check that the app's own `tsc`, version 5 or later, runs and can read the mapped packages."
                self._found.append(_unchecked([each.mapping for each in self._open], denials.cause, fix))
            else:
                for question in self._open:
                    certain = self._certain(question, [each for each in denials if each.claim in question.claims])
                    self._remembered[question.key] = msgspec.json.encode(certain)
                    self._report(question, certain)
        return tuple(self._found)

    def _start(self, compiler: Compiler) -> None:
        react = self._resolver.declarations("react", self._importer)
        setting = (__version__, compiler.version, self._reader.version_stamp(react))
        for mapping in self._mappings:
            sources = self._reader.sources(mapping.package, self._importer)
            if sources is None:
                cause = f"{shown(mapping.package)} is not installed, or has no types"
                self._found.append(_unchecked([mapping], cause, "Install the package and its types."))
                continue
            claims = _claims(mapping, typed=not sources.entry.endswith(UNTYPED_ENDINGS))
            key = digest(msgspec.json.encode([setting, sorted(claims), sources.stamp]).decode()).hex()
            question = _Question(mapping, claims, sources, f"fit-{key}")
            if (denials := self._recall(question)) is None:
                self._open.append(question)
            else:
                self._report(question, denials)
        if self._open:
            paths = {specifier: file for each in self._open for specifier, file in each.sources.paths.items()}
            paths |= {each.mapping.package: each.sources.entry for each in self._open}
            program = Program(compiler, paths, (react,) if react else ())
            asked = [claim for each in self._open for claim in each.claims]
            self._probe = self._cleanup.enter_context(Probe(program, asked, self._root))

    def _recall(self, question: _Question) -> list[Denial] | None:
        with suppress(KeyError, msgspec.DecodeError):
            denials = msgspec.json.decode(self._remembered[question.key], type=list[Denial])
            if all(each.claim in question.claims for each in denials):
                return denials
        return None

    def _certain(self, question: _Question, denials: list[Denial]) -> list[Denial]:
        if not denials:
            return []
        blind = self._reader.blind_spots(question.sources.entry)
        return [each for each in denials if not (blind.props if each.claim.about == "prop" else blind.exports)]

    def _report(self, question: _Question, denials: list[Denial]) -> None:
        if denials:
            self.denied += [each.claim for each in denials]
            file = question.mapping.file
            problems = [
                Problem("mapping-misfit", question.claims[each.claim], *denial_wording(each)) for each in denials
            ]
            self._found += Document(file, self._disk.text(join(self._root, file)), None).report(problems)


def _claims(mapping: Mapping, *, typed: bool) -> dict[Claim, JsonPath]:
    """The props that TypeScript infers for untyped JavaScript are a guess, so none is claimed."""
    claims: dict[Claim, JsonPath] = {}
    for control in mapping.controls:
        for name, name_at, props in _components(control):
            for claim in claims_about(mapping.package, name, props if typed else ()):
                claims.setdefault(claim, ("controls", control.name, *props.get(claim.prop, name_at)))
    return claims


def _components(control: MappedControl) -> Iterator[tuple[str, JsonPath, dict[str, JsonPath]]]:
    """The root and the item: each one's export, and its props, with where in the control they are written."""
    descriptor = control.descriptor
    named: list[tuple[str | None, JsonPath]] = [
        *((prop, ("callbacks", index)) for index, prop in enumerate(descriptor.callbacks)),
        (control.controlled, ("controlled",)),
        (descriptor.options.prop if descriptor.options else None, ("options", "prop")),
        *((prop, ("titleProps", index)) for index, prop in enumerate(descriptor.title_props)),
        *((prop, ("schemaProps", key)) for key, prop in descriptor.schema_props.items()),
    ]
    yield control.root, ("parts", "root", "export"), {prop: at for prop, at in reversed(named) if prop}
    if control.item:
        item: JsonPath = ("parts", "item")
        titles = control.written["parts"]["item"].get("titleProps", ())
        props = {prop: (*item, "titleProps", index) for index, prop in enumerate(titles)}
        yield control.item.export, (*item, "export"), props | {control.item.value_prop: (*item, "valueProp")}


def denial_wording(denial: Denial) -> tuple[str, str]:
    claim = denial.claim
    types = f"The types of {shown(claim.module)}"
    export, _, member = claim.name.partition(".")
    match claim.about:
        case "export":
            message, fix = f"{types} have no export `{export}`.", "Correct the name, or remove the control."
        case "member":
            message, fix = f"{types} give `{export}` no member `{member}`.", "Correct the name, or remove the control."
        case "component":
            message = f"{types} say that `{claim.name}` is not a component."
            fix = f'Name the component in `parts`, as in {{"root": {{"export": "{export}.Root"}}}}.'
        case "prop":
            message, fix = f"{types} give `{claim.name}` no prop {shown(claim.prop)}.", "Name a prop that it takes."
    return message, f"Did you mean {shown(denial.nearest)}?" if denial.nearest else fix


def _unchecked(mappings: Sequence[Mapping], cause: str, fix: str) -> Diagnostic:
    others = f" and {len(mappings) - 1} more were" if len(mappings) > 1 else " was"
    message = f"This mapping{others} not checked against the package's types: {cause}."
    return Diagnostic("types-unchecked", Place(mappings[0].file), message, fix)

"""Surveys in the form in which they are cached, or sent between processes."""

from functools import cache

import msgspec
from msgspec import Raw, structs

from oui.diagnostics import Place
from oui.inputs.records import Option
from oui.pages.findings import Binding, Bound, Form, Problem, UsesMapped, Where
from oui.pages.survey import Held, Survey
from oui.values.model import Site, Source
from oui.values.program import Program


class SurveyPacker:
    """Leaves out what has a meaning only in the process that made it, and that no later stage reads."""

    def __init__(self, program: Program) -> None:
        self._encoder = msgspec.msgpack.Encoder(enc_hook=_stand_in)
        self._program = program
        source_named = cache(program.source_named)
        self._decoder = msgspec.msgpack.Decoder(
            tuple[Survey, list[Place]],
            dec_hook=lambda kind, path: Form() if kind is Form else source_named(path),
        )

    def pack(self, survey: Survey) -> Raw:
        problems = {
            (each.code, each.site, each.message, each.swallows, not each.form): each for each in survey.problems
        }
        plain = structs.replace(
            survey,
            ways=[Held(_plain_bound(each.bound), each.holders) for each in survey.ways],
            displays=[
                (structs.replace(each, binding=_plain_binding(each.binding)), holders)
                for each, holders in survey.displays
            ],
            problems=[
                Problem(each.code, each.site, each.message, each.fix, swallows=each.swallows, form=each.form)
                for each in problems.values()
            ],
        )
        # With its places worked out, no later run needs to open the files that a survey points into.
        return Raw(self._encoder.encode((plain, [self._program.place(site) for site in _sites_in(plain)])))

    def unpack(self, data: Raw) -> Survey:
        survey: Survey
        survey, places = self._decoder.decode(data)
        self._program.places.update(zip(_sites_in(survey), places, strict=True))
        for props in [each.bound.props for each in survey.ways if "options" in each.bound.props]:
            props["options"] = msgspec.convert(props["options"], tuple[Option, ...])
        return survey


def _sites_in(survey: Survey) -> list[Site]:
    uses = [each.site for each in survey.others if isinstance(each, UsesMapped)]
    return [*[each.bound.binding.where.site for each in survey.ways], *[each.site for each in survey.problems], *uses]


def _stand_in(part: Source | Form) -> str:
    return part.path if isinstance(part, Source) else ""


def _plain_binding(binding: Binding) -> Binding:
    return structs.replace(binding, where=Where(binding.where.site))


def _plain_bound(bound: Bound) -> Bound:
    # A wrapper's use declares one binding, whichever slots inside it that reaches.
    part = bound.part if bound.binding.where.anchor is None else ""
    return structs.replace(bound, binding=_plain_binding(bound.binding), part=part, sets=(), tab_state=None)

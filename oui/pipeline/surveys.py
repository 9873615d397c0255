"""Surveys an app's screens on every core, and only those that an edit can have changed."""

from collections.abc import Callable, Sequence
from contextlib import suppress

import msgspec
from msgspec import Raw, Struct

from oui.diagnostics import Diagnostic
from oui.pages.survey import Request, Survey, Surveyor
from oui.pipeline.earlier import Earlier
from oui.pipeline.earlier_surveys import EarlierSurveys
from oui.pipeline.forking import DependsOnOrder, share, spare_cores
from oui.pipeline.last_run import Answers
from oui.pipeline.packing import SurveyPacker
from oui.pipeline.sources import Sources
from oui.values.program import Program
from oui.values.usage import Usage

PLACES_BEFORE_SHARING = 60
"""A small app is done before a second process pays. In a large one, these hold what most screens have in common."""

_UNATTRIBUTED = frozenset({"syntax-error", "limit-exceeded"})
"""No survey says that it met one of these, so none is kept from a run that has any."""


class _Report(Struct, frozen=True):
    """What a copy of the process found, and what it read to find it."""

    surveys: dict[int, Raw]
    answers: Answers
    usage: Usage
    diagnostics: list[Diagnostic]
    setup_problems: list[Diagnostic]
    reached_a_limit: bool


class Surveying:
    def __init__(self, earlier: Earlier, sources: Sources, before_sharing: Callable[[], None], keeps: bool) -> None:
        self._earlier = earlier
        self._sources = sources
        self._before_sharing = before_sharing
        self._keeps = keeps

    def __call__(self, surveyor: Surveyor, requests: list[Request]) -> list[Survey]:
        program = surveyor.program
        packer = SurveyPacker(program)
        earlier = EarlierSurveys(self._earlier, program, surveyor.routed)
        packed = {at: found for at, request in enumerate(requests) if (found := earlier.find(request)) is not None}
        done: dict[int, Survey] = {}
        spare = spare_cores()
        waiting = [at for at in range(len(requests)) if at not in packed]
        while waiting and (surveyor.places_met < PLACES_BEFORE_SHARING or not spare):
            at = waiting.pop(0)
            done[at] = surveyor.survey(requests[at])
        reports = self._share(surveyor, packer, requests, waiting, done) if len(waiting) > 1 else []
        for report in reports:
            packed |= report.surveys
            self._absorb(program, report)
        # These are left by a copy that failed.
        done |= {at: surveyor.survey(requests[at]) for at in waiting if at not in done and at not in packed}
        if surveyor.reached_a_limit or any(report.reached_a_limit for report in reports):
            if packed or reports:
                raise DependsOnOrder
        elif self._keeps and not any(each.code in _UNATTRIBUTED for each in program.diagnostics):
            with suppress(UnicodeEncodeError):
                earlier.replace(requests, [packed.get(at) or packer.pack(done[at]) for at in range(len(requests))])
        return [done[at] if at in done else packer.unpack(packed[at]) for at in range(len(requests))]

    def _share(
        self,
        surveyor: Surveyor,
        packer: SurveyPacker,
        requests: Sequence[Request],
        waiting: list[int],
        done: dict[int, Survey],
    ) -> list[_Report]:
        program, before = surveyor.program, set(done)
        self._before_sharing()
        self._sources.share()

        def work(job: int) -> None:
            done[waiting[job]] = surveyor.survey(requests[waiting[job]])

        def report() -> bytes:
            surveys = {at: packer.pack(survey) for at, survey in done.items() if at not in before}
            found = _Report(
                surveys,
                Answers.given_by(program.disk),
                program.usage_so_far(),
                program.diagnostics,
                program.resolver.diagnostics,
                surveyor.reached_a_limit or not program.disk.is_steady,
            )
            return msgspec.msgpack.encode(found)

        copies = min(spare_cores(), len(waiting) - 1)
        return [msgspec.msgpack.decode(each, type=_Report) for each in share(range(len(waiting)), copies, work, report)]

    def _absorb(self, program: Program, report: _Report) -> None:
        report.answers.add_to(program.disk)
        program.usage.add(report.usage)
        for diagnostic in report.diagnostics:
            program.report(diagnostic)
        program.resolver.diagnostics += report.setup_problems

"""The features that tell how a candidate stands among the others of its command."""

import math
from collections.abc import Iterator, Sequence

from triage.diagnosis.candidates import Candidate
from triage.diagnosis.features import (
    DETAILED,
    LOOSE,
    RIGHT_AFTER,
    Feature,
    is_excused,
    of_last_line,
)
from triage.diagnosis.links import is_exhaustion
from triage.model.events import GUESSES, TEST_KINDS, Kind
from triage.model.report import Category
from triage.model.signatures import Role
from triage.wording import category_of, commands
from triage.wording.exit_codes import exit_code_of
from triage.wording.remarks import Remark, remarks_in

Features = Iterator[tuple[str, float]]

_LONGEST_GAP = {Kind.TEST: math.inf, Kind.TEST_NAME: math.inf, Kind.DIAGNOSTIC: 200, Kind.STATED: 2}
_CLOSE = 12  # lines
_LABEL = 12  # characters, within which a colon only ends a label such as `error:`
_NEAR = 8  # lines: the distance from which doublings are counted


class Neighbours:
    def __init__(self, members: Sequence[Candidate], end: int, exit_code: int | None) -> None:
        """`members` have their own features already. The command's output stops before `end`."""
        self._end, self._exit_code = end, exit_code
        standing = [one for one in members if not _is_over(one)]
        self._guesses = [one for one in members if one.event.kind in GUESSES]
        symptoms = (one for one in standing if one.event.role is Role.SYMPTOM)
        self._symptoms = [one for one in symptoms if one.event.line < end]
        self._errors = sorted((c for c in standing if c.is_error), key=lambda one: one.last_line)
        self._elaborations = set(_elaborations(members))
        self._detailed = [one for one in self._errors if one.event.kind in DETAILED]
        self._tests = [one for one in self._detailed if one.event.kind in TEST_KINDS]
        tests = (one.event for one in self._tests)
        self._are_only_named = not any(test.kind is Kind.TEST or test.location for test in tests)
        self._series = _series([one for one in standing if one.event.role is Role.CAUSE])
        self._is_strict = any(Remark.STRICT in remarks_in(one.event.message) for one in members)

    def of(self, one: Candidate) -> Features:
        event, last = one.event, one.last_line
        peers = self._series.get(one, [one])
        last_of_peers = max(peer.last_line for peer in peers)
        if event.kind not in DETAILED:
            yield Feature.DISTANCE, math.log2(1 + max(self._end - last_of_peers, 0) / _NEAR)
        if one in self._elaborations:
            yield Feature.CONTINUES, 1
        elif event.kind is Kind.STATED:
            yield Feature.CONTINUES, _adds_nothing(one, peers[: peers.index(one)])
        else:
            yield Feature.CASCADE, peers[0] is not one
        yield Feature.STRICT, self._is_strict and Feature.WARNING in one.features
        if event.kind is Kind.TEST_NAME:
            yield Feature.LISTED_TEST, any(test.event.kind is Kind.TEST for test in self._tests)
        if event.role is Role.CAUSE and event.kind not in GUESSES and not is_exhaustion(one):
            yield from self._sequel(one, last_of_peers)
        if event.kind in DETAILED:
            return
        yield Feature.AMID_TESTS, self._is_amid_tests(one)
        if self._detailed and not _may_be_among_tools(one):
            yield Feature.AFTER_TESTS, last > self._detailed[-1].last_line
        yield from self._beside_symptoms(one)
        yield Feature.SUMS_UP, self._sums_up(one)
        if event.kind in GUESSES:
            yield Feature.LINES_AFTER, _doublings(self._guesses, last)
            yield of_last_line(Feature.ERRORS_AFTER), _doublings(self._errors, last)
            yield Feature.AFTER_ERROR, bool(self._errors) and last > self._errors[-1].last_line

    def _sequel(self, one: Candidate, line: int) -> Features:
        """A program that has met its end does not go on to speak of other things."""
        kind = one.event.kind
        if kind in TEST_KINDS and self._tests:
            line = max(line, self._tests[-1].last_line)
        later = (e for e in self._errors if e.event.first > line and e not in self._elaborations)
        errors = [error for error in later if _is_other_failure(error, one)]
        is_followed = bool(errors) if kind is Kind.CRASH else any(map(_has_own_reason, errors))
        if kind not in DETAILED:
            yield Feature.FAILURE_AFTER, is_followed
        if not _may_be_among_tools(one):
            return
        yield Feature.COMMAND_AFTER, self._runs_on_after(line)
        if kind in DETAILED:
            yield Feature.LIST_FOLLOWED, is_followed
        else:
            others = (c for c in self._ordinary_after(line + 1) if c.opening != one.opening)
            yield Feature.OBJECTION_AFTER, any(map(_objects, others))

    def _runs_on_after(self, line: int) -> bool:
        """What is echoed once a tool has announced a failure is parallel work that is finishing."""
        announced = (s.event.first for s in self._symptoms if s.event.signature)
        stop = min((first for first in announced if first > line), default=self._end)
        after = (one.event for one in self._ordinary_after(line))
        return any(event.line < stop and commands.is_command(event.message) for event in after)

    def _is_amid_tests(self, one: Candidate) -> bool:
        """If failed tests are only named, a crash, a report or their own output tells why."""
        is_theirs = one.event.part and Feature.FAILED_PART in one.features
        may_tell_why = is_theirs or one.event.kind in (Kind.CRASH, Kind.REPORT)
        if not self._tests or (may_tell_why and self._are_only_named):
            return False
        return one.last_line < self._tests[-1].last_line

    def _sums_up(self, one: Candidate) -> bool:
        """As a script's `Push failed!` does, below the tool's own reason."""
        event = one.event
        gives_reason = Feature.NAMES in one.features or ": " in event.message[_LABEL:]
        if not one.is_error or event.kind not in LOOSE or event.signature or gives_reason:
            return False
        before = (e for e in self._errors if 0 < event.first - e.last_line <= _CLOSE)
        return any(_has_own_reason(error) and not is_excused(error) for error in before)

    def _ordinary_after(self, line: int) -> list[Candidate]:
        return [one for one in self._guesses if one.event.line > line and _is_ordinary(one)]

    def _beside_symptoms(self, one: Candidate) -> Features:
        gaps = [symptom.event.first - one.last_line for symptom in self._symptoms]
        is_next = any(0 < gap <= RIGHT_AFTER for gap in gaps)
        yield Feature.BEFORE_SYMPTOM, is_next and one.event.role is Role.CAUSE
        yield Feature.AFTER_SYMPTOM, bool(gaps) and max(gaps) < 0
        is_relayed = one.event.kind is Kind.REPORT and one.event.line > one.event.first
        code = None if is_relayed else exit_code_of(one.event.message)
        if not (code and self._exit_code) or max(gaps, default=0) > 0:
            return  # a wrapper has its own code
        if code == self._exit_code:
            yield Feature.SAME_EXIT, 1
        elif not any(_may_follow(e) for e in self._errors if e.event.first > one.last_line):
            yield Feature.OTHER_EXIT, 1
            yield Feature.OUTLIVED, bool(self._ordinary_after(one.last_line))


def _is_over(candidate: Candidate) -> bool:
    got_over = (Feature.TOOL_SUCCEEDED, Feature.RECOVERED, Feature.RAN_ON)
    elsewhere = (Feature.PASSED_PART, Feature.OTHER_PART)
    return any(name in candidate.features for name in (*got_over, *elsewhere))


def _may_be_among_tools(candidate: Candidate) -> bool:
    """Only a script gets past one tool's findings and goes on to another's."""
    step = candidate.step
    outermost = (step.exit and step.exit.command) or step.script  # yarn echoes commands of its own
    return commands.may_run_several(candidate.part.command or outermost)


def _elaborations(members: Sequence[Candidate]) -> Iterator[Candidate]:
    """Lines that go on with a known error's message: under the same label, or indented below it."""
    known: Candidate | None = None
    for one in members:
        if Feature.KNOWN in one.features:
            known = one
        elif known and one.event.kind in LOOSE and not one.event.signature:
            gap = one.event.line - known.event.last
            hangs_on = 0 < gap <= RIGHT_AFTER and _indent(one) > _indent(known)
            if hangs_on or (gap <= _CLOSE and one.opening == known.opening):
                yield one


def _adds_nothing(one: Candidate, before: Sequence[Candidate]) -> bool:
    """In a run of error lines, the first that a signature knows may stand below a heading."""
    said = [other for other in before if Feature.QUOTED not in other.features]
    return any(other.event.signature or not one.event.signature for other in said)


def _may_follow(error: Candidate) -> bool:
    """One fault makes the next thing miss a file, find nobody listening, or be turned away."""
    said = error.event.message
    is_lack = not remarks_in(said).isdisjoint((Remark.MISSING, Remark.UNANSWERED))
    return is_lack or category_of(said) is Category.AUTH


def _is_other_failure(later: Candidate, one: Candidate) -> bool:
    """As opposed to the same one told again, or what it brought about."""
    a, b = later.event, one.event
    if (a.signature and a.signature is b.signature) or (a.format and a.format == b.format):
        return False
    if b.kind in TEST_KINDS and a.kind is Kind.PHRASE and not a.signature:
        return False  # the names and logs of the tests that ran next are full of such words
    is_close = a.first - one.last_line <= _CLOSE and a.kind not in DETAILED
    if a.kind is Kind.TEST_NAME or is_excused(later) or (is_close and _may_follow(later)):
        return False
    empty = (Feature.TIDYING, Feature.QUOTED, Remark.ADVICE, Remark.POINTER, Remark.GAVE_UP)
    return not any(name in later.features for name in empty)


def _has_own_reason(error: Candidate) -> bool:
    tells = (Feature.KNOWN, Feature.LOCATED, Remark.REASON, Remark.OBJECTION, Kind.TEST, Kind.CRASH)
    return any(name in error.features for name in tells)


def _is_ordinary(guess: Candidate) -> bool:
    """As opposed to the detail, advice or farewell that comes with an error."""
    comes_with_errors = {Remark.ADVICE, Remark.CLOSING, Remark.POINTER}
    return not _indent(guess) and comes_with_errors.isdisjoint(remarks_in(guess.event.message))


def _indent(one: Candidate) -> int:
    return len(one.event.written) - len(one.event.written.lstrip())


def _objects(guess: Candidate) -> bool:
    return any(of_last_line(name) in guess.features for name in (Remark.OBJECTION, Remark.REASON))


def _doublings(others: Sequence[Candidate], line: int) -> float:
    return math.log2(1 + sum(other.event.line > line for other in others))


def _series(candidates: Sequence[Candidate]) -> dict[Candidate, list[Candidate]]:
    """Failures of one kind that follow each other are placed as one, and the first leads."""
    series: dict[Candidate, list[Candidate]] = {}
    latest: dict[object, list[Candidate]] = {}
    for candidate in candidates:
        event = candidate.event
        if event.kind in _LONGEST_GAP:
            tool = event.format if event.kind is Kind.DIAGNOSTIC else None
            key = (event.kind, event.level, tool, Feature.WENT_ON in candidate.features)
            peers = latest.get(key)
            gap = min(event.first - peers[-1].event.last, candidate.pause) if peers else math.inf
            if not peers or gap > _LONGEST_GAP[event.kind]:
                peers = latest[key] = []
            peers.append(candidate)
            series[candidate] = peers
    return series

"""Scores each candidate as a sum of named terms. No term names a tool, and none is a law."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from triage.diagnosis.baseline import Baseline
from triage.diagnosis.candidates import Candidate
from triage.diagnosis.timeline import Timeline
from triage.matching.signature import Role
from triage.model.events import Kind, Level, Phase
from triage.patterns import Pattern

WEIGHTS: dict[str, int] = {
    # What it is: one of these.
    Kind.TEST: 58,
    Kind.DIAGNOSTIC: 54,
    Kind.REPORT: 44,
    Kind.CRASH: 42,
    Kind.TEST_NAME: 40,
    Kind.STATE: 38,
    Kind.RECORD: 36,
    Kind.STATED: 32,
    Kind.PHRASE: 26,
    Kind.PLAIN: 26,
    Kind.LAST_OUTPUT: 18,
    Kind.SILENT: 16,
    Kind.MENTION: 14,
    Kind.TALLY: 26,  # only a signature can make a cause of one
    "symptom": 12,
    # What it says.
    "known cause": 18,
    "logged as a warning": -16,
    "logged as information": -18,
    "says it will be retried or ignored": -10,
    "keeps recurring": 4,
    # Where it stands.
    "in the failing step": 26,
    "in a later step that failed too": 20,
    "in the verdict": 36,
    "in clean-up or a tolerated command": -24,
    "in a step that passed": -10,
    "far from the step's end": -3,  # for each doubling of the distance
    "follows a failure of its kind": -20,
    # What speaks against it.
    "a tool succeeded afterwards": -22,
    "the resource recovered": -40,
    "a passing run printed it too": -30,
}

_NEAR = 8  # lines; the distance from which doublings are counted
_SERIES = {Kind.TEST: math.inf, Kind.TEST_NAME: math.inf, Kind.DIAGNOSTIC: 200}
_EXCUSED = Pattern(
    r"(?i)\b(?:retrying|will retry|tries remaining|ignor(?:ed|ing)|skipping|falling back|non-fatal)\b"
)


class Ranked(NamedTuple):
    candidate: Candidate
    terms: dict[str, int]
    score: int


def rank(
    candidates: list[Candidate], timeline: Timeline, end: int, baseline: Baseline
) -> list[Ranked]:
    """Best first; of equals, the earlier. `candidates` come in log order."""
    series = _series(candidates)
    ranked = []
    for candidate in candidates:
        names = [*_about(candidate), *_placed(candidate, timeline)]
        if candidate.clue in baseline:
            names.append("a passing run printed it too")
        peers = series.get(candidate, [candidate])
        if peers[0] is not candidate:
            names.append("follows a failure of its kind")
        terms = {str(name): WEIGHTS[name] for name in names}
        distance = (candidate.step.end or end) - max(peer.last_line for peer in peers)
        if far := round(
            WEIGHTS["far from the step's end"] * math.log2(1 + max(distance, 0) / _NEAR)
        ):
            terms["far from the step's end"] = far
        ranked.append(Ranked(candidate, terms, sum(terms.values())))
    return sorted(ranked, key=lambda one: -one.score)


def _about(candidate: Candidate) -> Iterator[str]:
    clue, event = candidate.clue, candidate.clue.event
    yield "symptom" if clue.role is Role.SYMPTOM else event.kind
    if clue.signature and clue.role is Role.CAUSE:
        yield "known cause"
    if event.level is Level.WARNING:
        yield "logged as a warning"
    elif event.level is Level.INFO:
        yield "logged as information"
    if event.kind not in _SERIES and _EXCUSED.search(clue.message):
        yield "says it will be retried or ignored"
    if event.kind is Kind.RECORD and candidate.count > 1:
        yield "keeps recurring"
    if candidate.recovered:
        yield "the resource recovered"
    elif candidate.step.succeeded_at > candidate.last_line and event.kind is not Kind.TEST:
        yield "a tool succeeded afterwards"


def _placed(candidate: Candidate, timeline: Timeline) -> Iterator[str]:
    step, failing = candidate.step, timeline.failing_steps()
    if step is timeline.closing:
        yield (
            "in the verdict"
            if candidate.clue.role is Role.CAUSE
            else "in a later step that failed too"
        )
    elif step in failing:
        is_first = step is failing[0]
        yield "in the failing step" if is_first else "in a later step that failed too"
    elif step.phase is Phase.CLEANUP or step.is_tolerated or step.line > failing[-1].line:
        yield "in clean-up or a tolerated command"
    elif step.failed is False:
        yield "in a step that passed"


def _series(candidates: list[Candidate]) -> dict[Candidate, list[Candidate]]:
    """Failed tests, or diagnostics, that follow each other in a step stand or fall together."""
    series: dict[Candidate, list[Candidate]] = {}
    latest: dict[object, list[Candidate]] = {}
    for candidate in candidates:
        event = candidate.clue.event
        if event.kind in _SERIES:
            key = (candidate.step, event.kind, event.level)
            if key not in latest or event.first - latest[key][-1].last_line > _SERIES[event.kind]:
                latest[key] = []
            latest[key].append(candidate)
            series[candidate] = latest[key]
    return series

"""How sure it is that the best candidate states the cause.

The ranking's scores give each candidate a share of the odds. That share, and a few things about the
winner, go into a logistic model that was fitted on the answers for projects left out of training.
"""

import math
from collections.abc import Sequence
from enum import StrEnum

from triage.diagnosis.candidates import Candidate
from triage.diagnosis.features import DETAILED, Feature, is_excused, of_last_line
from triage.diagnosis.links import Link
from triage.diagnosis.ranking import POINTS, Model
from triage.diagnosis.relations import is_same_story
from triage.model.events import GUESSES, TEST_KINDS, Kind
from triage.model.report import Confidence
from triage.model.signatures import Role
from triage.wording import commands
from triage.wording.remarks import Remark, remarks_in

_NO_REASON = (Remark.UNANSWERED, Remark.POINTER, Remark.GAVE_UP)
_SUREST_ODDS = 5.0  # as a logarithm: a lone candidate need not be a good one


class Signal(StrEnum):
    ALWAYS = "always"
    ODDS = "log odds against other stories"
    SCORE = "score"
    STATED = "only its words mark it as an error"
    OBJECTS = "objects to something"
    TEST = "a failed test"
    GUESS = "picked for its place"
    KNOWN = "known cause"
    LACK = "misses something after another error"
    DUMPED = "printed after the failure"
    VARIANTS = "told in other words too"
    RIVAL = "its command has another solid error"
    COMMAND_AFTER = "another command is echoed after it"


def signals_of(ranking: Sequence[Candidate]) -> dict[str, float]:
    """What speaks for and against the first of `ranking`."""
    best = ranking[0]
    event = best.event
    odds = {
        one: math.exp((one.score - best.score) / POINTS)
        for one in ranking
        if one is best or not _is_bare(one)
    }
    story = [one for one in ranking if is_same_story(one, best)]
    own = sum(odds.get(one, 0) for one in story)
    other = max(sum(odds.values()) - own, 1e-9)
    others = [one for one in ranking if one not in story]
    follows_error = any(one.is_error and one.event.line < event.line for one in others)
    return {
        Signal.ALWAYS: 1,
        Signal.ODDS: min(math.log(own / other), _SUREST_ODDS),
        Signal.SCORE: max(best.score, -100) / 100,
        Signal.STATED: event.kind is Kind.STATED,
        Signal.OBJECTS: Remark.OBJECTION in best.features,
        Signal.TEST: event.kind in TEST_KINDS,
        Signal.GUESS: event.kind in GUESSES,
        Signal.KNOWN: Feature.KNOWN in best.features,
        Signal.LACK: Remark.MISSING in remarks_in(event.message) and follows_error,
        Signal.DUMPED: Link.EXPLAINS in best.features and commands.looks(best.step.script),
        Signal.VARIANTS: math.log2(
            1 + len({c.reason for c in story if c.event.kind not in GUESSES})
        ),
        Signal.RIVAL: any(one.step is best.step and _is_solid_error(one) for one in others),
        Signal.COMMAND_AFTER: best.features.get(Feature.COMMAND_AFTER, 0),
    }


def _is_solid_error(one: Candidate) -> bool:
    is_solid = Feature.KNOWN in one.features or (one.is_error and one.event.kind in DETAILED)
    return is_solid and not is_excused(one)


def _is_bare(one: Candidate) -> bool:
    """A line that gives no reason is no rival: something else must have caused it."""
    if one.event.role is Role.SYMPTOM:
        return not one.event.wrapped_reason
    return Remark.REASON not in one.features and any(name in one.features for name in _NO_REASON)


def chance_of(ranking: Sequence[Candidate], model: Model) -> float:
    """That the first of `ranking` is right."""
    total = sum(model.sureness.get(name, 0) * value for name, value in signals_of(ranking).items())
    return 1 / (1 + math.exp(-total))


def confidence_of(ranking: Sequence[Candidate], model: Model) -> Confidence:
    best = ranking[0]
    if Feature.DECISIVE in best.features:
        return Confidence.HIGH
    if best.event.kind in GUESSES and of_last_line(Remark.OBJECTION) not in best.features:
        return Confidence.LOW  # it may be the right place, but it tells of no fault
    chance = chance_of(ranking, model)
    if chance >= model.high and can_be_high(best):
        return Confidence.HIGH
    return Confidence.MEDIUM if chance >= model.medium else Confidence.LOW


def can_be_high(best: Candidate) -> bool:
    """A symptom, a guess, or an error that the job seems to have got over is never a sure cause."""
    event = best.event
    return event.role is Role.CAUSE and event.kind not in GUESSES and not is_excused(best)

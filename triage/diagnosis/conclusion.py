"""Draws the conclusion: the status, one root cause, its symptoms, and independent failures."""

from collections.abc import Iterator
from dataclasses import replace

from triage.diagnosis.baseline import Baseline
from triage.diagnosis.candidates import MOST_LISTED, Candidate, Candidates
from triage.diagnosis.confidence import confidence_of
from triage.diagnosis.findings import finding_of
from triage.diagnosis.ranking import Ranked, Term, rank
from triage.diagnosis.timeline import Timeline
from triage.matching.signature import Role
from triage.model.events import Kind, Level
from triage.model.report import Confidence, Diagnosis, Finding, Rank, Status
from triage.parsers.page import LONGEST_EVENT_LINES

WRONG_SCORE = 54  # with no verdict, something is wrong if a candidate scores this much
OTHER_CAUSE_SCORE = 60
_SYMPTOM_ALLOWANCE = 14
_BESIDE = 3  # lines
_MOST_EXPLAINED = 20

_GUESSES = (Kind.LAST_OUTPUT, Kind.SILENT)  # worth naming only in a job known to have failed
_LOOSE = (*_GUESSES, Kind.STATED, Kind.PHRASE)
_FAILING = {Term.FAILING_STEP, Term.LATER_FAILING_STEP}
_EXCULPATING = {Term.TOOL_SUCCEEDED, Term.RECOVERED, Term.RETRIED, Term.CLEANUP}


def conclude(
    source: str,
    candidates: Candidates,
    *,
    end: int,
    seen: set[str],
    baseline: Baseline,
    explain: bool,
) -> Diagnosis:
    timeline = candidates.timeline
    ranked = rank(candidates.settled(seen), timeline, end, baseline)
    if timeline.status is not Status.FAILED:
        ranked = [one for one in ranked if one.candidate.clue.event.kind not in _GUESSES]
    status = _status(timeline, ranked)
    diagnosis = Diagnosis(
        source=source,
        status=status,
        notices=tuple(_notices(timeline)),
        job=timeline.job(status),
        ranking=tuple(map(_explained, ranked[:_MOST_EXPLAINED])) if explain else (),
    )
    if status is not Status.FAILED or not ranked:
        return diagnosis

    root, *rest = _merged(ranked)
    rivals = [one for one in rest if _tells_another_story(one, root)]
    confidence = confidence_of(root, [one for one in rivals if not _is_peer(one, root)])
    if timeline.truncated_at and confidence is Confidence.HIGH:
        confidence = Confidence.MEDIUM
    others = [one for one in rivals if _stands_alone(one, root)][:MOST_LISTED]
    return replace(
        diagnosis,
        notices=(*diagnosis.notices, *_notices_about(root.candidate)),
        job=timeline.job(status, root.candidate.step),
        root_cause=_root_finding(root, confidence),
        symptoms=tuple(finding_of(c, Confidence.HIGH) for c in _symptoms(rest, root, timeline)),
        other_causes=tuple(finding_of(one.candidate, confidence_of(one)) for one in others),
    )


def _root_finding(root: Ranked, confidence: Confidence) -> Finding:
    """A passing fault that the job seems to have got over is no reason to try again."""
    finding = finding_of(root.candidate, confidence)
    is_doubtful = finding.retry_helps and not _EXCULPATING.isdisjoint(root.terms)
    return replace(finding, retry_helps=None) if is_doubtful else finding


def _status(timeline: Timeline, ranked: list[Ranked]) -> Status:
    if timeline.status:
        return timeline.status
    if any(_shows_failure(one) for one in ranked):
        return Status.FAILED
    last = timeline.failing_steps()[0]
    runner_has_more_to_say = last.section or timeline.truncated_at
    tool_passed = last.ended_well and not runner_has_more_to_say
    return Status.PASSED if tool_passed else Status.UNKNOWN


def _shows_failure(one: Ranked) -> bool:
    """In a log without a verdict. Mere wording counts only near the end of the last command."""
    clue = one.candidate.clue
    least_level = Level.WARNING if clue.signature else Level.ERROR
    if clue.event.level < least_level and not (clue.signature and clue.role is Role.CAUSE):
        return False
    if not _EXCULPATING.isdisjoint(one.terms):
        return False
    if clue.role is Role.SYMPTOM and not clue.signature:
        return one.score >= WRONG_SCORE - _SYMPTOM_ALLOWANCE
    is_definite = clue.signature or clue.event.kind not in _LOOSE
    return bool(is_definite and not _FAILING.isdisjoint(one.terms)) or one.score >= WRONG_SCORE


def _notices(timeline: Timeline) -> Iterator[str]:
    if timeline.truncated_at:
        yield (
            f"The runner cut this log at its size limit (line {timeline.truncated_at}), so the "
            "cause may be lost. Print less, or raise the runner's output_limit."
        )


def _notices_about(root: Candidate) -> Iterator[str]:
    event = root.clue.event
    if event.last - event.first >= LONGEST_EVENT_LINES:
        yield f"The report at line {event.first} was read for {LONGEST_EVENT_LINES} lines only."


def _merged(ranked: list[Ranked]) -> list[Ranked]:
    """One fault may be told in several steps or forms, such as a table's row and its summary."""
    kept: list[Ranked] = []
    for one in ranked:
        new = one.candidate
        same = next((k.candidate for k in kept if _is_same_fault(k.candidate, new)), None)
        if same is None:
            kept.append(one)
        elif same.reason == new.reason:
            same.repeat(new.clue.line, new.count - len(new.also_at))
            same.learn_resource(new.clue.event)
            for line in new.also_at:
                same.repeat(line)
    return kept


def _is_same_fault(a: Candidate, b: Candidate) -> bool:
    first, second = a.clue.event, b.clue.event
    if first.first <= b.clue.line <= first.last:
        return True
    resources = {first.resource, second.resource} - {None}
    return a.reason == b.reason and len(resources) < 2


def _tells_another_story(one: Ranked, root: Ranked) -> bool:
    clue, root_clue = one.candidate.clue, root.candidate.clue
    if clue.role is not Role.CAUSE:
        return False
    if clue.event.kind is Kind.TEST_NAME and root_clue.event.kind is Kind.TEST:
        return False
    said, root_said = (c.message.partition("\n")[0] for c in (clue, root_clue))
    repeats = (said in root_said or root_said in said) and clue.event.kind in _LOOSE
    return not repeats


def _is_peer(one: Ranked, root: Ranked) -> bool:
    """A second failure of the same sort, or an unknown line beside it, casts no doubt."""
    a, b = one.candidate.clue, root.candidate.clue
    return a.signature is b.signature if a.signature else abs(a.line - b.line) <= 2


def _stands_alone(one: Ranked, root: Ranked) -> bool:
    """Whether it would have failed the job by itself."""
    clue = one.candidate.clue
    if not _EXCULPATING.isdisjoint(one.terms) or Term.AMID_TESTS in one.terms:
        return False
    if clue.event.level < Level.ERROR and Term.STRICT not in one.terms:
        return False
    if clue.event.kind in _LOOSE:
        is_beside = abs(clue.line - root.candidate.clue.line) <= _BESIDE
        if is_beside or not clue.signature:
            return False
    return one.score - one.terms.get(Term.CASCADE, 0) >= OTHER_CAUSE_SCORE


def _symptoms(rest: list[Ranked], root: Ranked, timeline: Timeline) -> list[Candidate]:
    steps = [root.candidate.step, timeline.closing, *timeline.failing_steps()]
    followed = [
        candidate
        for candidate, _, _ in rest
        if candidate.clue.role is Role.SYMPTOM
        and candidate.step in steps
        and candidate.last_line > root.candidate.clue.line
    ]
    return sorted(followed, key=lambda candidate: candidate.clue.line)[-MOST_LISTED:]


def _explained(one: Ranked) -> Rank:
    clue = one.candidate.clue
    signature = clue.signature.id if clue.signature else None
    terms = {str(term): weight for term, weight in one.terms.items()}
    return Rank(clue.line, clue.message.partition("\n")[0][:200], signature, one.score, terms)

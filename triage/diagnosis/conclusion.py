"""Draws the conclusion: the status, one root cause, its symptoms, and independent failures."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from triage.diagnosis import relations
from triage.diagnosis.baseline import Baseline
from triage.diagnosis.blame import Blame
from triage.diagnosis.candidates import Candidate, Candidates
from triage.diagnosis.confidence import confidence_of
from triage.diagnosis.description import describe
from triage.diagnosis.features import DETAILED, Feature
from triage.diagnosis.findings import finding_of
from triage.diagnosis.ranking import fitted, ranked
from triage.diagnosis.status import status_of
from triage.model.events import LONGEST_EVENT_LINES
from triage.model.report import Confidence, Diagnosis, Rank, Status
from triage.model.signatures import Role

_MOST_EXPLAINED = 20


class Conclusion:
    """All that a log showed, weighed once its end is known."""

    def __init__(self, kept: Candidates, *, end: int, seen: set[str], baseline: Baseline) -> None:
        self._outline = kept.outline
        self._failed_tests = kept.failed_tests
        self._blame = Blame(self._outline)
        self.candidates = kept.settled(seen)
        describe(self.candidates, self._outline, self._blame, end, baseline)
        self.status = status_of(self._outline, self._blame, self.candidates)

    def diagnosis(self, source: str, *, explain: bool) -> Diagnosis:
        model = fitted()
        ranking = ranked(self.candidates, model.weights)
        diagnosis = Diagnosis(
            source=source,
            status=self.status,
            notices=tuple(self._doubts()),
            job=self._blame.job(self.status),
            ranking=tuple(map(_explained, ranking[:_MOST_EXPLAINED])) if explain else (),
        )
        if self.status is not Status.FAILED or not ranking:
            return diagnosis

        confidence = confidence_of(ranking, model)
        root, *rest = relations.merged(ranking)
        rival = self._rival_of(root, rest)
        if confidence is Confidence.HIGH and (diagnosis.notices or rival):
            confidence = confidence if Feature.DECISIVE in root.features else Confidence.MEDIUM
        others = relations.other_causes(rest, root)
        is_sure = confidence is Confidence.HIGH
        alternatives = [] if is_sure else relations.alternatives(rest, root, rival)
        diagnosis = replace(
            diagnosis,
            notices=(*diagnosis.notices, *_notices_about(root)),
            job=self._blame.job(self.status, root.step),
            root_cause=finding_of(root, confidence),
            symptoms=tuple(finding_of(c, Confidence.HIGH) for c in relations.symptoms(rest, root)),
            other_causes=tuple(finding_of(c, confidence_of([c], model)) for c in others),
            alternatives=tuple(finding_of(c, Confidence.LOW) for c in alternatives),
        )
        return self._failed_tests.added_to(diagnosis)

    def _rival_of(self, root: Candidate, rest: Sequence[Candidate]) -> Candidate | None:
        """The best error of the step that failed just before, unless `root` is no side effect."""
        step = self._blame.failed_just_before
        if root.step is step or root.event.kind in DETAILED:
            return None
        causes = (one for one in rest if one.event.role is Role.CAUSE)
        return next((one for one in causes if one.step is step), None)

    def _doubts(self) -> Iterator[str]:
        """What keeps any answer from being sure."""
        if line := self._outline.truncated_at:
            yield (
                f"The runner cut this log at its size limit (line {line}), so the cause may be "
                "lost. Print less, or raise the runner's output_limit."
            )
        is_told = self._outline.is_overruled or self.status is not Status.FAILED
        if self._blame.may_have_been_allowed and not is_told:
            yield (
                "Other steps ran after the one that failed. If it is allowed to fail, the job may "
                "have passed: the log alone does not say."
            )


def _notices_about(root: Candidate) -> Iterator[str]:
    event = root.event
    if event.last - event.first >= LONGEST_EVENT_LINES:
        yield f"The report at line {event.first} was read for {LONGEST_EVENT_LINES} lines only."


def _explained(one: Candidate) -> Rank:
    event = one.event
    signature = event.signature.id if event.signature else None
    return Rank(event.line, event.message.partition("\n")[0][:200], signature, one.score, one.terms)

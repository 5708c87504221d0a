"""Diagnoses jobs from their traces, a few at a time, or from GitLab's word where there is none."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace

from triage.diagnosis.baseline import Baseline
from triage.gitlab.anchors import Anchors
from triage.gitlab.api import Api
from triage.gitlab.branch import Branch
from triage.gitlab.client import Interrupted
from triage.gitlab.objects import Job
from triage.gitlab.pipelines import Run
from triage.model import report
from triage.model.errors import TriageError
from triage.model.report import Confidence, Diagnosis, Finding, SourceError, Status
from triage.pipeline import Analyzer

DOWNLOADS_AT_ONCE = 4

_STATUSES = {"success": Status.PASSED, "failed": Status.FAILED, "canceled": Status.CANCELED}
_BLAMES_THE_SCRIPT = (None, "script_failure", "unknown_failure")


@dataclass(frozen=True)
class Precedent:
    """The same job's latest run on the target branch, and the fingerprints of its causes."""

    job: Job
    fingerprints: tuple[str, ...] = ()


@dataclass(frozen=True)
class Case:
    """A job and what became known about it."""

    job: Job
    result: Diagnosis | SourceError
    anchor: int | None = None  # the cause's line as the job's page numbers it
    precedent: Precedent | None = None

    @property
    def cause(self) -> Finding | None:
        return self.result.root_cause if isinstance(self.result, Diagnosis) else None


@dataclass(frozen=True)
class Examiner:
    api: Api
    analyzer: Analyzer
    target: Branch | None
    baseline: Baseline | None = None  # the user's own, in place of the target branch's
    seeks_precedents: bool = False

    def examine_all(self, jobs: Iterable[Job]) -> Iterator[Case]:
        with ThreadPoolExecutor(DOWNLOADS_AT_ONCE) as pool:
            yield from pool.map(self.examine, jobs)

    def examine(self, job: Job) -> Case:
        try:
            baseline = self.baseline or self._passing_run(job)
            case = self._diagnosed(job, baseline)
            # Two erased logs share a fingerprint, and that proves nothing.
            if self.seeks_precedents and case.cause and (case.cause.line or case.cause.category):
                return replace(case, precedent=self._precedent(job, baseline))
            return case
        except TriageError as error:
            problem = str(error)
        except Exception as error:  # one odd log must not lose the others
            problem = f"triage failed on this log ({type(error).__name__}); please report it"
        return Case(job, SourceError(job.url, problem))

    def _passing_run(self, job: Job) -> Baseline | None:
        if self.target and not job.passed and (passing := self.target.latest_pass(job)):
            with suppress(Exception):  # another job's odd log must not cost this one its answer
                baseline = Baseline()
                self.analyzer.learn(baseline, self._trace(passing, Anchors()))
                return baseline
        return None

    def _precedent(self, job: Job, baseline: Baseline | None) -> Precedent | None:
        """Both logs are read beside one baseline, or the same fault could rank differently."""
        same = self.target.latest_verdict(job) if self.target else None
        if not same or same.passed:
            return Precedent(same) if same else None
        with suppress(Exception):  # likewise
            result = self._diagnosed(same, baseline).result
            if isinstance(result, Diagnosis) and result.root_cause:
                causes = (result.root_cause, *result.other_causes)
                return Precedent(same, tuple(cause.fingerprint for cause in causes))
        return None

    def _diagnosed(self, job: Job, baseline: Baseline | None) -> Case:
        with suppress(Interrupted):
            return self._read(job, baseline)
        return self._read(job, baseline)

    def _read(self, job: Job, baseline: Baseline | None) -> Case:
        anchors, status = Anchors(), _STATUSES.get(job.status)
        diagnosis = self.analyzer.analyze(
            job.url,
            self._trace(job, anchors),
            baseline=baseline,
            outcome=(lambda: (status, None)) if status else None,
        )
        cause = diagnosis.root_cause
        if job.failed and (not anchors.size or _knows_better(job, cause)):
            cause = self._recorded_cause(job)
        facts = replace(diagnosis.job, name=job.label, url=job.url, allow_failure=job.allow_failure)
        notices = (*diagnosis.notices, *_notices(job, has_log=bool(anchors.size)))
        return Case(
            job,
            replace(diagnosis, job=facts, root_cause=cause, notices=notices),
            anchor=anchors.number_of(cause.line) if cause and cause.line else None,
        )

    def _trace(self, job: Job, anchors: Anchors) -> Iterator[bytes]:
        chunks = () if job.is_trigger else self.api.trace(job)
        return self.api.client.without_token(anchors.watch(chunks))

    def _recorded_cause(self, job: Job) -> Finding | None:
        """What each reason means is in signatures/gitlab-failure-reasons.yaml."""
        reason = job.failure_reason or "unknown_failure"
        if job.downstream and reason in _BLAMES_THE_SCRIPT:
            reason = "downstream pipeline failed"
        line = f"GitLab failure_reason: {reason}\n".encode(errors="replace")
        found = self.analyzer.analyze(job.url, [line], outcome=lambda: (Status.FAILED, None))
        if not (cause := found.root_cause):
            return None
        confidence = Confidence.HIGH if cause.category else Confidence.LOW
        return replace(cause, line=None, excerpt=None, confidence=confidence)


def _knows_better(job: Job, cause: Finding | None) -> bool:
    """A log that stops because its runner vanished ends in innocent lines."""
    is_guess = not cause or (cause.confidence is Confidence.LOW and not cause.signature)
    return is_guess and job.failure_reason not in _BLAMES_THE_SCRIPT


def _notices(job: Job, has_log: bool) -> Iterator[str]:
    if job.status not in _STATUSES:
        yield f"This job has not run to its end: its status is {job.status}."
    elif job.failed and not has_log and not job.is_trigger:
        yield "This job has no log, so the answer rests on the reason that GitLab recorded."


def results_of(run: Run, cases: Iterable[Case]) -> Iterator[Diagnosis | SourceError]:
    """What a report shows of a run. With no failed job, that is the pipeline itself."""
    yield from (case.result for case in cases)
    yield from run.errors
    if not run.failed:
        pipeline, waiting = run.pipeline, len(run.unfinished)
        notices = []
        if run.status is Status.FAILED:
            notices.append("It has no jobs; its page shows what is wrong with its configuration.")
        elif run.status is Status.UNKNOWN and waiting:
            notices.append(f"No job has failed so far. Not finished: {waiting}.")
        facts = report.Job(name=f"pipeline {pipeline.id}", url=pipeline.url)
        yield Diagnosis(pipeline.url, run.status, tuple(notices), facts)

"""Gathers the jobs of a pipeline and of all that it triggered, and judges it by them.

A pipeline's own status is of no use to the bot, which runs inside it: it is always `running`.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from triage.gitlab.api import Api
from triage.gitlab.objects import Job, Pipeline
from triage.model.errors import TriageError
from triage.model.report import SourceError, Status

_ENDED = ("success", "failed", "skipped")


@dataclass(frozen=True)
class Run:
    """A pipeline, with the latest attempt at each job in it and below it."""

    pipeline: Pipeline
    jobs: tuple[Job, ...]
    errors: tuple[SourceError, ...] = ()
    is_whole: bool = True  # false where trigger jobs, which may have failed, could not be listed

    @property
    def failed(self) -> list[Job]:
        """Those that block the pipeline come first."""
        return sorted((job for job in self.jobs if job.failed), key=lambda job: job.allow_failure)

    @property
    def unfinished(self) -> list[Job]:
        """Not counting jobs that may fail anyway, nor those in `.post` that run beside the bot."""
        needed = (job for job in self.jobs if not job.allow_failure and job.stage != ".post")
        return [job for job in needed if job.status not in _ENDED]

    @property
    def status(self) -> Status:
        if any(not job.allow_failure for job in self.failed):
            return Status.FAILED
        if not self.jobs and self.pipeline.status == "failed":
            return Status.FAILED
        if any(job.status in ("canceled", "canceling") for job in self.unfinished):
            return Status.CANCELED
        if self.unfinished or not self.is_whole:
            return Status.UNKNOWN
        has_run = any(job.passed or job.failed for job in self.jobs)
        return Status.PASSED if has_run else Status.UNKNOWN

    def counterpart(self, job: Job) -> Job | None:
        """The same job as one of another run. Its name is enough where no other job bears it."""
        named = [other for other in self.jobs if other.name == job.name]
        if len(named) == 1 and not (named[0].triggers and job.triggers):
            return named[0]
        return next((other for other in named if other.triggers == job.triggers), None)


def run_of(api: Api, pipeline: Pipeline, without_job: int | None = None) -> Run:
    errors: list[SourceError] = []
    seen = {pipeline.id}
    is_whole = True

    def jobs_in(pipeline: Pipeline) -> Iterator[Job]:
        nonlocal is_whole
        yield from latest(api.attempts(pipeline))
        try:
            triggers = latest(api.trigger_jobs(pipeline))
        except TriageError as error:
            errors.append(SourceError(pipeline.url, str(error)))
            triggers, is_whole = [], False
        for trigger in triggers:
            yield from jobs_behind(trigger)

    def jobs_behind(trigger: Job) -> list[Job]:
        """The trigger job stands for what it started wherever that does not speak for itself."""
        downstream = trigger.downstream
        if not downstream or downstream.id in seen:
            return [trigger]
        seen.add(downstream.id)
        try:
            jobs = [_triggered_by(trigger, job) for job in jobs_in(downstream)]
        except TriageError as error:
            if downstream.status != "success":
                errors.append(SourceError(downstream.url, str(error)))
            jobs = []
        if not jobs:
            return [replace(trigger, status=downstream.status or trigger.status)]
        is_unexplained = trigger.failed and all(job.passed or job.allow_failure for job in jobs)
        return [*jobs, trigger] if is_unexplained and not trigger.allow_failure else jobs

    jobs = tuple(job for job in jobs_in(pipeline) if job.id != without_job)
    return Run(pipeline, jobs, tuple(errors), is_whole)


def run_around(api: Api, child: Run, head: Pipeline, without_job: int | None) -> Run:
    """The run of `head` if `child` is a part of it. GitLab does not name a pipeline's parent."""
    whole = run_of(api, api.pipeline(head.project, head.id), without_job)
    return whole if any(job.pipeline.id == child.pipeline.id for job in whole.jobs) else child


def latest(attempts: Iterable[Job]) -> list[Job]:
    """One job for each name, in the order of their first attempts."""
    by_id = sorted({job.id: job for job in attempts}.values(), key=lambda job: job.id)
    counts = Counter(job.name for job in by_id)
    last = {job.name: job for job in by_id}
    return [replace(job, is_retry=counts[name] > 1) for name, job in last.items()]


def _triggered_by(trigger: Job, job: Job) -> Job:
    allow_failure = job.allow_failure or trigger.allow_failure
    return replace(job, triggers=(trigger.name, *job.triggers), allow_failure=allow_failure)

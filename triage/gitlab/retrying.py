"""Retries a job whose failure is known to pass.

GitLab's list of attempts is the only memory that this needs: a job that has been retried before, by
anyone, is left alone. So no run of the bot can start a loop.
"""

from triage.gitlab.api import Api
from triage.gitlab.client import RequestFailed
from triage.gitlab.failures import Case
from triage.gitlab.objects import Job
from triage.model.report import Confidence


def deserves_retry(case: Case) -> bool:
    job, cause = case.job, case.cause
    if not cause or job.is_retry or job.is_trigger or job.allow_failure:
        return False
    return cause.retry_helps is True and cause.confidence is Confidence.HIGH


def retry(api: Api, job: Job) -> None:
    """The request is never repeated: one that got no answer may have been carried out."""
    try:
        api.retry(job)
    except RequestFailed as error:
        attempts = api.attempts(job.pipeline) if error.may_have_arrived else []
        if not any(other.name == job.name and other.id > job.id for other in attempts):
            raise

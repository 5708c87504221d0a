"""Diagnoses whatever a GitLab URL names: a job, a pipeline, or a merge request's pipeline."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from triage.diagnosis.baseline import Baseline
from triage.gitlab.api import Api
from triage.gitlab.branch import Branch, target_of
from triage.gitlab.failures import Examiner, results_of
from triage.gitlab.merge_requests import head_pipeline, merge_request_of
from triage.gitlab.objects import MergeRequest, Pipeline
from triage.gitlab.pipelines import run_of
from triage.gitlab.server import Address, Kind
from triage.model.errors import TriageError
from triage.model.report import Diagnosis, SourceError
from triage.pipeline import Analyzer


def diagnose(
    api: Api, address: Address, source: str, analyzer: Analyzer, baseline: Baseline | None
) -> Iterator[Diagnosis | SourceError]:
    """A lone job goes by `source`, as the user gave it, and a pipeline's jobs by their own URLs."""
    if address.kind is Kind.JOB:
        job = api.job(address.project, address.number)
        target = None if baseline or job.passed else _target(api, job.pipeline, None)
        result = Examiner(api, analyzer, target, baseline).examine(job).result
        yield replace(result, source=source)
        return
    pipeline, request = locate(api, address)
    run = run_of(api, pipeline)
    target = None if baseline or not run.failed else _target(api, pipeline, request)
    yield from results_of(run, Examiner(api, analyzer, target, baseline).examine_all(run.failed))


def locate(api: Api, address: Address) -> tuple[Pipeline, MergeRequest | None]:
    """The pipeline at an address, and the merge request if the address names it."""
    if address.kind is Kind.MERGE_REQUEST:
        request = api.merge_request(address.project, address.number)
        return head_pipeline(api, request), request
    if address.kind is Kind.JOB:
        id = api.job(address.project, address.number).pipeline.id
        return api.pipeline(address.project, id), None
    return api.pipeline(address.project, address.number), None


def _target(api: Api, pipeline: Pipeline, request: MergeRequest | None) -> Branch | None:
    with suppress(TriageError):
        request = request or merge_request_of(api, pipeline)
    return target_of(api, pipeline, request)

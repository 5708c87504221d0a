"""The steps of `triage comment`: find the pipeline, explain it, retry jobs, and keep the note."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from triage.diagnosis.baseline import Baseline
from triage.gitlab.analysis import locate
from triage.gitlab.api import Api
from triage.gitlab.branch import Branch, TeamSignatures, target_of
from triage.gitlab.client import Client, NotFound
from triage.gitlab.failures import Case, Examiner
from triage.gitlab.merge_requests import merge_request_of
from triage.gitlab.note import render_note
from triage.gitlab.objects import Job, MergeRequest
from triage.gitlab.pipelines import Run, run_around, run_of
from triage.gitlab.posting import Noticeboard
from triage.gitlab.retrying import deserves_retry, retry
from triage.gitlab.server import Address, Kind, Server
from triage.gitlab.source_links import source_link
from triage.model.errors import TriageError
from triage.pipeline import Analyzer

Say = Callable[[str], None]


@dataclass
class Bot:
    api: Api
    run: Run
    request: MergeRequest | None
    target: Branch | None
    signatures: TeamSignatures
    faults: list[str] = field(default_factory=list)  # what was asked for and could not be done
    _retried: list[Job] = field(default_factory=list)

    @classmethod
    def summoned(cls, url: str | None, environment: Mapping[str, str]) -> "Bot":
        """To the pipeline at `url`, or else to the one in which it runs."""
        own = None if url else _own_pipeline(environment)
        server = Server.configured(environment)
        api = Api(Client(server))
        pipeline, request = locate(api, own or server.address_of(url or ""))
        own_job = _number(environment, "CI_JOB_ID")
        run = run_of(api, pipeline, own_job)
        faults: list[str] = []
        try:
            request = request or (_own_merge_request(api, environment) if own else None)
            request = request or merge_request_of(api, pipeline)
            # A child must not speak for its parent: it may be green beside a red sibling.
            if pipeline.is_child and request and request.head_pipeline:
                run = run_around(api, run, request.head_pipeline, own_job)
        except TriageError as error:  # the report can still be printed
            request, faults = None, [str(error)]
        target = target_of(api, pipeline, request) if run.failed else None
        signatures = target.signatures() if target else TeamSignatures()
        return cls(api, run, request, target, signatures, faults)

    def examine(self, analyzer: Analyzer, baseline: Baseline | None) -> Iterator[Case]:
        examiner = Examiner(self.api, analyzer, self.target, baseline, bool(self.request))
        return examiner.examine_all(self.run.failed)

    def retry_jobs(self, cases: Sequence[Case], say: Say, *, dry_run: bool) -> None:
        jobs = [case.job for case in cases if deserves_retry(case)]
        if jobs and (objection := self._objection_to_retries()):
            say(f"no job is retried, since {objection}")
            return
        for job in jobs:
            try:
                if not dry_run:
                    retry(self.api, job)
                    self._retried.append(job)
                say(f"{'would retry' if dry_run else 'retried'} {job.label}")
            except TriageError as error:
                self.faults.append(f"{job.label}: {error}")

    def note(self, cases: Sequence[Case]) -> str:
        unread = [error.message for error in self.run.errors]
        skipped = [f"Skipped in the team's signatures: {f}" for f in self.signatures.faults]
        return render_note(
            *(self.run, cases),
            target_branch=self.target.name if self.target else "",
            source_link=partial(source_link, self.api),
            retried=self._retried,
            warnings=[*self.faults, *unread, *skipped],
        )

    def publish(self, request: MergeRequest, note: str, say: Say) -> None:
        try:
            say(f"{Noticeboard(self.api, request, self.run).publish(note)} {request.url}")
        except TriageError as error:
            self.faults.append(str(error))

    def _objection_to_retries(self) -> str | None:
        if self.signatures.faults or self.faults or not self.target:
            return "the team's signatures, which may forbid it, were not all read"
        with suppress(TriageError):
            if self.request and Noticeboard(self.api, self.request, self.run).is_outdated():
                return "the merge request has a newer pipeline"
            return None
        return "the merge request's notes, which tell of newer pipelines, could not be read"


def _own_pipeline(environment: Mapping[str, str]) -> Address:
    project, id = (_number(environment, name) for name in ("CI_PROJECT_ID", "CI_PIPELINE_ID"))
    if not (project and id):
        raise TriageError(
            "this is not a GitLab CI job; give the URL of a pipeline or merge request, "
            "as in 'triage comment URL'"
        )
    return Address(str(project), Kind.PIPELINE, id)


def _own_merge_request(api: Api, environment: Mapping[str, str]) -> MergeRequest | None:
    project = _number(environment, "CI_MERGE_REQUEST_PROJECT_ID")
    iid = _number(environment, "CI_MERGE_REQUEST_IID")
    if project and iid:
        return api.merge_request(project, iid)
    # A branch pipeline has `group/project!iid,…`, which also finds a fork's merge request.
    path, _, number = environment.get("CI_OPEN_MERGE_REQUESTS", "").split(",")[0].partition("!")
    if number.isdecimal():
        with suppress(NotFound):
            request = api.merge_request(path, int(number))
            return request if request.is_open else None
    return None


def _number(environment: Mapping[str, str], name: str) -> int | None:
    value = environment.get(name, "")
    return int(value) if value.isdecimal() else None

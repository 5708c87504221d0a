"""Finds the merge request that a pipeline belongs to.

Its commit does not tell: merged-results and merge-train pipelines run on a commit that is on no
branch. So the ref is read instead. A fork's pipeline runs in the fork, while its merge request
usually lives in the parent, and either project may have one of the same number or branch name.
"""

import re
from collections.abc import Iterator

from triage.gitlab.api import Api
from triage.gitlab.client import RequestFailed
from triage.gitlab.objects import MergeRequest, Pipeline
from triage.model.errors import TriageError

_REF = re.compile(r"refs/merge-requests/([0-9]+)/(?:head|merge|train)")


def merge_request_of(api: Api, pipeline: Pipeline) -> MergeRequest | None:
    if pipeline.is_tag:
        return None
    parent = api.project(pipeline.project).forked_from
    if (ref := _REF.fullmatch(pipeline.ref)) and not parent:
        return api.merge_request(pipeline.project, int(ref[1]))
    for project in filter(None, (parent, pipeline.project)):
        found = (
            _numbered(api, project, int(ref[1]), pipeline)
            if ref
            else _of_branch(api, project, pipeline)
        )
        try:
            if request := next(found, None):
                return request
        except RequestFailed as error:
            if not parent or error.status not in (403, 404):  # a token may see just one of the two
                raise
    return None


def head_pipeline(request: MergeRequest) -> Pipeline:
    if not request.head_pipeline:
        raise TriageError(
            "this merge request has no pipeline that the token can see; "
            "run one, or give the token the Reporter role in the project where it ran"
        )
    return request.head_pipeline


def has_moved_on(request: MergeRequest, pipeline: Pipeline) -> bool:
    """Whether a later pipeline tests a later commit. If green, it has left no note to tell by."""
    head = request.head_pipeline
    return bool(head and head.id > pipeline.id and pipeline.sha not in (head.sha, request.sha))


def _numbered(api: Api, project: int, iid: int, pipeline: Pipeline) -> Iterator[MergeRequest]:
    request = api.merge_request(project, iid)
    if pipeline.sha in api.tested_commits(request):
        yield request


def _of_branch(api: Api, project: int, pipeline: Pipeline) -> Iterator[MergeRequest]:
    for request in api.open_merge_requests(project, pipeline.ref):
        if request.source_project == pipeline.project:
            yield api.merge_request(project, request.iid)

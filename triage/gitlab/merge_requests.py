"""Finds the merge request that a pipeline belongs to.

Its commit does not tell: merged-results and merge-train pipelines run on a commit that is on no
branch. So the ref is read instead. A fork's pipeline runs in the fork, while its merge request
usually lives in the parent, and either project may have one of the same number or branch name.
"""

import re
from contextlib import suppress

from triage.gitlab.api import Api
from triage.gitlab.client import RequestFailed
from triage.gitlab.objects import MergeRequest, Pipeline, Project
from triage.model.errors import TriageError

_REF = re.compile(r"refs/merge-requests/([0-9]+)/(?:head|merge|train)")


def merge_request_of(api: Api, pipeline: Pipeline) -> MergeRequest | None:
    if pipeline.is_tag or not pipeline.ref:
        return None
    project = Project(pipeline.project)
    with suppress(RequestFailed):  # it is needed only for a fork
        project = api.project(pipeline.project)
    ref = _REF.fullmatch(pipeline.ref)
    if ref and not project.forked_from:
        return api.merge_request(project.id, int(ref[1]))
    for home in filter(None, (project.forked_from, project.id)):
        try:
            if ref:
                request = api.merge_request(home, int(ref[1]))
                if _was_tested_by(api, request, pipeline):
                    return request
            else:
                for request in api.open_merge_requests(home, pipeline.ref):
                    if request.source_project == project.id:
                        return api.merge_request(home, request.iid)
        except RequestFailed as error:
            if not project.forked_from or error.status not in (403, 404):
                raise  # whereas a token may well see just one of a fork and its parent
    return None


def head_pipeline(api: Api, request: MergeRequest) -> Pipeline:
    head = request.head_pipeline or next(api.pipelines_of(request), None)
    if not head:
        raise TriageError(
            "this merge request has no pipeline that the token can see; "
            "run one, or give the token the Reporter role in the project where it ran"
        )
    return api.pipeline(head.project, head.id)


def has_moved_on(request: MergeRequest, pipeline: Pipeline) -> bool:
    """Whether a later pipeline tests a later commit. If green, it has left no note to tell by."""
    head = request.head_pipeline
    return bool(head and head.id > pipeline.id and pipeline.sha not in (head.sha, request.sha))


def _was_tested_by(api: Api, request: MergeRequest, pipeline: Pipeline) -> bool:
    head = request.head_pipeline
    if head and head.id == pipeline.id:
        return True
    return any(other.sha == pipeline.sha for other in api.pipelines_of(request))

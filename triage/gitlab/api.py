"""Every call that triage makes to GitLab, and nothing else.

Writes name a project by its id, because GitLab refuses them at the old path of a moved project.
"""

from collections.abc import Iterator
from itertools import islice
from operator import itemgetter
from urllib.parse import quote

from triage.gitlab.client import Client, RequestFailed, Rights
from triage.gitlab.objects import Job, MergeRequest, Note, Pipeline, Project


class Api:
    def __init__(self, client: Client) -> None:
        self.client = client

    def user_id(self) -> int:
        return self.client.get("/user", lambda user: int(user["id"]), "identify the token's user")

    def project(self, project: int) -> Project:
        return self.client.get(_in(project), Project.parse, f"read project {project}")

    def job(self, project: int | str, id: int) -> Job:
        return self.client.get(_in(project, "jobs", id), Job.parse, f"read job {id}")

    def trace(self, job: Job) -> Iterator[bytes]:
        """Empty for a log that was erased or never begun: GitLab says so with 200 or with 404."""
        path = _in(job.pipeline.project, "jobs", job.id, "trace")
        try:
            yield from self.client.download(path, "read the job's log", Rights.READ_LOG)
        except RequestFailed as error:
            if error.status != 404:
                raise

    def retry(self, job: Job) -> None:
        path = _in(job.pipeline.project, "jobs", job.id, "retry")
        self.client.write("post", path, "retry the job", Rights.RETRY)

    def pipeline(self, project: int | str, id: int) -> Pipeline:
        return self.client.get(_in(project, "pipelines", id), Pipeline.parse, f"read pipeline {id}")

    def latest_pipelines(self, project: int, most: int, **filters: str) -> list[Pipeline]:
        path, doing = _in(project, "pipelines"), "list pipelines"
        found = self.client.pages(path, Pipeline.parse, doing, per_page=most, **filters)
        return list(islice(found, most))

    def attempts(self, pipeline: Pipeline) -> list[Job]:
        """Every attempt at each of its jobs."""
        return self._jobs(pipeline, "jobs", include_retried="true")

    def trigger_jobs(self, pipeline: Pipeline) -> list[Job]:
        try:
            return self._jobs(pipeline, "bridges")
        except RequestFailed as error:
            if error.status != 404:
                raise
        return self._jobs(pipeline, "trigger_jobs")  # the name from GitLab 19.2 on

    def _jobs(self, pipeline: Pipeline, kind: str, **query: str) -> list[Job]:
        path = _in(pipeline.project, "pipelines", pipeline.id, kind)
        doing = f"list the jobs of pipeline {pipeline.id}"
        return list(self.client.pages(path, Job.parse, doing, **query))

    def merge_request(self, project: int | str, iid: int) -> MergeRequest:
        path = _in(project, "merge_requests", iid)
        return self.client.get(path, MergeRequest.parse, f"read merge request {iid}")

    def open_merge_requests(self, project: int, branch: str) -> Iterator[MergeRequest]:
        """Newest first."""
        path, doing = _in(project, "merge_requests"), "look for the merge request"
        return self.client.pages(
            path, MergeRequest.parse, doing, source_branch=branch, state="opened"
        )

    def tested_commits(self, request: MergeRequest) -> Iterator[str]:
        path = _in(request.project, "merge_requests", request.iid, "pipelines")
        return self.client.pages(path, itemgetter("sha"), "list the merge request's pipelines")

    def notes(self, request: MergeRequest) -> Iterator[Note]:
        return self.client.pages(_notes(request), Note.parse, "read the merge request's notes")

    def create_note(self, request: MergeRequest, body: str) -> None:
        self.client.write("post", _notes(request), "post the note", Rights.COMMENT, body=body)

    def edit_note(self, request: MergeRequest, note: Note, body: str) -> None:
        path = _notes(request, note.id)
        self.client.write("put", path, "edit the note", Rights.COMMENT, body=body)

    def delete_note(self, request: MergeRequest, note: Note) -> None:
        path = _notes(request, note.id)
        self.client.write("delete", path, "delete a duplicate note", Rights.COMMENT)

    def files_under(self, project: int, ref: str, folder: str) -> Iterator[str]:
        path, doing = _in(project, "repository", "tree"), f"list {folder}"
        query = {"path": folder, "ref": ref, "recursive": "true"}
        try:
            entries = list(self.client.pages(path, itemgetter("type", "path"), doing, **query))
        except RequestFailed as error:
            if error.status != 404:
                raise
        else:
            yield from (name for kind, name in entries if kind == "blob")

    def file(self, project: int, ref: str, name: str) -> Iterator[bytes]:
        path = _in(project, "repository", "files", name, "raw")
        return self.client.download(path, f"read {name}", Rights.READ, ref=ref)

    def has_file(self, project: int, ref: str, name: str) -> bool:
        return self.client.exists(_in(project, "repository", "files", name), ref=ref)


def _in(project: int | str, *steps: int | str) -> str:
    parts = (quote(str(part), safe="", errors="replace") for part in (project, *steps))
    return "/projects/" + "/".join(parts)


def _notes(request: MergeRequest, *id: int) -> str:
    return _in(request.project, "merge_requests", request.iid, "notes", *id)

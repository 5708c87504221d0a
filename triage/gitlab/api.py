"""Every call that triage makes to GitLab, and nothing else.

Notes name a project by its id, because GitLab refuses writes at the old path of a moved project.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from operator import itemgetter
from urllib.parse import quote

from triage.gitlab.client import Client, NotFound, Rights
from triage.gitlab.objects import Job, Json, MergeRequest, Note, Pipeline, Project
from triage.model.errors import TriageError


class Api:
    def __init__(self, client: Client) -> None:
        self.client = client

    def user_id(self) -> int:
        return self.client.get("/user", lambda user: int(user["id"]), "identify the token's user")

    def project(self, project: int | str) -> Project:
        return self.client.get(_in(project), Project.parse, f"read project {project}")

    def job(self, project: int | str, id: int) -> Job:
        def parse(job: Json) -> Job:
            pipeline = {"ref": job.get("ref"), "tag": job.get("tag"), **job["pipeline"]}
            return Job.parse(job, Pipeline.parse(pipeline, project))

        return self.client.get(_in(project, "jobs", id), parse, f"read job {id}")

    def trace(self, job: Job) -> Iterator[bytes]:
        """Empty for a log that was erased or never begun: GitLab says so with 200 or with 404."""
        path = _in(job.pipeline.project, "jobs", job.id, "trace")
        with suppress(NotFound):
            yield from self.client.download(path, "read the job's log", Rights.READ_LOG)

    def retry(self, job: Job) -> None:
        path = _in(job.pipeline.project, "jobs", job.id, "retry")
        self.client.write("post", path, "retry the job", Rights.RETRY)

    def pipeline(self, project: int | str, id: int) -> Pipeline:
        parse = partial(Pipeline.parse, project=project)
        return self.client.get(_in(project, "pipelines", id), parse, f"read pipeline {id}")

    def latest_pipelines(self, project: int | str, most: int, **filters: str) -> list[Pipeline]:
        path, parse = _in(project, "pipelines"), partial(Pipeline.parse, project=project)
        found = self.client.pages(path, parse, "list pipelines", per_page=most, **filters)
        return list(islice(found, most))

    def attempts(self, pipeline: Pipeline) -> list[Job]:
        """Every attempt at each of its jobs."""
        path = _in(pipeline.project, "pipelines", pipeline.id, "jobs")
        parse = partial(Job.parse, pipeline=pipeline)
        doing = f"list the jobs of pipeline {pipeline.id}"
        return list(self.client.pages(path, parse, doing, include_retried="true"))

    def trigger_jobs(self, pipeline: Pipeline) -> list[Job]:
        def parse(job: Json) -> Job:
            downstream = self._embedded(job.get("downstream_pipeline"), pipeline.project)
            return replace(Job.parse(job, pipeline), is_trigger=True, downstream=downstream)

        doing = f"list the trigger jobs of pipeline {pipeline.id}"
        for name in ("bridges", "trigger_jobs"):  # the latter from GitLab 19.2 on
            with suppress(NotFound):
                path = _in(pipeline.project, "pipelines", pipeline.id, name)
                return list(self.client.pages(path, parse, doing))
        return []

    def merge_request(self, project: int | str, iid: int) -> MergeRequest:
        def parse(request: Json) -> MergeRequest:
            head = self._embedded(request.get("head_pipeline"), project)
            return MergeRequest.parse(request, head)

        path = _in(project, "merge_requests", iid)
        return self.client.get(path, parse, f"read merge request {iid}")

    def open_merge_requests(self, project: int | str, branch: str) -> Iterator[MergeRequest]:
        """Newest first."""
        path, doing = _in(project, "merge_requests"), "look for the merge request"
        return self.client.pages(
            path, MergeRequest.parse, doing, source_branch=branch, state="opened"
        )

    def pipelines_of(self, request: MergeRequest) -> Iterator[Pipeline]:
        """Newest first."""
        path = _in(request.project, "merge_requests", request.iid, "pipelines")
        parse = partial(Pipeline.parse, project=request.project)
        with suppress(NotFound):
            yield from self.client.pages(path, parse, "list the merge request's pipelines")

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

    def files_under(self, project: int | str, ref: str, folder: str) -> Iterator[str]:
        path, doing = _in(project, "repository", "tree"), f"list {folder}"
        query = {"path": folder, "ref": ref, "recursive": "true"}
        with suppress(NotFound):
            entries = self.client.pages(path, itemgetter("type", "path"), doing, **query)
            yield from (name for kind, name in entries if kind == "blob")

    def file(self, project: int | str, ref: str, name: str) -> Iterator[bytes]:
        path = _in(project, "repository", "files", name, "raw")
        return self.client.download(path, f"read {name}", Rights.READ, ref=ref)

    def has_file(self, project: int | str, ref: str, name: str) -> bool:
        return self.client.exists(_in(project, "repository", "files", name), ref=ref)

    def _embedded(self, pipeline: Json | None, project: int | str) -> Pipeline | None:
        """It may lie in another project than the one asked, and only its URL may say so."""
        if not pipeline:
            return None
        with suppress(TriageError):
            project = self.client.server.address_of(pipeline.get("web_url") or "").project
        return Pipeline.parse(pipeline, project)


def _in(project: int | str, *steps: int | str) -> str:
    parts = (quote(str(part), safe="", errors="replace") for part in (project, *steps))
    return "/projects/" + "/".join(parts)


def _notes(request: MergeRequest, *id: int) -> str:
    return _in(request.project, "merge_requests", request.iid, "notes", *id)

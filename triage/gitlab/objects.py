"""The parts of GitLab's answers that triage uses.

How much is told of a pipeline depends on the answer that it is embedded in, so only its id is
required.
"""

from dataclasses import dataclass
from typing import Any

from triage.reading.terminal import clean_text
from triage.redaction import redact

Json = dict[str, Any]


@dataclass(frozen=True)
class Project:
    id: int | str
    default_branch: str | None = None
    forked_from: int | None = None

    @classmethod
    def parse(cls, json: Json) -> "Project":
        parent = json.get("forked_from_project")
        return cls(json["id"], json.get("default_branch"), parent["id"] if parent else None)


@dataclass(frozen=True)
class Pipeline:
    id: int
    project: int | str  # its id, or else its path
    ref: str
    sha: str
    status: str
    url: str
    is_tag: bool = False
    is_child: bool = False

    @classmethod
    def parse(cls, json: Json, project: int | str) -> "Pipeline":
        return cls(
            id=json["id"],
            project=json.get("project_id") or project,
            ref=json.get("ref") or "",
            sha=json.get("sha") or "",
            status=json.get("status") or "",
            url=json.get("web_url") or "",
            is_tag=bool(json.get("tag")),
            is_child=json.get("source") == "parent_pipeline",
        )


@dataclass(frozen=True)
class Job:
    """A job or a trigger job, which GitLab's API calls a bridge."""

    id: int
    name: str
    stage: str
    status: str
    url: str
    pipeline: Pipeline
    allow_failure: bool
    failure_reason: str | None
    is_trigger: bool = False
    downstream: Pipeline | None = None
    triggers: tuple[str, ...] = ()  # the names of the trigger jobs that lead to it
    is_retry: bool = False

    @classmethod
    def parse(cls, json: Json, pipeline: Pipeline) -> "Job":
        return cls(
            id=json["id"],
            name=json["name"],
            stage=json.get("stage") or "",
            status=json["status"],
            url=json.get("web_url") or pipeline.url,
            pipeline=pipeline,
            allow_failure=bool(json.get("allow_failure")),
            failure_reason=json.get("failure_reason"),
        )

    @property
    def failed(self) -> bool:
        return self.status == "failed"

    @property
    def passed(self) -> bool:
        return self.status == "success"

    @property
    def label(self) -> str:
        """`backend › test`, since child pipelines tend to use the same names."""
        return redact(clean_text(" › ".join([*self.triggers, self.name])))


@dataclass(frozen=True)
class MergeRequest:
    project: int
    iid: int
    url: str
    sha: str | None
    source_project: int | None
    target_branch: str
    is_open: bool
    head_pipeline: Pipeline | None  # never given in a list

    @classmethod
    def parse(cls, json: Json, head_pipeline: Pipeline | None = None) -> "MergeRequest":
        return cls(
            project=json["project_id"],
            iid=json["iid"],
            url=json["web_url"],
            sha=json.get("sha"),
            source_project=json.get("source_project_id", json["project_id"]),
            target_branch=json["target_branch"],
            is_open=json.get("state", "opened") == "opened",
            head_pipeline=head_pipeline,
        )


@dataclass(frozen=True)
class Note:
    id: int
    author: int | None
    body: str

    @classmethod
    def parse(cls, json: Json) -> "Note":
        return cls(json["id"], (json.get("author") or {}).get("id"), json.get("body") or "")

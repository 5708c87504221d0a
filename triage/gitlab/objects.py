"""The parts of GitLab's answers that triage uses."""

from dataclasses import dataclass
from typing import Any

from triage.reading.terminal import clean_text
from triage.redaction import redact

Json = dict[str, Any]


@dataclass(frozen=True)
class Project:
    id: int
    default_branch: str | None
    forked_from: int | None

    @classmethod
    def parse(cls, json: Json) -> "Project":
        parent = json.get("forked_from_project")
        return cls(json["id"], json.get("default_branch"), parent["id"] if parent else None)


@dataclass(frozen=True)
class Pipeline:
    id: int
    project: int
    ref: str
    sha: str
    status: str
    url: str
    is_tag: bool = False

    @classmethod
    def parse(cls, json: Json) -> "Pipeline":
        return cls(
            *(json["id"], json["project_id"], json["ref"], json["sha"]),
            *(json["status"], json["web_url"], bool(json.get("tag"))),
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
    is_trigger: bool
    downstream: Pipeline | None
    triggers: tuple[str, ...] = ()  # the names of the trigger jobs that lead to it
    is_retry: bool = False

    @classmethod
    def parse(cls, json: Json) -> "Job":
        downstream = json.get("downstream_pipeline")
        return cls(
            id=json["id"],
            name=json["name"],
            stage=json["stage"],
            status=json["status"],
            url=json["web_url"],
            pipeline=Pipeline.parse(json["pipeline"]),
            allow_failure=bool(json.get("allow_failure")),
            failure_reason=json.get("failure_reason"),
            is_trigger="downstream_pipeline" in json,
            downstream=Pipeline.parse(downstream) if downstream else None,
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
    head_pipeline: Pipeline | None  # never given in a list

    @classmethod
    def parse(cls, json: Json) -> "MergeRequest":
        head = json.get("head_pipeline")
        return cls(
            *(json["project_id"], json["iid"], json["web_url"], json["sha"]),
            *(json["source_project_id"], json["target_branch"]),
            head_pipeline=Pipeline.parse(head) if head else None,
        )


@dataclass(frozen=True)
class Note:
    id: int
    author: int
    body: str

    @classmethod
    def parse(cls, json: Json) -> "Note":
        return cls(json["id"], json["author"]["id"], json["body"] or "")

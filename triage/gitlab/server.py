"""The one GitLab that triage talks to, and the pages on it that a user may name.

The server comes from the environment and never from an argument: a pasted URL must not decide who
gets the token. Nor could a URL tell where a relative root ends and the project's path begins.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from urllib.parse import unquote, urlsplit

from triage.model.errors import TriageError

DEFAULT_URL = "https://gitlab.com"

_PORTS = {"http": 80, "https": 443}
_TOKEN = re.compile(r"[!-~]+")
_PAGE = re.compile(
    r"/(?P<project>.+?)/-/(?P<kind>jobs|pipelines|merge_requests)/(?P<number>[0-9]{1,18})(?:/.*)?"
)
_TOKEN_NEEDED = (
    "set GITLAB_TOKEN to a project, group or personal access token with the Reporter role and the "
    "read_api scope, or the api scope to comment"
)


class Kind(StrEnum):
    JOB = "jobs"
    PIPELINE = "pipelines"
    MERGE_REQUEST = "merge_requests"


@dataclass(frozen=True)
class Address:
    project: str  # its path or its id
    kind: Kind
    number: int


@dataclass(frozen=True)
class Server:
    url: str
    token: str = field(repr=False)
    ca_file: str | None = None

    @classmethod
    def configured(cls, environment: Mapping[str, str]) -> "Server":
        ca_file = environment.get("CI_SERVER_TLS_CA_FILE") or None
        if ca_file and not Path(ca_file).is_file():
            raise TriageError(
                f"CI_SERVER_TLS_CA_FILE names {ca_file}, which is no file; correct it"
            )
        return cls(_root(environment), _token(environment), ca_file)

    def holds(self, url: str) -> bool:
        """Whether `url` has this server's scheme, host and port, and lies under its root."""
        origin = _origin(url)
        if not origin or origin != _origin(self.url):
            return False
        return urlsplit(url).path.startswith(urlsplit(self.url).path + "/")

    def address_of(self, url: str) -> Address:
        if not self.holds(url):
            raise TriageError(
                f"this URL is not on {self.url}, the only GitLab that gets your token; "
                "if it is your GitLab, set GITLAB_URL to its address"
            )
        page = _PAGE.fullmatch(urlsplit(url).path.removeprefix(urlsplit(self.url).path))
        if not page:
            raise TriageError(
                "this is not the URL of a job, pipeline or merge request; "
                "give one that ends like /-/jobs/12, /-/pipelines/34 or /-/merge_requests/5"
            )
        return Address(unquote(page["project"]), Kind(page["kind"]), int(page["number"]))


def _root(environment: Mapping[str, str]) -> str:
    name = "GITLAB_URL" if environment.get("GITLAB_URL") else "CI_SERVER_URL"
    given = (environment.get(name) or DEFAULT_URL).strip()
    url = given if "://" in given else f"https://{given}"
    if not _origin(url) or "?" in url or "#" in url:
        raise TriageError(f"{name} must be a plain address, such as https://gitlab.example.com")
    return url.rstrip("/").removesuffix("/api/v4")


def _token(environment: Mapping[str, str]) -> str:
    token, job_token = (environment.get(v, "").strip() for v in ("GITLAB_TOKEN", "CI_JOB_TOKEN"))
    if job_token and token in ("", job_token):
        raise TriageError(
            f"CI_JOB_TOKEN can neither read job logs nor write notes; {_TOKEN_NEEDED}. "
            "If it is set already, note that a protected variable reaches only protected branches, "
            "and that no variable reaches a fork"
        )
    if not token:
        raise TriageError(f"GitLab shows job logs only after a login; {_TOKEN_NEEDED}")
    if not _TOKEN.fullmatch(token):
        raise TriageError("GITLAB_TOKEN holds blanks or other stray characters; copy it again")
    return token


def _origin(url: str) -> tuple[str, str, int] | None:
    """None for a URL with a user name too, since parsers disagree on where its host begins."""
    try:
        parts = urlsplit(url)
        if not parts.hostname or "@" in parts.netloc:
            return None
        default_port = _PORTS[parts.scheme]
        return parts.scheme, parts.hostname, parts.port or default_port
    except (KeyError, ValueError):
        return None

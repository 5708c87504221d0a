"""Links a place that a log names to that line in the repository, at the job's commit.

A log's path may be relative to any folder, or name a generated file. So GitLab is asked whether the
file exists: no link is better than a dead one.
"""

from urllib.parse import quote, urlsplit

from triage.gitlab.api import Api
from triage.gitlab.objects import Job
from triage.model.report import Location


def source_link(api: Api, job: Job, location: Location) -> str | None:
    project_url = job.url.partition("/-/")[0]
    project = urlsplit(project_url).path.removeprefix(urlsplit(api.client.server.url).path)
    path = _in_checkout(location.path.replace("\\", "/"), project)
    if not (
        path and job.pipeline.sha and api.has_file(job.pipeline.project, job.pipeline.sha, path)
    ):
        return None
    line = f"#L{location.line}" if location.line else ""
    return f"{project_url}/-/blob/{job.pipeline.sha}/{quote(path, errors='replace')}{line}"


def _in_checkout(path: str, project: str) -> str | None:
    """A runner checks out into a folder whose path ends with the project's."""
    if path.startswith("/") or path[1:3] == ":/":
        path = path.partition(f"{project}/")[2]
    steps = [step for step in path.split("/") if step not in ("", ".")]
    return None if ".." in steps else "/".join(steps)

"""GitLab runner traces: raw, timestamped, or pasted from the web page.

    Running with gitlab-runner 17.4.0 (b92ee590)
    Checking out 3ab0817b as detached HEAD (ref is main)...
    Executing "step_script" stage of the job script
    Cleaning up project directory and file based variables
    ERROR: Job failed: exit code 1

A pasted log has no section markers, so the sections' titles count as well.
"""

from collections.abc import Iterator, Sequence

from triage.model.events import Frame, JobFact, Phase, Section, Truncation, Verdict
from triage.model.report import Status
from triage.parsers.page import Line, Page
from triage.parsers.runners.base import Skip, at_line_start
from triage.patterns import Pattern

# The upload after a good script can still fail the job, so it is no mere clean-up.
_PHASES = {
    **dict.fromkeys(("resolve_secrets", "prepare_executor", "prepare_script"), Phase.SETUP),
    **dict.fromkeys(("get_sources", "restore_cache", "download_artifacts"), Phase.SETUP),
    **dict.fromkeys(("step_script", "build_script", "step_release"), Phase.SCRIPT),
    **dict.fromkeys(("after_script", "archive_cache", "archive_cache_on_failure"), Phase.CLEANUP),
    **dict.fromkeys(("upload_artifacts", "upload_artifacts_on_failure"), Phase.CLEANUP),
    "upload_artifacts_on_success": Phase.SCRIPT,
    "cleanup_file_variables": Phase.CLEANUP,
}
_TITLES = {
    "Resolving secrets": "resolve_secrets",
    'Preparing the "': "prepare_executor",
    "Preparing environment": "prepare_script",
    "Getting source from Git repository": "get_sources",
    "Restoring cache": "restore_cache",
    "Downloading artifacts": "download_artifacts",
    'Executing "step_script" stage': "step_script",
    'Executing "step_release" stage': "step_release",
    "Running before_script and script": "build_script",
    "Running after_script": "after_script",
    "Running after script": "after_script",
    "Saving cache for successful job": "archive_cache",
    "Saving cache for failed job": "archive_cache_on_failure",
    "Uploading artifacts for successful job": "upload_artifacts_on_success",
    "Uploading artifacts for failed job": "upload_artifacts_on_failure",
    "Cleaning up project directory and file based": "cleanup_file_variables",
    "Cleaning up file based variables": "cleanup_file_variables",
}

_FACTS = Pattern(
    r"Using (?:Docker|Kubernetes) executor with image (?P<image>\S+)"
    r"|Checking out (?P<commit>[0-9a-f]{7,40}) as "
    r"(?:detached HEAD \(ref is )?(?P<ref>\S+?)\)?\.\.\."
)
_FAILED = Pattern(r"(?:ERROR|WARNING): Job failed(?: \(system failure\))?(?:: (?P<tail>.*))?$")
_EXIT_CODE = Pattern(r"exit (?:code|status):? (\d{1,10})\b")
_CUT = ("Job's log exceeded limit", "Job execution will continue but no more output")
_OWN_REPORT = "Diagnosis by triage"  # `triage run` quotes the log under this title
_ENDINGS = ("Job succeeded", "ERROR: Job failed", *_CUT)


class GitLab:
    borders = (*_TITLES, *_ENDINGS, _OWN_REPORT)
    keywords = (
        *at_line_start(*borders),
        " executor with image ",
        "\nChecking out ",
        ": Job failed",
    )

    def __init__(self) -> None:
        self._section: str | None = None

    def parse(self, line: Line, sections: Sequence[str], page: Page) -> Iterator[Frame | Skip]:
        text = line.text
        titled = [name for title, name in _TITLES.items() if text.startswith(title)]
        for name in [*sections, *titled]:
            if self._can_start(name):
                self._section = name
                yield Section(line.number, name, _PHASES[name])
        if text == _OWN_REPORT:
            yield Skip(max((below.number for below in page.below(line)), default=line.number))
        elif facts := _FACTS.match(text):
            yield from (JobFact(name, value) for name, value in facts.groupdict().items() if value)
        elif text == "Job succeeded":
            yield Verdict(line.number, Status.PASSED)
        elif failed := _FAILED.search(text):
            tail = failed["tail"] or ""
            code = _EXIT_CODE.search(tail)
            status = Status.CANCELED if tail.startswith("canceled") else Status.FAILED
            yield Verdict(line.number, status, int(code[1]) if code else None)
        elif text.startswith(_CUT):
            yield Truncation(line.number)
            yield Skip(line.number)

    def _can_start(self, name: str) -> bool:
        """Scripts print things like "Restoring cache" too, but set-up never follows a script."""
        if name not in _PHASES or name == self._section:
            return False
        in_script = _PHASES.get(self._section or "") is Phase.SCRIPT
        return not (in_script and _PHASES[name] is Phase.SETUP)

"""GitHub Actions job logs.

    ##[group]Run make test
    make test
    shell: /usr/bin/bash -e {0}
    ##[endgroup]
    ##[error]Process completed with exit code 2.
    Post job cleanup.
    Cleaning up orphan processes

There is no verdict line: a job failed if a step did. A step that runs an action has no exit code,
and fails by printing an `##[error]`. In a script's output that is only an annotation, unless the
step ends with it.
"""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from triage.model.events import Command, Exit, Frame, Phase, Section, Verdict
from triage.model.report import Status
from triage.parsers.page import Line, Page
from triage.parsers.runners.base import Skip, at_line_start
from triage.patterns import Pattern

_RUN = "##[group]Run "
_CLEANUP = "Post job cleanup."
_END = "Cleaning up orphan processes"
_EXITED = ("##[error]Process completed with exit code ", "Error: Process completed with exit code ")
_CANCELED = "##[error]The operation was canceled."
_CODE = Pattern(r"\d{1,10}")


class GitHubActions:
    borders = (_RUN, _CLEANUP, _END, *_EXITED)
    keywords = at_line_start(*borders, "##[error]")

    def __init__(self) -> None:
        self._status = Status.PASSED
        self._in_script = True
        self._step_failed = False

    def parse(self, line: Line, sections: Sequence[str], page: Page) -> Iterator[Frame | Skip]:
        number, text = line
        if self._step_failed and text.startswith((_RUN, _CLEANUP, _END)):
            yield self._fail(number)
        if text.startswith(_RUN):
            yield from self._start_step(line, page)
        elif text.startswith(_EXITED):
            code = _CODE.search(text)
            yield self._fail(number, int(code[0]) if code else None)
        elif text == _CANCELED:
            self._status = Status.CANCELED if self._status is Status.PASSED else self._status
            yield Verdict(number, self._status)
        elif text.startswith("##[error]"):
            ends_step = not any(below.text for below in page.below(line, 3))
            self._step_failed = ends_step or not self._in_script
        elif text == _CLEANUP:
            self._in_script = True  # what a clean-up complains of need not fail the job
            yield Section(number, "Post job cleanup", Phase.CLEANUP)
        elif text == _END:
            yield Verdict(number, self._status)

    def _start_step(self, line: Line, page: Page) -> Iterator[Frame | Skip]:
        echo = list(takewhile(lambda below: below.text != "##[endgroup]", page.below(line)))
        self._in_script = not any(below.text == "with:" for below in echo)
        if any(below.text.startswith(("shell: ", "with:", "env:")) for below in echo):
            yield Skip(line.number + len(echo) + 1)
        yield Section(line.number, line.text.removeprefix("##[group]"), Phase.SCRIPT)
        yield Command(line.number, line.text.removeprefix(_RUN))

    def _fail(self, line: int, code: int | None = None) -> Exit:
        self._status, self._step_failed = Status.FAILED, False
        return Exit(line, failed=True, code=code)

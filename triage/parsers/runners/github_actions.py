"""GitHub Actions job logs.

    ##[group]Run make test
    make test
    shell: /usr/bin/bash -e {0}
    ##[endgroup]
    ##[error]Process completed with exit code 2.
    Post job cleanup.
    Cleaning up orphan processes

There is no verdict line: a job failed if a step did. A step that runs an action fails with an
`##[error]` as its last line, and with no exit code.
"""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from triage.model.events import Command, Exit, Frame, Phase, Section, Verdict
from triage.model.report import Status
from triage.parsers.page import Line, Page
from triage.parsers.runners.base import Skip, at_line_start
from triage.patterns import Pattern

_RUN = "##[group]Run "
_EXITED = "##[error]Process completed with exit code "
_CLEANUP = "Post job cleanup."
_END = "Cleaning up orphan processes"
_CANCELED = "##[error]The operation was canceled."
_CODE = Pattern(r"\d{1,10}")


class GitHubActions:
    borders = (_RUN, _EXITED, _CLEANUP, _END)
    keywords = at_line_start(*borders, "##[error]")

    def __init__(self) -> None:
        self._status = Status.PASSED

    def parse(self, line: Line, sections: Sequence[str], page: Page) -> Iterator[Frame | Skip]:
        number, text = line
        if text.startswith(_RUN):
            echo = list(takewhile(lambda below: below.text != "##[endgroup]", page.below(line)))
            if any(below.text.startswith(("shell: ", "with:", "env:")) for below in echo):
                yield Skip(number + len(echo) + 1)
            yield Section(number, text.removeprefix("##[group]"), Phase.SCRIPT)
            yield Command(number, text.removeprefix(_RUN))
        elif text.startswith(_EXITED):
            code = _CODE.search(text)
            self._status = Status.FAILED
            yield Exit(number, failed=True, code=int(code[0]) if code else None)
        elif text == _CANCELED and self._status is Status.PASSED:
            self._status = Status.CANCELED
        elif text.startswith("##[error]") and _ends_step(line, page):
            self._status = Status.FAILED
            yield Exit(number + 1, failed=True)
        elif text == _CLEANUP:
            yield Section(number, "Post job cleanup", Phase.CLEANUP)
        elif text == _END:
            yield Verdict(number, self._status)


def _ends_step(line: Line, page: Page) -> bool:
    return not any(below.text for below in page.below(line, 3))

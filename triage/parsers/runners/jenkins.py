"""Jenkins console logs, of pipelines and of freestyle jobs.

[Pipeline] { (Test)
[Pipeline] sh
+ make test
ERROR: script returned exit code 2
Finished: FAILURE
"""

from collections.abc import Iterator, Sequence

from triage.model.frames import Command, Exit, Frame, Phase, Section, Verdict
from triage.model.report import Status
from triage.parsers.page import Line, Page
from triage.parsers.runners.base import Runner, Skip, at_line_start, ends_log
from triage.patterns import Pattern

_STAGE = Pattern(r"\[Pipeline\] \{ \((?P<name>.+)\)$")
_FAILED_STEP = Pattern(r"Build step '.*' (?:marked build as failure|changed build result to)")
_EXIT_CODE = Pattern(r"ERROR: script returned exit code (\d{1,10})")
_SKIPPED = Pattern(r'Stage ".*" skipped due to')
_THROWN = Pattern(r"(?!.*(?:Abort|Interrupted)Exception)[\w.$]+(?:Exception|Error)\b")
_POST_STAGE = "Post stage"
_TIMED_OUT = ("Timeout has been exceeded", "Build timed out")
_VERDICTS = {
    "Finished: SUCCESS": Status.PASSED,
    "Finished: FAILURE": Status.FAILED,
    "Finished: UNSTABLE": Status.FAILED,
    "Finished: ABORTED": Status.CANCELED,
}


class Jenkins(Runner):
    banners = ("[Pipeline] ", "Started by ", "Building in workspace ", "Building remotely on ")
    borders = ("[Pipeline] ", "Build step '", *_VERDICTS)
    keywords = at_line_start("ERROR: script returned", _POST_STAGE, *_TIMED_OUT)
    proves_outcomes = False  # branches run in parallel, and a pipeline can catch an error

    def __init__(self) -> None:
        self._exit_code: int | None = None
        self._timed_out = False
        self._has_branches = False  # then others may still be at work after one's `post`

    def parse(self, line: Line, sections: Sequence[str], page: Page) -> Iterator[Frame | Skip]:
        number, text = line
        if stage := _STAGE.match(text):
            skipped = any(_SKIPPED.match(below.text) for below in page.below(line, 1))
            is_over = skipped or "Post Actions" in stage["name"]
            yield Section(number, stage["name"], Phase.CLEANUP if is_over else Phase.SCRIPT)
        elif text == "[Pipeline] End of Pipeline":
            if any(_THROWN.match(below.text) for below in page.below(line, 3)):
                yield Section(number, "the Jenkinsfile", Phase.SCRIPT)
        elif text == "[Pipeline] parallel":
            self._has_branches = True
        elif text == _POST_STAGE and not self._has_branches:
            yield Section(number, text, Phase.CLEANUP)
        elif text.startswith(_TIMED_OUT):
            self._timed_out = True
        elif text == "[Pipeline] sh":
            traced = (below for below in page.below(line, 2) if below.text.startswith("+ "))
            yield from (Command(at, command[2:]) for at, command in list(traced)[:1])
        elif _FAILED_STEP.match(text):
            yield Exit(number, failed=True)
            yield Section(number, "Post-build actions", Phase.CLEANUP)
        elif code := _EXIT_CODE.match(text):
            self._exit_code = int(code[1])
        elif text in _VERDICTS and (_VERDICTS[text] is Status.FAILED or ends_log(line, page)):
            status = _VERDICTS[text]
            ran_out = status is Status.CANCELED and self._timed_out
            yield Verdict(number, Status.FAILED if ran_out else status, self._exit_code)
        if text.startswith("[Pipeline] "):
            yield Skip(number)

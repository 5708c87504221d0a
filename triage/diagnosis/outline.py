"""The job's outline: its steps, their parts, and what the log proves of how each ended."""

from collections import deque
from dataclasses import dataclass, field
from itertools import pairwise

from triage.model.frames import (
    Command,
    Exit,
    Frame,
    JobFact,
    Mark,
    Ownership,
    Phase,
    Section,
    Sign,
    Truncation,
    Unread,
    Verdict,
)
from triage.model.report import Status
from triage.redaction import redact
from triage.wording import commands

_RECENT_STEPS = 32
_MOST_FAILED_STEPS = 10
_RECENT_PARTS = 64  # more than the lines that a parser can look back over
_MOST_NAMED_PARTS = 500
_MOST_SUCCESSES = 20
_BETWEEN_MARKS = 2  # lines
_HEADINGS = {Sign.BEGINS_FAILED: Sign.FAILED, Sign.BEGINS_PASSED: Sign.PASSED}


@dataclass(eq=False, slots=True)
class Part:
    """A stretch of one command's output between two marks."""

    line: int
    command: str | None = None
    outcome: Sign | None = None
    name: str | None = None  # under which a summary may tell how it ended


@dataclass(eq=False)
class Step:
    """A command and its output, or what a section prints before any command."""

    line: int
    section: str | None = None
    command: str | None = None
    phase: Phase = Phase.SCRIPT
    script: str = ""  # all of the command that the log shows
    end: int | None = None
    exit: Exit | None = None  # where the runner tells
    went_on_at: int = 0  # where the latest part began
    ran_on_at: int = 0  # where the latest traced command that does work began
    overflowed_at: int = 0  # the latest error for which another had to go
    unread_at: int = 0  # the latest error of a flood that was only counted
    outcomes: dict[str, Mark] = field(default_factory=dict)  # of parts with a name or a label
    _parts: deque[Part] = field(default_factory=lambda: deque([Part(0)], _RECENT_PARTS))
    _cleared: deque[range] = field(default_factory=lambda: deque(maxlen=_MOST_SUCCESSES))
    _troubled_at: int = 0

    def mark(self, mark: Mark) -> None:
        if mark.sign is Sign.BEGINS:
            self._parts.append(Part(mark.line, mark.command, name=mark.part))
            if not mark.command:
                self.went_on_at = mark.line
            elif commands.does_work(mark.command):
                self.ran_on_at = mark.line
        elif mark.part:
            if len(self.outcomes) < _MOST_NAMED_PARTS:
                self.outcomes[mark.part] = mark
            if self._parts[-1].name:
                self._parts.append(Part(mark.line + 1))  # a summary comes after all that it lists
        elif mark.sign in _HEADINGS:
            self._parts.append(Part(mark.line, outcome=_HEADINGS[mark.sign]))
        else:
            self._parts[-1].outcome = self._parts[-1].outcome or mark.sign
            if mark.sign is Sign.TOLERATED:
                self._tolerate_failure_at(mark.line)
            self._parts.append(Part(mark.line + 1))

    def _tolerate_failure_at(self, line: int) -> None:
        """A tool may first say that a part failed, and its caller then that it does not mind."""
        for later, part in pairwise(reversed(self._parts)):
            if part.outcome is not Sign.FAILED or line - later.line > _BETWEEN_MARKS:
                return
            part.outcome, line = Sign.TOLERATED, later.line

    def outcome_of(self, part: Part) -> Sign | None:
        """Nothing shows where the output under the last heading ends, and another tool's begins."""
        summary = self.outcomes.get(part.name or "")
        if summary and (summary.sign is not Sign.FAILED or not part.outcome):
            return summary.sign
        return None if part is self._parts[-1] and part.outcome is Sign.PASSED else part.outcome

    def part_at(self, line: int) -> Part:
        return next((part for part in reversed(self._parts) if part.line <= line), self._parts[0])

    def note_symptom(self, line: int) -> None:
        self._troubled_at = line

    def note_success(self, line: int) -> None:
        """A tool's word that all went well covers what was printed since the last symptom."""
        if self._cleared and self._cleared[-1].start == self._troubled_at + 1:
            self._cleared.pop()
        self._cleared.append(range(self._troubled_at + 1, line))

    def is_cleared(self, line: int) -> bool:
        return any(line in lines for lines in self._cleared)

    @property
    def ended_well(self) -> bool:
        return bool(self._cleared) and self._cleared[-1].stop > self._troubled_at


class Outline:
    def __init__(self) -> None:
        self.current = Step(1)
        self.recent = deque([self.current], _RECENT_STEPS)  # without those of the clean-up
        self.failed: list[Step] = []  # by the runner's word
        self.verdict: Verdict | None = None
        self.is_overruled = False
        self.ownership: Ownership | None = None
        self.truncated_at: int | None = None
        self.facts: dict[str, str] = {}

    @property
    def status(self) -> Status | None:
        if self.verdict:
            return self.verdict.status
        return Status.FAILED if self.failed else None

    def add(self, frame: Frame) -> None:
        step = self.current
        match frame:
            case Mark():
                step.mark(frame)
            case Section(line, name, phase):
                self._begin(Step(line, name, phase=phase))
            case Command(line, text, script) if line == step.line and not step.command:
                step.command, step.script = text, script or text
            case Command(line, text, script):
                phase = Phase.CLEANUP if step.phase is Phase.CLEANUP else Phase.SCRIPT
                self._begin(Step(line, step.section, text, phase, script or text))
            case Exit():
                self._exit(frame)
            case Verdict(line):
                self.verdict = frame
                self._begin(Step(line, phase=Phase.CLEANUP))
            case Ownership():
                self.ownership = frame
            case JobFact(name, value):
                self.facts.setdefault(name, redact(value))
            case Truncation(line):
                self.truncated_at = self.truncated_at or line
            case Unread(line):
                step.unread_at = line

    def overrule(self, verdict: Verdict) -> None:
        """A verdict from outside the log. The log's own may still know the exit code."""
        own = self.verdict
        if own and own.status is verdict.status:
            verdict = own._replace(exit_code=verdict.exit_code or own.exit_code)
        self.verdict, self.is_overruled = verdict, True

    def step_of(self, line: int) -> Step:
        """What is printed between one command's end and the next one's start is the runner's."""
        if self.current.exit and line > self.current.exit.line:
            self._begin(Step(line, self.current.section, phase=self.current.phase))
        return self.current

    def _begin(self, step: Step) -> None:
        self.current.end = self.current.end or step.line
        self.current = step
        if step.phase is not Phase.CLEANUP:
            self.recent.append(step)

    def _exit(self, exit: Exit) -> None:
        """Tools such as yarn echo commands of their own, which end with the one that ran them."""
        steps = [step for step in self.recent if not step.exit]
        if self.current.phase is Phase.CLEANUP and not exit.command:
            steps = [self.current]
        named = (at for at in reversed(range(len(steps))) if _is_named(steps[at], exit.command))
        ended = steps[next(named, -1) :]
        for step in ended:
            step.exit, step.end = exit, exit.line
            if step is not ended[-1]:
                step.went_on_at = ended[-1].line
        if exit.failed and ended:
            self.failed[_MOST_FAILED_STEPS - 1 :] = ended[:1]


def _is_named(step: Step, command: str | None) -> bool:
    return bool(command and step.command and step.command.strip() == command.strip())

"""The job's steps and its verdict, and from those the step in which it failed."""

from collections import deque
from dataclasses import dataclass, field

from triage.model.events import Command, Exit, Frame, JobFact, Phase, Section, Truncation, Verdict
from triage.model.report import Job, Status
from triage.patterns import Pattern
from triage.redaction import redact

_RECENT_STEPS = 16
_MOST_FAILED_STEPS = 10
_MOST_SUCCESSES = 20

_TOLERATED = Pattern(r"\|\| *(?:true|:|echo\b[^;&|]*|exit 0) *$")
_HIDES = Pattern(r"(?!.*\|\|)(?:export|local|readonly|eval) .*(?:\$\(|`)")
_TIDIES = Pattern(r"(?:rm|rmdir|ls|cat|tail|head|echo|du|df|kill|pkill) [^|&;]*$")
_LOOKS = Pattern(r"\s(?:get|describe|logs|status|list|history|events|ps|inspect)(?:\s|$)")


@dataclass(eq=False)
class Step:
    """A command and its output, or the part of a section that comes before any command."""

    line: int
    section: str | None = None
    command: str | None = None
    phase: Phase = Phase.SCRIPT
    end: int | None = None
    exit: Exit | None = None  # where the runner tells
    _cleared: deque[range] = field(default_factory=lambda: deque(maxlen=_MOST_SUCCESSES))
    _troubled_at: int = 0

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

    @property
    def hides_failure(self) -> bool:
        """`export X=$(…)` succeeds whatever happens inside, and a later command pays for it."""
        return bool(_HIDES.match(self.command or ""))

    @property
    def is_tolerated(self) -> bool:
        return bool(_TOLERATED.search(self.command or ""))


@dataclass
class Timeline:
    current: Step = field(default_factory=lambda: Step(1))
    verdict: Verdict | None = None
    closing: Step | None = None  # from the verdict's line on
    truncated_at: int | None = None
    _recent: deque[Step] = field(default_factory=lambda: deque(maxlen=_RECENT_STEPS))
    _failed: list[Step] = field(default_factory=list)
    _facts: dict[str, str] = field(default_factory=dict)
    _is_one_command: bool = False  # the section is a single command, as a step of GitHub Actions is

    def __post_init__(self) -> None:
        self._recent.append(self.current)

    def add(self, frame: Frame) -> None:
        step = self.current
        match frame:
            case Section(line, name, phase):
                self._is_one_command = False
                self._begin(Step(line, name, phase=phase))
            case Command(line, text) if line == step.line and step.section and not step.command:
                step.command = text
                self._is_one_command = step.section.endswith(text)
            case Command(line, text) if (
                step.phase is not Phase.CLEANUP and not self._is_one_command
            ):
                self._begin(Step(line, step.section, text))
            case Exit():
                self._exit(frame)
            case Verdict(line):
                self.verdict = frame
                self.closing = Step(line, phase=Phase.CLEANUP)
                self._begin(self.closing)
            case JobFact(name, value):
                self._facts.setdefault(name, redact(value))
            case Truncation(line):
                self.truncated_at = self.truncated_at or line

    def overrule(self, verdict: Verdict) -> None:
        """A verdict from outside the log. The log's own may still know the exit code."""
        if verdict.exit_code is None and self.verdict and self.verdict.status is verdict.status:
            return
        self.verdict = verdict

    def _begin(self, step: Step) -> None:
        self.current.end = self.current.end or step.line
        self.current = step
        if step.phase is not Phase.CLEANUP:
            self._recent.append(step)

    def _exit(self, exit: Exit) -> None:
        """Tools such as yarn echo commands of their own, which end with the one that ran them."""
        steps = [step for step in self._recent if not step.exit]
        named = (at for at in reversed(range(len(steps))) if _is_named(steps[at], exit.command))
        for step in steps[next(named, -1) :]:
            step.exit, step.end = exit, exit.line
            if exit.failed and len(self._failed) < _MOST_FAILED_STEPS:
                self._failed.append(step)

    def step_of(self, line: int) -> Step:
        """What is printed between one command's end and the next one's start is the runner's."""
        if self.current.exit and line > self.current.exit.line:
            self._begin(Step(line, self.current.section))
        return self.current

    @property
    def status(self) -> Status | None:
        if self.verdict:
            return self.verdict.status
        return Status.FAILED if self._failed else None

    def may_have_failed(self, step: Step) -> bool:
        return step is self.closing or step in self._recent or step in self._failed

    def failing_steps(self) -> list[Step]:
        """Those that the runner blames, else the last one.

        With no verdict, the commands at the end may only tidy up, or look into what went wrong.
        """
        if self._failed:
            return self._failed
        steps: list[Step] = []
        for step in reversed(self._recent):
            command = "" if self.status else step.command or ""
            if not (step.is_tolerated or _TIDIES.match(command)):
                steps.insert(0, step)
                if not _LOOKS.search(command):
                    break
        return steps or [self._recent[-1]]

    def job(self, status: Status, step: Step | None = None) -> Job:
        """`step` is the one with the root cause, which may be any of several that failed."""
        failing = self.failing_steps()
        step = step if step and step in failing else failing[0]
        stopped = status in (Status.FAILED, Status.CANCELED)
        exit_code = self.verdict.exit_code if self.verdict else None
        return Job(
            step=redact(step.section) if stopped and step.section else None,
            command=redact(step.command) if stopped and step.command else None,
            exit_code=step.exit.code if exit_code is None and step.exit else exit_code,
            image=self._facts.get("image"),
            ref=self._facts.get("ref"),
            commit=self._facts.get("commit"),
        )


def _is_named(step: Step, command: str | None) -> bool:
    return bool(command and step.command and step.command.strip() == command.strip())

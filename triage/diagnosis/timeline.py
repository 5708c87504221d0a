"""The job's steps and its verdict, and from those the step in which it failed."""

from collections import deque
from dataclasses import dataclass, field

from triage.model.events import Command, Exit, Frame, JobFact, Phase, Section, Truncation, Verdict
from triage.model.report import Job, Status
from triage.patterns import Pattern

_RECENT_STEPS = 30
_MOST_FAILED_STEPS = 5

_TOLERATED = Pattern(r"\|\| *(?:true|:|echo\b[^;&|]*|exit 0) *$")
_LOOKS_OR_TIDIES = Pattern(r"(?:rm|rmdir|ls|cat|tail|head|echo|du|df|kill|pkill) [^|&;]*$")


@dataclass(eq=False)
class Step:
    """A command and its output, or the part of a section that comes before any command."""

    line: int
    section: str | None = None
    command: str | None = None
    phase: Phase = Phase.SCRIPT
    end: int | None = None
    failed: bool | None = None  # where the runner says so
    exit_code: int | None = None
    succeeded_at: int = 0  # the line of a tool's latest word that all went well

    @property
    def is_tolerated(self) -> bool:
        return bool(self.command and _TOLERATED.search(self.command))

    @property
    def is_chore(self) -> bool:
        return self.is_tolerated or bool(self.command and _LOOKS_OR_TIDIES.match(self.command))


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
                self._facts.setdefault(name, value)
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
        steps = list(self._recent)
        named = (at for at in reversed(range(len(steps))) if _is_named(steps[at], exit.command))
        for step in steps[next(named, -1) :]:
            step.failed, step.exit_code = exit.failed, exit.code
            step.end = step.end or exit.line
            if exit.failed and len(self._failed) < _MOST_FAILED_STEPS and step not in self._failed:
                self._failed.append(step)

    @property
    def status(self) -> Status | None:
        if self.verdict:
            return self.verdict.status
        return Status.FAILED if self._failed else None

    def may_have_failed(self, step: Step) -> bool:
        return step is self.closing or step in self._recent or step in self._failed

    def failing_steps(self) -> list[Step]:
        """Those that the runner blames, else the last. With no verdict, chores at the end are not it."""
        if self._failed:
            return self._failed
        steps = reversed(self._recent)
        working = (s for s in steps if not (s.is_tolerated if self.status else s.is_chore))
        return [next(working, self._recent[-1])]

    def job(self, status: Status, step: Step | None) -> Job:
        step = step if step and step is not self.closing else self.failing_steps()[0]
        stopped = status in (Status.FAILED, Status.CANCELED)
        exit_code = self.verdict.exit_code if self.verdict else None
        return Job(
            step=step.section if stopped else None,
            command=step.command if stopped else None,
            exit_code=step.exit_code if exit_code is None and stopped else exit_code,
            image=self._facts.get("image"),
            ref=self._facts.get("ref"),
            commit=self._facts.get("commit"),
        )


def _is_named(step: Step, command: str | None) -> bool:
    return bool(command and step.command and step.command.strip() == command.strip())

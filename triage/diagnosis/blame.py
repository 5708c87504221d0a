"""Which command ended the job, and how every other one stands to it. These are facts, not weights.

A runner that went on to the next command got past the one before. The exceptions are a command that
only passes on an earlier status (`exit $FAILED`), and steps that are made to run after a failure.
"""

from enum import StrEnum

from triage.diagnosis.outline import Outline, Step
from triage.model.frames import Phase
from triage.model.report import Job, Status
from triage.redaction import redact
from triage.wording import commands


class Standing(StrEnum):
    """The values are the names of ranking terms."""

    FAILING = "in the failing command"
    ALSO_FAILED = "in a later command that failed too"
    PASSES_ON = "in a command that passes on a failure"
    EARLIER = "in an earlier command"
    GOT_PAST = "in a command that the job got past"
    AFTERWARDS = "printed after the failure"


class Blame:
    def __init__(self, outline: Outline) -> None:
        self._outline = outline
        ownership = outline.ownership
        self.is_proven = bool(ownership and (ownership.proves_outcomes or outline.failed))
        self.failing = self._blamed_by_runner() if outline.failed else self._last_at_work()
        self._passer = self.failing[-1] if _passes_on(self.failing[-1]) else None
        self.failing = self._status_keepers() or self.failing

    def standing(self, step: Step) -> Standing:
        if step is self._passer:
            return Standing.PASSES_ON
        if step in self.failing or (step.exit and step.exit is self.failing[0].exit):
            return Standing.FAILING
        if step.line > self.failing[-1].line or step.phase is Phase.CLEANUP:
            failed_too = step.exit and step.exit.failed and not _is_aftercare(step)
            return Standing.ALSO_FAILED if failed_too else Standing.AFTERWARDS
        is_open = not self.is_proven or self.failing == [self._passer]
        is_settled = step.exit or commands.is_tolerated(step.command or "")
        return Standing.EARLIER if is_open and not is_settled else Standing.GOT_PAST

    @property
    def exit_code(self) -> int | None:
        exit, verdict = self.failing[0].exit, self._outline.verdict
        return exit.code if exit else verdict and verdict.exit_code

    @property
    def may_have_been_allowed(self) -> bool:
        """Ordinary steps followed the one that failed, as they do if it is allowed to."""
        step = self.failing[-1]
        if self._passer or not (step.exit and step.exit.may_be_tolerated):
            return False
        return any(one.line > step.line and _is_ordinary(one) for one in self._outline.recent)

    @property
    def failed_just_before(self) -> Step | None:
        """It was allowed to fail, or else the blamed step is one that runs whatever happens."""
        blamed = self.failing[0]
        for step in self._outline.failed:
            between = (one for one in self._outline.recent if step.line < one.line < blamed.line)
            if step.line < blamed.line and not any(map(_is_ordinary, between)):
                return step
        return None

    def job(self, status: Status, step: Step | None = None) -> Job:
        """`step` is the one with the root cause, which may be any of several that failed."""
        outline = self._outline
        if not step or self.standing(step) not in (Standing.FAILING, Standing.ALSO_FAILED):
            step = self.failing[0]
        stopped = status in (Status.FAILED, Status.CANCELED)
        exit_code = outline.verdict.exit_code if outline.verdict else None
        return Job(
            step=redact(step.section) if stopped and step.section else None,
            command=redact(step.command) if stopped and step.command else None,
            exit_code=step.exit.code if exit_code is None and step.exit else exit_code,
            image=outline.facts.get("image"),
            ref=outline.facts.get("ref"),
            commit=outline.facts.get("commit"),
            runner=outline.facts.get("runner"),
        )

    def _blamed_by_runner(self) -> list[Step]:
        """The first failure, unless the runner's failures may be allowed: then the last at work."""
        failed = self._outline.failed
        blamed = failed[0]
        if blamed.exit and blamed.exit.may_be_tolerated:
            blamed = next(filter(_is_ordinary, reversed(failed)), blamed)
        passers = [step for step in failed if step.line > blamed.line and _passes_on(step)]
        return [blamed, *passers[:1]]

    def _last_at_work(self) -> list[Step]:
        """Without proof, the commands at the end may only tidy up, or look into what went wrong."""
        recent = self._outline.recent
        if self.is_proven:
            return [recent[-1]]
        steps: list[Step] = []
        for step in reversed(recent):
            command = "" if step.ran_on_at else step.command or ""  # only the first of a script
            is_idle = commands.tidies(command) and not commands.looks(command)
            if not (is_idle or commands.is_tolerated(command)):
                steps.insert(0, step)
                if not commands.looks(command):
                    break
        return steps or [recent[-1]]

    def _status_keepers(self) -> list[Step]:
        """The commands whose failure a later `exit` passes on."""
        if not self._passer:
            return []
        keepers = [step for step in self._outline.recent if commands.keeps_status(step.script)]
        return self.failing[:-1] or keepers


def _passes_on(step: Step) -> bool:
    return commands.passes_on_status(step.script)


def _is_aftercare(step: Step) -> bool:
    return step.phase is Phase.CLEANUP or commands.is_aftercare(step.script)


def _is_ordinary(step: Step) -> bool:
    return bool(step.command) and not _is_aftercare(step) and not _passes_on(step)

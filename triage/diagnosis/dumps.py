"""Tells when a log or a state that was printed after the failure gives its reason.

    $ ./smoke.sh
    curl: (7) Failed to connect to localhost port 8000     only that something did not work
    $ cat server.log
    KeyError: 'PORT'                                       why

Nearly every such dump holds some error, so it counts only where the failing command has no reason.
"""

from collections.abc import Sequence

from triage.diagnosis.candidates import Candidate
from triage.diagnosis.features import DETAILED, LOOSE
from triage.model.events import Kind, Level
from triage.model.signatures import Role
from triage.patterns import Pattern
from triage.wording import commands
from triage.wording.remarks import Remark, remarks_in

_OWN_MACHINE = ("localhost", "127.0.0.1", "::1")
# Refer to 'main.log' for details        check the worker output
_SENDS_TO_LOG = Pattern(
    r"(?i)\b(?:see|check|refer to|look at|logs?(?:\(s\))?:) .{0,200}\b(?:logs?|output)\b"
)


def reasons_in_dumps(
    later: Sequence[Candidate], complaints: Sequence[Candidate], said: Sequence[Candidate]
) -> list[Candidate]:
    """Which of the `later` errors explain a command that `said` this, with those `complaints`."""
    dumped = [one for one in later if _is_dumped_reason(one)]
    complaints = [one for one in complaints if one.event.level > Level.INFO and not _is_waived(one)]
    if all(map(_is_vague, complaints)):
        is_open = _leaves_it_open(complaints, said)
        return [one for one in dumped if is_open or _is_solid(one) or _shows_output_of(said, one)]
    has_reason = any(one.event.role is Role.CAUSE and _is_solid(one) for one in complaints)
    sends_there = any(_SENDS_TO_LOG.search(one.event.message[:500]) for one in said)
    return dumped if sends_there and not has_reason else []


def _leaves_it_open(complaints: Sequence[Candidate], said: Sequence[Candidate]) -> bool:
    """If the command did not complain, its plain last words may be its reason all the same."""
    own = [one for one in complaints if one.event.line != one.step.end]  # not the runner's
    last_words = [one.event.message for one in said if one.event.kind is Kind.LAST_OUTPUT]
    is_unanswered = any(Remark.UNANSWERED in remarks_in(words) for words in last_words)
    return bool(own) or is_unanswered or not last_words


def _shows_output_of(said: Sequence[Candidate], dumped: Candidate) -> bool:
    files = {commands.file_kept_in(one.step.script) for one in said}
    return not files.isdisjoint(dumped.step.script.split())


def _is_solid(candidate: Candidate) -> bool:
    return candidate.event.signature is not None or candidate.event.kind not in LOOSE


def _is_waived(candidate: Candidate) -> bool:
    return Remark.EXCUSE in remarks_in(candidate.event.message)


def _is_vague(candidate: Candidate) -> bool:
    """It tells that something did not work, and only that thing's own log can tell why."""
    event = candidate.event
    if Remark.UNANSWERED in remarks_in(event.message):
        is_outside = event.signature and event.signature.retry_helps
        said = f"{event.message} {candidate.step.script}"
        return not is_outside or any(host in said for host in _OWN_MACHINE)
    if Remark.POINTER in remarks_in(event.message) and not event.signature:
        return event.kind not in DETAILED
    return event.role is Role.SYMPTOM and not event.wrapped_reason


def _is_dumped_reason(candidate: Candidate) -> bool:
    """A look that fails itself, for want of the log or the object, explains nothing."""
    event, step = candidate.event, candidate.step
    if event.role is not Role.CAUSE or event.level is Level.INFO or _is_waived(candidate):
        return False
    is_last = step.end is not None and step.end - event.last <= 1
    is_only = is_last and event.first - step.line <= 1
    has_failed = is_last and step.exit and step.exit.failed
    is_own_error = event.message.partition(":")[0] in step.script.split()
    lacks_its_object = is_only and Remark.MISSING in remarks_in(event.message)
    return commands.looks(step.script) and not (has_failed or is_own_error or lacks_its_object)

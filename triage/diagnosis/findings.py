"""Puts a candidate into words, as the finding that a report shows."""

from triage.diagnosis.candidates import Candidate
from triage.diagnosis.clash_advice import with_clash
from triage.diagnosis.details import details_of
from triage.diagnosis.excerpts import excerpt_of
from triage.diagnosis.features import is_excused
from triage.diagnosis.fingerprints import fingerprinted
from triage.diagnosis.reasons import innermost, without_place
from triage.model.events import TEST_KINDS, Event, Kind
from triage.model.report import Capture, Category, Confidence, Finding
from triage.model.signatures import Role, fill
from triage.redaction import redact
from triage.wording.categories import (
    category_of,
    category_of_command,
    category_of_crash,
    category_of_finding,
)
from triage.wording.clocks import minutes_between

_LONGEST_TITLE = 140
_LASTING_TIMES = 3
_LASTING_MINUTES = 5


def finding_of(candidate: Candidate, confidence: Confidence) -> Finding:
    event = candidate.event
    signature = event.signature
    texts = (signature.title, signature.explanation, signature.fix) if signature else (None,) * 3
    title, explanation, fix = (text and fill(text, event.captures) for text in texts)
    if event.wrapped_reason:
        title = f"{_shortened(innermost(event.wrapped_reason))} ({title})"

    finding = Finding(
        title=title or _plain_title(event),
        message=event.message,
        line=event.line,
        count=candidate.count,
        also_at=tuple(sorted(candidate.also_at)),
        excerpt=excerpt_of(candidate, confidence),
        signature=signature.id if signature else None,
        resembles=None,
        category=_category(candidate),
        confidence=confidence,
        retry_helps=_retry_helps(candidate, confidence),
        explanation=explanation,
        fix=fix,
        links=signature.links if signature else (),
        resource=event.resource,
        test=event.test,
        location=event.location,
        fingerprint="",
        source=event.passage.source,
        owner=signature.owner if signature else None,
        general=bool(signature and signature.general),
        reproduce=event.reproduce,
        captures=tuple(Capture(name, value) for name, value in event.captures.items() if value),
        details=details_of(event),
        command=candidate.step.command and redact(candidate.step.command),
    )
    return fingerprinted(with_clash(finding, event.clash) if event.clash else finding)


def _reason(event: Event) -> str:
    """A compiler's or a test's colons are no chain of errors."""
    first, newline, rest = event.message.partition("\n")
    is_whole = event.kind in (Kind.DIAGNOSTIC, *TEST_KINDS)
    return (without_place(first) if is_whole else innermost(first)) + newline + rest


def _plain_title(event: Event) -> str:
    if event.test:
        return f"Test {_shortened(event.test)} failed"
    if event.kind is Kind.SILENT:
        return f"This command failed without saying why: {_shortened(event.message)}"
    return _shortened(_reason(event).partition("\n")[0])


def _category(candidate: Candidate) -> Category | None:
    event = candidate.event
    if known := (event.signature and event.signature.category) or event.category:
        return known
    if event.kind is Kind.CRASH:
        return category_of_crash(event.message)
    if event.kind is Kind.DIAGNOSTIC:
        return category_of_finding(event.location.path if event.location else "")
    if event.role is not Role.CAUSE:
        return None
    command = candidate.part.command or candidate.step.command or ""
    return category_of(event.message) or category_of_command(command)


def _retry_helps(candidate: Candidate, confidence: Confidence) -> bool | None:
    """Calling a real failure flaky is the worst mistake: a yes needs a good line, and no test."""
    event = candidate.event
    said = event.signature.retry_helps if event.signature else None
    if said is None:
        return False if event.kind is Kind.DIAGNOSTIC and not event.signature else None
    is_doubtful = event.kind in TEST_KINDS or is_excused(candidate) or _has_lasted(candidate)
    return None if confidence is Confidence.LOW or (said and is_doubtful) else said


def _has_lasted(candidate: Candidate) -> bool:
    """What a controller has met again and again for minutes is not about to pass."""
    if candidate.event.kind is not Kind.RECORD or candidate.count < _LASTING_TIMES:
        return False
    minutes = minutes_between(candidate.event.written, candidate.latest.written)
    return minutes is None or minutes >= _LASTING_MINUTES


def _shortened(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= _LONGEST_TITLE else text[: _LONGEST_TITLE - 1] + "…"

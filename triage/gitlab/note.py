"""Decides what the note says; reports/templates/note.j2 words it.

Jobs with one fingerprint are one entry. The first few entries are told in full, some more get a
line each, and every text is bounded, so a note stays short however many jobs failed.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import asdict, replace
from typing import Any

from triage.gitlab.failures import Case
from triage.gitlab.marker import marker_for
from triage.gitlab.objects import Job
from triage.gitlab.pipelines import Run
from triage.model.report import Diagnosis, Excerpt, Finding, Location, SourceError
from triage.redaction import redact
from triage.rendering.templates import render_built_in
from triage.rendering.terminal import Terminal

TOLD_IN_FULL = 3
MENTIONED = 7
_CONTEXT_LINES = 6
_LONGEST_MESSAGE = 800
_MOST_MESSAGE_LINES = 12
_LONGEST_LINK = 200
_MOST_LINKS = 3

SourceLink = Callable[[Job, Location], str | None]


def render_note(
    run: Run,
    cases: Sequence[Case],
    *,
    target_branch: str,
    source_link: SourceLink,
    retried: Collection[Job] = (),
    warnings: Sequence[str] = (),
) -> str:
    groups = _grouped(cases)
    full, brief = groups[:TOLD_IN_FULL], groups[TOLD_IN_FULL:][:MENTIONED]
    variables = {
        "marker": marker_for(run.pipeline.id),
        "pipeline": asdict(run.pipeline),
        "status": run.status,
        "blocking": sum(not job.allow_failure for job in run.failed),
        "allowed": sum(job.allow_failure for job in run.failed),
        "unfinished": len(run.unfinished),
        "target_branch": redact(target_branch),
        "entries": [_entry(group, retried) | _details(group[0], source_link) for group in full],
        "mentions": [_entry(group, retried) for group in brief],
        "left_out": sum(map(len, groups[TOLD_IN_FULL + MENTIONED :])),
        "retried": [{"label": job.label, "url": job.url} for job in retried],
        "warnings": [redact(warning) for warning in warnings],
    }
    return render_built_in("note.j2", variables, Terminal()).rstrip()


def _grouped(cases: Sequence[Case]) -> list[list[Case]]:
    """What blocks the pipeline first, then what is explained, then the largest."""
    groups: dict[str, list[Case]] = {}
    for case in cases:
        key = case.cause.fingerprint if case.cause else _problem(case)
        groups.setdefault(key or "", []).append(case)

    def rank(group: list[Case]) -> tuple[bool, bool, int]:
        return all(case.job.allow_failure for case in group), not group[0].cause, -len(group)

    return sorted(groups.values(), key=rank)


def _entry(group: list[Case], retried: Collection[Job]) -> dict[str, Any]:
    cause = group[0].cause
    return {
        "cause": asdict(_abridged(cause)) if cause else None,
        "problem": _problem(group[0]),
        "jobs": [_job(case) for case in group],
        "failed_again": all(case.job.is_retry and case.job not in retried for case in group),
        "precedent": _precedent(group),
    }


def _details(case: Case, source_link: SourceLink) -> dict[str, Any]:
    if not isinstance(case.result, Diagnosis):
        return {"source_url": None, "notices": [], "symptoms": [], "other_causes": []}
    location = case.cause.location if case.cause else None
    return {
        "source_url": source_link(case.job, location) if location else None,
        "notices": case.result.notices,
        "symptoms": [finding.title for finding in case.result.symptoms],
        "other_causes": [finding.title for finding in case.result.other_causes],
    }


def _job(case: Case) -> dict[str, Any]:
    url = case.job.url + (f"#L{case.anchor}" if case.anchor else "")
    return {"label": case.job.label, "url": url, "allow_failure": case.job.allow_failure}


def _problem(case: Case) -> str | None:
    return case.result.message if isinstance(case.result, SourceError) else None


def _precedent(group: list[Case]) -> dict[str, Any] | None:
    """One job that fails alike on the target branch is worth telling; a pass only if all pass."""
    for case in group:
        known, result = case.precedent, case.result
        if known and case.cause and case.cause.fingerprint in known.fingerprints:
            others = result.other_causes if isinstance(result, Diagnosis) else ()
            has_more = any(other.fingerprint not in known.fingerprints for other in others)
            return {"url": known.job.url, "verdict": "partly" if has_more else "same"}
    first = group[0].precedent
    if first and all(case.precedent and case.precedent.job.passed for case in group):
        return {"url": first.job.url, "verdict": "passes"}
    return None


def _abridged(cause: Finding) -> Finding:
    message = "\n".join(cause.message.split("\n")[:_MOST_MESSAGE_LINES])
    if len(message) > _LONGEST_MESSAGE:  # the middle goes: a chain keeps its reason at the end
        message = f"{message[: _LONGEST_MESSAGE // 2]} … {message[-_LONGEST_MESSAGE // 2 :]}"
    excerpt = cause.excerpt
    if excerpt and cause.line:
        start = max(cause.line - excerpt.first_line - _CONTEXT_LINES, 0)
        lines = excerpt.lines[start : start + 2 * _CONTEXT_LINES + 1]
        excerpt = Excerpt(excerpt.first_line + start, lines)
    links = tuple(link for link in cause.links if len(link) <= _LONGEST_LINK)[:_MOST_LINKS]
    return replace(cause, message=message, excerpt=excerpt, links=links)

"""Visible links between the failing command's complaint and an error elsewhere in the job.

    $ curl -fO https://example.com/tool.tgz || true
    curl: (22) The requested URL returned error: 502      made nothing, and the job got past it
    $ tar xf tool.tgz
    tar: tool.tgz: Cannot open: No such file or directory  names what is missing

Only such a link lets an error outside the failing command be the cause.
"""

from collections.abc import Iterator, Sequence
from enum import StrEnum

from triage.diagnosis.blame import Blame, Standing
from triage.diagnosis.candidates import Candidate
from triage.diagnosis.dumps import reasons_in_dumps
from triage.diagnosis.outline import Outline
from triage.diagnosis.reasons import innermost
from triage.model.events import GUESSES, TEST_KINDS, Kind, Level
from triage.model.report import Category
from triage.model.signatures import Role
from triage.patterns import Pattern
from triage.wording import category_of, commands
from triage.wording.remarks import Remark, remarks_in


class Link(StrEnum):
    """The values are the names of ranking terms."""

    EXPLAINS = "explains the failing command's complaint"
    EXPLAINED = "explained by another error"


# tool.tgz    DEPLOY_TOKEN    'yaml'    helm: command not found
_NAME = Pattern(
    r"([\w-]+(?:\.[\w-]+)*\.[A-Za-z]\w*)(?![\w/]|\.\w|: line|:\d+:)|\b([A-Z]+_[A-Z_\d]+)\b"
    r"|['\"`‘](?:[\w.-]*/)*([\w-]{3,})/?['\"`’]"
    r"|([\w-]{2,}): (?:command not|not found|No such|Cannot)"
)
_WORD = Pattern(r"[\w.-]+")
_MOST_COMPLAINTS = 3


def links_among(
    candidates: Sequence[Candidate], outline: Outline, blame: Blame
) -> dict[Candidate, Link]:
    """`candidates` come in log order."""
    errors = [one for one in candidates if _is_error(one)]
    failing = [one for one in errors if blame.standing(one.step) is Standing.FAILING]
    failing = [one for one in failing if not one.was_got_past]
    scripts = (step.script for step in outline.recent if commands.runs_in_background(step.script))
    started = {
        word for script in scripts for word in _words_of(script) if commands.may_name_server(word)
    }
    links: dict[Candidate, Link] = {}
    said = [one for one in candidates if one.step in blame.failing]
    for reader in (one for one in said if one.event.kind is Kind.SILENT):
        for earlier in (one for one in errors if _kept_its_output_for(reader, one)):
            links[earlier], links[reader] = Link.EXPLAINS, Link.EXPLAINED
    for complaint in failing[:_MOST_COMPLAINTS]:
        for earlier in _earlier_reasons(complaint, errors, started):
            links[earlier], links[complaint] = Link.EXPLAINS, Link.EXPLAINED
    later = [one for one in errors if one.step.line > blame.failing[-1].line]
    if dumped := reasons_in_dumps(later, failing, said):
        links = dict.fromkeys(said, Link.EXPLAINED) | links | dict.fromkeys(dumped, Link.EXPLAINS)
    return links


def is_exhaustion(candidate: Candidate) -> bool:
    """A full disk or memory brings down whatever runs next, however mildly it was reported."""
    event = candidate.event
    is_resource = bool(event.signature and event.signature.category is Category.RESOURCES)
    return is_resource and event.role is Role.CAUSE and event.kind not in TEST_KINDS


def _is_error(candidate: Candidate) -> bool:
    event = candidate.event
    is_bare_tally = event.role is Role.SYMPTOM and event.kind is Kind.TALLY and not event.signature
    is_grave = event.level >= Level.ERROR or event.signature is not None
    return is_grave and not (event.kind in GUESSES or is_bare_tally or candidate.recovered)


def _earlier_reasons(
    complaint: Candidate, errors: Sequence[Candidate], started: set[str]
) -> Iterator[Candidate]:
    """`started` are the words of the commands that put a server in the background."""
    message = complaint.event.message
    remarks = remarks_in(message)
    names = _names_in(innermost(message)) if Remark.MISSING in remarks else set()
    if Remark.UNANSWERED in remarks:
        names |= started
    for error in errors:
        if error.last_line >= complaint.event.first or error.reason == complaint.reason:
            continue
        is_same_step = error.step is complaint.step
        script = error.part.command or ("" if is_same_step else error.step.script)
        if error.step.is_cleared(error.last_line) or (script and commands.tidies(script)):
            continue
        variable = commands.variable_set_by(script)
        if (
            (variable and variable in _words_of(f"{message} {complaint.step.script}"))
            or (commands.swallows_status(script) and _got_nothing_from(error, complaint))
            or _was_to_make(names, script, error)
            or (Remark.UNANSWERED in remarks and commands.runs_in_background(script))
        ):
            yield error


def _got_nothing_from(error: Candidate, complaint: Candidate) -> bool:
    """The very next command lacks a value, or is turned away as one with no token is."""
    said = complaint.event.message
    lacks = Remark.MISSING in remarks_in(said) or category_of(said) is Category.AUTH
    return lacks and error.step.end == complaint.step.line


def _was_to_make(names: set[str], script: str, error: Candidate) -> bool:
    """A command that missed the same thing itself was not the one to make it."""
    said, signature = error.event.message, error.event.signature
    is_fetch = signature and signature.category in (Category.DEPENDENCY, Category.NETWORK)
    missed_too = _names_in(said) if Remark.MISSING in remarks_in(said) else set()
    was_about = _words_of(f"{script} {said}" if is_fetch else script)
    return not (names - missed_too).isdisjoint(was_about)


def _kept_its_output_for(reader: Candidate, error: Candidate) -> bool:
    """As `lint | tee lint.txt` does for a `grep -q error` in that file."""
    kept_in, check = commands.file_kept_in(error.step.script), reader.step.script
    reads_it = error.step.line < reader.step.line and kept_in in check.replace(")", " ").split()
    return reads_it and any(word in check.lower() for word in ("error", "fail"))


def _names_in(message: str) -> set[str]:
    return {_plain(found[found.lastindex or 0]) for found in _NAME.finditer(message[:500])}


def _words_of(text: str) -> set[str]:
    return {_plain(found[0]) for found in _WORD.finditer(text[:2000])}


def _plain(name: str) -> str:
    """A package and its module often differ in no more than this."""
    return name.replace("-", "_")

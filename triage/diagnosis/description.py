"""Gives each candidate its features: what it is, what it says, where it stands, what followed."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from triage.diagnosis.baseline import Baseline
from triage.diagnosis.blame import Blame, Standing
from triage.diagnosis.candidates import Candidate
from triage.diagnosis.features import DETAILED, LOOSE, RIGHT_AFTER, Feature, of_last_line
from triage.diagnosis.links import Link, is_exhaustion, links_among
from triage.diagnosis.neighbours import Neighbours
from triage.diagnosis.outline import Outline
from triage.diagnosis.reasons import innermost
from triage.model.events import GUESSES, TEST_KINDS, Event, Kind, Level
from triage.model.frames import Sign
from triage.model.signatures import Role
from triage.reading.decoding import text_of
from triage.wording import commands, is_passing_test
from triage.wording.remarks import (
    Remark,
    is_annotation,
    is_pass_mark,
    is_quoted,
    names_something,
    opens_as_code,
    remarks_in,
)

_EMPTY_REMARKS = frozenset((Remark.POINTER, Remark.GAVE_UP, Remark.CLOSING))
_OUTDONE_BY_SIGNATURE = (Kind.PHRASE, Kind.PLAIN, Kind.TALLY, *GUESSES)
_LEVELLED = (Kind.RECORD, Kind.DIAGNOSTIC)
_FEW_WORDS = 4


def describe(
    candidates: Sequence[Candidate], outline: Outline, blame: Blame, end: int, baseline: Baseline
) -> None:
    """Fill in the features of `candidates`, which come in log order."""
    expected = {one for one in candidates if one.event in baseline}
    links = links_among([one for one in candidates if one not in expected], outline, blame)
    commands_output: dict[object, list[Candidate]] = defaultdict(list)
    for one in candidates:
        names = [*_what(one), *_words(one.event), *_placed(one, outline, blame, links.get(one))]
        names += [*_afterwards(one, end), *([Feature.BASELINE] if one in expected else [])]
        one.features = dict.fromkeys(names, 1.0)
        commands_output[one.step.exit or one.step].append(one)
    for members in commands_output.values():
        step = members[0].step
        _note_fallbacks(members)
        unexpected = [one for one in members if one not in expected]
        exit_code = blame.exit_code if blame.standing(step) is Standing.FAILING else None
        neighbours = Neighbours(unexpected, step.end or end, exit_code)
        for one in members:
            one.features.update((name, value) for name, value in neighbours.of(one) if value)


def _note_fallbacks(members: Sequence[Candidate]) -> None:
    """The text of a script's `|| echo …` proves that it got past all that came before."""
    texts = commands.fallback_texts(members[0].step.script)
    echoes = (one.last_line for one in members if one.event.message in texts)
    last_echo = max(echoes, default=0)
    for one in members:
        if one.last_line <= last_echo and Link.EXPLAINS not in one.features:
            one.features[Feature.RAN_ON] = 1


def _what(candidate: Candidate) -> Iterator[str]:
    event, signature = candidate.event, candidate.event.signature
    if event.wrapped_reason:
        yield Feature.WRAPPER
    elif event.role is Role.SYMPTOM:
        yield Feature.KNOWN_SYMPTOM if signature and signature.category else Feature.SYMPTOM
    elif not signature or event.kind not in _OUTDONE_BY_SIGNATURE:
        yield event.kind
    is_known = signature and not (event.kind in LOOSE and opens_as_code(event.message))
    if signature and is_known and event.role is Role.CAUSE:
        yield Feature.KNOWN
        if event.kind not in DETAILED and (signature.general or signature.retry_helps):
            yield Feature.COMMON
    if signature and signature.decisive:
        yield Feature.DECISIVE
    if is_known and is_exhaustion(candidate):
        yield Feature.EXHAUSTED
    elif event.level is Level.WARNING:
        yield Feature.WARNING
        if is_known and event.role is Role.CAUSE and event.kind is not Kind.DIAGNOSTIC:
            yield Feature.KNOWN_WARNING  # a client logs each failed attempt so, the last one too
    elif event.level is Level.INFO:
        yield of_last_line(Feature.INFO) if event.kind in GUESSES else Feature.INFO
    elif event.level is Level.FATAL and event.kind in _LEVELLED and event.role is Role.CAUSE:
        yield Feature.FATAL  # a tool's last word is fatal too, and says no more for that
    if event.is_red and event.role is Role.CAUSE:
        yield of_last_line(Feature.RED) if event.kind in GUESSES else Feature.RED
    is_in_file = event.location and not event.location.path.startswith(("<", "["))
    if is_in_file and candidate.is_error:
        yield Feature.LOCATED
    if event.kind is Kind.DIAGNOSTIC and event.text.startswith(("diff ", "--- ")):
        yield Feature.DIFF  # only a warning, since many are printed for information
    if event.kind is Kind.RECORD and candidate.count > 1:
        yield Feature.RECURRING
    if event.role is Role.CAUSE and is_annotation(event.written):
        yield Feature.ANNOTATED


def _words(event: Event) -> Iterator[str]:
    if event.signature and event.kind in LOOSE and is_quoted(event.message):
        yield Feature.QUOTED
    if event.kind in (*DETAILED, Kind.SILENT) or event.signature or event.role is Role.SYMPTOM:
        return
    said = event.message
    if event.kind is Kind.LAST_OUTPUT and is_passing_test(said):
        yield of_last_line(Remark.WELL)  # whatever its name seems to object to
        return
    names: list[str] = sorted(_remarks_of(event))
    if len(said.split()) < _FEW_WORDS:
        names.append(Feature.TERSE)
    if names_something(said):
        names.append(Feature.NAMES)
    if event.kind in LOOSE and is_quoted(said):
        names.append(Feature.QUOTED)
    if event.kind is Kind.LAST_OUTPUT and commands.is_command(said):
        names.append(Feature.ECHOED)
    yield from map(of_last_line, names) if event.kind is Kind.LAST_OUTPUT else names


def _remarks_of(event: Event) -> frozenset[Remark]:
    """Words that only point elsewhere or sign off count for nothing if a reason comes with them."""
    remarks = remarks_in(event.message)
    is_specific = names_something(event.message)
    if is_specific and Remark.REASON in remarks:
        return remarks - _EMPTY_REMARKS
    if is_specific and event.kind not in GUESSES:
        remarks -= {Remark.CLOSING}
    return remarks - (_EMPTY_REMARKS - remarks_in(innermost(event.message)))


def _placed(
    candidate: Candidate, outline: Outline, blame: Blame, link: Link | None
) -> Iterator[str]:
    event, step = candidate.event, candidate.step
    standing = blame.standing(step)
    if outline.verdict and event.line == outline.verdict.line:
        standing = Standing.FAILING
        if event.role is Role.CAUSE or event.wrapped_reason:
            yield Feature.VERDICT
    is_runners = step.line == event.line or (step.exit and step.exit.line == event.line)
    if is_runners and event.role is Role.SYMPTOM and not _tells_more(event):
        yield Feature.BARE_EXIT
    if event.kind in GUESSES and not outline.status:
        yield Feature.NO_VERDICT
    if link:
        yield link
    if link is Link.EXPLAINS:
        yield Standing.FAILING
        return
    still_counts = standing is Standing.GOT_PAST and is_exhaustion(candidate)
    yield Standing.EARLIER if still_counts else standing

    outcome, command = candidate.outcome, candidate.part.command
    if outcome is Sign.FAILED:
        yield Feature.FAILED_PART
    elif outcome in (Sign.PASSED, Sign.TOLERATED):
        yield Feature.PASSED_PART
    elif candidate.is_beside_failure:
        yield Feature.OTHER_PART
    elif candidate.last_line < step.ran_on_at:
        yield Feature.RAN_ON
    elif candidate.last_line < step.went_on_at:
        yield Feature.WENT_ON
    if commands.tidies(command) if command else commands.is_from_tidying(event.message):
        yield Feature.TIDYING


def _tells_more(symptom: Event) -> bool:
    return bool(symptom.wrapped_reason or (symptom.signature and symptom.signature.category))


def _afterwards(candidate: Candidate, end: int) -> Iterator[str]:
    """Had the last attempt failed in the same way, no further one would have been announced."""
    latest = candidate.latest
    is_compile_error = latest.kind is Kind.DIAGNOSTIC and latest.level >= Level.ERROR
    if candidate.recovered:
        yield Feature.RECOVERED
    elif candidate.step.is_cleared(latest.last) and not is_compile_error:
        yield Feature.TOOL_SUCCEEDED  # though other packages may pass after one failed to compile
    if latest.kind in (Kind.STATE, Kind.RECORD, *GUESSES) or is_exhaustion(candidate):
        return  # a controller retries for ever
    room = (candidate.step.end or end) - latest.last - 1
    below = latest.passage.lines[latest.last + 1 - latest.passage.first :][: max(room, 0)]
    lines = [text for raw in below[: 2 * RIGHT_AFTER] if (text := text_of(raw).strip())]
    if lines and is_pass_mark(lines[0], after_failed_test=latest.kind in TEST_KINDS):
        yield Feature.TOOL_SUCCEEDED
    if latest.kind in DETAILED:
        return
    following = [remarks_in(text) for text in lines[:RIGHT_AFTER]]
    if room <= RIGHT_AFTER and following and Remark.RETRY in following[-1]:
        return  # the retry that it announces never came
    if any(Remark.GAVE_UP in remarks for remarks in following):
        return
    own = remarks_in(text_of(latest.written) if latest.kind is Kind.CRASH else latest.message)
    if latest.signature:  # it knows better what its own words mean
        own -= remarks_in(" ".join(latest.signature.keywords)) & {Remark.EXCUSE}
    if Remark.EXCUSE in own or Remark.RETRY in own.union(*following):
        yield Feature.RETRIED

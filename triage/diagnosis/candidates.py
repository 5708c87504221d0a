"""Keeps the events that may matter, in bounded memory, until the end of the log can judge them.

Repeats fold into one candidate with a count. Each signature, or each kind of unknown event, keeps
its first and its latest candidates in each step. Those that recur, and those that open a new run of
errors, are kept apart, so that a flood cannot push them out. All limits count events, never blocks.
"""

import math
from collections import OrderedDict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field

from triage.diagnosis.failed_tests import FailedTests
from triage.diagnosis.outline import Outline, Part, Step
from triage.diagnosis.reasons import masked
from triage.model.events import GUESSES, Event, Kind, Level
from triage.model.frames import LONGEST_PAUSE, Frame, Sign
from triage.model.signatures import Role
from triage.wording import is_assertion

MOST_LISTED = 10
_KEPT_FIRST = 12
_KEPT_LATEST = 12
_KEPT_STEPS = 50  # more than the outline may still blame
_KEPT_RESOURCES = 5000


@dataclass(eq=False, slots=True)
class Candidate:
    """One fault, as often as one step told of it. Ranking fills in its features and terms."""

    event: Event
    step: Step
    part: Part  # of its latest telling
    reason: Hashable
    latest: Event
    pause: float  # lines since the event of its sort before it, which may not have been kept
    count: int = 1
    also_at: list[int] = field(default_factory=list)
    recovered: bool = False
    features: dict[str, float] = field(default_factory=dict)
    terms: dict[str, int] = field(default_factory=dict)

    @property
    def last_line(self) -> int:
        return self.latest.last

    @property
    def is_error(self) -> bool:
        """As opposed to a warning, a symptom, or a line that was picked for its place."""
        event = self.event
        return event.role is Role.CAUSE and event.kind not in GUESSES and event.level >= Level.ERROR

    @property
    def opening(self) -> list[str]:
        """Nearby lines that open with the same label, such as `npm error`, are one message."""
        words = (word for word in self.event.message.split(maxsplit=4) if not word[0].isdigit())
        return list(words)[:2]  # a date and a time are no label

    @property
    def score(self) -> int:
        return sum(self.terms.values())

    @property
    def outcome(self) -> Sign | None:
        """How the part of the command that printed it ended, where the log tells."""
        told = self.step.outcomes.get(self.latest.part or "")
        if told and (told.sign is Sign.FAILED or self.last_line <= told.line):
            return told.sign  # after that, its label may be another run's
        return None if self.is_beside_failure else self.step.outcome_of(self.part)

    @property
    def was_got_past(self) -> bool:
        """Inside its own command."""
        if outcome := self.outcome:
            return outcome is not Sign.FAILED
        return self.last_line < self.step.ran_on_at

    @property
    def is_beside_failure(self) -> bool:
        """Another task is said to have failed. A label that was left on may be a tool's own."""
        label, outcomes = self.latest.part, self.step.outcomes
        if not label or label in outcomes or self.latest.written.startswith(b"["):
            return False
        return any(told.sign is Sign.FAILED for told in outcomes.values())

    def learn_resource(self, event: Event) -> None:
        """A summary may tell of a fault before the row that says whose it is."""
        if event.resource and not self.event.resource:
            self.event = self.event._replace(resource=event.resource)

    def repeat(self, line: int, times: int = 1) -> None:
        if line != self.event.line and line not in self.also_at:
            self.count += times
            if len(self.also_at) < MOST_LISTED:
                self.also_at.append(line)

    def tell_again(self, event: Event) -> None:
        """The first telling is the one to quote, unless the job got past that one."""
        line = event.line
        if self.outcome in (Sign.PASSED, Sign.TOLERATED) or self.step.is_cleared(self.last_line):
            line, self.event = self.event.line, event
        self.repeat(line)
        self.learn_resource(event)
        self.latest, self.part = event, self.step.part_at(event.line)


def reason_of(event: Event) -> Hashable:
    """Equal for two tellings of one fault. `assert False` is one fault only in one place."""
    if is_assertion(event):
        return masked(event.message), event.location or event.test
    if event.wrapped_reason:
        return masked(event.wrapped_reason)
    if event.signature and (event.captures or event.kind is not Kind.DIAGNOSTIC):
        return event.signature.id, masked(" ".join(filter(None, event.captures.values())))
    return masked(event.message)


_Latest = OrderedDict[Hashable, Candidate]


class _Sample:
    """What is kept of one sort of event in one step."""

    def __init__(self) -> None:
        self._first: dict[Hashable, Candidate] = {}
        self._opening: _Latest = OrderedDict()
        self._latest: _Latest = OrderedDict()
        self._recurring: _Latest = OrderedDict()
        self._previous: Candidate | None = None

    def add(self, event: Event, step: Step) -> None:
        reason = reason_of(event)
        key = (reason, event.resource) if event.kind is Kind.RECORD else reason
        kept = self._first.get(key) or self._opening.get(key)
        candidate = kept or self._latest.pop(key, None) or self._recurring.pop(key, None)
        if candidate:
            candidate.tell_again(event)
            if not kept:
                _keep_latest(self._recurring, key, candidate)
        else:
            pause = event.first - self._line_before(event, step)
            candidate = Candidate(event, step, step.part_at(event.line), reason, event, pause)
            if len(self._first) < _KEPT_FIRST:
                self._first[key] = candidate
            else:
                kind = self._opening if self._opens_run(candidate) else self._latest
                _keep_latest(kind, key, candidate)
        self._previous = candidate

    def _line_before(self, event: Event, step: Step) -> float:
        """Of the last event of this sort. A compiler's flood is one, whatever is known of it."""
        previous = self._previous.last_line if self._previous else -math.inf
        flooded = step.overflowed_at if event.kind is Kind.DIAGNOSTIC else 0
        return max(previous, max(flooded, step.unread_at) or -math.inf)

    def is_overflowing_with(self, event: Event) -> bool:
        """Whether this was the latest event, and a new fault for which another had to go."""
        latest = self._previous
        is_new = latest is not None and latest.event.first == event.first and latest.count == 1
        return is_new and len(self._latest) == _KEPT_LATEST

    def _opens_run(self, new: Candidate) -> bool:
        previous = self._previous
        if not previous or previous.part is not new.part or new.step.is_cleared(previous.last_line):
            return True
        return new.pause > LONGEST_PAUSE

    def __iter__(self) -> Iterator[Candidate]:
        for kept in (self._first, self._opening, self._latest, self._recurring):
            yield from kept.values()


def _keep_latest(kept: _Latest, key: Hashable, new: Candidate) -> None:
    kept[key] = new
    if len(kept) > _KEPT_LATEST:
        kept.popitem(last=False)


class Candidates:
    def __init__(self) -> None:
        self.outline = Outline()
        self.failed_tests = FailedTests()
        self._steps: dict[Step, dict[Hashable, _Sample]] = {}
        self._healthy_at: OrderedDict[str, int] = OrderedDict()
        self._latest_sample = _Sample()

    def add(self, item: Event | Frame) -> None:
        if not isinstance(item, Event):
            self.outline.add(item)
            return
        step = self.outline.step_of(item.line)
        if item.role is Role.SUCCESS and not item.if_required:
            self._succeed(item, step)
        elif item.if_required or _may_matter(item):
            self._latest_sample = self._sample(item, step)
            self._latest_sample.add(item, step)
            if self.is_surplus(item):
                step.overflowed_at = item.last
            self.failed_tests.add(item)
            if item.role is Role.SYMPTOM or item.kind is Kind.TEST_NAME:
                step.note_symptom(item.last)

    def is_surplus(self, event: Event) -> bool:
        """Whether the event just added is one of a flood. Every failed test counts by its name."""
        return not event.test and self._latest_sample.is_overflowing_with(event)

    def settled(self, keywords_seen: set[str]) -> list[Candidate]:
        """In log order, with all that could only be known at the end."""
        kept = [one for step in self._steps.values() for sample in step.values() for one in sample]
        for candidate in kept:
            candidate.event = candidate.event.settled(keywords_seen)
            healthy_at = self._healthy_at.get(_subject_of(candidate.event) or "", 0)
            troubled_at = candidate.event.line if candidate.event.test else candidate.last_line
            candidate.recovered = healthy_at > troubled_at  # a summary lists a flaky test again
        return sorted((c for c in kept if _may_matter(c.event)), key=lambda c: c.event.line)

    def _succeed(self, event: Event, step: Step) -> None:
        """A success without a subject is about the whole step."""
        subject = _subject_of(event)
        if not subject:
            step.note_success(event.line)
            return
        if event.test:
            self.failed_tests.forget(event.test)
        self._healthy_at[subject] = event.line
        self._healthy_at.move_to_end(subject)
        if len(self._healthy_at) > _KEPT_RESOURCES:
            self._healthy_at.popitem(last=False)

    def _may_have_failed(self, step: Step) -> bool:
        return step.exit.failed if step.exit else step in self.outline.recent

    def _sample(self, event: Event, step: Step) -> _Sample:
        if step not in self._steps:
            if len(self._steps) >= _KEPT_STEPS:
                del self._steps[min(self._steps, key=self._may_have_failed)]
            self._steps[step] = {}
        samples = self._steps[step]
        sort = event.kind, event.level, event.signature and event.signature.id
        return samples.get(sort) or samples.setdefault(sort, _Sample())


def _subject_of(event: Event) -> str | None:
    """What can recover: an object, a test, or else a category such as the network."""
    return event.resource or event.test or (event.signature.category if event.signature else None)


def _may_matter(event: Event) -> bool:
    if event.role in (Role.NOISE, Role.SUCCESS):
        return False
    return event.signature is not None or event.kind is not Kind.PLAIN

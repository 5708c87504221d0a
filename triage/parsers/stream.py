"""Offers each scanned line to the parsers that asked for one of its keywords.

Runners see every such line, since a frame can interrupt anything. Of the other parsers the first to
answer claims the line, and the lines that it read on to; `plain` takes what is left.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from triage import wording
from triage.model.events import Event, Kind
from triage.model.frames import (
    Boundary,
    Command,
    Exit,
    Frame,
    Phase,
    Section,
    Sign,
    Unread,
    Verdict,
)
from triage.parsers.ansible import AnsibleResults
from triage.parsers.argocd import ArgocdRows, ArgocdSummary
from triage.parsers.floods import STRETCH, Floods
from triage.parsers.formats.lineup import Lineup
from triage.parsers.formats.marks import MarkParser
from triage.parsers.formats.records import RecordParser
from triage.parsers.go_panics import GoPanics
from triage.parsers.kubectl import Descriptions, PodRows, ReadyTables
from triage.parsers.last_lines import LastLines
from triage.parsers.page import Line, Page, Parser
from triage.parsers.plain import read_plain
from triage.parsers.python_tracebacks import PythonTracebacks
from triage.parsers.records import Records
from triage.parsers.runners import ownership
from triage.parsers.runners.base import Skip
from triage.parsers.stack_traces import StackTraces
from triage.reading.decoding import text_of
from triage.reading.scanner import Scanner
from triage.reading.window import Hit, Window

_MOST_OFFERS = 4096


def _parsers(formats: Lineup) -> list[Parser]:
    return [
        *formats.first,
        Records(formats.level_words),
        ArgocdRows(),
        ArgocdSummary(),
        ReadyTables(),
        PodRows(),
        Descriptions(),
        AnsibleResults(),
        PythonTracebacks(),
        GoPanics(),
        *formats.built_in,
        StackTraces(),
        *formats.last,
    ]


def keywords(formats: Lineup) -> set[str]:
    readers: list[Parser] = [*_parsers(formats), *formats.marks]
    return set(formats.asides.keywords).union(ownership.KEYWORDS, *(r.keywords for r in readers))


def parse(
    window: Window, scanner: Scanner, wanted: frozenset[str], formats: Lineup, floods: Floods
) -> Iterator[Event | Frame]:
    """Lines that hold one of the `wanted` keywords become events however they sound."""
    return _Stream(window, wanted, formats).read(scanner, floods)


class _Offer(NamedTuple):
    """Who is interested in a line with some set of keywords."""

    marks: list[MarkParser]
    parsers: list[Parser]
    may_be_frame: bool
    is_wanted: bool
    has_words: bool
    bounds_aside: bool
    only_words: bool


class _Stream:
    def __init__(self, window: Window, wanted: frozenset[str], formats: Lineup) -> None:
        self._window = window
        self._wanted = wanted
        self._page = Page(window)
        self._runners = ownership.Runners(self._page)
        self._parsers = _parsers(formats)
        self._marks = formats.marks
        self._asides = formats.asides
        self._last_lines = LastLines(self._page, Records(formats.level_words))
        self._offer = lru_cache(_MOST_OFFERS)(self._make_offer)
        self._claimed = 0  # the last line that an event or a runner has claimed
        self._framed = 0  # the last line that a runner has claimed
        self._is_at_work = True  # as opposed to cleaning up
        self._latest: Event | None = None

    def read(self, scanner: Scanner, floods: Floods) -> Iterator[Event | Frame]:
        unread_at = 0
        for hit in self._window.hits(scanner):
            number, raw, found, sections = hit
            offer = self._offer(found)
            if offer.only_words and not sections and wording.is_prose(raw):
                continue  # by far the commonest hit in a build log
            if number > self._claimed and floods.passes_over(hit):
                unread_at = number
                continue
            if unread_at:
                yield Unread(unread_at)
                unread_at = 0
            if (sections or offer.may_be_frame) and number > self._framed:
                yield from self._frame(Line(number, text_of(raw)), found, sections)
            if offer.bounds_aside:
                self._pass_over_aside(Line(number, text_of(raw)))
            if number > self._claimed and number > self._asides.open_until:
                line = Line(number, text_of(raw))
                if offer.marks:
                    yield from self._mark(line, offer)
                yield from (events := self._events(line, offer))
                if floods.follow(hit, events):
                    floods.thin(self._window.hits_ahead(scanner, STRETCH), self._may_be_border)
        if self._is_at_work:
            yield from self._last_lines.before(self._window.end)

    def _make_offer(self, found: frozenset[str]) -> _Offer:
        is_wanted = not found.isdisjoint(self._wanted)
        return _Offer(
            marks=[parser for parser in self._marks if not found.isdisjoint(parser.keywords)],
            parsers=[
                parser
                for parser in self._parsers
                if not found.isdisjoint(parser.keywords)
                or (is_wanted and isinstance(parser, Records | RecordParser))
            ],
            may_be_frame=not found.isdisjoint(ownership.KEYWORDS),
            is_wanted=is_wanted,
            has_words=not found.isdisjoint(wording.KEYWORDS),
            bounds_aside=not found.isdisjoint(self._asides.keywords),
            only_words=found.issubset(wording.KEYWORDS),
        )

    def _may_be_border(self, hit: Hit) -> bool:
        offer = self._offer(hit.keywords)
        return bool(hit.sections or offer.may_be_frame or offer.marks or offer.bounds_aside)

    def _frame(
        self, line: Line, found: frozenset[str], sections: Sequence[str]
    ) -> Iterator[Event | Frame]:
        for item in self._runners.parse(line, found, sections):
            if isinstance(item, Skip):
                self._framed = max(self._framed, item)
                self._claimed = max(self._claimed, item)
                self._last_lines.claim(line.number, item, is_output=False)
                continue
            if isinstance(item, Boundary):
                if self._is_at_work and _may_end_failure(item):
                    yield from self._last_lines.before(item.line)
                self._cross(item)
            yield item

    def _cross(self, boundary: Boundary) -> None:
        self._asides.close()
        self._framed = max(self._framed, boundary.line)
        self._last_lines.begin(boundary.line, boundary if isinstance(boundary, Command) else None)
        if isinstance(boundary, Section):
            self._is_at_work = boundary.phase is not Phase.CLEANUP
        elif isinstance(boundary, Verdict):
            self._is_at_work = False

    def _pass_over_aside(self, line: Line) -> None:
        """Its first line stays among the last lines, since usage text may be all that was said."""
        if last := self._asides.follow(line, self._page):
            self._last_lines.claim(line.number + 1, last)

    def _mark(self, line: Line, offer: _Offer) -> Iterator[Event | Frame]:
        marks = (parser.mark(line, self._page) for parser in offer.marks)
        if mark := next(filter(None, marks), None):
            self._last_lines.follow(mark)
            if mark.part and mark.sign is Sign.FAILED:
                yield from self._last_lines.of_task(mark)
            yield mark

    def _events(self, line: Line, offer: _Offer) -> Sequence[Event]:
        for parser in offer.parsers:
            events = parser.parse(line, self._page)
            if events is not None:
                break
        else:
            is_read = offer.is_wanted or offer.has_words
            event = read_plain(line, self._page, offer.is_wanted) if is_read else None
            events = [event] if event else []
        if events:
            events = [_within_test(events[0], self._latest), *events[1:]]
            self._latest = events[-1]
            self._claimed = self._latest.last
            if events[0].kind is not Kind.PLAIN:
                self._last_lines.claim(events[0].first, self._claimed)
        return events


def _may_end_failure(boundary: Boundary) -> bool:
    """If another command follows, the one before it did not fail."""
    if isinstance(boundary, Section):
        return boundary.phase is Phase.CLEANUP
    return boundary.failed if isinstance(boundary, Exit) else isinstance(boundary, Verdict)


def _within_test(event: Event, before: Event | None) -> Event:
    """A crash right under the name of a failed test is that test's reason."""
    follows = before and before.kind is Kind.TEST_NAME and before.last + 1 == event.first
    if before and follows and event.kind is Kind.CRASH:
        return event._replace(kind=Kind.TEST, test=before.test, category=before.category)
    return event

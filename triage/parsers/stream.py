"""Offers each scanned line to the parsers that asked for one of its keywords.

Runners see every such line, since a frame can interrupt anything. Of the other parsers the first to
answer claims the line, and the lines that it read on to; `plain` takes what is left.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TypeVar

from triage.model.events import Boundary, Command, Event, Frame, Kind, Level, Output
from triage.parsers import wording
from triage.parsers.ansible import AnsibleResults
from triage.parsers.argocd import ArgocdRows, ArgocdSummary
from triage.parsers.go_panics import GoPanics
from triage.parsers.kubectl import Descriptions, PodRows, ReadyTables
from triage.parsers.layouts import compilers, test_runners, tools
from triage.parsers.page import Line, Page, Parser
from triage.parsers.plain import read_plain
from triage.parsers.python_tracebacks import PythonTracebacks
from triage.parsers.records import Records
from triage.parsers.runners.base import Runner, Skip
from triage.parsers.runners.github_actions import GitHubActions
from triage.parsers.runners.gitlab import GitLab
from triage.parsers.runners.jenkins import Jenkins
from triage.parsers.runners.shell import Shell
from triage.parsers.runners.travis import Travis
from triage.parsers.stack_traces import StackTraces
from triage.patterns import Pattern
from triage.reading.scanner import Scanner
from triage.reading.window import Hit, Window
from triage.redaction import redact

_Reader = TypeVar("_Reader", Parser, Runner)

_KLOG_ERRORS = ("\nE0", "\nE1", "\nF0", "\nF1", "FATA[", "ERRO[")
_HAS_WORDS = Pattern(
    r"(?!real\s|user\s|sys\s|##\[|\++ (?:exit|rm|return) |\[command\]|\W*PASS).*[^\W\d]{2}"
)
_MERE_WORDS = frozenset(wording.KEYWORDS)
_LAST_LINES = 6


def _runners() -> list[Runner]:
    return [GitLab(), GitHubActions(), Jenkins(), Travis(), Shell()]


def _parsers() -> list[Parser]:
    return [
        Records(),
        ArgocdRows(),
        ArgocdSummary(),
        ReadyTables(),
        PodRows(),
        Descriptions(),
        AnsibleResults(),
        PythonTracebacks(),
        GoPanics(),
        *test_runners.LAYOUTS,
        *compilers.LAYOUTS,
        *tools.LAYOUTS,
        StackTraces(),
    ]


def keywords() -> set[str]:
    readers: list[Parser | Runner] = [*_runners(), *_parsers()]
    return {word for reader in readers for word in reader.keywords}.union(
        wording.KEYWORDS, _KLOG_ERRORS
    )


def parse(
    window: Window, scanner: Scanner, wanted: frozenset[str]
) -> Iterator[Event | Output | Frame]:
    """Lines that hold one of the `wanted` keywords become events however they sound."""
    return _Stream(window, wanted).read(scanner)


class _Stream:
    def __init__(self, window: Window, wanted: frozenset[str]) -> None:
        self._window = window
        self._wanted = wanted
        self._runners = _runners()
        self._parsers = _parsers()
        self._page = Page(window, tuple(b for runner in self._runners for b in runner.borders))
        self._offers: dict[frozenset[str], tuple[list[Runner], list[Parser]]] = {}
        self._claimed = 0  # the last line that an event or a runner has claimed
        self._framed = 0  # the last line that a runner has claimed
        self._command: Command | None = None
        self._latest: Event | None = None

    def read(self, scanner: Scanner) -> Iterator[Event | Output | Frame]:
        for hit in self._window.hits(scanner):
            runners, parsers = self._interested(hit.keywords)
            if hit.sections:
                runners = self._runners
            if hit.number <= (self._framed if runners else self._claimed):
                continue
            line = Line(hit.number, self._window.line(hit.number) or "")
            if not runners and _MERE_WORDS.issuperset(hit.keywords) and wording.is_prose(line.text):
                continue  # by far the commonest hit in a build log
            if runners:
                yield from self._frame(line, hit, runners)
            if hit.number > self._claimed:
                yield from self._events(line, hit, parsers)
        yield Output(self._last_output(self._window.end))

    def _interested(self, found: set[str]) -> tuple[list[Runner], list[Parser]]:
        key = frozenset(found)
        if key not in self._offers:
            if len(self._offers) > 4096:
                self._offers.clear()
            self._offers[key] = _asking(self._runners, key), _asking(self._parsers, key)
        return self._offers[key]

    def _frame(self, line: Line, hit: Hit, runners: list[Runner]) -> Iterator[Output | Frame]:
        items = [
            item for runner in runners for item in runner.parse(line, hit.sections, self._page)
        ]
        for item in items:
            if isinstance(item, Skip):
                continue
            if isinstance(item, Boundary):
                yield Output(self._last_output(item.line))
                self._framed = max(self._framed, line.number)
                self._command = item if isinstance(item, Command) else None
            yield _redacted(item)
        for skip in (item for item in items if isinstance(item, Skip)):
            self._framed = max(self._framed, skip)
            self._claimed = max(self._claimed, skip)

    def _events(self, line: Line, hit: Hit, parsers: list[Parser]) -> Sequence[Event]:
        for parser in parsers:
            events = parser.parse(line, self._page)
            if events is not None:
                break
        else:
            event = read_plain(line, self._page, wanted=not self._wanted.isdisjoint(hit.keywords))
            events = [event] if event else []
        if events:
            events = [_within_test(events[0], self._latest), *events[1:]]
            self._latest = events[-1]
            self._claimed = self._latest.last
        return events

    def _last_output(self, end: int) -> Iterator[Event]:
        page = self._page
        above = page.above(Line(end, ""), min(end - self._framed - 1, 8 * _LAST_LINES))
        spoken = (line for line in map(Line.unlabelled, above) if _HAS_WORDS.match(line.text))
        for line in islice(spoken, _LAST_LINES):
            yield page.event(Kind.LAST_OUTPUT, Level.ERROR, line)
        if self._command and not next(spoken, None) and self._window.line(self._command.line):
            yield page.event(Kind.SILENT, Level.ERROR, Line(*self._command))


def _within_test(event: Event, before: Event | None) -> Event:
    """A crash right under the name of a failed test is that test's reason."""
    follows = before and before.kind is Kind.TEST_NAME and before.last + 1 == event.first
    if before and follows and event.kind is Kind.CRASH:
        return event._replace(kind=Kind.TEST, test=before.test, category=before.category)
    return event


def _asking(readers: list[_Reader], found: frozenset[str]) -> list[_Reader]:
    return [
        reader for reader in readers if not reader.keywords or not found.isdisjoint(reader.keywords)
    ]


def _redacted(item: Frame) -> Frame:
    return type(item)(*(redact(value) if type(value) is str else value for value in item))  # type: ignore[arg-type]

"""What a parser works with: the line in hand, the lines around it, and a way to make an event."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

from triage.model.events import LONGEST_EVENT_LINES, Event, Kind, Level
from triage.model.report import Category, Location
from triage.parsers.part_labels import label_of
from triage.reading.window import Window
from triage.redaction import redact

LONGEST_EVENT = 128 * 1024
MARGIN = 12  # lines kept on each side of an event for its excerpt; a record needs none

_LABEL = re.compile(
    r"##\[(?:error|warning)\]|(?:\[ant:\w+\] )?\[(?:ERROR|error|INFO|info|WARN(?:ING)?|warn)\] ?"
    r"| +\[(?:javac|junit|exec|java)\] "
)

_RECENT_TEXTS = 64  # the same few messages, objects and files come up all day


class Line(NamedTuple):
    number: int
    text: str

    @property
    def indent(self) -> int:
        return len(self.text) - len(self.text.lstrip())

    def unlabelled(self) -> "Line":
        """Without the label that Maven, Ant, sbt and Actions put before other tools' lines."""
        label = _LABEL.match(self.text)
        return Line(self.number, self.text[label.end() :]) if label else self


class Page:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._redact = lru_cache(_RECENT_TEXTS)(redact)
        self.borders: tuple[str, ...] = ()  # no event reads on past a line that starts with one

    def text_at(self, number: int) -> str | None:
        """None if the line is out of reach."""
        return self._window.line(number)

    def label_at(self, number: int) -> str | None:
        """Of the task that printed the line, where several run side by side."""
        return label_of(self._window.prefix(number), self._window.line(number) or "")

    def below(self, line: Line, most: int = LONGEST_EVENT_LINES) -> Iterator[Line]:
        return self._walk(range(line.number + 1, line.number + 1 + most))

    def above(self, line: Line, most: int) -> Iterator[Line]:
        """Nearest first."""
        return self._walk(range(line.number - 1, line.number - 1 - most, -1))

    def below_prefix(self, line: Line, width: int) -> Iterator[Line]:
        """The lines below, without the log prefix that fills `width` columns of `line`."""
        prefix = line.text[:width]
        if not prefix:
            yield from self.below(line)
            return
        shape = re.sub(r"\d+", r"\\d+", re.escape(prefix.rstrip()[:200]))
        gap = len(prefix) - len(prefix.rstrip())
        same_shape = re.compile(rf"{shape}\s{{0,{gap}}}")
        for below in self.below(line):
            found = same_shape.match(below.text)
            yield Line(below.number, below.text[found.end() :]) if found else below

    def _walk(self, numbers: range) -> Iterator[Line]:
        room = LONGEST_EVENT
        for number in numbers:
            text = self._window.line(number)
            if text is None or text.startswith(self.borders) or room < 0:
                return
            room -= len(text)
            yield Line(number, text)

    def event(
        self,
        kind: Kind,
        level: Level,
        point: Line,
        lines: Sequence[Line] = (),
        *,
        resource: str | None = None,
        test: str | None = None,
        location: Location | None = None,
        category: Category | None = None,
    ) -> Event:
        """`point` is the message and its line; `lines` is all that was said, if that is more."""
        message = text = self._redact(point.text.strip())
        first = last = point.number
        origins: list[int] = []
        if lines:
            text = self._redact("\n".join(line.text for line in lines))
            origins = [line.number for line in lines for _ in range(line.text.count("\n") + 1)]
            first, last = origins[0], origins[-1]
        if location:
            location = Location(self._redact(location.path), location.line)
        is_record = kind in (Kind.RECORD, Kind.STATE)
        margin = 0 if is_record else MARGIN
        return Event(
            kind=kind,
            level=level,
            first=first,
            last=last,
            line=point.number,
            message=message,
            text=text,
            origins=origins,
            passage=self._window.passage(first - margin, last + margin, point.number),
            resource=resource and self._redact(resource),
            test=test and self._redact(test),
            location=location,
            category=category,
            is_red=not is_record and self._window.is_red(point.number),
            part=None if is_record else self.label_at(point.number),
        )


class Parser(Protocol):
    @property
    def keywords(self) -> tuple[str, ...]:
        """A line must hold one of these to be offered."""

    def parse(self, line: Line, page: Page) -> Sequence[Event] | None:
        """None leaves the line to the next parser. Events claim all lines up to their last."""

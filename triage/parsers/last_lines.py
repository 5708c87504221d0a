"""Offers a command's last lines as candidates, since a failure need not use any word of failure.

1 file would be reformatted
bundle.js is 412 kB, the budget is 400 kB
"""

from collections import Counter, deque
from collections.abc import Iterable, Iterator
from itertools import islice

from triage.model.events import Event, Kind, Level
from triage.model.frames import Command, Mark
from triage.parsers.page import Line, Page, Parser
from triage.patterns import Pattern
from triage.reading.window import LOOK_BACK
from triage.wording import commands, level_of

_MOST = 15
_MOST_ALIKE = 3
_MOST_OF_TASK = 3
_OPENING = Pattern(r"\W*(?:\d\S* +)*(\w*)\W*([^\W\d]*)")
_HAS_WORDS = Pattern(
    r"(?!real\s|user\s|sys\s|##\[(?!error|warning)|\[command\]|\W*PASS|\s*[✓✔√]|\s*at ).*[^\W\d]{2}"
)


class LastLines:
    """Follows the stream, to know where the command began and which of its lines are spoken for."""

    def __init__(self, page: Page, records: Parser) -> None:
        self._page = page
        self._records = records
        self._start = 0
        self._command: Command | None = None
        self._claims: deque[range] = deque(maxlen=LOOK_BACK)
        self._last_claim = 0
        self._was_silent = False

    def begin(self, line: int, command: Command | None) -> None:
        self._start, self._command, self._was_silent = line, command, False

    def claim(self, first: int, last: int, *, is_output: bool = True) -> None:
        self._claims.append(range(first, last + 1))
        if is_output:
            self._last_claim = last

    def follow(self, mark: Mark) -> None:
        if mark.part or mark.command:
            self.claim(mark.line, mark.line, is_output=False)
        if mark.command:
            if not (commands.tidies(mark.command) or mark.command.startswith(("exit", "return"))):
                self._command, self._was_silent = Command(mark.line, mark.command), False
            elif self._command and self._command.line == mark.line - 1:
                self._was_silent = True  # what follows is a trap's

    def before(self, end: int) -> Iterator[Event]:
        """In log order. A command that printed nothing is its own evidence."""
        page, command = self._page, self._command
        lines = list(islice(_varied(self._unclaimed(end)), _MOST))
        for line in reversed(lines):
            yield self._event(line)
        last_output = max(self._last_claim, lines[0].number if lines else 0)
        is_silent = command and (self._was_silent or last_output < command.line)
        if command and is_silent and page.text_at(command.line) is not None:
            yield page.event(Kind.SILENT, Level.ERROR, Line(command.line, command.text))

    def of_task(self, failure: Mark) -> Iterator[Event]:
        """A task that runs beside others may end long before the command does."""
        page = self._page
        own = (
            one
            for one in self._unclaimed(failure.line)
            if page.label_at(one.number) == failure.part
        )
        for line in reversed(list(islice(own, _MOST_OF_TASK))):
            self.claim(line.number, line.number)
            yield self._event(line)

    def _event(self, line: Line) -> Event:
        if records := self._records.parse(line, self._page):
            return records[0]._replace(kind=Kind.LAST_OUTPUT)
        level = level_of(self._page.text_at(line.number) or "")  # its label may give it
        return self._page.event(Kind.LAST_OUTPUT, level or Level.ERROR, line)

    def _unclaimed(self, end: int) -> Iterator[Line]:
        """Nearest first."""
        claimed = {n for claim in self._claims for n in claim[-LOOK_BACK:]}
        for number in range(end - 1, max(self._start, end - 1 - LOOK_BACK), -1):
            text = None if number in claimed else self._page.text_at(number)
            if text and not text.startswith(self._page.borders) and _HAS_WORDS.match(text):
                line = Line(number, text).unlabelled()
                if _HAS_WORDS.match(line.text):
                    yield line


def _varied(lines: Iterable[Line]) -> Iterator[Line]:
    """Lines that open alike are a listing, which must not crowd out the one line that differs."""
    seen: Counter[object] = Counter()
    for line in lines:
        opening = (found := _OPENING.match(line.text)) and found.groups()
        seen[opening] += 1
        if seen[opening] <= _MOST_ALIKE:
            yield line

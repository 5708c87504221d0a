"""A sliding view of the log: it stops at the lines that hold keywords, and shows those around them.

Looking ahead pulls in further blocks. Looking back reaches a fixed number of lines from the
current one, however much happens to be in memory.
"""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from triage.model.events import Passage
from triage.reading.blocks import Block
from triage.reading.decoding import cut, text_of
from triage.reading.scanner import Scanner

LOOK_BACK = 60
LONGEST_QUOTED_LINE = 8 * 1024


class Hit(NamedTuple):
    number: int
    keywords: set[str]
    sections: Sequence[str]


class Window:
    def __init__(self, blocks: Iterable[Block]) -> None:
        self.keywords_seen: set[str] = set()
        self._blocks = iter(blocks)
        self._unscanned: deque[Block] = deque()
        self._lines: list[bytes] = []
        self._first = 1  # the number of `_lines[0]`
        self._earliest = 1  # the furthest that one may look back

    @property
    def end(self) -> int:
        """The number after that of the last line read so far."""
        return self._first + len(self._lines)

    def hits(self, scanner: Scanner) -> Iterator[Hit]:
        while self._unscanned or self._pull():
            block = self._unscanned.popleft()
            self._forget_before(block.first - LOOK_BACK)
            found = scanner.keywords_by_line(block.text, block.first)
            self.keywords_seen.update(*found.values())
            for number in sorted(found.keys() | block.sections.keys()):
                self._earliest = max(number - LOOK_BACK, 1)
                yield Hit(number, found.get(number, set()), block.sections.get(number, ()))
        self._earliest = max(self.end - LOOK_BACK, 1)

    def line(self, number: int) -> str | None:
        """The line as text, or None if it is out of reach."""
        if number < self._earliest or not self._reach(number):
            return None
        return text_of(self._lines[number - self._first])

    def passage(self, first: int, last: int) -> Passage:
        self._reach(last)
        first = max(first, self._earliest)
        lines = self._lines[first - self._first : max(last + 1 - self._first, 0)]
        if max(map(len, lines), default=0) > LONGEST_QUOTED_LINE:
            lines = [cut(line, LONGEST_QUOTED_LINE) for line in lines]
        return Passage(first, lines)

    def _reach(self, number: int) -> bool:
        while number - self._first >= len(self._lines):
            if not self._pull():
                return False
        return True

    def _pull(self) -> bool:
        if block := next(self._blocks, None):
            self._unscanned.append(block)
            self._lines += block.text[1:-1].split(b"\n")
        return block is not None

    def _forget_before(self, number: int) -> None:
        if number > self._first:
            del self._lines[: number - self._first]
            self._first = number

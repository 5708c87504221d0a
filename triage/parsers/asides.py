"""Lists that test runners add about what did not fail. They read like failures, and can be long.

Pending: (Failures listed here are expected and do not affect your suite's status)
  1) Cart adds up
     Failure/Error: expect(total).to eq 6
Finished in 2.1 seconds
"""

from triage.parsers.page import Line
from triage.patterns import Pattern

_ASIDES = (
    # RSpec
    (Pattern(r"Pending:(?: \(Failures listed|$)"), ("Failures:", "Finished in ")),
    # pytest
    (Pattern(r"=+ warnings summary"), ("-- Docs: ", "====")),
    # PHPUnit
    (
        Pattern(r"There w\w+ \d+ (?:skipped|incomplete|risky)"),
        ("There w", "FAILURES!", "OK, ", "Tests: "),
    ),
)
_LONGEST = 20_000  # lines, in case the end never comes


class Asides:
    keywords = frozenset(
        ("\nPending:", "= warnings summary", *(f"\n{end}" for _, ends in _ASIDES for end in ends))
    )

    def __init__(self) -> None:
        self.open_until = 0
        self._ends: tuple[str, ...] = ()

    def follow(self, line: Line) -> None:
        if line.text.startswith(self._ends):
            self.close()
        for start, ends in _ASIDES:
            if start.match(line.text):
                self.open_until, self._ends = line.number + _LONGEST, ends

    def close(self) -> None:
        self.open_until, self._ends = 0, ()

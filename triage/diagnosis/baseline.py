"""What passing runs printed too, kept as a bounded set of hashes."""

from collections.abc import Iterable

from triage.diagnosis.reasons import masked
from triage.matching.matcher import Clue
from triage.model.events import Frame
from triage.patterns import Pattern

MOST_MESSAGES = 200_000

_FOLDERS = Pattern(r"(?<![^\s\"'(=])(?:[A-Za-z]:)?[/\\](?:[^\s/\\:\"']+[/\\])+")
_NUMBER = Pattern(r"\d{4,}|(?<=[:#])\d+")


class Baseline:
    def __init__(self) -> None:
        self._hashes: set[int] = set()
        self.is_full = False

    def learn(self, items: Iterable[Clue | Frame]) -> None:
        for item in items:
            if isinstance(item, Clue) and not self.is_full:
                self._hashes.add(_hash(item))
                self.is_full = len(self._hashes) >= MOST_MESSAGES

    def __contains__(self, clue: Clue) -> bool:
        return bool(self._hashes) and _hash(clue) in self._hashes


def _hash(clue: Clue) -> int:
    """Runs differ in where they were checked out, and in the line numbers of edited files."""
    message = _NUMBER.sub("#", _FOLDERS.sub("/", masked(clue.message)))
    return hash((message, clue.event.test))

"""The known issue whose example is closest to a message that no signature matched.

Words count by their rarity among the library's keywords, so "failed to" makes nothing resemble
anything. Keywords and ids give a short list, so that few entries have to be parsed. Their examples
then decide: half by the words that they share with the message, half by edit distance, which sees
order and spelling. `benchmarks/resemblance.py` measures the threshold.
"""

import math
import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from triage.matching.library import Library
from triage.matching.signature import Role
from triage.patterns import Pattern

THRESHOLD = 77
_SHORT_LIST = 5
_FEWEST_WORDS = 3
_LONGEST_MESSAGE = 1000

_LETTERS = re.compile(r"[a-z]{2,}")
_WORD = Pattern(r"(?<![\w/.\"'`=-])[A-Za-z]{2,}(?![\w/\"`=-]|\.\w)")


def resembles(message: str, library: Library) -> str | None:
    return closest(message, library, at_least=THRESHOLD)[0]


def closest(message: str, library: Library, at_least: float = 0) -> tuple[str | None, float]:
    """The id of a cause, and a similarity of up to 100."""
    message = message[:_LONGEST_MESSAGE]
    words = _wording(message)
    if len(words) < _FEWEST_WORDS:
        return None, 0
    vocabulary = _vocabulary_of(library)
    examples = (
        (id, _wording(line))
        for id in vocabulary.short_list(message)
        if library[id].role is Role.CAUSE
        for example in library[id].examples
        for line in example.splitlines()
    )
    scored = (
        (id, (shared + _likeness(words, known)) / 2)
        for id, known in examples
        if ((shared := vocabulary.overlap(words, known)) + 100) / 2 >= at_least
    )
    close = (pair for pair in scored if pair[1] >= at_least)
    return max(close, key=lambda pair: pair[1], default=(None, 0))


class _Vocabulary:
    def __init__(self, library: Library) -> None:
        self._ids = library.ids_by_keyword
        self._words = {keyword: _letters(keyword) for keyword in self._ids}
        self._uses = Counter(word for words in self._words.values() for word in words)

    def short_list(self, message: str) -> list[str]:
        """The ids with a keyword of which the message holds much, and the larger part."""
        present = _letters(message)
        scores: dict[str, float] = {}
        for keyword, words in self._words.items():
            if shared := words & present:
                score = self._weight(shared) ** 2 / self._weight(words)
                for id in self._ids[keyword]:
                    in_id = self._weight((_letters(id) & present) - shared)
                    scores[id] = max(scores.get(id, 0), score + in_id / 2)
        return sorted(scores, key=lambda id: (-scores[id], id))[:_SHORT_LIST]

    def overlap(self, one: list[str], other: list[str]) -> float:
        both = self._weight(set(one)) + self._weight(set(other))
        return 200 * self._weight(set(one) & set(other)) / both

    def _weight(self, words: Iterable[str]) -> float:
        """An exact sum, so that the order of a set cannot change an answer."""
        return math.fsum(math.log(1 + len(self._words) / (1 + self._uses[word])) for word in words)


_vocabulary_of = lru_cache(maxsize=1)(_Vocabulary)


def _likeness(one: list[str], other: list[str]) -> float:
    from rapidfuzz import fuzz  # as dear to import as all the rest is to run, and seldom reached

    return fuzz.ratio(" ".join(one), " ".join(other))


def _letters(text: str) -> set[str]:
    return set(_LETTERS.findall(text.lower()))


def _wording(text: str) -> list[str]:
    """Without the names, paths, numbers and quoted values, which differ from log to log."""
    return [word[0].lower() for word in _WORD.finditer(text)]

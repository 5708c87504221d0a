"""The known issue whose example is closest to a message that no signature matched.

Keywords give a short list, so that few entries have to be parsed; the examples then decide.
`benchmarks/resemblance.py` measures the threshold.
"""

import re

from triage.matching.library import Library
from triage.matching.signature import Role

THRESHOLD = 70
_SHORT_LIST = 12
_WORD = re.compile(r"(?<![\w/.\"'`=-])[A-Za-z]{2,}(?![\w/\"`=-]|\.\w)")


def resembles(message: str, library: Library) -> str | None:
    id, similarity = closest(message, library)
    return id if similarity >= THRESHOLD else None


def closest(message: str, library: Library) -> tuple[str | None, float]:
    from rapidfuzz import fuzz, process

    words = _words(message)
    if words.count(" ") < 2:
        return None, 0
    keywords = {keyword: keyword.lower() for keyword in library.ids_by_keyword}
    near = process.extract(words, keywords, scorer=fuzz.token_set_ratio, limit=_SHORT_LIST)
    ids = sorted({id for _, _, keyword in near for id in library.ids_by_keyword[keyword]})
    scored = (
        (id, fuzz.token_sort_ratio(words, _words(line)))
        for id in ids
        if library[id].role is Role.CAUSE
        for example in library[id].examples
        for line in example.splitlines()
    )
    return max(scored, key=lambda pair: pair[1], default=(None, 0))


def _words(text: str) -> str:
    """The wording alone: names, paths, numbers and quoted values differ from log to log."""
    return " ".join(_WORD.findall(text[:1000])).lower()

"""Finds the few lines that matter: one Vectorscan pass for the keywords of everyone who reads on.

The scan ignores case and also looks for each keyword as JSON and logfmt would escape it, so it may
find too much but never too little. Whoever asked for a keyword confirms it on the decoded text.
"""

import json
import threading
from collections.abc import Iterable

import hyperscan

from triage.reading.blocks import Block

_GO_ESCAPES = str.maketrans({"<": "\\u003c", ">": "\\u003e", "&": "\\u0026"})


class Scanner:
    def __init__(self, keywords: Iterable[str]) -> None:
        spellings = [(s, word) for word in sorted(set(keywords)) for s in _spellings(word)]
        self._keywords = [word for _, word in spellings]
        self._scanning = threading.Lock()  # the database has one scratch space
        self._database = hyperscan.Database()
        self._database.compile(
            expressions=[spelling.encode(errors="replace") for spelling, _ in spellings],
            ids=list(range(len(spellings))),
            flags=hyperscan.HS_FLAG_CASELESS,
            literal=True,
        )

    def keywords_in(self, text: str) -> set[str]:
        return {keyword for _, keyword in self._scan(text.encode(errors="replace"))}

    def keywords_by_line(self, block: Block) -> dict[int, set[str]]:
        found: dict[int, set[str]] = {}
        count = block.text.count
        number, counted = block.first - 1, 0
        for end, keyword in self._scan(block.text):
            number += count(b"\n", counted, end - 1)
            counted = end - 1
            found.setdefault(number, set()).add(keyword)
        return found

    def _scan(self, data: bytes) -> list[tuple[int, str]]:
        matches: list[tuple[int, str]] = []
        keywords = self._keywords

        def note(index: int, _start: int, end: int, _flags: int, _context: object) -> None:
            matches.append((end, keywords[index]))

        with self._scanning:
            self._database.scan(data, match_event_handler=note)
        matches.sort()
        return matches


def _spellings(keyword: str) -> list[str]:
    """A keyword that begins with a newline stands for the start of a line, and is never escaped."""
    if keyword.startswith("\n") or (keyword.replace(" ", "").isalnum() and keyword.isascii()):
        return [keyword]
    escaped = json.dumps(keyword, ensure_ascii=False)[1:-1]
    forms = [keyword, escaped, escaped.translate(_GO_ESCAPES), json.dumps(keyword)[1:-1]]
    return list(dict.fromkeys(forms))

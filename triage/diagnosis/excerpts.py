"""Chooses the lines that tell a finding's story: the fewer, the surer the finding is."""

from triage.matching.matcher import Clue
from triage.model.events import Kind
from triage.model.report import Confidence, Excerpt
from triage.reading.decoding import text_of
from triage.redaction import redact

_WHOLE_EVENT = 16
_CONTEXT = {Confidence.HIGH: (0, 0), Confidence.MEDIUM: (3, 4), Confidence.LOW: (8, 6)}
_SELF_CONTAINED = (Kind.RECORD, Kind.STATE)


def excerpt_of(clue: Clue, confidence: Confidence) -> Excerpt:
    event = clue.event
    start, raw = event.passage
    lines = redact("\n".join(map(text_of, raw))).split("\n")

    first, last = event.first, event.last
    if last - first >= _WHOLE_EVENT:
        first = max(first, min(clue.line - _WHOLE_EVENT // 2, last - _WHOLE_EVENT + 1))
        last = first + _WHOLE_EVENT - 1
    elif first == last and event.kind not in _SELF_CONTAINED:
        before, after = _CONTEXT[confidence]
        first, last = first - before, last + max(after, min(clue.message.count("\n"), _WHOLE_EVENT))
    first, last = max(first, start), min(last, start + len(lines) - 1)
    while first < clue.line and not lines[first - start]:
        first += 1
    while last > clue.line and not lines[last - start]:
        last -= 1
    return Excerpt(first, tuple(lines[first - start : last - start + 1]))

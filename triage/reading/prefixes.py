"""Peels the prefixes of runners, runtimes and multiplexers, wherever in a log they turn up.

Wrappers stack: a runner's timestamp, then Compose's service, then BuildKit's step. Some prefixes
can be nothing else. Others, such as a time, may be how a sentence starts, and go only where a line
nearby has one too.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from operator import itemgetter
from struct import Struct
from typing import NamedTuple

from triage.reading.scanner import Sieve
from triage.reading.times import ISO_TIME

REACH = 32  # lines on either side that can bear on how a line is peeled
_MOST_PASSES = 24

RECORD = rb'(?:\{"|time=|level=|ts=|[EWIF]\d{4} )'
VERB = rb"(?:is|are|was|has|have|had|does|did|not|must|can|cannot|failed|exited|in|to|of) "
# GitLab's runner, and CRI
STREAM_STAMP = ISO_TIME + rb" (?:[0-9a-f]{2}[OE](?![^ +\r\n])|std(?:out|err) [FP]\b)"
# gh run view --log: the job and the step, before the time
JOB_AND_STEP = rb"(?:(?![^\t\n]*\d:\d\d:\d\d)[^\t\n]{1,250}+\t){2}" + ISO_TIME

_GAP = rb"(?: |(?=\n))"
_NAME = rb"[a-z0-9-]++"
_POD_SUFFIX = rb"-[bcdfghjklmnpqrstvwxz2456789]{5}"
_STERN = rb"(?:%b )??%b(?<=%%b) (?!%b)%b (?:\d\d-\d\d [\d:]{8} )?" % (_NAME, _NAME, VERB, _NAME)
_TASK = rb"(?:build|test|lint|type-?check|check|compile|e2e|format|ci)"
_NAMED_TASK = rb"(?:%b|tests|types?|tsc|eslint|unit|jest|client|server)" % _TASK
_SECONDS = rb"(?:\d\.\d{3}|\d\d\.\d\d|\d{3}\.\d|\d{4}\.\d)"

_STAMP = re.compile(rb"\n\d\d\d\d-\d\d-\d\dT[\d:.]++Z (?:\d\d[OE] |std... [FP] )")
_SHAPE = bytes.maketrans(b"123456789E", b"000000000O")

Found = Sequence[re.Match[bytes]]


def _anywhere(found: Found) -> Iterator[re.Match[bytes]]:
    return iter(found)


def _beside_another(found: Found) -> Iterator[re.Match[bytes]]:
    numbers = _line_numbers(found)
    carriers = set(numbers)
    for number, prefix in zip(numbers, found, strict=True):
        if not carriers.isdisjoint((number - 1, number + 1, number - 2, number + 2)):
            yield prefix


def _where_repeated(found: Found) -> Iterator[re.Match[bytes]]:
    """A table has another name on each row, while a program says more than one thing."""
    numbers = _line_numbers(found)
    names = {number: prefix[0].rstrip() for number, prefix in zip(numbers, found, strict=True)}
    for number, prefix in zip(numbers, found, strict=True):
        if any(names.get(number + step) == names[number] for step in (-1, 1, -2, 2, -3, 3, -4, 4)):
            yield prefix


def _in_recap(found: Found) -> Iterator[re.Match[bytes]]:
    """BuildKit repeats up to ten lines of a failed step, under its name and above a rule."""
    below = re.compile(rb"[^\n]*(?:\n%b(?: [^\n]*)?){0,10}\n------\n" % _SECONDS)
    latest, count = -1, 0
    for prefix in found:
        text, start = prefix.string, prefix.start()
        above = text.rfind(b"\n", 0, start)
        is_first = text.startswith((b"\n > [", b"\n> ["), max(above, 0), start)
        count = 1 if is_first else count + 1 if count and above == latest else 0
        latest = start
        if 0 < count <= 10 or below.match(text, prefix.end()):
            yield prefix


class _Prefix(NamedTuple):
    hint: bytes  # for the sieve: matches wherever `pattern` does
    pattern: bytes  # what follows the newline
    where: Callable[[Found], Iterator[re.Match[bytes]]] = _anywhere


_PREFIXES = (
    # 2026-03-04T10:00:00.123456Z 01O
    _Prefix(rb"\n\d{4}-\d\d-\d\dT", STREAM_STAMP + _GAP),
    _Prefix(rb"\t\d{4}-\d\d-\d\dT", JOB_AND_STEP + _GAP),
    # [pod/web-0/app] of kubectl, [service:postgres] of GitLab
    _Prefix(rb"\n\[(pod/|service:)", rb"\[(?:pod/|service:)[^\s\]]+\]" + _GAP),
    # #12 3.456 of BuildKit
    _Prefix(rb"\n#\d+ \d", rb"#\d+ \d+\.\d+(?! %| m?s\b| sec)" + _GAP),
    _Prefix(rb"\n\d+\.\d+\s", _SECONDS + _GAP, _in_recap),
    # db-1  | of Compose, and the same with a name of the user's choice
    _Prefix(rb"[-_]\d +\|", rb"[a-z][\w.-]*+(?<=[-_]\d) +\|" + _GAP),
    _Prefix(rb"  \|", rb"[a-z][\w.-]*+  +\|" + _GAP, _where_repeated),
    # shop api-69898c566b-k72xb app of stern
    _Prefix(_POD_SUFFIX + b" [a-z0-9-]+ ", _STERN % _POD_SUFFIX, _beside_another),
    _Prefix(
        rb"-(\d|[a-z0-9]{5}) [a-z0-9-]+ ",
        rb"(?:%b|%b)(?=%b|\d{4}-\d\d-)" % (_STERN % _POD_SUFFIX, _STERN % rb"-\d", RECORD),
    ),
    # @shop/web:build: of Turborepo, packages/web test: of pnpm
    _Prefix(
        rb"[: ]%b[\w:-]*:\s" % _TASK,
        rb"[@a-z][\w.-]*+(?:/[\w./-]++[: ]|:)%b[\w:-]*?:%b" % (_TASK, _GAP),
        _beside_another,
    ),
    # [1] of concurrently
    _Prefix(rb"\n\[\d\]", rb"\[\d\]" + _GAP, _where_repeated),
    # 7: of ctest --verbose
    _Prefix(rb"\n\d{1,4}:\s", rb"\d{1,4}:" + _GAP, _where_repeated),
    # [lint] of concurrently. Only a task's name will do, since a tool's own label looks the same
    _Prefix(
        rb"\n\[([a-z]+[:-])?%b" % _NAMED_TASK,
        rb"\[(?:[a-z]+[:-])?%b(?:[:-][\w:-]+)? *\]%b" % (_NAMED_TASK, _GAP),
        _where_repeated,
    ),
    # @shop/web: of Lerna and Nx, [@shop/web]: of Yarn
    _Prefix(
        rb"\n\[?@[\w.-]+/",
        rb"(?:@[\w.-]++/[\w.-]++|\[@[\w.-]++/[\w.-]++\]):" + _GAP,
        _where_repeated,
    ),
    # the times of Actions, kubectl and Jenkins
    _Prefix(
        rb"\n\[?\d{4}-\d\d-\d\dT|\n\d\d:\d\d:\d\d\s",
        rb"(?:%b|\[%b\]|\d\d:\d\d:\d\d ?)%b(?!%b)" % (ISO_TIME, ISO_TIME, _GAP, VERB),
        _beside_another,
    ),
)
_SIEVE = Sieve([prefix.hint for prefix in _PREFIXES])


def without_stamps(text: bytes) -> bytes:
    """The commonest prefix. Where all lines have one of one shape, slicing beats the pattern."""
    if not (first := _STAMP.match(text)):
        return _STAMP.sub(b"\n", text)
    width, lines = first.end() - 1, text[1:-1].split(b"\n")
    stamps = Struct(b"%ds" % width * len(lines)).pack(*lines)  # cuts or pads each to that width
    if stamps.translate(_SHAPE) == first[0][1:].translate(_SHAPE) * len(lines):
        return b"\n%b\n" % b"\n".join(map(itemgetter(slice(width, None)), lines))
    return _STAMP.sub(b"\n", text)


def peel(text: bytes, before: bytes, after: bytes) -> bytes:
    """`before` and `after` are the neighbouring blocks. Each begins and ends with a newline."""
    if not _SIEVE.candidates(text):
        return text
    above = before[:-1].rsplit(b"\n", REACH)[1:]
    below = after[1:].split(b"\n", REACH)[:-1]
    whole = peeled = b"\n".join([b"", *above, text[1:-1], *below, b""])
    for _ in range(_MOST_PASSES):
        if (shorter := _without_one_kind(peeled)) is None:
            break
        peeled = shorter
    if peeled is whole:
        return text
    own = peeled[1:-1].split(b"\n", len(above))[-1].rsplit(b"\n", len(below))[0]
    return b"\n%b\n" % own


def _without_one_kind(text: bytes) -> bytes | None:
    """Peel the first kind of prefix that any line has, if there is one."""
    for index in _SIEVE.candidates(text):
        _, pattern, where = _PREFIXES[index]
        kept, start = [], 0
        for prefix in where(list(re.finditer(b"\n" + pattern, text))):
            kept.append(text[start : prefix.start() + 1])
            start = prefix.end()
        if kept:
            return b"".join([*kept, text[start:]])
    return None


def _line_numbers(found: Found) -> list[int]:
    numbers, number, counted = [], 0, 0
    for prefix in found:
        number += prefix.string.count(b"\n", counted, prefix.start())
        counted = prefix.start()
        numbers.append(number)
    return numbers

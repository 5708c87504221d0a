"""Peels what runners, runtimes and multiplexers put before every line of somebody else's output.

Wrappers stack: a runner's timestamp, then Compose's service, then BuildKit's step. The commonest
stamps go first, with a pattern kept plain for speed; a second pass takes any run of the others.
"""

import re
from operator import itemgetter

from triage.reading.scanner import Probe

_TIME = rb"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d[.\d]*+(?:Z|[+-]\d\d:\d\d)"
_GAP = rb"(?: |(?=\n))"
_NAME = rb"[a-z0-9-]++"
_POD_SUFFIX = rb"-[bcdfghjklmnpqrstvwxz2456789]{5}"
_TASK = rb"(?:build|test|lint|type-?check|check|compile|e2e|format)[\w:-]*?:"

# gh run view --log: the job and the step, before the time
_HAS_COLUMNS = Probe(b"\t20")
_COLUMNS = rb"\n[^\t\n]{1,150}+\t[^\t\n]{1,250}+\t(?=20\d\d-\d\d-\d\dT[\d:.]+Z )"

# GitLab runner, CRI, GitHub Actions, kubectl logs --timestamps
_STAMP = re.compile(
    rb"\n\d\d\d\d-\d\d-\d\dT[\d:.]++Z "
    rb"(?:(\d\d[OE] |std... [FP] )|(?![0-9a-f]{2}[OE]\b|std... [FP]))"
)
_SHAPE = bytes.maketrans(b"123456789E", b"000000000O")

_WRAPPERS = (
    _TIME + rb"(?: [0-9a-f]{2}[OE]| std(?:out|err) [FP])?" + _GAP,
    # Jenkins, kubectl logs --prefix, GitLab services, concurrently
    rb"\[(?:%b|pod/[^\s\]]+|service:[^\s\]]+|\d)\]" % _TIME + _GAP,
    rb"\d\d:\d\d:\d\d ?" + _GAP,
    # BuildKit, and its recap of a failed step, where the seconds have four digits
    rb"(?:#\d+ \d+\.\d+|\d\.\d{3}|\d\d\.\d\d|\d{3}\.\d)(?! %| m?s\b| sec)" + _GAP,
    # stern: a namespace, a pod and a container
    rb"(?:%b )??%b(?<=%b) %b (?:\d\d-\d\d [\d:]{8} )?" % (_NAME, _NAME, _POD_SUFFIX, _NAME),
    rb'(?:%b )??%b(?<=-\d) %b (?=\{"|time=|level=|[EWIF]\d{4} |\d{4}-\d\d-)' % ((_NAME,) * 3),
    # Compose
    rb"[a-z][\w.-]*+(?:(?<=[-_]\d) +|  +)\|" + _GAP,
    # Turborepo, and pnpm with a package's folder
    rb"[@a-z][\w.-]*+(?:/[\w./-]++[: ]|:)" + _TASK + _GAP,
)
_WRAPPED = re.compile(rb"\n(?=[a-z0-9\[#@])(?:%b)+" % b"|".join(_WRAPPERS))

_MARGINS = (b"    ", b"\t", b"> ", b"  ")
_TITLE_LINES = 5


def peel(text: bytes) -> bytes:
    """`text` begins with a newline."""
    if _HAS_COLUMNS.finds(text):
        text = re.sub(_COLUMNS, b"\n", text)
    return _WRAPPED.sub(b"\n", _without_stamps(text))


def _without_stamps(text: bytes) -> bytes:
    """Where all lines have stamps of one shape, slicing is quicker than the pattern."""
    first = _STAMP.match(text)
    if first and first[1]:
        width, lines = first.end() - 1, text[1:-1].split(b"\n")
        shapes = b"".join(map(itemgetter(slice(width)), lines)).translate(_SHAPE)
        if shapes == shapes[:width] * len(lines):
            return b"\n%b\n" % b"\n".join(map(itemgetter(slice(width, None)), lines))
    return _STAMP.sub(b"\n", text)


def margin_of(head: bytes) -> bytes:
    """The indent or quote mark of a log that was pasted into an issue, perhaps under a title."""
    lines = [line for line in head.split(b"\n")[:-1] if line.strip(b"> \t`")]
    body = lines[min(_TITLE_LINES, len(lines) // 3) :]
    fitting = (m for m in _MARGINS if len(body) > 2 and all(line.startswith(m) for line in body))
    return next(fitting, b"")

"""Peels what runners, runtimes and multiplexers put before every line of somebody else's output.

Wrappers stack (a runner's timestamp, then Compose's service, then BuildKit's step), so one pattern
takes the stamp and then any run of the others, in a single pass over a block.
"""

import re

_TIME = rb"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d[.\d]*+(?:Z|[+-]\d\d:\d\d)"
_GAP = rb"(?: |(?=\r*\n))"
_NAME = rb"[a-z0-9-]++"
_POD_SUFFIX = rb"-[bcdfghjklmnpqrstvwxz2456789]{5}"
_TASK = rb"(?:build|test|lint|type-?check|check|compile|e2e|format)[\w:-]*?:"

# GitLab runner, CRI, GitHub Actions, kubectl logs --timestamps
_STAMP = _TIME + rb"(?: [0-9a-f]{2}[OE]| std(?:out|err) [FP])?" + _GAP
_WRAPPERS = (
    _STAMP,
    # Jenkins, kubectl logs --prefix, GitLab services, concurrently
    rb"\[(?:%b|pod/[^\s\]]+|service:[^\s\]]+|\d)\]" % _TIME + _GAP,
    rb"\d\d:\d\d:\d\d ?" + _GAP,
    # gh run view --log: the job and the step
    rb"[^\t\n]{1,150}+\t[^\t\n]{1,250}+\t(?=%b )" % _TIME,
    # BuildKit
    rb"#\d+ \d+\.\d+" + _GAP,
    # stern: a namespace, a pod and a container
    rb"(?:%b )??%b(?<=%b) %b (?:\d\d-\d\d [\d:]{8} )?" % (_NAME, _NAME, _POD_SUFFIX, _NAME),
    rb'(?:%b )??%b(?<=-\d) %b (?=\{"|time=|level=|[EWIF]\d{4} |\d{4}-\d\d-)' % ((_NAME,) * 3),
    # Compose
    rb"[a-z][\w.-]*+(?:(?<=[-_]\d) +|  +)\|" + _GAP,
    # Turborepo, and pnpm with a package's folder
    rb"[@a-z][\w.-]*+(?:/[\w./-]++[: ]|:)" + _TASK + _GAP,
)
_RUN = rb"(?:(?=[^ \n])(?:%b))" % b"|".join(_WRAPPERS)
_PREFIX = re.compile(rb"\n%b+" % _RUN)

_MARGINS = (b"    ", b"\t", b"> ", b"  ")
_TITLE_LINES = 5


def peel(text: bytes) -> bytes:
    """`text` begins with a newline."""
    return _PREFIX.sub(b"\n", text)


def margin_of(head: bytes) -> bytes:
    """The indent or quote mark of a log that was pasted into an issue, perhaps under a title."""
    lines = [line for line in head.splitlines()[:-1] if line.strip(b"> \t`")]
    body = lines[min(_TITLE_LINES, len(lines) // 3) :]
    fitting = (m for m in _MARGINS if body and all(line.startswith(m) for line in body))
    return next(fitting, b"")

"""Tells which of several tasks that run side by side printed a line, by the label before it."""

from triage.patterns import Pattern
from triage.wording import level_named

_PEELED = Pattern(
    # #12 3.456 of BuildKit
    r"[^#]*(#\d+) [\d.]+"
    # [lint ] of concurrently, npm-run-all and Yarn
    r"|.*\[([@a-z][\w./:-]*|\d) *\]:? ?$"
    # web:build: of Turborepo, pnpm and Lerna, which may follow a time
    r"|(?:.*\d[ZOE]?\]? )?([@a-z][\w./:-]*(?: [\w:-]+)?): ?$"
    # 7: of CTest
    r"|(?:.* )?(\d{1,4}): ?$"
)
_WRITTEN = Pattern(r"\[([a-z][\w./:-]*|\d) *\] ")


def label_of(prefix: str, text: str) -> str | None:
    """`prefix` is all that was peeled from the line. A label may be left on, if it is ambiguous."""
    found = (prefix and _PEELED.match(prefix[-200:])) or _WRITTEN.match(text)
    label = found[found.lastindex or 0] if found else None
    return None if label and level_named(label) else label

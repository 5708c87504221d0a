"""Tells which of several tasks that run side by side printed a line, by the label before it."""

from triage.patterns import Pattern
from triage.wording import level_named

_PEELED = Pattern(
    r"[^#]*(#\d+) [\d.]+"  # #12 3.456         BuildKit
    r"|.*\[(@?[\w./:-]+) *\]:? ?$"  # [lint ]  concurrently, npm-run-all, Yarn
    r"|(?:.*\d[ZOE] )?([@a-z][\w./:-]*(?: [\w:-]+)?): ?$"  # web:build:    Turborepo, pnpm, Lerna
    r"|(?:.* )?(\d{1,4}): ?$"  # 7:            CTest
)
_WRITTEN = Pattern(r"\[([a-z][\w./:-]*|\d) *\] ")


def label_of(prefix: str, text: str) -> str | None:
    """`prefix` is all that was peeled from the line. A label may be left on, if it is ambiguous."""
    found = (prefix and _PEELED.match(prefix[-200:])) or _WRITTEN.match(text)
    label = found[found.lastindex or 0] if found else None
    return None if label and level_named(label) else label

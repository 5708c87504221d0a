"""The lines that a report quotes for a finding: its excerpt, or its decoded message alone."""

import textwrap
from typing import Any, NamedTuple

_LONGEST_RAW_LINE = 600


class Quoted(NamedTuple):
    number: int | None
    text: str
    is_cause: bool


def evidence(finding: dict[str, Any]) -> list[Quoted]:
    excerpt, cause, message = finding["excerpt"], finding["line"], finding["message"]
    if not excerpt or sum(map(bool, excerpt["lines"])) < 2:
        return [Quoted(cause, message.expandtabs(4), True)]
    texts = textwrap.dedent("\n".join(excerpt["lines"]).expandtabs(4)).split("\n")
    lines = []
    for number, text in enumerate(texts, excerpt["first_line"]):
        if number == cause and not _reads_as_it_is(text, message):
            text = message.expandtabs(4)
        lines.append(Quoted(number, text, number == cause))
    return lines


def _reads_as_it_is(line: str, message: str) -> bool:
    words = "".join(message.partition("\n")[0].split())
    return len(line) <= _LONGEST_RAW_LINE and words in "".join(line.split())

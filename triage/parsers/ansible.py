"""Ansible's task results, as JSON on one line or as an indented block.

TASK [db : Create the schema] ******
fatal: [db-1]: FAILED! => {"changed": true, "msg": "non-zero return code", "stderr": "..."}
...ignoring
"""

import json
from collections.abc import Sequence
from itertools import takewhile

from triage.model.events import Event, Kind, Level
from triage.parsers.own_code import places_in
from triage.parsers.page import Line, Page
from triage.parsers.python_tracebacks import condensed
from triage.patterns import Pattern
from triage.reading.terminal import clean_text

_RESULT = Pattern(
    r"\s*(?:fatal|failed): \[(?P<host>[^]]+)\]"
    r"(?:: (?:FAILED!|(?P<unreachable>UNREACHABLE!))| \(item=.*?\)) =>"
    r"(?P<result>.*)"
)
_AFTER = Pattern(r"\s*(?:$|\.\.\.ignoring|TASK |PLAY |(?:fatal|failed|ok|changed|skipping): \[)")
_DONE = Pattern(r"(?:ok|changed): \[(?P<host>[^]]+)\](?! => \(item=)")
_ORIGIN = Pattern(r"Origin: (?P<path>\S+?):(?P<line>\d+)")
_TELLING_KEYS = ("msg", "reason", "stderr", "module_stderr")
_TELLING_LINE = Pattern(rf"""\s*"?(?:{"|".join(_TELLING_KEYS)})"?: (?!""|''|"?non-zero return)""")


class AnsibleResults:
    keywords = ("fatal: [", "failed: [", "\nok: [", "\nchanged: [", "\n[ERROR]: Task failed")

    def parse(self, line: Line, page: Page) -> Sequence[Event] | None:
        if line.text.startswith("[ERROR]: Task failed"):
            return []  # the result follows, and tells whether it counts
        if done := _DONE.match(line.text):  # the host goes on, so its failures were rescued
            return [page.event(Kind.STATE, Level.SUCCESS, line, resource=f"host {done['host']}")]
        result = _RESULT.match(line.text)
        if not result:
            return None
        block = list(takewhile(lambda below: not _AFTER.match(below.text), page.below(line, 100)))
        if said := _decoded(result["result"]):
            said = " ".join(filter(None, (result["unreachable"], said)))
            lines = [Line(line.number, said)]
            point = condensed(lines[0])[0]
        else:
            lines = [line, *block]
            point = _telling(block) or line
        ignored = any(after.text.strip() == "...ignoring" for after in page.below(lines[-1], 1))
        level = Level.INFO if ignored else Level.ERROR
        task = takewhile(lambda above: not above.text.startswith("TASK ["), page.above(line, 40))
        origin = next(iter(places_in(task, _ORIGIN)), None)
        host = f"host {result['host']}"
        return [page.event(Kind.REPORT, level, point, lines, resource=host, location=origin)]


def _decoded(text: str) -> str:
    try:
        result = json.loads(text)
    except (ValueError, RecursionError):
        return ""
    parts = map(result.get, _TELLING_KEYS) if isinstance(result, dict) else ()
    return clean_text(": ".join(str(part) for part in parts if part))


def _telling(block: list[Line]) -> Line | None:
    """A YAML block scalar starts on the line after its key."""
    for line, after in zip(block, [*block[1:], None], strict=False):
        if _TELLING_LINE.match(line.text):
            return after if line.text.endswith(("|", "|-", ">-")) else line
    return None

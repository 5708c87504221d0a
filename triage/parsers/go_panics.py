"""Go panics and fatal runtime errors, with the goroutines that follow.

panic: runtime error: index out of range [3] with length 3

goroutine 1 [running]:
main.pick(...)
        /builds/app/main.go:12 +0x1d
"""

from collections.abc import Sequence

from triage.model.events import Event, Kind, Level
from triage.parsers.own_code import places_in
from triage.parsers.page import Line, Page
from triage.patterns import Pattern

_START = Pattern(r"(?:^|(?<=\s))(?:panic|fatal error): ")
_GOROUTINE = Pattern(r"goroutine \d+ |runtime stack:")
_PLACE = Pattern(r"\s*(?P<path>\S+\.(?:go|s)):(?P<line>\d+)")
_CALL = Pattern(r"$|created by |\S+\(.*\)$|\.\.\.")
_LONGEST_MESSAGE = 12


class GoPanics:
    keywords = ("panic: ", "fatal error: ")

    def parse(self, line: Line, page: Page) -> Sequence[Event] | None:
        start = _START.search(line.text)
        if not start:
            return None
        point = Line(line.number, line.text[start.start() :])
        lines, in_stack = [point], False
        for below in page.below_prefix(line, start.start()):
            in_stack = in_stack or bool(_GOROUTINE.match(below.text))
            if not (_in_stack(below.text) if in_stack else len(lines) <= _LONGEST_MESSAGE):
                break
            lines.append(below)
        if not in_stack:
            return None
        location = next(iter(places_in(lines, _PLACE)), None)
        return [page.event(Kind.CRASH, Level.FATAL, point, lines, location=location)]


def _in_stack(text: str) -> bool:
    return bool(_GOROUTINE.match(text) or _PLACE.match(text) or _CALL.match(text))

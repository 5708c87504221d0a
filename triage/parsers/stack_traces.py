"""JVM, .NET and Node stack traces, down to the last cause.

Exception in thread "main" java.lang.IllegalStateException: cannot start
    at com.example.App.main(App.java:12)
Caused by: java.nio.file.NoSuchFileException: conf/app.properties
    ... 3 more
"""

from collections.abc import Sequence

from triage import wording
from triage.model.events import Event, Kind, Level
from triage.model.report import Location
from triage.parsers.own_code import places_in
from triage.parsers.page import Line, Page
from triage.patterns import Pattern

_THROWN = Pattern(
    r"(?<![\w$.])[\w$.]*+(?:(?<=Error)|(?<=Exception)|(?<=Failure))(?: \[\w+\])?(?::|$)"
)
_FRAME = Pattern(r"\s*(?:at \S.*(?:\)|:\d+|:line \d+| \{|\])$|\.\.\. \d+ (?:more|common|lines))")
_CAUSE = Pattern(r"\s*(?:Caused by: |\[cause\]: |---> )")
_PLACE = Pattern(
    r"\s*at (?:(?P<owner>[\w$./@<>-]+) ?\(|.*? \(|.* in |async )?"
    r"(?P<path>(?:[A-Za-z]:|file:|node:)?[^\s():]+):(?:line )?(?P<line>\d+)"
)
_UNCAUGHT = ("Exception in thread", "Uncaught ", "Unhandled ")
_LONGEST_MESSAGE = 8


class StackTraces:
    keywords = ("Error", "Exception", "Failure")

    def parse(self, line: Line, page: Page) -> Sequence[Event] | None:
        if not _THROWN.search(line.text):
            return None
        lines = _read_trace(line.unlabelled(), page)
        if len(lines) == 1:
            return None
        point, location = _innermost_cause(lines)
        logged_at = wording.level_of(line.text) or _level_above(line, page)
        level = min(logged_at or Level.ERROR, Level.ERROR)
        return [page.event(Kind.CRASH, level, point, lines, location=location)]


def _read_trace(head: Line, page: Page) -> list[Line]:
    """The head alone if no frame follows it."""
    lines, end, patience = [head], 1, _LONGEST_MESSAGE
    for line in map(Line.unlabelled, page.below(head)):
        lines.append(line)
        if _FRAME.match(line.text):
            end, patience = len(lines), 0
        elif _CAUSE.match(line.text) or line.text.lstrip().startswith("Suppressed: "):
            end, patience = len(lines), _LONGEST_MESSAGE
        elif patience == 0 or (end == 1 and _is_another(line)):
            break
        else:
            patience -= 1
    return lines[:end]


def _is_another(line: Line) -> bool:
    return line.text.startswith(_UNCAUGHT) or bool(_THROWN.match(line.text.lstrip()))


def _innermost_cause(lines: list[Line]) -> tuple[Line, Location | None]:
    at = max((at for at, line in enumerate(lines) if _CAUSE.match(line.text)), default=0)
    places = places_in(lines[at:] + lines[:at], _PLACE)
    return lines[at], next(iter(places), None)


def _level_above(line: Line, page: Page) -> Level | None:
    """A logger prints its own line first, and the exception on the next."""
    if line.text.startswith(_UNCAUGHT):
        return None
    return next((wording.level_of(above.text) for above in page.above(line, 1)), None)

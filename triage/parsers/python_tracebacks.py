"""Python tracebacks: chained, grouped, of syntax errors, of unittest, and behind any log prefix.

    Traceback (most recent call last):
      File "/app/db.py", line 9, in connect
        sock.connect(address)
    ConnectionRefusedError: [Errno 111] Connection refused

    The above exception was the direct cause of the following exception:
    ...

A chain is one event, and its point is the exception that set off the others.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice

from triage import wording
from triage.model.events import Clash, Event, Kind, Level
from triage.model.report import Category, Location
from triage.parsers.own_code import own_locations
from triage.parsers.page import Line, Page
from triage.parsers.version_clashes import clash_in
from triage.patterns import Pattern

_HEADER = "Traceback (most recent call last):"
_COUNTS_ERRORS = Pattern(r": \d+ (?:\w+ )?errors?\b")
_START = Pattern(
    r"(?:\+ Exception Group )?Traceback \(most recent call last\):$"
    r"|(?:^|  )File \"[^\"]+\", line \d+$"
)
_FRAME = Pattern(r'\s*File "(?P<path>[^"]+)", line (?P<line>\d+)')
_EXCEPTION = Pattern(r"[A-Za-z_][\w.<>]*(?::(?: .*)?)?$")
_CERTAIN_EXCEPTION = Pattern(r"[\w.]*(?:Error|Exception|Exit|Interrupt|Group)(?::|$)")
_GROUP_MARGIN = Pattern(r"^\s*(?:\+-[-+\d. ]*$|[|+](?: |$))")
_HANDLING = "During handling of the above exception"
_LINKS = (_HANDLING, "The above exception was the direct cause")
_USUALLY_CAUGHT = ("KeyError", "AttributeError", "IndexError", "StopIteration")
_UNITTEST = Pattern(r"(?:FAIL|ERROR): (?P<test>.+)")
_LONGEST_MESSAGE = 30
_LONGEST_SYNTAX_ERROR = 5


@dataclass
class _Raised:
    frames: list[dict[str, str]] = field(default_factory=list)
    message: list[Line] = field(default_factory=list)
    handled: bool = False


class PythonTracebacks:
    keywords = (_HEADER, 'File "')

    def parse(self, line: Line, page: Page) -> Sequence[Event] | None:
        start = _START.search(line.text)
        if not start:
            return None
        first = Line(line.number, start[0])
        is_group = start[0].startswith("+")
        is_traceback = _HEADER in first.text
        below = page.below_prefix(line, start.start())
        if not is_traceback:
            below = islice(below, _LONGEST_SYNTAX_ERROR)
        lines, raised = _read_chain(first, _without_margins(below) if is_group else below, is_group)
        if not raised:  # cut off, or too long: the exception may yet follow as a line of its own
            return [page.event(Kind.PHRASE, Level.ERROR, first, lines)] if is_traceback else None
        point, location = _point_of(raised)
        test = _unittest_name(line, page)
        kind, category = (Kind.TEST, Category.TEST) if test else (Kind.CRASH, None)
        event = page.event(
            kind, Level.ERROR, point, lines, test=test, location=location, category=category
        )
        return [event._replace(clash=_clash_of(raised))]


def condensed(said: Line) -> tuple[Line, Location | None]:
    """A decoded message in which a traceback, if it holds one, gives way to its exception."""
    before, header, rest = said.text.partition(_HEADER)
    below = (Line(number, text) for number, text in enumerate(rest.split("\n")[1:], 1))
    raised = _read_chain(Line(0, header), below, is_group=False)[1] if header else []
    if not raised:
        return said, None
    point, location = _point_of(raised)
    return Line(said.number, f"{before.rstrip()} {point.text}"), location


def _cause_of(raised: list[_Raised]) -> _Raised:
    return next((one for one in raised if not _is_incidental(one)), raised[-1])


def _clash_of(raised: list[_Raised]) -> Clash | None:
    """A later exception of a chain holds the frames further out."""
    chain = raised[raised.index(cause := _cause_of(raised)) :]
    frames = [frame for one in reversed(chain) for frame in one.frames]
    return clash_in(frames, cause.message[0].text)


def _point_of(raised: list[_Raised]) -> tuple[Line, Location | None]:
    cause = _cause_of(raised)
    frames = (own_locations(one.frames) for one in [cause, *reversed(raised)])
    return _innermost(cause.message), next((own[-1] for own in frames if own), None)


def _without_margins(lines: Iterable[Line]) -> Iterable[Line]:
    for line in lines:
        if not _GROUP_MARGIN.match(line.text):
            return
        yield Line(line.number, _GROUP_MARGIN.sub("", line.text))


def _read_chain(
    first: Line, below: Iterable[Line], is_group: bool
) -> tuple[list[Line], list[_Raised]]:
    """The lines up to the last message or frame, and the exceptions in the order printed."""
    lines, chain, end = [first], [_Raised()], 1
    if frame := _FRAME.match(first.text):
        chain[0].frames.append(frame.groupdict())
    for line in below:
        previous, current = lines[-1], chain[-1]
        lines.append(line)
        if not line.text:
            continue
        if not current.message:
            if not _read_stack(current, line, previous):
                break
        elif line.text.startswith(_LINKS):
            current.handled = line.text.startswith(_HANDLING)
            chain.append(_Raised())
        elif is_group and not previous.text:
            chain.append(_Raised())
            _read_stack(chain[-1], line, previous)
        elif _continues(current.message, line):
            current.message.append(line)
        else:
            break
        if chain[-1].message or (len(chain) == 1 and chain[0].frames):
            end = len(lines)
    return lines[:end], [raised for raised in chain if raised.message]


def _read_stack(raised: _Raised, line: Line, previous: Line) -> bool:
    """False for a foreign line. Pasting loses indents, so what follows a frame is its source."""
    may_be_source = _FRAME.match(previous.text) and not _CERTAIN_EXCEPTION.match(line.text)
    if frame := _FRAME.match(line.text):
        raised.frames.append(frame.groupdict())
    elif _EXCEPTION.match(line.text) and not may_be_source:
        raised.message.append(line)
    elif _START.search(line.text):
        return not previous.text or previous.text.startswith(_LINKS)
    elif may_be_source and raised.frames:
        raised.frames[-1]["source"] = line.text
    else:
        return bool(may_be_source or line.indent or line.text[0] in "^~[")
    return True


def _continues(message: list[Line], line: Line) -> bool:
    last = message[-1]
    if len(message) >= _LONGEST_MESSAGE:
        return False
    adjoins = line.number == last.number + 1
    if adjoins and _COUNTS_ERRORS.search(message[0].text):  # they are listed below it
        return True
    return last.text.endswith(":") or (
        adjoins and (line.indent > 0 or line.text[:2] in ("- ", "? "))
    )


def _is_incidental(raised: _Raised) -> bool:
    text = raised.message[0].text
    return "ExceptionGroup:" in text or (raised.handled and text.startswith(_USUALLY_CAUGHT))


def _innermost(message: list[Line]) -> Line:
    """A message of many lines often quotes another program, whose error then is the reason."""
    for at in range(len(message) - 1, 0, -1):
        if wording.sounds_wrong(message[at].text) and not message[at].text.endswith(":"):
            return message[at]
    return Line(message[0].number, "\n".join(line.text for line in message[:6]))


def _unittest_name(line: Line, page: Page) -> str | None:
    above = [other.text for other in page.above(line, 3)]
    if not above or not above[0].startswith("-----"):
        return None
    return next((found["test"] for found in map(_UNITTEST.match, above) if found), None)

"""One parser for every report that has a first line, a body, and somewhere in them a reason."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, product, takewhile

from triage import wording
from triage.model.events import LONGEST_EVENT_LINES, Event, Kind, Level
from triage.model.formats import FormatKind
from triage.model.report import Category, Location
from triage.parsers.formats.base import FormatParser, compiled
from triage.parsers.formats.commands import command_of
from triage.parsers.own_code import own_locations
from triage.parsers.page import Line, Page
from triage.patterns import Pattern

KINDS = {
    FormatKind.TEST: (Kind.TEST, Category.TEST),
    FormatKind.TEST_NAME: (Kind.TEST_NAME, Category.TEST),
    FormatKind.FLAKY_TEST: (Kind.TEST_NAME, Category.TEST),
    FormatKind.DIAGNOSTIC: (Kind.DIAGNOSTIC, None),
    FormatKind.CRASH: (Kind.CRASH, None),
    FormatKind.REPORT: (Kind.REPORT, None),
}

_Groups = dict[str, str]
# cart.py:12    "cart.py", line 12    Cart.cs:line 12
_PLACE = (r'(?<![^\s(\[@"]){path}(?::|"?,? line |:line )(?P<line>\d+)',)
_END_OF_MESSAGE = Pattern(
    r"\s*(?:$|at |❯ |# \S+:\d|>? ?\d+ ?\||\||\^|\S+:\d+(?::in .*)?$|note: |\+ expected - actual)"
)
# make: *** [Makefile:4: test] Error 1    npm error Lifecycle script `test` failed
_NEXT_TOOL = Pattern(
    r"g?make(?:\[\d+\])?: |ninja: |npm (?:error|ERR!) | ?ELIFECYCLE |error Command failed"
)
# + ./upload.sh
_TRACE = Pattern(r"\+\+? [a-z./][\w./-]*(?: |$)")
_REMOVED = Pattern(r"- \S")
_LONGEST_MESSAGE = 4
_LONGEST_WRAPPED = 12
_NARROWEST_WRAP = 60
_LOOK_BACK = 50


class ReportParser(FormatParser):
    def _read(self, line: Line, page: Page) -> Sequence[Event] | None:
        format, head = self.format, line.unlabelled()
        start = self._match(format.start, head.text)
        if not start:
            return None
        lines = [*self._lines_above(head, page), head, *self._lines_below(head, page)]
        needed = self._first(format.needs, lines)
        if format.needs and not needed:
            return None
        heading, titled = self._heading(head, start.groupdict(), page) or (head, {})
        named = [start.groupdict(), titled]
        lines = [line if line is head else self._without_margin(line) for line in lines]
        reason, told = self._reason(head, lines) or (None, {})
        told = (needed[1] if needed else {}) | told
        kind, category = KINDS[format.kind]
        is_bare = kind is Kind.TEST and not reason and not named[0].get("reason")
        label = line.text.removesuffix(head.text) if kind is Kind.DIAGNOSTIC else ""
        point = reason or Line(head.number, named[0].get("reason") or head.text)
        visible = self._visible(head, lines)
        if format.wrapped:
            point, visible = _unwrapped(point, lines)
            visible = _paragraphs_joined(visible)
        event = page.event(
            Kind.TEST_NAME if is_bare else kind,
            self._level(named[0].get("level") or told.get("level"), label),
            point,
            visible,
            test=self._test(named, lines),
            location=self._location(named, told, lines),
            category=format.category or category,
        )
        command = self._command([head, heading, *lines[:_LOOK_BACK]])
        return [event._replace(reproduce=command)]

    def _heading(self, head: Line, start: _Groups, page: Page) -> tuple[Line, _Groups] | None:
        """Looked for only if it could add to what the first line names."""
        pattern = self.format.heading
        if not pattern:
            return None
        if all(map(start.get, compiled(pattern).groupindex)) and own_locations([start]):
            return None
        return self._first(pattern, map(Line.unlabelled, page.above(head, _LOOK_BACK)))

    def _level(self, word: str | None, label: str) -> Level:
        """The tool's own word for it counts before the label that a wrapper gave the line."""
        format = self.format
        if format.kind is FormatKind.FLAKY_TEST:
            return Level.SUCCESS
        stated = (format.levels.get(word) or wording.level_named(word)) if word else None
        return stated or format.level or wording.level_of(label) or Level.ERROR

    def _without_margin(self, line: Line) -> Line:
        found = self._match(self.format.margin, line.text)
        return Line(line.number, found.groupdict().get("text") or "") if found else line

    def _command(self, lines: list[Line]) -> str | None:
        for (pattern, template), line in product(self.format.reproduce.items(), lines):
            if found := self._search((pattern,), line.text[:500]):
                return command_of(template, found.groupdict())
        return None

    def _lines_above(self, head: Line, page: Page) -> list[Line]:
        format = self.format
        if not format.above:
            return []
        lines: list[Line] = []
        for line in map(Line.unlabelled, page.above(head, format.lines_above or _LOOK_BACK)):
            if not self._match(format.above, line.text):
                if (
                    lines
                    and lines[-1].indent > line.indent
                    and self._match(format.start, line.text)
                ):
                    return []  # they are the body of the report before
                break
            lines.append(line)
        return lines[::-1]

    def _lines_below(self, head: Line, page: Page) -> list[Line]:
        format, match = self.format, self._match

        def belongs(line: Line) -> bool:
            if format.until:
                return not (match(format.until, line.text) or match(format.start, line.text))
            if not line.text or line.indent > head.indent:
                return not match(format.start, line.text)
            return bool(match(format.body, line.text))

        usual = 0 if KINDS[format.kind][0] is Kind.TEST_NAME else LONGEST_EVENT_LINES
        below = page.below(head, usual if format.lines_below is None else format.lines_below)
        lines = list(takewhile(belongs, _before_next_tool(map(Line.unlabelled, below))))
        while lines and not lines[-1].text:
            lines.pop()
        return lines

    def _visible(self, head: Line, lines: list[Line]) -> list[Line]:
        """The lines as signatures see them: blank where they only quote source code."""
        visible = self.format.visible
        if not self._first(visible, lines):
            return lines
        return [
            line if line is head or self._match(visible, line.text) else Line(line.number, "")
            for line in lines
        ]

    def _reason(self, head: Line, lines: list[Line]) -> tuple[Line, _Groups] | None:
        body = [line for line in lines if line is not head]
        found = self._first(self.format.innermost, reversed(body))
        for reason in self.format.reasons:
            found = found or self._first((reason,), body)
        if not found:
            return None
        line, groups = found
        rest = (other for other in body if other.number > line.number)
        sequel = () if self.format.wrapped else self._continuation(rest)
        said = [groups.get("reason") or line.text, *sequel]
        return Line(line.number, "\n".join(text.strip() for text in said)), groups

    def _continuation(self, lines: Iterable[Line]) -> Iterator[str]:
        for line in islice(lines, _LONGEST_MESSAGE - 1):
            visible = self._match(self.format.visible, line.text)
            text = (visible and visible.groupdict().get("reason")) or line.text
            if _END_OF_MESSAGE.match(text) or (self.format.visible and not visible):
                return
            yield text

    def _test(self, named: list[_Groups], lines: list[Line]) -> str | None:
        parts = [named[0].get("test") or named[1].get("test") or ""]
        title = takewhile(lambda line: line.text, lines[1:])
        if subtitle := self._first(self.format.subtitle, title):
            parts.append(subtitle[1].get("test") or "")
        return " ".join(parts).strip(" :") or None

    def _location(self, named: list[_Groups], told: _Groups, lines: list[Line]) -> Location | None:
        """What the first line names, unless that is a library and the heading knows better."""
        start, heading = named
        if stated := own_locations([told | heading | start, heading]):
            return stated[0]
        found = (self._search(self.format.place or _PLACE, line.text[:500]) for line in lines)
        places = own_locations(place.groupdict() for place in found if place)
        return places[-1 if self.format.last_place else 0] if places else None


def _before_next_tool(lines: Iterable[Line]) -> Iterator[Line]:
    """A shell's trace looks like a line that a diff adds, so it ends no report that holds one."""
    has_diff = False
    for line in lines:
        if _NEXT_TOOL.match(line.text) or (not has_diff and _TRACE.match(line.text)):
            return
        has_diff = has_diff or bool(_REMOVED.match(line.text))
        yield line


def _unwrapped(point: Line, lines: list[Line]) -> tuple[Line, list[Line]]:
    """The reason with the rest of its paragraph as one line, and the lines with that in place."""
    below = (line for line in lines if line.number > point.number)
    rest = list(islice(takewhile(lambda line: line.text.strip(), below), _LONGEST_WRAPPED))
    whole = Line(point.number, " ".join(line.text.strip() for line in [point, *rest]))
    joined = {line.number: Line(line.number, "") for line in rest} | {whole.number: whole}
    return whole, [joined.get(line.number, line) for line in lines]


def _paragraphs_joined(lines: list[Line]) -> list[Line]:
    """Each unindented paragraph as one line, so that no line break splits a signature's words."""
    joined = list(lines)
    for at in reversed(range(1, len(lines))):
        if _is_broken(lines[at - 1].text, lines[at].text):
            joined[at - 1] = Line(lines[at - 1].number, f"{lines[at - 1].text} {joined[at].text}")
            joined[at] = Line(lines[at].number, "")
    return joined


def _is_broken(line: str, following: str) -> bool:
    """Whether the next word had no room on the line. If it had, something else begins there."""
    is_prose = line[:1].strip() and following[:1].strip()
    return bool(is_prose) and len(line) + len(following.split()[0]) >= _NARROWEST_WRAP

"""Reads the lines that divide one command's output into parts.

+ ./lint
make: [Makefile:2: ci] Error 1 (ignored)
#12 DONE 4.1s
"""

from triage.model.frames import Mark, Sign
from triage.parsers.formats.base import FormatParser, compiled
from triage.parsers.page import Line, Page
from triage.time_limit import TooSlow

_DIFF_LINES = ("- ", "-\t", "@@ ", "+++ ", "+  ", "+\t")


class MarkParser(FormatParser):
    def mark(self, line: Line, page: Page) -> Mark | None:
        if self._is_left_out:
            return None
        try:
            found = self._match(self.format.start, self._shown(line, page))
        except TooSlow as slow:
            self._leave_out(slow)
            return None
        if not found or _is_in_diff(line, page):
            return None
        groups = found.groupdict()
        sign = self.format.sign or Sign.BEGINS
        return Mark(line.number, sign, groups.get("part"), groups.get("command"), self.listed.id)

    def _shown(self, line: Line, page: Page) -> str:
        """A mark that names a part sees a task's label in one form, however it was written."""
        label = "part" in compiled(self.format.start).groupindex and page.label_at(line.number)
        is_peeled = label and not line.text.startswith(f"[{label}")
        return f"[{label}] {line.text}" if is_peeled else line.text


def _is_in_diff(line: Line, page: Page) -> bool:
    """A line that a diff adds looks like one that a shell traces."""
    beside = (page.text_at(line.number + step) or "" for step in (-1, 1))
    return line.text.startswith("+") and any(text.startswith(_DIFF_LINES) for text in beside)

"""What the parser of a runner's frame looks like."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from triage.model.events import Frame
from triage.parsers.page import Line, Page


class Skip(int):
    """The lines up to this one are the runner's own words, and no program's."""


class Runner(Protocol):
    @property
    def keywords(self) -> tuple[str, ...]:
        """A line is offered if it holds one of these, or if a GitLab section starts on it."""

    @property
    def borders(self) -> tuple[str, ...]:
        """Starts of lines that no program's event can reach across."""

    def parse(self, line: Line, sections: Sequence[str], page: Page) -> Iterable[Frame | Skip]: ...


def at_line_start(*starts: str) -> tuple[str, ...]:
    return tuple(f"\n{start}" for start in starts)

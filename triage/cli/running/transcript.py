"""Makes one log of a command's two streams, in which neither breaks into a line of the other."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from triage.reading.archives.unpacking import is_binary
from triage.reading.decoding import LONGEST_LINE


class Piece(NamedTuple):
    descriptor: int
    chunk: bytes
    lines_missed: int = 0  # before this piece; blank lines stand in, to keep the numbering


def transcript(pieces: Iterable[Piece]) -> Iterator[bytes]:
    unfinished: dict[int, bytes] = defaultdict(bytes)
    for descriptor, chunk, lines_missed in pieces:
        if lines_missed:
            unfinished.clear()
            chunk = chunk[max(chunk.find(b"\n"), 0) :]  # half a secret would not be known for one
            for done in range(0, lines_missed, LONGEST_LINE):
                yield b"\n" * min(lines_missed - done, LONGEST_LINE)
        lines, newline, rest = (unfinished[descriptor] + chunk).rpartition(b"\n")
        # A progress bar redraws one line without end, and only what it drew last counts.
        unfinished[descriptor] = rest[rest.rfind(b"\r", 0, -2) + 1 :][: LONGEST_LINE + 1]
        if newline:
            yield _text_of(lines + newline)
    yield from (_text_of(rest + b"\n") for rest in unfinished.values() if rest)


def _text_of(lines: bytes) -> bytes:
    """A command that writes an image or an archive may still say in words why it failed."""
    if not is_binary(lines):
        return lines
    return b"\n".join(line if _is_words(line) else b"" for line in lines.split(b"\n"))


def _is_words(line: bytes) -> bool:
    return not is_binary(line) and "\ufffd" not in line.decode(errors="replace")

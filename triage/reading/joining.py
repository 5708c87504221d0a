"""Rejoins lines that a runner or a container runtime wrote in pieces.

    2025-01-02T03:04:05.123460Z 01O+continues the line before         GitLab runner
    2025-01-02T03:04:05.669794202Z stdout P continued by the next     CRI
    {"log":"continued, as it has no newline","stream":"stdout",...}   Docker

Joined text stands on the line of its first piece, and the other pieces leave empty lines. Lines are
held back while a later one could still continue them. Chunks without pieces pass untouched.
"""

import json
import re
from collections.abc import Iterable, Iterator

from triage.reading.decoding import LONGEST_LINE, cut
from triage.reading.scanner import Probe

MOST_PIECES = 128

_PIECES = Probe(b"O+", b"E+", b"stdout P", b"stderr P", b'{"log":')
_RUNNER_PIECE = re.compile(rb"\d{4}-\d\d-\d\dT[\d:.]+Z [0-9a-f]{2}[OE]\+")
_CRI = re.compile(rb"\d{4}-\d\d-\d\dT\S+ (stdout|stderr) ([PF])(?: |\r?$)")


def join_pieces(chunks: Iterable[bytes]) -> Iterator[bytes]:
    joiner = _Joiner()
    for chunk in chunks:
        if settled := joiner.feed(chunk):
            yield settled
    if rest := joiner.release_all():
        yield rest


class _Joiner:
    def __init__(self) -> None:
        self._held: list[bytes] = []
        self._latest = 0  # index of the latest line that was no continuation
        self._open: dict[str, int] = {}  # by stream, the line that awaits its next piece

    def feed(self, chunk: bytes) -> bytes:
        if not self._open and not _PIECES.finds(chunk):
            last = chunk.rfind(b"\n", 0, -1) + 1
            settled = self.release_all() + chunk[:last]
            self._held.append(chunk[last:-1])
            return settled
        for line in chunk.split(b"\n")[:-1]:
            self._add(line)
        self._open = {stream: at for stream, at in self._open.items() if self._has_room(at)}
        return self._release(min([self._latest, *self._open.values()]))

    def release_all(self) -> bytes:
        return self._release(len(self._held))

    def _release(self, count: int) -> bytes:
        settled, self._held = self._held[:count], self._held[count:]
        self._latest = max(self._latest - count, 0)
        self._open = {stream: at - count for stream, at in self._open.items()}
        return b"\n".join([*settled, b""])

    def _add(self, line: bytes) -> None:
        if header := _RUNNER_PIECE.match(line):
            self._place(line[header.end() :], self._latest if self._held else None)
        elif header := _CRI.match(line):
            self._add_to_stream(header[1].decode(), line[header.end() :], header[2] == b"P")
        elif entry := _docker_entry(line):
            self._add_to_stream(*entry)
        else:
            self._place(line, None)

    def _add_to_stream(self, stream: str, text: bytes, partial: bool) -> None:
        at = self._place(text.removesuffix(b"\r"), self._open.pop(stream, None))
        if partial:
            self._open[stream] = at

    def _place(self, text: bytes, head: int | None) -> int:
        """Add `text` to the line at `head`, or make it a line of its own; say where it went."""
        if head is not None and self._has_room(head):
            self._held[head] = cut(self._held[head] + text, 2 * LONGEST_LINE)
            self._held.append(b"")
            return head
        self._latest = len(self._held)
        self._held.append(text)
        return self._latest

    def _has_room(self, head: int) -> bool:
        return len(self._held) - head < MOST_PIECES and len(self._held[head]) < LONGEST_LINE


def _docker_entry(line: bytes) -> tuple[str, bytes, bool] | None:
    if not line.startswith(b'{"log":'):
        return None
    try:
        entry = json.loads(line.decode(errors="replace"))
    except (ValueError, RecursionError):
        return None
    text, stream = entry["log"], entry.get("stream")
    if not isinstance(text, str) or stream not in ("stdout", "stderr"):
        return None
    whole = text.removesuffix("\n").replace("\n", " ")
    return stream, whole.encode(errors="replace"), not text.endswith("\n")

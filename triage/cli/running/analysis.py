"""Analyses the command's output in a process of its own, which may lag, hang or crash unharmed.

Output waits in a bounded backlog, from which a thread feeds that process. If the backlog fills,
its oldest chunks go and the command is not held up: a cause is likelier to be near the end.
"""

import multiprocessing
import os
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from multiprocessing.connection import Connection

from triage.cli.running.transcript import Piece, transcript
from triage.model.errors import TriageError
from triage.model.report import Diagnosis

LARGEST_BACKLOG = 32 * 1024 * 1024
LONGEST_WAIT_SECONDS = 15
_COST_OF_A_PIECE = 128  # bytes of memory, besides its own

Diagnose = Callable[[Iterable[bytes], Callable[[], int]], Diagnosis]
"""Takes the output, and a way to ask for the exit code once that has ended."""


class Analysis:
    """Must be made before any thread is, since it forks."""

    def __init__(self, diagnose: Diagnose) -> None:
        self._backlog: deque[Piece] = deque()
        self._exit_code: int | None = None
        self._size = self._dropped_lines = 0
        self._has_dropped = False
        self._changed = threading.Condition()
        self._connection, theirs = multiprocessing.Pipe()
        self._process = multiprocessing.get_context("fork").Process(
            target=_work, args=(diagnose, theirs, self._connection)
        )
        with theirs, suppress(OSError):  # with no process, `result` finds the connection closed
            self._process.start()

    def start(self) -> None:
        threading.Thread(target=self._feed, daemon=True).start()

    def add(self, descriptor: int, chunk: bytes) -> None:
        with self._changed:
            self._backlog.append(Piece(descriptor, chunk))
            self._size += len(chunk) + _COST_OF_A_PIECE
            while self._size > LARGEST_BACKLOG:
                self._dropped_lines += self._oldest().chunk.count(b"\n")
                self._has_dropped = True
            self._changed.notify()

    def result(self, exit_code: int, give_up: threading.Event) -> Diagnosis:
        with self._changed:
            self._exit_code = exit_code
            self._changed.notify()
        deadline = time.monotonic() + LONGEST_WAIT_SECONDS
        try:
            while not self._connection.poll(0.05):
                if give_up.is_set():
                    raise TriageError("the analysis was interrupted")
                if time.monotonic() > deadline:
                    raise TriageError(f"the analysis took over {LONGEST_WAIT_SECONDS} s more")
            answer: Diagnosis | str = self._connection.recv()
        except (EOFError, OSError):
            raise TriageError("the analysis stopped unexpectedly") from None
        if isinstance(answer, str):
            raise TriageError(answer)
        if not self._has_dropped:
            return answer
        notice = "The output came faster than it could be analysed, so part of it was skipped."
        return replace(answer, notices=(*answer.notices, notice))

    def stop(self) -> None:
        if self._process.is_alive():
            self._process.kill()
            self._process.join()

    def _oldest(self) -> Piece:
        piece = self._backlog.popleft()
        self._size -= len(piece.chunk) + _COST_OF_A_PIECE
        return piece

    def _feed(self) -> None:
        with suppress(OSError):
            while piece := self._next_piece():
                self._connection.send(piece)
            self._connection.send(self._exit_code)

    def _next_piece(self) -> Piece | None:
        with self._changed:
            self._changed.wait_for(lambda: self._backlog or self._exit_code is not None)
            if not self._backlog:
                return None
            dropped, self._dropped_lines = self._dropped_lines, 0
            return self._oldest()._replace(lines_missed=dropped)


def _work(diagnose: Diagnose, connection: Connection, parents_end: Connection) -> None:
    """The other process. It receives pieces and then the exit code, and sends one answer."""
    parents_end.close()
    for descriptor in range(3):
        os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    exit_code = 0

    def pieces() -> Iterator[Piece]:
        nonlocal exit_code
        while isinstance(message := connection.recv(), Piece):
            yield message
        exit_code = message

    try:
        connection.send(diagnose(transcript(pieces()), lambda: exit_code))
    except Exception as error:
        connection.send(str(error) if isinstance(error, TriageError) else repr(error))

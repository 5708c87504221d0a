"""Starts the command, and copies its output to ours as it comes, and then to a listener."""

import errno
import os
import select
import subprocess
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO

from triage.cli import console
from triage.cli.running.signals import Signals
from triage.model.errors import TriageError

_STDOUT, _STDERR = 1, 2
_LARGEST_PIPE = 1024 * 1024
_POLL_SECONDS = 0.05
_LINGER_SECONDS = 0.2  # for a `tee` or the like that is a little behind the command

Listener = Callable[[int, bytes], None]
"""Takes the descriptor that a chunk was written to, and the chunk."""


class NotStarted(TriageError):
    def __init__(self, program: str, error: OSError) -> None:
        is_missing = isinstance(error, FileNotFoundError)
        self.exit_code = 127 if is_missing else 126  # as in a shell
        reason = "command not found; check its name and PATH" if is_missing else error.strerror
        way_out = "" if is_missing else "; it must be executable, and a script must start with #!"
        super().__init__(f"{program}: {reason}{way_out}")


class Command:
    def __init__(self, arguments: Sequence[str], signals: Signals) -> None:
        self.reader_left = False
        # Where both streams go to one place, one pipe keeps them in their exact order.
        is_merged = os.path.sameopenfile(_STDOUT, _STDERR)
        try:
            self._process = subprocess.Popen(
                arguments,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT if is_merged else subprocess.PIPE,
                env=_environment_as_given(),
                close_fds=False,  # such as make's job server
                preexec_fn=signals.release,
            )
        except OSError as error:
            raise NotStarted(arguments[0], error) from None
        signals.forward(self._process.send_signal)
        pipes = ((self._process.stdout, _STDOUT), (self._process.stderr, _STDERR))
        self._targets = {pipe: target for pipe, target in pipes if pipe}

    def relay(self, listen: Listener) -> int:
        """Returns when the command has ended, with its code, or minus the signal that killed it."""
        while self._targets and self._process.poll() is None:
            self._copy(listen)
        status = self._process.wait()
        deadline = time.monotonic() + _LINGER_SECONDS
        while self._targets:
            self._copy(listen)
            if time.monotonic() > deadline:
                break
        self._leave_to_background()
        return status

    def _copy(self, listen: Listener) -> None:
        ready, _, _ = select.select(list(self._targets), [], [], _POLL_SECONDS)
        for pipe in ready:
            chunk, target = os.read(pipe.fileno(), _LARGEST_PIPE), self._targets[pipe]
            if not chunk:
                self._close(pipe)
                continue
            try:
                console.write_to(target, chunk)
            except OSError as error:
                self._close(pipe)  # so the command's next write fails, as it would without us
                self.reader_left |= error.errno == errno.EPIPE
                if error.errno != errno.EPIPE:
                    console.complain(f"cannot pass the command's output on: {error.strerror}")
            listen(target, chunk)

    def _close(self, pipe: IO[bytes]) -> None:
        del self._targets[pipe]
        pipe.close()

    def _leave_to_background(self) -> None:
        """A server that the command left running would die of a broken pipe on its next line."""
        for pipe, target in self._targets.items():
            with suppress(OSError):
                subprocess.Popen(["cat"], stdin=pipe, stdout=target, stderr=subprocess.DEVNULL)


def _environment_as_given() -> dict[bytes, bytes] | None:
    """In the C locale Python adds LC_CTYPE to its environment, which changes what tools print."""
    try:
        entries = Path("/proc/self/environ").read_bytes().split(b"\0")
    except OSError:
        return None
    pairs = (entry.partition(b"=") for entry in entries)
    return {name: value for name, equals, value in pairs if name and equals}

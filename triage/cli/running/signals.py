"""Passes signals on to the command.

The command stays in our process group, so that it can use the terminal and dies with the job. A
Ctrl-C therefore reaches it by itself, and must not be sent again: to many tools a second one means
"stop without cleaning up". Only `sigwaitinfo` tells who sent a signal, so they are blocked and a
thread waits for them.
"""

import os
import signal
import threading
from collections.abc import Callable
from signal import SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2

_KEYS = {SIGINT, SIGQUIT}
_STOPPING = {*_KEYS, SIGHUP, SIGTERM}


class Signals:
    """Holds signals back as soon as it is made, so that none is lost while the command starts."""

    def __init__(self) -> None:
        self.stop_asked = threading.Event()
        self._interrupted_by_key = False
        self._held = {  # one that is ignored, as under nohup, stays so
            number
            for number in (*_STOPPING, SIGUSR1, SIGUSR2)
            if signal.getsignal(number) != signal.SIG_IGN
        }
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)  # ignoring it would lose the exit code
        self._mask = signal.pthread_sigmask(signal.SIG_BLOCK, self._held)

    def release(self) -> None:
        """For the command's process, which inherits the block."""
        signal.pthread_sigmask(signal.SIG_SETMASK, self._mask)

    def forward(self, send: Callable[[int], None]) -> None:
        threading.Thread(target=self._forward, args=(send,), daemon=True).start()

    def repeat_interrupt(self) -> None:
        """A shell leaves its loop on Ctrl-C only if its child died of it."""
        if self.stop_asked.wait(0.1) and self._interrupted_by_key:
            signal.signal(SIGINT, signal.SIG_DFL)
            self.release()
            signal.raise_signal(SIGINT)

    def _forward(self, send: Callable[[int], None]) -> None:
        while True:
            number, is_from_terminal = self._next()
            is_key = number in _KEYS and is_from_terminal
            self._interrupted_by_key |= is_key
            if number in _STOPPING:
                self.stop_asked.set()
            if not is_key:
                send(number)

    def _next(self) -> tuple[int, bool]:
        if hasattr(signal, "sigwaitinfo"):
            received = signal.sigwaitinfo(self._held)
            return received.si_signo, received.si_code > 0  # not from a process
        return signal.sigwait(self._held), os.isatty(2)  # macOS

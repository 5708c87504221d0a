"""Writing to the user: the report, complaints and progress."""

import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from triage.model.errors import TriageError
from triage.reading.terminal import clean_text
from triage.redaction import redact
from triage.rendering.terminal import Terminal

FAULT_FOUND = 1
NOT_DONE = 2

_WIDEST = 120
_Item = TypeVar("_Item")


def terminal(output: Path | None = None) -> Terminal:
    """How to lay out a report for stdout, or for the file `output`."""
    if output:
        return Terminal()
    wants_colour = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    width = min(shutil.get_terminal_size().columns, _WIDEST)
    return Terminal(width, colour=wants_colour and sys.stdout.isatty())


def write(text: str, output: Path | None = None) -> None:
    """Always UTF-8, whatever the locale: a CI log is read in a browser."""
    data = text.encode(errors="replace")
    try:
        if output:
            _replace(output, data)
        else:
            sys.stdout.buffer.write(data)
            sys.stdout.buffer.flush()
    except OSError as error:
        if not output:  # or Python would try again, noisily, as it exits
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            raise TriageError(f"cannot write {output or 'the report'}: {error.strerror}") from None


def _replace(path: Path, data: bytes) -> None:
    """A file is whole or untouched. A device or a pipe cannot be replaced, and is written to."""
    if path.exists() and not path.is_file():
        path.write_bytes(data)
        return
    target = path.resolve()
    draft = target.with_name(f".triage-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as stream:
            if target.exists():
                shutil.copymode(target, draft)
            stream.write(data)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def complain(message: str) -> None:
    print("triage:", " ".join(redact(clean_text(message)).split()), file=sys.stderr)


def with_progress(items: Iterable[_Item], doing: str, total: int | None = None) -> Iterator[_Item]:
    """Counts finished items on stderr, if that is a terminal."""
    if not sys.stderr.isatty():
        yield from items
        return
    try:
        for done, item in enumerate(items, 1):
            if done > 1 or (total or 0) > 1:
                count = f"{done} of {total}" if total else str(done)
                print(f"\r\x1b[K{doing}: {count}", end="", file=sys.stderr, flush=True)
            yield item
    finally:
        print("\r\x1b[K", end="", file=sys.stderr, flush=True)

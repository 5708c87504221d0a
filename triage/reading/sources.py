"""Opens what the user named, as streams of chunks."""

from collections.abc import Iterator
from pathlib import Path
from typing import IO

from triage.model.errors import TriageError

CHUNK_SIZE = 64 * 1024


def chunks_of(stream: IO[bytes]) -> Iterator[bytes]:
    try:
        while chunk := stream.read(CHUNK_SIZE):
            yield chunk
    except OSError as error:
        raise _unreadable(error) from None


def chunks_of_file(path: Path) -> Iterator[bytes]:
    try:
        with path.open("rb") as stream:
            yield from chunks_of(stream)
    except OSError as error:
        raise _unreadable(error) from None


def _unreadable(error: OSError) -> TriageError:
    way_out = "check its permissions" if isinstance(error, PermissionError) else "check the path"
    return TriageError(f"cannot be read: {error.strerror or error}; {way_out}")

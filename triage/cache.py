"""Keeps what is slow to compile, the keyword scanner and the templates, from one run to the next.

Nothing depends on it: an entry that is missing, stale, damaged or cannot be written is made anew.
A key chooses one of a few files, so the folder never grows.
"""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

_SLOTS = 32


def load(key: bytes) -> bytes | None:
    with suppress(OSError, RuntimeError):
        content = _file(key).read_bytes()
        if content[:32] == _seal(key, content[32:]):
            return content[32:]
    return None


def store(key: bytes, value: bytes) -> None:
    """The seal also exposes a file that two runs wrote at once."""
    with suppress(OSError, RuntimeError):
        file = _file(key)
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        file.write_bytes(_seal(key, value) + value)


def _seal(key: bytes, value: bytes) -> bytes:
    return hashlib.sha256(hashlib.sha256(key).digest() + value).digest()


def _file(key: bytes) -> Path:
    """Raises RuntimeError for a user without a home."""
    home = Path(os.environ.get("XDG_CACHE_HOME", ""))
    home = home if home.is_absolute() else Path.home() / ".cache"
    return home / "triage" / str(hashlib.sha256(key).digest()[0] % _SLOTS)

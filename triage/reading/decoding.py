"""Any ordinary encoding of a log becomes UTF-8 with `\\n` line ends, in chunks of whole lines.

The encoding and the line end are decided once, from a head of fixed size, so the way in which the
input happens to arrive changes nothing. UTF-8 is not validated here: the few lines that become
text are decoded one by one.
"""

import codecs
import re
import string
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from triage.model.errors import TriageError

HEAD_SIZE = 64 * 1024
LONGEST_LINE = 64 * 1024
_MANY_RETURNS = 15

Notify = Callable[[str], object]

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_TEXT_BYTES = bytes([0, 7, 8, 9, 10, 12, 13, 27, *range(32, 256)])
_TOKEN_BYTES = (string.ascii_letters + string.digits + "_.:/+=%~-").encode()
_UNPRINTABLE = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufeff]")


class BinaryInput(TriageError):
    def __init__(self) -> None:
        super().__init__("this is binary data, not a log; give a text file or an archive of logs")


def decode(chunks: Iterable[bytes], notify: Notify) -> Iterator[bytes]:
    head, chunks = peek(chunks)
    if encoding := _wide_encoding(head):
        texts = codecs.iterdecode(chunks, encoding, errors="replace")
        head, chunks = peek(text.encode(errors="replace") for text in texts)
    if _is_binary(head):
        raise BinaryInput
    if _ends_lines_with_returns(head):
        chunks = _split_on_carriage_returns(chunks)
    for lines in _whole_lines((chunk.replace(b"\0", b"") for chunk in chunks), notify):
        if not lines.isascii():  # files get concatenated, and web pages have no-break spaces
            lines = lines.replace(codecs.BOM_UTF8, b"").replace("\xa0".encode(), b" ")
        yield lines


def peek(chunks: Iterable[bytes], size: int = HEAD_SIZE) -> tuple[bytes, Iterator[bytes]]:
    """The first `size` bytes, and all the chunks again."""
    rest = iter(chunks)
    seen = []
    missing = size
    while missing > 0 and (chunk := next(rest, None)) is not None:
        seen.append(chunk)
        missing -= len(chunk)
    return b"".join(seen)[:size], chain(seen, rest)


def text_of(line: bytes) -> str:
    """One clean line as text that is safe to print."""
    text = line.decode(errors="replace")
    return (text if text.isprintable() else _UNPRINTABLE.sub("", text)).rstrip()


def cut(line: bytes, length: int) -> bytes:
    """Cut between words: half a secret would no longer be known for one."""
    if len(line) <= length:
        return line
    blank = line.rfind(b" ", length // 2, length)
    kept = line[:blank] if blank > 0 else line[:length].rstrip(_TOKEN_BYTES)
    return (kept or line[:length]) + " …".encode()


def _wide_encoding(head: bytes) -> str | None:
    for bom, encoding in _BOMS:
        if head.startswith(bom):
            return encoding
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > 0.4 * len(head) and min(even, odd) < 0.02 * len(head):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _is_binary(head: bytes) -> bool:
    """Stray NULs and runs of them occur in logs; many other control bytes do not."""
    content = len(head) - head.count(0)
    controls = len(head.translate(None, _TEXT_BYTES))
    return controls > 1 + content // 25 or content == 0 < len(head)


def _ends_lines_with_returns(head: bytes) -> bool:
    """An editor may have added one last newline, but so may a single line of progress."""
    lines = head.removesuffix(b"\n") if head.count(b"\r") >= _MANY_RETURNS else head
    return b"\n" not in lines[: HEAD_SIZE - 1]


def _split_on_carriage_returns(chunks: Iterable[bytes]) -> Iterator[bytes]:
    after_return = False
    for chunk in filter(None, chunks):
        start = after_return and chunk.startswith(b"\n")
        after_return = chunk.endswith(b"\r")
        yield chunk[start:].replace(b"\r\n", b"\n").replace(b"\r", b"\n")


def _whole_lines(chunks: Iterable[bytes], notify: Notify) -> Iterator[bytes]:
    """Pieces are no longer than a line may be, so only a line that spans pieces can be too long."""

    def bounded(line: bytes) -> bytes:
        if len(line) > LONGEST_LINE:
            notify(f"Lines longer than {LONGEST_LINE // 1024} KB were cut.")
        return cut(line, LONGEST_LINE)

    unfinished = b""
    for chunk in chunks:
        for start in range(0, len(chunk), LONGEST_LINE):
            piece = chunk[start : start + LONGEST_LINE]
            first, last = piece.find(b"\n"), piece.rfind(b"\n")
            if first >= 0:
                yield bounded(unfinished + piece[:first]) + piece[first : last + 1]
                unfinished = piece[last + 1 :]
            elif len(unfinished) <= LONGEST_LINE:
                unfinished += piece
    if unfinished:
        yield bounded(unfinished) + b"\n"

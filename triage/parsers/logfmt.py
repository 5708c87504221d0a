"""Decodes `key=value key="quoted \\"value\\""`, forgiving a last quote that was cut off."""

import json

from triage.patterns import Match, Pattern

_PAIR = Pattern(r'(?<!\S)("[^"]{1,60}"|[^\s="]++)=(?:"((?:[^"\\]++|\\.)*+)"?|(\S*))')
_ESCAPE = Pattern(r'\\(?:u[0-9a-fA-F]{4}|x1b|["\\nrt])')
_ESCAPED = Pattern(r"\\.")


def decode(text: str) -> dict[str, str]:
    return {
        pair[1].strip('"'): pair[3] if pair[2] is None else _ESCAPE.sub(_unescape, pair[2])
        for pair in _PAIR.finditer(text)
    }


def is_unfinished(text: str) -> bool:
    return _ESCAPED.sub("", text).count('"') % 2 == 1


def _unescape(escape: Match) -> str:
    return "\x1b" if escape[0] == "\\x1b" else str(json.loads(f'"{escape[0]}"'))

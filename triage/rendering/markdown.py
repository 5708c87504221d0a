"""Filters that keep untrusted text inert in Markdown, and on GitLab in particular.

GitLab finds mentions, references, links and emoji in ordinary text however it was escaped, but not
in code. So a word that is anything more than a word is set as code, and text never starts a line,
where it could be a quick action or open a block.
"""

import re
from typing import Any

from triage.rendering.evidence import evidence

_BACKTICKS = re.compile(r"`+")
_SPAN_OR_WORD = re.compile(r"(?<!\S)[(\"']*`[^`]+`\S*|\S+")
_PLAIN_WORD = re.compile(r"""[("']*(?:[^\W_]+(?:[-'’/,][^\W_]+|\.\d+)*|[…·–—])[)"'.,:;?]*""")
_COMMIT_OR_ISSUE = re.compile(r"[0-9a-fA-F]{7}|[A-Z]{2}-\d")
_PUNCTUATED = re.compile(
    r"""(?P<before>[("']*)`(?P<code>[^`]+)`(?P<after>[)"'.,:;?]*[a-z]*[.,]?)"""
)
_CLOSING = re.compile(r"(?<=\w)[.,:;]$")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")
_URL = re.compile(r"https?://[\w.-]+(?::\d+)?(?:/[\w./%#?&=~+,:-]*)?", re.ASCII)
_LONGEST_CONTEXT = 200


def code(text: object) -> str:
    """An inline code span."""
    content = " ".join(str(text).split())
    ticks = _longer_than_any_in(content, 1)
    padding = " " if "`" in content or not content else ""
    return f"{ticks}{padding}{content}{padding}{ticks}"


def prose(text: object) -> str:
    """One line of running text, in which the author's own `code spans` survive."""
    words = map(_inert, _SPAN_OR_WORD.findall(" ".join(str(text).split())))
    return _LIST_NUMBER.sub(r"\1\\\2", " ".join(words))


def link(url: str) -> str:
    return f"<{url}>" if _URL.fullmatch(url) else code(url)


def fenced(text: object) -> str:
    """A code block, for the start of a line."""
    content = "\n".join(str(text).splitlines())
    fence = _longer_than_any_in(content, 3)
    return f"{fence}text\n{content}\n{fence}"


def numbered(finding: dict[str, Any]) -> str:
    """The lines that prove a finding, for `fenced`."""
    lines = evidence(finding)
    digits = max(len(str(line.number or "")) for line in lines)
    rows = []
    for number, text, is_cause in lines:
        if not is_cause and len(text) > _LONGEST_CONTEXT:
            text = text[:_LONGEST_CONTEXT] + "…"
        bar = "▶" if is_cause and len(lines) > 1 else "│"
        first, *rest = text.split("\n")
        rows.append(f"{number or '':>{digits}} {bar} {first}".rstrip())
        rows += (f"{'':>{digits}} │ {row}".rstrip() for row in rest)
    return "\n".join(rows)


def _inert(word: str) -> str:
    if span := _PUNCTUATED.fullmatch(word):
        return span["before"] + code(span["code"]) + span["after"]
    if _PLAIN_WORD.fullmatch(word) and not _COMMIT_OR_ISSUE.search(word):
        return word
    bare = _CLOSING.sub("", word)
    return code(bare) + word[len(bare) :]


def _longer_than_any_in(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in _BACKTICKS.findall(text))])

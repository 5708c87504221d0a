"""How a line sounds, for the lines of tools that no parser knows.

error: cannot open config.toml          a stated error
cp: cannot stat 'dist': No such file    words of failure
3 of 40 tests failed                    a tally
Retrying after an error                 a mention
✓ reports an error                      nothing: a passing test
"""

from triage.model.events import Kind, Level
from triage.patterns import Pattern

KEYWORDS = (
    *("error", "err!", "fail", "fatal", "panic", "exception", "critical", "severe", "abort"),
    *("cannot", "can't", "could not", "couldn't", "unable to", "not found", "no such", "denied"),
    *("refused", "rejected", "forbidden", "unauthorized", "invalid", "illegal", "unexpected"),
    *("undefined", "unknown ", "unrecognized", "unsupported", "unresolved", "missing", "mismatch"),
    *("does not ", "doesn't ", "did not ", "is not ", "are not ", "not allowed", "not installed"),
    *("timed out", "killed", "crashed", "exceeded", "expired", "must be", "conflict", "violation"),
    *("exit code", "exit status", "exited with", "expected", "\nE: ", "\nNo ", "✗", "✘", "✖", "❌"),
)

_LEVELS = {
    **dict.fromkeys(("trace", "debug", "info", "notice", "note", "hint", "help"), Level.INFO),
    **dict.fromkeys(("warn", "warning", "w", "deprecation", "deprecated"), Level.WARNING),
    **dict.fromkeys(("error", "err", "erro", "e", "severe"), Level.ERROR),
    **dict.fromkeys(("fatal", "fata", "f", "critical", "panic", "dpanic"), Level.FATAL),
}
_LEVEL = Pattern(
    r"\b(TRACE|DEBUG|INFO|NOTICE|WARN|WARNING|DEPRECATION|ERROR|SEVERE|FATAL|CRITICAL)\b(?![.=_-]\w)"
    r"|(?:^|: |\[|^npm )(?i:(debug|info|notice|note|hint|help|warn|warning|error|fatal))[]: ]"
    r"|(Warning):|^(W): "
)
_HARMLESS = Pattern(
    r"\s*(?:[✓✔√]|ok\b|PASS|\[ +(?:OK|RUN) +\]|\[\+\]|\++ \S|=== (?:RUN|CONT|PAUSE|NAME)"
    r"|--- (?:PASS|SKIP)|\[command\]|\d+ +[|│]|>? ?\d+ \||at \S+ ?\(|(?:if|elif|echo|export) "
    r"|-- (?:Performing Test|Looking for|Could NOT find)|checking .*\.\.\. |// |/?\* @?\w+ [a-z]+$"
    r"|(?:Downloading|Downloaded|Compiling|Installing|Collecting|Unpacking|Fetching|Checking) \S+"
    r"(?: v?\d\S*)?(?: \(.*\))?$)"
    r"|.*(?:\.\.\. ?(?:ok|ignored|skipped.*|Passed)| (?:PASSED|SKIPPED|XFAIL)\b.*|\(ignored\))$"
)
_TALLY = Pattern(
    r"(?i)(?<![\w.:/=-])[1-9]\d* (?:of \d+ )?(?:\w+ )?(?:failed|failing|failures?|errors?|problems?)"
    r"\b(?! (?:to|with|occurred|in \S+$))|\b(?:failures|errors|failed) ?[:=] ?[1-9]\d*\b(?![.:]\d)"
    r"|\b(?:exit(?:ed)?|return(?:ed)?|failed) (?:with )?(?:an? )?(?:non-zero )?(?:exit |error )?"
    r"(?:code|status|value):? ['(]?-?[1-9]\d*\b(?!.{0,3}: \S.{20})|\bExitFailure \d"
    r"|\b(?:build|compilation|command|tests?|job|task|script|step|run) (?:has |have )?"
    r"(?:failed|failure|error)\b\W*(?:$|in \d|with|due|\()"
    r"|^\W*(?:fail(?:ed|ures?)?|errors?|aborted|aborting|failed tests|failed examples)\W*$"
)
_STATED = Pattern(
    r"(?i:(?:^|[\s\[(:<])(?:fatal|error|err|panic|abort|failure|fail)(?:\[\w+\]| [A-Z]*\d+)?[]:!>])"
    r"(?![:\w])|\b(?:ERROR|FATAL|CRITICAL|SEVERE|FAIL(?:ED|URE)?)\b(?![.=_-]\w)|^##\[error\]"
    r"|^\W*(?:[Ee]rror|[Ff]atal|E:) |\w(?:Error|Exception): |^\s*[✗✘✖❌]"
)
_PHRASE = Pattern(
    r"(?i)\b(?:can(?:not|'t| not)|could(?: not|n't)|unable to|failed|no such|denied|refused|rejected"
    r"|forbidden|unauthorized|invalid|illegal|unexpected|undefined|unrecognized|unsupported"
    r"|unresolved|mismatch|timed out|killed|crashed|aborted|exceeded|expired|is missing|must be"
    r"|not (?:found|allowed|permitted|installed|supported|defined|available|valid|set)"
    r"|(?:does|did)(?: not|n't) (?:exist|match)|(?:unknown|missing) [a-z]+|^no .{1,40} found"
    r"|error (?:while|when|during|in|\w+ing)|(?:syntax|parse|internal) error|expected\b.*\b(?:but|got))"
    r"(?<![/_.=-]\w{6})\b(?![/_=-]|\.\w)"
)
_MENTION = Pattern(
    r"(?i)(?<![\w/.=-])(?<!no )(?<!0 )(?<!without )(?:errors?|failures?|fails?|failing|exception"
    r"|fatal|conflicts?|violations?|missing|(?:is|are|does|did) not)\b(?![/=-]|\.\w|:? 0\b)"
)
_NONE_FAILED = Pattern(
    r"(?i)\b(?:0|no) (?:\w+ )?(?:failed|errors?|failures?)\b|\b(?:failed|errors?|failures?) ?[:=] ?0\b"
)
_PROSE = Pattern(r"\s\s+[a-z#.][^:]*$")


def level_named(name: str) -> Level | None:
    return _LEVELS.get(name.lower())


def level_of(text: str) -> Level | None:
    """The level that a line gives itself."""
    label = _LEVEL.search(text[:120])
    return level_named(label[label.lastindex or 0]) if label else None


def kind_of(text: str) -> Kind:
    text = text[:1000]
    if _PROSE.match(text) or _HARMLESS.match(text):
        return Kind.PLAIN
    if _TALLY.search(text):
        return Kind.TALLY
    text = _NONE_FAILED.sub("", text)
    if _STATED.search(text):
        return Kind.STATED
    if _PHRASE.search(text):
        return Kind.PHRASE
    return Kind.MENTION if _MENTION.search(text) else Kind.PLAIN


def sounds_wrong(text: str) -> bool:
    return kind_of(text.lstrip()) in (Kind.STATED, Kind.PHRASE)


def is_harmless(text: str) -> bool:
    """An echoed command, quoted source or a passing test: its words say nothing about this run."""
    return _HARMLESS.match(text[:1000]) is not None

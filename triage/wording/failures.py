"""How a line sounds, for the lines of tools that no parser knows.

error: cannot open config.toml          a stated error
cp: cannot stat 'dist': No such file    words of failure
3 of 40 tests failed                    a tally
✓ reports an error                      nothing: a passing test
"""

import re

from triage.model.events import TEST_KINDS, Event, Kind, Level
from triage.patterns import Pattern
from triage.reading.scanner import Shape

_WORDS = (
    *("error", "err!", "fail", "fatal", "panic", "exception: ", "critical", "severe", "abort"),
    *("cannot", "can't", "could not", "couldn't", "unable to", "no such", "denied", "refused"),
    *("rejected", "forbidden", "invalid", "illegal", "expected", "undefined"),
    *("unknown ", "unrecognized", "unsupported", "unresolved", "missing ", "is missing"),
    *("mismatch", "timed out"),
    *("killed", "crashed", "exceeded", "expired", "must be", "gave up", "giving up", "return code"),
    *("exit code", "exit status", "exited with", "t exist", "t match", "not found", "not set"),
    *("not allowed", "not permitted", "not installed", "not supported", "not defined"),
    *("not available", "not valid", "authorized", r"\[emerg\]"),
)
KEYWORDS = (*(Shape(f"(?i){word}") for word in _WORDS), "\nE: ", "\nNo ", "✗", "✘", "✖", "❌")

_LEVELS = {
    **dict.fromkeys(("trace", "debug", "info", "information", "notice"), Level.INFO),
    **dict.fromkeys(("note", "hint", "help"), Level.INFO),
    **dict.fromkeys(("warn", "warning", "w", "deprecation", "deprecated"), Level.WARNING),
    **dict.fromkeys(("error", "err", "erro", "e", "severe"), Level.ERROR),
    **dict.fromkeys(("fatal", "fata", "f", "critical", "panic", "dpanic"), Level.FATAL),
}
_LEVEL = Pattern(
    r"\b(TRACE|DEBUG|INFO|NOTICE|WARN|WARNING|DEPRECAT(?:ION|ED)|ERROR|SEVERE|FATAL|CRITICAL)\b"
    r"(?![.=_-]\w)|(Warning):|^(W): |[│|] (warning) +[│|]"
    r"|(?:^\s*(?:= )?|: |\[|^npm )"
    r"(?i:(debug|info|information(?=:)|notice|note|hint|help|warn|warning|error|fatal))[]: ]"
)
_PASSING_TEST = Pattern(
    r"\s*(?:[✓✔√]|ok \d|OK\(\w|passed  |PASS|SKIP|XFAIL|\[ *(?:OK|RUN) *\]|\[\+\]"
    r"|=== (?:RUN|CONT|PAUSE|NAME)|--- (?:PASS|SKIP))"
    r"|.*(?:\.\.\. ?(?:(?i:ok|pass)$|ignored|skipped|[Pp]assed)|(?:check|case) .* has passed\b"
    r"| (?:PASSED|SKIPPED|XFAIL|KNOWN.?FAIL)\b|\| +(?i:ok|pass) *\|?$"
    r"|  OK(?: \([\d.]+ ?m?s\))?$)"  # in a column of results, unlike `expected: OK`
)
_HARMLESS = Pattern(
    # an echoed command, quoted source, a stack frame
    r"\s*(?:\++ (?!CategoryInfo|FullyQualified)\S|\[command\]|(?:if|elif|echo|export) "
    r"|>? ?\d+ +[|│]|// |at \S+ ?\("
    # the subject of a commit
    r"|(?:[*-] |HEAD is now at )?(?=[a-f]*\d)(?=\d*[a-f])[0-9a-f]{7,12} \S"
    # a probe, a download
    r"|checking .*\.\.\. "
    r"|(?:Downloading|Downloaded|Compiling|Installing|Collecting|Unpacking|Fetching|Checking) \S+"
    r"(?: v?\d\S*)?(?: \(.*\))?$)"
)

# These are searched for in lower-cased text with a blank before it. Each begins by consuming what
# stands before a word, which keeps out names such as `error.c` and lets the search skip ahead.
_BEFORE = r"""[\s(\[:<'"`,]"""
_AFTER = r"\b(?![/_=-]|\.\w)"
_TALLY = Pattern(
    rf"{_BEFORE}(?:(?<![,:])(?![45]\d\d (?:\w+ )?error\b)[1-9]\d{{0,3}} "
    rf"(?:of \d+ )?(?:tests? .{{0,40}} (?=failed)|\w+ )?"
    r"(?:failed|failing|failures?|errors?|problems?)\b(?! (?:to|with|occurred|\(0 errors))"
    r"|(?:result|status): fail|\d+ warnings? .*(?:strict mode|as errors)"
    r"|(?:failures|errors|failed) ?[:=] ?[1-9]\d*\b(?![.:]\d)|failed \d+ times|exitfailure \d"
    r"|(?:found|detected) [1-9]\d* (?:\w+ )?(?:issue|violation|link|offen[cs]e|finding)s?\b(?!:)"
    r"|(?:exit(?:ed)?|return(?:ed)?|failed) (?:with )?(?:an? )?(?:non-zero )?(?:exit |error )?"
    r"(?:code|status|value)(?: was)?:? ['(]?-?(?![45]\d\d\b)[1-9]\d*\b"
    r"|(?:build|compilation|command|tests?|suites?|checks?|job|task|script|step|run) "
    r"(?:has |have )?(?:failed|failure|error)\b\W*(?:$|in \d|with|due|see |\())"
    r"(?!.*: \S.{20})"  # unless a reason follows
)
_BARE = Pattern(
    r"\W*(?:fail(?:ed|ures?)?|errors?|abort(?:ed|ing)|failed (?:tests|examples))\W*$"
    r"|\s*fail +\S+(?: \([^)]*\))?$|\s*failed \w+: [\w, -]+$"  # names what failed, and no more
)
_STATED = Pattern(
    r"[\s\[(:<](?:fatal|error|err|panic|abort|failure|fail)(?:\[\w+\]| [a-z]*\d+)?[]:!>](?![:\w])"
    r"|\[emerg\]|\serror (?:(?:near|at|on) line \d|: )"
    r"|(?:\.\.\.|  |: )\W{0,3}fail\W{0,3}$|^ [^\w\s]{1,3} ?fail \w|^ failure\. \w|[│|] failure [│|]"
)
_PHRASE = Pattern(
    rf"{_BEFORE}(?:can(?:not|'t| not)|could(?: not|n't)|unable to|failed|no such|denied|refused"
    r"|rejected|forbidden|unauthorized|invalid|illegal|unexpected|undefined|unrecognized|must be"
    r"|unsupported|unresolved|mismatch|timed out|killed|crashed|aborted|exceeded|expired|is missing"
    r"|gave up|giving up"
    r"|not (?:found|authorized|allowed|permitted|installed|supported|defined|available"
    r"|valid|set)"
    r"|(?:does|did)(?: not|n't) (?:exist|match)|(?:unknown|missing) [a-z]+"
    r"|no (?<=^ no ).{1,40} found"
    r"|error (?:while|when|during|in|\w+ing)|(?:syntax|parse|internal) error"
    rf"|expected\b.{{0,200}}\b(?:but|got)){_AFTER}"
)
_NONE_FAILED = Pattern(
    rf"{_BEFORE}(?:(?:0|no) (?:\w+(?:\(s\))? )?(?:failed|errors?|failures?)"
    r"|(?:failed|errors?|failures?) ?[:=] ?0)\b"
)

# These need the text as it was written.
_OPENS_WITH_ERROR = Pattern(r"##\[error\]|\W*(?:[Ee]rror|[Ff]atal|E:) |\s*\S{0,3}[✗✘✖❌]")
_SHOUTED = Pattern(
    r"(?:ERROR(?<!\wERROR)|FATAL|CRITICAL|SEVERE|FAIL(?<!\wFAIL)(?:ED|URE)?)\b(?![.=_-]\w)"
    r'|Error: |Exception: |"error": "\w'
)
_PROSE = re.compile(rb"\s\s++[a-z#.](?:[^:]++|:(?=[a-z_\d]))*+$")

_ASSERTS = Pattern(r"(?i)assert|\bexpect|\bwant\b|\bshould\b")


def level_named(name: str) -> Level | None:
    return _LEVELS.get(name.lower())


def level_of(text: str) -> Level | None:
    """The level that a line gives itself."""
    label = _LEVEL.search(text[:120])
    return level_named(label[label.lastindex or 0]) if label else None


def kind_of(text: str) -> Kind:
    text = text[:1000]
    if is_prose(text.encode(errors="replace")) or is_harmless(text):
        return Kind.PLAIN
    words = " " + text.lower()
    if _TALLY.search(words) or _BARE.match(words.removeprefix(" [error]")):
        return Kind.TALLY
    if _NONE_FAILED.search(words):
        words = _NONE_FAILED.sub("", words)
    elif _SHOUTED.search(text) or _OPENS_WITH_ERROR.match(text):
        return Kind.STATED
    if _STATED.search(words):
        return Kind.STATED
    return Kind.PHRASE if _PHRASE.search(words) else Kind.PLAIN


def sounds_wrong(text: str) -> bool:
    return kind_of(text.lstrip()) in (Kind.STATED, Kind.PHRASE)


def is_assertion(event: Event) -> bool:
    """What an assertion quotes are its operands, whatever they say."""
    return event.kind in TEST_KINDS and bool(_ASSERTS.search(event.message))


def is_prose(line: bytes) -> bool:
    """Indented, in lower case and with no colon after a word: the name of a test, as a rule."""
    return _PROSE.match(line) is not None


def is_harmless(text: str) -> bool:
    """An echoed command, quoted source or a passing test: its words say nothing about this run."""
    return is_passing_test(text) or _HARMLESS.match(text[:1000]) is not None


def is_passing_test(text: str) -> bool:
    """Or one that was skipped, or has only begun."""
    return _PASSING_TEST.match(text[:1000]) is not None

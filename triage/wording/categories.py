"""The kind of fault that a message's words suggest or, failing them, its command's."""

from triage.model.report import Category
from triage.patterns import Pattern

_STATUS = r"\b(?:HTTP|status|code|error):? "
_OF_MESSAGE = (
    (Category.RESOURCES, r"out of memory|MemoryError|\bOOM\b|no space|\bquota\b|insufficient"),
    (
        Category.AUTH,
        rf"\b(?:unauthori[sz]ed|authenticat|credential|permission|denied|forbidden|host key)"
        rf"|{_STATUS}40[13]\b",
    ),
    (
        Category.NETWORK,
        r"\b(?:dial tcp|ssl|tls|x509|dns|socket|connect(?:ion)?|HTTPS?ConnectionPool)\b"
        rf"|{_STATUS}(?:429|50[234])\b|too many requests|bad gateway|service unavailable",
    ),
    (Category.TIMEOUT, r"\btimed out|\btimeout\b|deadline exceeded"),
    (Category.INFRA, r"\b(?:system failure|executor|mount|device|kubelet)\b"),
    (Category.TEST, r"\b(?:coverage|covered|assertion|testFailed)\b"),
    (
        Category.CODE,
        r"\b(?:formatt|reformat|whitespace|lint|circular|(?:syntax|parse) error|size limit|budget)",
    ),
    (
        Category.DEPENDENCY,
        r"\b(?:packages?|dependenc|lock ?file|not installed|vulnerabilit|licen[cs]e|variants? of)",
    ),
    (
        Category.CONFIG,
        r"\b(?:invalid|unknown (?:field|flag|option|key|arg)|unsupported|not supported"
        r"|required|must|config|manifest|not found|no such|does not exist|not set|missing"
        r"|already exists|changelog|labels?\b|is not one of)",
    ),
)
_OF_COMMAND = (
    (Category.CODE, r"lint|fmt\b|format|prettier|spell|style|tidy\b|type-?check"),
    (
        Category.TEST,
        r"(?<!^)\b(?:c|py|unit)?tests?\b(?![/.])|e2e|run[-_]tests"
        r"|\b(?:vitest|jest|r?spec|bench\w*|prove|busted|phpunit)\b",
    ),
    (Category.DEPENDENCY, r"\b(?:install|audit|restore)\b|/setup-"),
    (Category.CODE, r"\b(?:build|compile|check|docs|make|diff|generate)\b"),
    (Category.CONFIG, r"\b(?:deploy|release|publish|apply|validate|verify)\b"),
)
_OUTSIDE_THE_CODE = (Category.RESOURCES, Category.AUTH, Category.NETWORK, Category.TIMEOUT)
_QUOTED = Pattern(r"""(['"])\w+\1""")  # KeyError: 'timeout'
_SETTINGS = (".yml", ".yaml", ".toml", ".json", ".ini", ".cfg", ".conf", ".tf")
_MESSAGES, _COMMANDS = (
    [(category, Pattern(f"(?i){words}")) for category, words in table]
    for table in (_OF_MESSAGE, _OF_COMMAND)
)


def category_of(text: str) -> Category | None:
    """A guess from the words alone, for a failure that no signature or parser can place."""
    return next((category for category, words in _MESSAGES if words.search(text)), None)


def category_of_command(command: str) -> Category | None:
    """What such a command is there to find fault with."""
    return next((category for category, words in _COMMANDS if words.search(command[:500])), None)


def category_of_crash(message: str) -> Category:
    """An exception is the code's fault, unless it tells of what the program met."""
    said = category_of(_QUOTED.sub("", message))
    return said if said and said in _OUTSIDE_THE_CODE else Category.CODE


def category_of_finding(path: str) -> Category:
    """Of a linter's or a compiler's finding in that file."""
    return Category.CONFIG if path.endswith(_SETTINGS) else Category.CODE

"""Replaces secrets in text, keeping its lines where they are.

Each rule names the lower-case words without which it cannot match, so that ordinary text costs
one quick search. Group `keep` stays, and the rest of the match is the secret. Quotes may be
escaped any number of times, because secrets sit in JSON inside logfmt inside JSON.
"""

import re

from triage.patterns import Match, Pattern

REDACTED = "[REDACTED]"

_QUOTE = r"""\\{0,7}["']"""
_START = r"(?:(?<![A-Za-z0-9])|(?<=\\[nrt])|(?<=%[0-9A-F]{2}))"
_NOT_HIDDEN = r"(?!\[(?:MASKED|REDACTED)\]|\*\*\*|\$[{(]?[A-Z_]{3,}\b)"
_SECRET_NAME = (
    r"(?:pass(?:word|wd|phrase)|(?<=[_;-])(?:pass|pwd)|(?<=sonar\.)login|token|secret|credentials?"
    r"|(?:api|access|account|private|secret|signing|encryption)[_-]?key(?:[_-]base)?|client-key-data)"
)
_GITLAB_KINDS = "pat oas dt rt rtr cbt ptt ft imt agent wt soat ffct tok".split()  # noqa: SIM905
_NEXT_WORD = r"(?:via|flag|option|argument|is|must|or|and|to) "
_NAME_HINTS = ("pass", "pwd", "token", "secret", "key", "credential", "auth", "login")
_NOT_A_NOUN = r"(?<! secret)(?<! token)(?<! credentials)"  # as in "reading token: file not found"
_NAME_WITH_VALUE = Pattern(
    "|".join(rf"{name}[\w-]{{0,10}}[\\\"' ]{{0,9}}(?:=|{_NOT_A_NOUN}:)" for name in _NAME_HINTS)
)

_RULES: tuple[tuple[tuple[str, ...], Pattern], ...] = (
    (
        ("private key",),
        Pattern(
            r"(?P<keep>-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----)"
            r"(?!\s*\[REDACTED\])(?:(?s:.{1,16000}?)(?=-----END )"
            r"|(?:(?:\s|\\+[rn])*+[A-Za-z0-9+/=]{16,}+)+)"  # a key that was cut off
        ),
    ),
    (
        (*(f"gl{kind}-" for kind in _GITLAB_KINDS), "gr1348941", "whsec_"),
        Pattern(
            rf"{_START}(?P<keep>gl(?:{'|'.join(_GITLAB_KINDS)})-"
            r"|GR1348941|whsec_)[A-Za-z0-9._=+/-]{8,}"
        ),
    ),
    (
        ("ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_", "npm_", "dckr_pat_", "_live_"),
        Pattern(
            _START + r"(?P<keep>gh[pousr]_|github_pat_|dckr_pat_|[sr]k_live_|npm_(?=[^\W_]{30}))"
            r"[\w-]{16,}"
        ),
    ),
    (
        ("akia", "asia", "aiza", "ya29.", "xox", "hvs.", "hvb.", "pypi-ag", "hooks.slack"),
        Pattern(
            _START + r"(?P<keep>A[KS]IA(?=[A-Z0-9]{16}\b)|AIza|ya29\.|xox[abeprs]-|hv[sb]\."
            r"|pypi-(?=Ag)|hooks\.slack\.com/services/)[\w./-]{16,}"
        ),
    ),
    (("eyj",), Pattern(r"(?P<keep>)eyJ[\w-]{8,}+(?:\.[\w=-]*+){1,4}")),
    (
        ("claims",),
        Pattern(
            rf"(?i)(?P<keep>claims(?:{_QUOTE})?[=:] ?(?:{_QUOTE})?)"
            r"(?:\{(?:[^{}\n]|\{[^{}\n]*+\})*+\}?|map\[[^\n]*)"
        ),
    ),
    (
        ("@",),
        Pattern(
            rf"(?P<keep>://[^\s/:@]{{0,200}}:|\bgitlab-ci-token:){_NOT_HIDDEN}"
            r"(?!\d{1,5}/)(?:[^\s\"]{1,1000}?(?=@[\w-]+[.:][^\s@/]+(?:[/\s\"]|$))"
            r"|[^\s\"]{1,1000}(?=@))"
        ),
    ),
    (("@",), Pattern(r"(?P<keep>https?://)[\w-]{20,200}(?=@)")),
    (
        ("authorization", "cookie"),
        Pattern(
            rf"(?i)(?P<keep>(?:authorization|cookie)(?:{_QUOTE})? ?[:=] ?\[?(?:{_QUOTE})?"
            r"(?:(?:bearer|basic|token|oauth|digest|negotiate) +)?+)"
            rf"{_NOT_HIDDEN}(?=[^\s\"']*[\d=]|[^\s\"']{{12}})[^\n\"'\\]+"
        ),
    ),
    (
        ("bearer ",),
        Pattern(r"(?P<keep>\b[Bb]earer )(?=[\w.~+/=-]{0,200}\d)[\w.~+/=-]{12,}"),
    ),
    (
        ("sig=", "signature=", "_session=", "_auth="),
        Pattern(
            r"(?i)(?P<keep>[?&;](?:sig|[\w-]{0,20}signature)=|_gitlab_session=|\b_auth=)"
            rf"{_NOT_HIDDEN}[^\s&;\"'\\]+"
        ),
    ),
    # name="two words", "name": "value"
    (
        _NAME_HINTS,
        Pattern(
            rf"(?i)(?P<keep>(?:{_SECRET_NAME} ?= ?|(?:password|passwd|[_-]token|_secret): ?"
            rf"|(?:{_SECRET_NAME}|(?<=\")auth)(?<![\"']secret){_QUOTE} ?(?::|=>) ?)"
            rf"(?P<quote>{_QUOTE})){_NOT_HIDDEN}(?!(?P=quote))(?:\\.|[^\n])+?(?=(?P=quote)|\n|$)"
        ),
    ),
    # name=value, and name = value unless that is a call
    (
        _NAME_HINTS,
        Pattern(
            rf"(?i)(?P<keep>{_SECRET_NAME}(?:=| = (?![\w.]++[(\[]|none\b)))"
            rf"{_NOT_HIDDEN}(?![=\"']|\\+[\"'])(?:[^\s&\"'\\]|\\(?![\\\"']))+"
        ),
    ),
    # name: value, unless the value reads like the next word of an error chain
    (
        _NAME_HINTS,
        Pattern(
            rf"(?P<keep>(?i:{_SECRET_NAME}){_NOT_A_NOUN}: +)"
            rf"{_NOT_HIDDEN}(?![A-Z]?[a-z]+[ :,.]|\d{{3}} |string\b|\w+Error\b)[^\s\"'\\]{{6,}}"
        ),
    ),
    (
        ("--password ", "-token ", "-secret "),
        Pattern(
            r"(?P<keep>--(?:password|token|client-secret|auth-token) +)"
            rf"(?!-|{_NEXT_WORD}|\"\$){_NOT_HIDDEN}(?:\"[^\"\n]*\"|'[^'\n]*'|\S+)"
        ),
    ),
    (
        ("password>", "secret>", "token>", '"value', "@tcp(", "mysql", "mariadb"),
        Pattern(
            rf"(?i)(?P<keep><\w{{0,30}}{_SECRET_NAME}>"
            rf"|{_SECRET_NAME}{_QUOTE}, ?{_QUOTE}value{_QUOTE}: ?{_QUOTE}"
            r"|\w:(?=\S{1,200}@tcp\()|\b(?:mysql|mariadb)[\w-]*+ .{0,200}?(?<= )(?-i:-p))"
            rf"{_NOT_HIDDEN}(?:[^\s:]+(?=@tcp\()|'[^']*'|[^\s<\"\\]+)"
        ),
    ),
    (
        (" -p ", " -u ", "--user "),
        Pattern(
            r"(?P<keep>\b(?:login\b.{0,200}? -p|sshpass -p) +"
            rf"|\bcurl\b.{{0,200}}? (?:-u|--user) +[^\s:]{{1,100}}:){_NOT_HIDDEN}(?!\"\$)\S+"
        ),
    ),
)

_ANY_HINT = Pattern(
    "|".join(
        _NAME_WITH_VALUE.source if hints is _NAME_HINTS else "|".join(map(re.escape, hints))
        for hints in dict.fromkeys(hints for hints, _ in _RULES)
    )
)


def redact(text: str) -> str:
    lowered = text.lower()
    if _ANY_HINT.search(lowered):
        for hints, pattern in _RULES:
            if _is_hinted(hints, lowered):
                text = pattern.sub(_hide, text)
    return text


def _is_hinted(hints: tuple[str, ...], lowered: str) -> bool:
    if hints is _NAME_HINTS:  # words that logs are full of
        return _NAME_WITH_VALUE.search(lowered) is not None
    return any(hint in lowered for hint in hints)


def _hide(match: Match) -> str:
    return match["keep"] + REDACTED + "\n" * match[0].count("\n")

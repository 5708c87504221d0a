"""What a line does in the conversation of a log: it gives a reason, points elsewhere, signs off.

Each remark is known by a list of phrases. They are matched as whole words in lower-cased text with
no punctuation. `^` and `$` stand for the line's ends, and `*` for any ending of a word.
"""

from enum import StrEnum
from functools import cache, lru_cache

from triage.patterns import Match, Pattern


class Remark(StrEnum):
    """The values are the names of ranking terms."""

    REASON = "states a reason"
    OBJECTION = "objects to something"
    MISSING = "says that something is missing"
    UNANSWERED = "says only that something did not answer"
    POINTER = "points to other output"
    GAVE_UP = "gives up after other errors"
    ADVICE = "gives advice"
    CLOSING = "signs off"
    WELL = "says that something went well"
    RETRY = "announces a retry"
    EXCUSE = "says that it does not matter"
    STRICT = "says that warnings count as errors"


_PHRASES = {
    Remark.REASON: """
        because, cannot, can't, could not, couldn't, unable to, no such, denied, refused, rejected,
        forbidden, unauthorized, invalid, illegal, unexpected, expected, undefined, unknown,
        unbound, unrecognized, unsupported, unresolved, mismatch*, must, required, requires,
        not found, missing, does not, doesn't, did not, is not, are not, was not, has no, already,
        conflict*, exceed*, expired, syntax error, not allowed, not permitted, incompatible,
        duplicate*, malformed
    """,
    Remark.OBJECTION: """
        would reformat, would be, would have, not formatted, unformatted, formatting, incorrect*,
        differ, differs, different, out of date, outdated, not up to date, out of sync, stale,
        drift*, uncommitted, dirty, modified, changed, exceed*, below, above the, over the,
        over budget, less than, more than, greater than, too many errors, too many warnings,
        too large, too long, too low, too big, threshold, floor, limit, minimum, maximum, budget,
        vulnerab*, violat*, circular, banned, disallowed, blocked, not allowed, not met,
        not reached, is not, are not, does not, do not, has no, have no, lacks, without, not in,
        dangling, orphan*, leak*, missing,
        must, should, needs, need to, requires, detected, broken, breaking, unused, wrong, bad,
        empty, ^ no, ^ found, ^ diff git, issues, problems, regress*, expire*, but
    """,
    Remark.MISSING: """
        no such file, not found, not exist, doesn't exist, cannot find, can't find, could not find,
        cannot open, can't open, could not open, cannot stat, cannot access, no module named,
        enoent, unbound variable, not set, is empty, is missing, is required, no files,
        not in gzip format, not look like, no matching, not a valid, unexpected end of,
        unable to find, no such image, unexpected eof, missing url, not exist locally
    """,
    Remark.UNANSWERED: """
        connection refused, econnrefused, couldn't connect, could not connect, failed to connect,
        timed out, timeout, deadline, not ready, never became, not become, not come up, never came,
        not start, unhealthy, not healthy, degraded, internal server error, bad gateway, 500, 502,
        503, service unavailable, empty reply, crashloopbackoff, backofflimitexceeded,
        gave up waiting
    """,
    Remark.POINTER: """
        see above, see below, see the, see previous, see log*, see output, for details,
        more details, for more info*, above error*, error above, errors above, output above,
        listed above, check the, check log*, previous error*, earlier error*, non zero, nonzero,
        exit successfully, complete successfully, run successfully, exited with, exit code,
        exit status, return code, returned error, command failed, one or more, errors occurred,
        with errors, were errors, were failures, had errors, following error*, something went wrong,
        subprocess exited, look above, log is above, details below, external program failed
    """,
    Remark.GAVE_UP: """
        too many retries, too many attempts, giving up, gave up, attempts $, retries $, tries $,
        all attempts, all retries, retries exhausted, attempt failed, rolling back, aborting $,
        exiting $
    """,
    Remark.ADVICE: """
        ^ run, ^ try, ^ use, ^ see, ^ to, ^ if, ^ for, ^ visit, ^ note, ^ hint, ^ help, ^ tip,
        ^ usage, please, you can, you may, you might, you need, to fix, fixable, rerun, re run,
        make sure, consider, did you mean, learn more, documentation, ^ http, ^ https
    """,
    Remark.CLOSING: """
        finished, ^ done, done $, completed, complete $, took, elapsed, duration, total time,
        seconds $, cleaning, cleanup, stopping, stopped, removing, removed, shutting down,
        terminat*, closing, leaving directory, written to, wrote, writing, saved, saving, generated,
        generating, upload*, summary, ^ time, ^ total, ^ ran
    """,
    Remark.WELL: """
        ^ ok, ok $, passed, ^ pass, success, successful, succeeded, successfully, is up, is ready,
        healthy $, connected, up to date $, no issues, no errors, no problems, 0 errors, 0 failed,
        within budget, within limit*, within the
    """,
    Remark.RETRY: """
        retrying, will retry, retry in, trying again, trying the next, sleeping, tries left,
        retries left, tries rem*, retries rem*, attempts left, attempts rem*, attempt 1, try 1
    """,
    Remark.EXCUSE: """
        ignored, ignoring, skipping, falling back, fall back, fallback, non fatal, nonfatal,
        not fatal, non blocking, continuing, carrying on, proceeding, anyway, optional, best effort,
        advisory, using default*, using cached, mocked, simulated, as expected,
        allowed to fail, harmless, safe to ignore, skipped $, not enforced, not blocking,
        using the default, informational
    """,
    Remark.STRICT: """
        warnings as errors, warning as error, treated as error*, in strict mode, too many warnings,
        due to werror, werror specified, xfatal warnings, max warnings
    """,
}
_NOT_A_WORD = Pattern(r"[^a-z0-9']+|(?<![a-z])'|'(?![a-z])")
_PATH_OR_NAME = Pattern(r"\S*\w[/\\_.]\w\S*")
# "fix it before continuing", and a long command in backticks
_NOT_SAID = Pattern(r"before \w+ing|`\w[^`']{40,}(?:`|$)")
_READ = 400  # characters

# -    raise ValueError("invalid")          12 |  if (failed) {          SELECT … FROM errors
_OPENS_AS_CODE = Pattern(
    r"[-+>](?:\s{2,}|\t|(?=[A-Za-z_#]))|@@ |\s*\d+ *[|│]|\s*[\^~]+$"
    r"|\s*(?:raise|throw|return|def|assert|import|const|let|if|print\w*|logg\w+\.\w+)[ (]"
    r"|\s*from \S+ import |\d+:(?!\d)\S|[\w.]+ = [\"']"
    r"|\s*(?:SELECT|INSERT|UPDATE|CREATE|ALTER) "
)
# cart.py    ORDER_TOTAL    totalOf    'admin'    403
_NAME = Pattern(
    r"""(?<![\w:/.])(?!https?:)[\w-]*[a-zA-Z][/_.][a-zA-Z]|[a-z][A-Z]|\s["'`‘]\w|\b\d{3}\b"""
)
_LOG_PREFIX = Pattern(r"^(?:\[[^]]*\] *|[\d:.,TZ/-]{8,} *)+")


@lru_cache(maxsize=1024)
def remarks_in(text: str) -> frozenset[Remark]:
    """Paths and names are left out, since `retry_test.py` announces no retry."""
    prose = _PATH_OR_NAME.sub(_scheme_only, text[:_READ].lower())
    prose = _NOT_SAID.sub("", prose)
    words = f" ^ {' '.join(_NOT_A_WORD.sub(' ', prose).split())} $ "
    return frozenset(
        remark for remark, phrases in _phrases().items() if any(p in words for p in phrases)
    )


def names_something(text: str) -> bool:
    """A file, an identifier or a quoted value: a line that names none is seldom the reason."""
    return bool(_NAME.search(_LOG_PREFIX.sub("", text[:_READ])))


def is_annotation(line: bytes) -> bool:
    """The program has asked its runner to show this line as an error."""
    return line.startswith(b"##[error]")


def is_pass_mark(text: str, *, after_failed_test: bool) -> bool:
    """What a test runner prints after the output of a test that passed.

    Go lists results with their names, so the one below a failed test is another test's.
    """
    if text.startswith("--- PASS"):
        return not after_failed_test
    return text == "ok" or text.startswith("PASSED")


def is_quoted(text: str) -> bool:
    """A line of a diff, of source code or of SQL."""
    return opens_as_code(text) or text.endswith((";", "{"))


def opens_as_code(text: str) -> bool:
    """The surer sign of quoted text, since a real message may end in a brace."""
    return bool(_OPENS_AS_CODE.match(text[:_READ]))


def _scheme_only(name: Match) -> str:
    return " http " if name[0].startswith("http") else " x "


@cache
def _phrases() -> dict[Remark, list[str]]:
    return {
        remark: [f" {phrase.strip()} ".replace("* ", "") for phrase in phrases.split(",")]
        for remark, phrases in _PHRASES.items()
    }

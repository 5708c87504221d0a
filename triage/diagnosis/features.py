"""The names by which a candidate is described. `--explain` prints them, and none names a tool.

Most features are 1 or absent. Distances and counts are given in doublings.
"""

from enum import StrEnum

from triage.diagnosis.blame import Standing
from triage.diagnosis.candidates import Candidate
from triage.model.events import GUESSES, TEST_KINDS, Kind

DETAILED = (*TEST_KINDS, Kind.DIAGNOSTIC)
LOOSE = (Kind.STATED, Kind.PHRASE, *GUESSES)  # no parser knew their form
RIGHT_AFTER = 3  # lines


class Feature(StrEnum):
    """Beside these, each `Kind`, `Remark`, `Standing` and `Link` is a feature."""

    SYMPTOM = "symptom"
    KNOWN_SYMPTOM = "symptom that tells the kind of failure"
    WRAPPER = "symptom that gives a reason"
    KNOWN = "known cause"
    COMMON = "its message is often harmless"
    DECISIVE = "its signature is decisive"
    EXHAUSTED = "a resource ran out"
    WARNING = "logged as a warning"
    KNOWN_WARNING = "known, though logged as a warning"
    STRICT = "warnings count as errors here"
    INFO = "logged as information"
    FATAL = "logged as fatal"
    RED = "printed in red"
    ANNOTATED = "marked as an error for the runner"
    LOCATED = "names a place in the code"
    DIFF = "shows how two files differ"
    RECURRING = "keeps recurring"
    TERSE = "has few words"
    NAMES = "names something"
    QUOTED = "looks like quoted code"
    ECHOED = "looks like an echoed command"

    VERDICT = "the reason in the verdict"
    BARE_EXIT = "only the runner's word that it failed"
    SAME_EXIT = "its exit code is the job's"
    OTHER_EXIT = "its exit code is not the job's"
    OUTLIVED = "the command outlived it"
    DISTANCE = "far from the command's end"
    LINES_AFTER = "other last lines follow"
    OBJECTION_AFTER = "an objection follows"
    COMMAND_AFTER = "another command is echoed after it"
    FAILURE_AFTER = "another failure follows"
    LIST_FOLLOWED = "another failure follows its list"
    ERRORS_AFTER = "other errors follow"
    BEFORE_SYMPTOM = "right before a symptom"
    AFTER_SYMPTOM = "after the command's symptom"
    AFTER_ERROR = "after the command's last error"
    SUMS_UP = "names nothing, and follows an error"
    CASCADE = "follows a failure of its kind"
    CONTINUES = "continues a run of error lines"
    AMID_TESTS = "printed while tests ran and one failed"
    AFTER_TESTS = "after a test's or a compiler's failure"
    LISTED_TEST = "the test's reason stands elsewhere"

    FAILED_PART = "in a part that failed"
    PASSED_PART = "in a part that passed or may fail"
    OTHER_PART = "beside the task that failed"
    WENT_ON = "the command went on to other work"
    RAN_ON = "the script went on to its next command"
    TIDYING = "from a command that tidies up"
    RETRIED = "retried or ignored"
    TOOL_SUCCEEDED = "the tool succeeded afterwards"
    NO_VERDICT = "nothing says that the command failed"
    RECOVERED = "the resource recovered"
    BASELINE = "a passing run printed it too"


def of_last_line(feature: str) -> str:
    """A line's words weigh differently where none of them is a word of failure."""
    return f"no error, but {feature}"


def is_excused(candidate: Candidate) -> bool:
    """Something shows that the job got over it, or did not depend on it."""
    excuses = (Feature.TOOL_SUCCEEDED, Feature.RECOVERED, Feature.RETRIED, Feature.PASSED_PART)
    places = (Standing.GOT_PAST, Standing.AFTERWARDS)
    return any(name in candidate.features for name in (*excuses, *places))

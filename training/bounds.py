"""What each feature may be worth, in points.

The data decides how much, but not which way: a few hundred logs cannot show that an error is less
of a cause for being known. A bound beyond zero keeps a behaviour that the tests describe, and that
is too rare in labelled logs to be learned from them.
"""

from training.ranker import Bounds
from triage.diagnosis.blame import Standing
from triage.diagnosis.features import Feature, of_last_line
from triage.model.events import Kind
from triage.wording.remarks import Remark

_ANY, _FOR, _AGAINST = (None, None), (0, None), (None, 0)

_WORDS: Bounds = {
    Remark.REASON: _FOR,
    Remark.OBJECTION: _FOR,
    Remark.UNANSWERED: (None, 8),
    Feature.NAMES: _FOR,
    Remark.POINTER: (None, -12),
    Remark.GAVE_UP: (None, -20),
    Remark.ADVICE: _AGAINST,
    Remark.CLOSING: _AGAINST,
    Remark.WELL: _AGAINST,
    Feature.RED: _FOR,
    Feature.TERSE: _AGAINST,
    Feature.QUOTED: _AGAINST,
}

BOUNDS: Bounds = {
    **{kind: _ANY for kind in Kind if kind not in (Kind.TALLY, Kind.PLAIN)},
    Kind.STATED: (3, None),
    Kind.STATE: (20, None),
    **_WORDS,
    **{of_last_line(name): bound for name, bound in _WORDS.items()},
    Standing.ALSO_FAILED: (None, -20),
    Standing.PASSES_ON: (None, -20),
    Standing.EARLIER: (None, -15),
    Feature.SYMPTOM: _AGAINST,
    Feature.KNOWN_SYMPTOM: _ANY,
    Feature.WRAPPER: _ANY,
    Feature.KNOWN: _FOR,
    Feature.COMMON: _AGAINST,
    Feature.BARE_EXIT: (None, -25),
    Feature.SAME_EXIT: _FOR,
    Feature.OTHER_EXIT: _AGAINST,
    Feature.OUTLIVED: (None, -50),
    Feature.ANNOTATED: (8, None),
    Feature.OBJECTION_AFTER: (None, -15),
    Feature.COMMAND_AFTER: _AGAINST,
    Feature.FAILURE_AFTER: _AGAINST,
    Feature.LIST_FOLLOWED: _AGAINST,
    of_last_line(Feature.ECHOED): _ANY,
    Feature.EXHAUSTED: (15, None),
    Feature.WARNING: (None, -12),
    Feature.KNOWN_WARNING: (10, None),
    Feature.STRICT: (50, None),
    Feature.INFO: (None, -12),
    of_last_line(Feature.INFO): _AGAINST,
    of_last_line(Feature.ERRORS_AFTER): (None, -12),
    Feature.NO_VERDICT: (None, -15),
    Feature.FATAL: (20, None),
    Feature.LOCATED: _FOR,
    Feature.DIFF: _FOR,
    Feature.RECURRING: _FOR,
    Feature.VERDICT: (10, None),
    Feature.DISTANCE: _AGAINST,
    Feature.LINES_AFTER: _AGAINST,
    Feature.BEFORE_SYMPTOM: _FOR,
    Feature.AFTER_SYMPTOM: _AGAINST,
    Feature.AFTER_ERROR: _AGAINST,
    Feature.SUMS_UP: _AGAINST,
    Feature.CASCADE: (None, -50),
    Feature.CONTINUES: (None, -25),
    Feature.AMID_TESTS: _AGAINST,
    Feature.AFTER_TESTS: _AGAINST,
    Feature.LISTED_TEST: _AGAINST,
    Feature.FAILED_PART: _FOR,
    Feature.OTHER_PART: (None, -40),
    Feature.RAN_ON: (None, -50),
    Feature.TIDYING: (None, -20),
    Feature.RETRIED: (None, -15),
    Feature.TOOL_SUCCEEDED: (None, -20),
    Feature.RECOVERED: (None, -40),
    Feature.BASELINE: (None, -30),
}

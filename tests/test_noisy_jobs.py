"""Real tools in whole jobs, among tolerated errors, retries and dumps. The labels are model-made.

The model is fitted on these jobs too, so the floors guard against a fall and measure no accuracy.
Those marked `check` are left alone here, so that no failing test leads anyone to read them.
"""

import json
from functools import cache
from pathlib import Path

from tests.support import diagnose

FOLDER = Path(__file__).with_name("noisy_jobs")
LABELS = list(map(json.loads, (FOLDER / "cases.jsonl").read_text().splitlines()))
CASES = [case for case in LABELS if case.get("split") != "check"]


def log_of(name):
    return (FOLDER / f"{name}.log").read_bytes()


@cache
def diagnosis_of(name):
    return diagnose(log_of(name))


def answers():
    failed = (case for case in CASES if case["outcome"] == "failed")
    return [(case, diagnosis_of(case["id"]).root_cause) for case in failed]


def share_right(pairs):
    ranges = ((case["cause_lines"], cause.line if cause else 0) for case, cause in pairs)
    return sum(any(a <= line <= b for a, b in lines) for lines, line in ranges) / len(pairs)


def test_each_log_has_one_label():
    assert sorted(case["id"] for case in LABELS) == sorted(log.stem for log in FOLDER.glob("*.log"))


def test_most_causes_are_labelled_lines():
    assert share_right(answers()) >= 0.8


def test_sure_answers_are_nearly_all_right():
    sure = [(case, cause) for case, cause in answers() if cause and cause.confidence == "high"]
    assert share_right(sure) >= 0.9


def test_no_sure_answer_asks_for_a_futile_retry():
    futile = [(case["id"], cause) for case, cause in answers() if case.get("retry_helps") is False]
    assert not [name for name, c in futile if c and c.confidence == "high" and c.retry_helps]


def test_a_passing_job_is_not_blamed_unless_a_step_of_it_was_allowed_to_fail():
    passed = [case["id"] for case in CASES if case["outcome"] == "passed"]
    clean = [name for name in passed if b"Process completed with exit" not in log_of(name)]
    assert clean
    assert not [name for name in clean if diagnosis_of(name).root_cause]

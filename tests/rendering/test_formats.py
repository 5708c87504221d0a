from dataclasses import replace
from xml.etree import ElementTree

import pytest

from tests.support import diagnose, failed_job
from triage.diagnosis.grouping import report_of
from triage.model.report import Diagnosis, Location, SourceError, Status
from triage.rendering.formats import Format, render
from triage.rendering.terminal import Terminal

FAILED = diagnose(failed_job("error: it broke"))
WRITTEN = [Format.TEXT, Format.MARKDOWN, Format.JUNIT]


def rendered(format, *diagnoses, **rest):
    return render(report_of(diagnoses, **rest), format, Terminal())


def test_junit_gives_each_cause_a_case_with_a_name_of_its_own():
    cause = replace(FAILED.root_cause, title="It broke", location=Location("app.py", 3))
    log = replace(FAILED, root_cause=cause, other_causes=(replace(cause, fix="Mend the other."),))
    first, second = ElementTree.fromstring(rendered(Format.JUNIT, log)).iter("testcase")
    assert first.attrib == {"classname": "job.log", "name": "It broke", "file": "app.py"}
    assert second.get("name") == "It broke (2)"
    assert ["Mend the other." in case[0].text for case in (first, second)] == [False, True]


def test_junit_fails_a_job_with_no_cause_and_skips_one_with_no_verdict():
    logs = (Diagnosis("a", Status.FAILED), Diagnosis("b", Status.UNKNOWN))
    root = ElementTree.fromstring(rendered(Format.JUNIT, *logs))
    assert [case[0].tag for case in root.iter("testcase")] == ["failure", "skipped"]


@pytest.mark.parametrize("format", WRITTEN)
def test_job_with_no_log_has_a_cause_with_no_line(format):
    cause = replace(FAILED.root_cause, message="no runner took it", line=None, excerpt=None)
    text = rendered(format, replace(FAILED, root_cause=cause, ranking=()))
    assert "no runner took it" in text
    assert "None" not in text


@pytest.mark.parametrize("format", [Format.TEXT, Format.MARKDOWN])
def test_among_many_logs_none_and_no_notice_is_left_out(format):
    logs = [Diagnosis(f"{status}.log", status, (f"Notice {status}.",)) for status in Status]
    text = rendered(format, FAILED, *logs, notices=["Notice overall."])
    assert "5 logs: 2 failed, 1 canceled, 1 passed, 1 with no verdict" in text
    assert all(log.source in text and log.notices[0] in text for log in logs)
    assert "Notice overall." in text
    assert "\n\n\n" not in text


def test_markdown_names_the_sources_that_were_not_read():
    assert "`gone.log`" in rendered(Format.MARKDOWN, FAILED, errors=[SourceError("gone.log", "no")])

from dataclasses import replace

import pytest

from tests.gitlab.support import FLAKY, SIGNATURES, api_of, red, run_at
from tests.support import diagnose
from triage.gitlab.client import RequestFailed
from triage.gitlab.failures import Case
from triage.gitlab.retrying import deserves_retry, retry
from triage.model.report import Confidence


@pytest.mark.parametrize(
    ("of_cause", "of_job", "deserved"),
    [
        ({}, {}, True),
        ({"confidence": Confidence.MEDIUM}, {}, False),
        ({"retry_helps": None}, {}, False),
        ({"retry_helps": False}, {}, False),
        ({}, {"is_retry": True}, False),
        ({}, {"is_trigger": True}, False),
        ({}, {"allow_failure": True}, False),
    ],
)
def test_only_a_sure_passing_fault_of_a_first_attempt(gitlab, mr, of_cause, of_job, deserved):
    (job,) = run_at(gitlab, red(gitlab, mr)).failed
    diagnosis = diagnose(FLAKY, SIGNATURES.decode())
    cause = replace(diagnosis.root_cause, **{"confidence": Confidence.HIGH} | of_cause)
    case = Case(replace(job, **of_job), replace(diagnosis, root_cause=cause))
    assert deserves_retry(case) is deserved


def test_a_retry_that_was_lost_is_reported_and_not_sent_again(gitlab, mr):
    (job,) = run_at(gitlab, red(gitlab, mr)).failed
    gitlab.fault("POST", 502)
    with pytest.raises(RequestFailed, match="cannot retry"):
        retry(api_of(gitlab), job)
    assert len(gitlab.writes) == 1

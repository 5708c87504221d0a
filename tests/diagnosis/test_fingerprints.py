import pytest

from tests.diagnosis.test_ranking import failing_test
from tests.support import cause, failed_job


def fingerprint(output, signatures=""):
    return cause(failed_job(output), signatures).fingerprint


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("2025-01-02 03:04:05,678 ERROR bent widget", "2026-11-12 13:14:15,001 ERROR bent widget"),
        ("error: pod api-69898c566b-k72xb is bent", "error: pod api-5d8cc48795-z8tzs is bent"),
        ("error: commit 3ab0817b is bent after 2.5s", "error: commit 91c4f00e is bent after 1m3s"),
        ('error when patching "/dev/shm/1351195682"', 'error when patching "/dev/shm/972185"'),
        (
            "read tcp 10.0.0.1:40241->10.0.0.9:443: read: connection reset by peer",
            "read tcp 10.2.7.3:51002->10.0.0.9:443: read: connection reset by peer",
        ),
        (
            "tar: dist/site.tar: Cannot write: No space left on device",
            "write /var/lib/docker/tmp/blob42: no space left on device",
        ),
        ("ENOSPC: no space left on device, write", "OSError: No space left on device: 'a'"),
        ("src/a.c:3:1: error: odd widget", "src/a.c:41:7: error: odd widget"),
        (failing_test(line=9), failing_test(line=30)),
    ],
)
def test_one_fault_in_two_runs_falls_together(one, other):
    assert fingerprint(one) == fingerprint(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (failing_test("total"), failing_test("discount")),
        (failing_test("total[1]"), failing_test("total[2]")),
        ('Error: secret "db-1" not found', 'Error: secret "db-2" not found'),
        ('Error: secret "app-certs" not found', 'Error: secret "app-https" not found'),
        ("src/a.c:3:1: error: odd widget", "src/b.c:3:1: error: odd widget"),
        ("cat: a.txt: No such file or directory", "cat: b.txt: No such file or directory"),
        ("bash: line 1: jq: command not found", "bash: line 1: yq: command not found"),
        ("error: the server returned 403", "error: the server returned 503"),
    ],
)
def test_two_faults_stay_apart(one, other):
    assert fingerprint(one) != fingerprint(other)


def test_the_signature_is_no_part_of_it():
    own = "- {id: widget, title: Bent, keywords: [is bent]}"
    assert fingerprint("error: the widget is bent") == fingerprint("error: the widget is bent", own)

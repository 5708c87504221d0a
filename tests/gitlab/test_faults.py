"""A GitLab that refuses, fails or is not trusted, through the real command."""

import shutil
import ssl
import subprocess

import pytest

from tests.gitlab.standin import TOKEN, GitLab
from tests.gitlab.support import FLAKY, analyze, comment, green, missing, only_note, red


def test_a_job_token_alone_is_told_what_is_needed(gitlab, mr):
    done = comment(gitlab, red(gitlab, mr), GITLAB_TOKEN="")
    assert (done.returncode, done.stderr.count("\n"), gitlab.requests) == (2, 1, [])
    for word in ("CI_JOB_TOKEN", "GITLAB_TOKEN", "api scope", "Reporter"):
        assert word in done.stderr


@pytest.mark.parametrize("status", [401, 403, 404])
def test_a_refusal_names_the_token_its_scope_and_its_role(gitlab, mr, status):
    gitlab.fault("GET", status, body=f'{{"message": "no such token {TOKEN}"}}'.encode())
    done = comment(gitlab, red(gitlab, mr))
    assert (done.returncode, done.stderr.count("\n"), len(gitlab.requests)) == (2, 1, 1)
    for word in (str(status), "GITLAB_TOKEN", "read_api scope", "Reporter"):
        assert word in done.stderr


def test_if_posting_fails_the_report_is_still_printed(gitlab, mr):
    gitlab.scope = "read_api"
    done = comment(gitlab, red(gitlab, mr))
    assert (done.returncode, "Widget gear is missing" in done.stdout) == (2, True)
    assert "cannot post the note" in done.stderr and "the api scope" in done.stderr


def test_if_the_merge_request_cannot_be_read_the_report_is_still_printed(gitlab, mr):
    gitlab.fault("/merge_requests", 403)
    done = comment(gitlab, red(gitlab, mr))
    assert (done.returncode, "Widget gear is missing" in done.stdout) == (2, True)
    assert "cannot read merge request 7" in done.stderr


def test_rate_limits_and_server_errors_are_retried(gitlab, mr):
    gitlab.fault("/jobs$", 429, times=1, headers={"Retry-After": "1"})
    gitlab.fault("/trace", 503, times=1)
    gitlab.fault("POST", 429, times=1)
    assert comment(gitlab, red(gitlab, mr)).returncode == 0
    assert "Widget gear is missing" in only_note(mr)


def test_a_post_that_arrived_but_got_no_answer_is_not_repeated(gitlab, mr):
    gitlab.fault("POST", 502, carried_out=True)
    assert comment(gitlab, red(gitlab, mr, FLAKY), "--retry").returncode == 0
    assert [request.path.rpartition("/")[2] for request in gitlab.writes] == ["retry", "notes"]
    assert "Retried once" in only_note(mr)


def test_the_note_tells_of_what_could_not_be_read(gitlab, mr):
    pipeline = red(gitlab, mr)
    secret = gitlab.job(pipeline, "debug", missing("nut"))
    gitlab.fault(f"{secret['id']}/trace", 403)
    hidden = gitlab.project("ops/deploy")
    gitlab.hidden.add(hidden["id"])
    gitlab.trigger(pipeline, "ship", gitlab.pipeline("main", hidden, status="failed"))
    assert comment(gitlab, pipeline).returncode == 2
    for part in ("Widget gear", "could not be read", "[`debug`]", "[`ship`]", "cannot list the"):
        assert part in only_note(mr)


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")
def test_a_private_ca_is_trusted_once_it_is_named(tmp_path):
    key, certificate = tmp_path / "key.pem", tmp_path / "ca.pem"
    make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1"
    name = ["-subj", "/CN=stand-in", "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(
        [*make.split(), *name, "-keyout", key, "-out", certificate], check=True, capture_output=True
    )
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    with GitLab(tls=tls) as gitlab:
        job = gitlab.job(gitlab.pipeline("main"), "test", missing("gear"))
        (error,) = analyze(gitlab, job)["errors"]
        assert ("CI_SERVER_TLS_CA_FILE" in error["message"], gitlab.requests) == (True, [])
        assert analyze(gitlab, job, CI_SERVER_TLS_CA_FILE=str(certificate))["exit"] == 0


def test_unlisted_trigger_jobs_neither_cost_the_note_nor_pass_for_green(gitlab, mr):
    gitlab.fault("/bridges", 403)
    assert comment(gitlab, red(gitlab, mr)).returncode == 2
    assert "Widget gear" in only_note(mr) and "cannot list the trigger jobs" in only_note(mr)

    comment(gitlab, green(gitlab, mr))
    assert "has not failed so far" in only_note(mr)


def test_notes_that_cannot_be_read_cost_the_retry_but_not_the_note(gitlab, mr):
    gitlab.fault("GET .*/notes", 403, times=1)
    done = comment(gitlab, red(gitlab, mr, FLAKY), "--retry")
    assert ("no job is retried" in done.stderr, gitlab.asked("/retry")) == (True, [])
    assert "The mirror was busy" in only_note(mr)

"""`triage analyze URL`, through the real command."""

import os
import pty
import subprocess
import threading

from tests.gitlab.standin import TOKEN, GitLab
from tests.gitlab.support import PASSED, analyze, green, missing, red, run, settings
from tests.support import COMMAND, environment, failed_job
from triage.gitlab.failures import DOWNLOADS_AT_ONCE

NOISE = "error: cannot reach the metrics collector"
BASELINE_TERM = "a passing run printed it too"


def by_name(report):
    return {diagnosis["job"]["name"]: diagnosis for diagnosis in report["diagnoses"]}


def discounted(diagnosis):
    return sorted({rank["line"] for rank in diagnosis["ranking"] if BASELINE_TERM in rank["terms"]})


def test_a_job_in_a_subgroup_under_a_relative_root():
    with GitLab(root="/tools/gitlab") as gitlab:
        job = gitlab.job(gitlab.pipeline("main"), "test", missing("gear"))
        report = analyze(gitlab, job["web_url"] + "/raw#L3")
    (diagnosis,) = report["diagnoses"]
    assert (report["exit"], diagnosis["source"]) == (0, job["web_url"] + "/raw#L3")
    assert (diagnosis["job"]["name"], diagnosis["job"]["url"]) == ("test", job["web_url"])
    assert (diagnosis["status"], diagnosis["root_cause"]["line"]) == ("failed", 3)


def test_a_pipeline_gives_every_failed_job_in_it_and_below_it(gitlab, mr):
    gitlab.largest_page = 2
    pipeline = red(gitlab, mr)
    for number in range(4):
        gitlab.job(pipeline, f"fine {number}", PASSED, "success")
    gitlab.job(pipeline, "healed", missing("old"))
    gitlab.job(pipeline, "healed", PASSED, "success")
    gitlab.job(pipeline, "twice", missing("first"))
    gitlab.job(pipeline, "twice", missing("second"))
    gitlab.job(pipeline, "lint", missing("nut"), allow_failure=True)
    child = gitlab.pipeline(pipeline["ref"], source="parent_pipeline")
    downstream = gitlab.pipeline("main", gitlab.project("ops/deploy"))
    gitlab.trigger(pipeline, "child", child)
    gitlab.trigger(child, "ship", downstream, allow_failure=True)
    gitlab.job(child, "test", missing("bolt"))
    gitlab.job(downstream, "apply", missing("cog"))

    jobs = by_name(analyze(gitlab, mr["web_url"] + "/diffs"))

    assert {name: one["job"]["allow_failure"] for name, one in jobs.items()} == {
        "test": False,
        "twice": False,
        "lint": True,
        "child › test": False,
        "child › ship › apply": True,
    }
    assert "second" in jobs["twice"]["root_cause"]["message"]
    assert not gitlab.writes


def test_a_job_without_a_log_is_diagnosed_from_its_failure_reason(gitlab):
    pipeline = gitlab.pipeline("main")
    gitlab.job(pipeline, "empty", reason="no_matching_runner")
    gone = gitlab.job(pipeline, "gone", reason="runner_system_failure")
    gitlab.fault(f"{gone['id']}/trace", 404)
    gitlab.job(pipeline, "new", reason="reason_of_the_future")
    gitlab.job(pipeline, "silent", b"$ make\ncompiling shop.c\n", reason="no_updates_running")
    gitlab.trigger(pipeline, "child", None, reason="downstream_pipeline_creation_failed")

    causes = {name: one["root_cause"] for name, one in by_name(analyze(gitlab, pipeline)).items()}

    assert {name: cause["signature"] for name, cause in causes.items()} == {
        "empty": "gitlab-reason-no-runner",
        "gone": "gitlab-reason-runner-failure",
        "new": "gitlab-reason-other",
        "silent": "gitlab-reason-runner-lost",
        "child": "gitlab-reason-downstream-not-created",
    }
    assert {(cause["line"], cause["excerpt"]) for cause in causes.values()} == {(None, None)}
    assert (causes["empty"]["retry_helps"], causes["gone"]["retry_helps"]) == (False, True)


def test_what_passed_is_reported_as_passed(gitlab, mr):
    pipeline = green(gitlab, mr)
    noisy = gitlab.job(pipeline, "noisy", b"fatal: no such file\n", "success")
    done = run(gitlab, "analyze", "--check", pipeline["web_url"], noisy["web_url"])
    assert done.returncode == 0
    assert f"2 passed: pipeline {pipeline['id']} and noisy" in done.stdout


def test_one_unreadable_trace_does_not_lose_the_others(gitlab, mr):
    pipeline = red(gitlab, mr)
    secret = gitlab.job(pipeline, "debug", missing("nut"))
    shaky = gitlab.job(pipeline, "shaky", missing("cog"))
    broken = gitlab.job(pipeline, "broken", missing("pin"))
    gitlab.fault(f"{secret['id']}/trace", 403)
    gitlab.fault(f"{shaky['id']}/trace", hang_up=True, times=1)
    gitlab.fault(f"{broken['id']}/trace", hang_up=True)

    report = analyze(gitlab, pipeline)

    assert (report["exit"], list(by_name(report))) == (2, ["test", "shaky"])
    errors = {error["source"]: error["message"] for error in report["errors"]}
    assert "Developer" in errors[secret["web_url"]]
    assert "broke off" in errors[broken["web_url"]]


def test_a_few_traces_download_at_a_time_with_progress_on_a_terminal(gitlab):
    pipeline = gitlab.pipeline("feature")
    for number in range(2 * DOWNLOADS_AT_ONCE):
        gitlab.job(pipeline, f"test {number}", missing("gear"))
    begun = []
    together = threading.Barrier(
        DOWNLOADS_AT_ONCE, lambda: begun.append(len(gitlab.asked("/trace"))), timeout=30
    )
    gitlab.fault("/trace", before=together.wait)
    screen, terminal = pty.openpty()
    subprocess.run(
        [*COMMAND, "analyze", pipeline["web_url"]],
        stdout=subprocess.DEVNULL,
        stderr=terminal,
        env=environment(**settings(gitlab)),
        check=True,
    )
    os.close(terminal)
    assert f"Logs read: {2 * DOWNLOADS_AT_ONCE}".encode() in os.read(screen, 4096)
    os.close(screen)
    assert begun == [DOWNLOADS_AT_ONCE, 2 * DOWNLOADS_AT_ONCE]


def test_the_latest_pass_on_the_target_branch_is_the_baseline(gitlab):
    mr = gitlab.merge_request(target="release")
    gitlab.job(gitlab.pipeline("release"), "test", PASSED, "success")
    latest = gitlab.job(gitlab.pipeline("release"), "test", f"{NOISE}\n".encode(), "success")
    gitlab.job(gitlab.pipeline("release"), "test", missing("nut"))
    gitlab.job(gitlab.pipeline("main"), "test", PASSED, "success")
    pipeline = red(gitlab, mr, failed_job(f"error: no widget was found\n{NOISE}"))

    assert discounted(by_name(analyze(gitlab, pipeline, "--explain"))["test"]) == [4]

    gitlab.fault(f"{latest['id']}/trace", 403)
    report = analyze(gitlab, pipeline, "--explain")
    assert (report["exit"], discounted(by_name(report)["test"])) == (0, [])


def test_the_default_branch_gives_the_baseline_unless_the_user_does(gitlab, tmp_path):
    gitlab.job(gitlab.pipeline("main"), "test", f"{NOISE}\n".encode(), "success")
    log = failed_job(f"error: no widget was found\n{NOISE}")
    job = gitlab.job(gitlab.pipeline("feature"), "test", log)
    own = tmp_path / "green.log"
    own.write_text("error: no widget was found\n")

    assert discounted(by_name(analyze(gitlab, job, "--explain"))["test"]) == [4]
    assert discounted(by_name(analyze(gitlab, job, "--explain", "--baseline", own))["test"]) == [3]


def test_the_token_goes_to_no_other_host_in_an_argument(gitlab, elsewhere):
    job = elsewhere.job(elsewhere.pipeline("main"), "test", missing("gear"))
    report = analyze(gitlab, f"{job['web_url']}?x={TOKEN}")
    assert report["exit"] == 2
    assert "set GITLAB_URL" in report["errors"][0]["message"]
    assert not elsewhere.requests + gitlab.requests


def test_the_token_does_not_follow_a_redirect_and_is_not_printed(gitlab, elsewhere):
    job = gitlab.job(gitlab.pipeline("feature"), "test")
    gitlab.fault("/trace", 302, headers={"Location": f"{elsewhere.url}/bucket/log"})
    elsewhere.fault("/bucket", 200, body=missing(TOKEN))

    (diagnosis,) = analyze(gitlab, job)["diagnoses"]

    assert "widget [MASKED]" in diagnosis["root_cause"]["message"]
    (request,) = elsewhere.requests
    assert TOKEN not in repr(request)


def test_a_file_is_analysed_without_loading_python_gitlab(gitlab, tmp_path):
    (tmp_path / "job.log").write_bytes(missing("gear"))
    done = run(gitlab, "analyze", tmp_path / "job.log", PYTHONPROFILEIMPORTTIME="1")
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "triage.cli.comment" in imported
    assert not imported & {"gitlab", "requests"}

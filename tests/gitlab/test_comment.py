"""`triage comment`, through the real command."""

from tests.gitlab.support import (
    FLAKY,
    PASSED,
    SIGNATURES,
    comment,
    green,
    job_variables,
    missing,
    only_note,
    red,
    run,
    with_signatures,
)
from tests.support import ROOT, SAMPLES, failed_job
from triage.gitlab.marker import marker_for


def test_one_note_lives_through_red_red_again_and_green(gitlab, mr):
    first = red(gitlab, mr, missing("gear"))
    done = comment(gitlab, first)
    assert (done.returncode, "Widget gear is missing" in done.stdout) == (0, True)
    answer, folded = only_note(mr).split("<details>")
    for part in ("Widget gear is missing", "Add `gear` to the catalogue.", "a retry will not help"):
        assert part in answer
    assert "the shop has no widget gear" in folded

    comment(gitlab, first)
    assert len(gitlab.writes) == 1

    comment(gitlab, red(gitlab, mr, missing("bolt")))
    assert "Widget bolt" in only_note(mr) and "gear" not in only_note(mr)

    last = green(gitlab, mr)
    assert comment(gitlab, last).returncode == 0
    marker, line = only_note(mr).split("\n")
    assert (marker, "passed" in line) == (marker_for(last["id"]), True)

    assert comment(gitlab, first).returncode == 0
    assert [request.method for request in gitlab.writes] == ["POST", "PUT", "PUT"]


def test_a_green_pipeline_with_no_earlier_note_posts_nothing(gitlab, mr):
    pipeline = green(gitlab, mr)
    gitlab.job(pipeline, "lint", missing("gear"), allow_failure=True)
    done = comment(gitlab, pipeline)
    assert (done.returncode, gitlab.writes) == (0, [])
    assert "allowed to fail" in done.stdout


def test_a_forks_merged_results_pipeline_comments_in_the_parent(gitlab):
    fork = gitlab.project("contrib/app", fork_of=gitlab.app)
    mr = gitlab.merge_request(source=fork)
    pipeline = red(gitlab, mr, ref="refs/merge-requests/7/merge", project=fork)
    variables = {"CI_MERGE_REQUEST_IID": "7", "CI_MERGE_REQUEST_PROJECT_ID": str(gitlab.app["id"])}
    assert comment(gitlab, pipeline, **variables).returncode == 0
    assert "widget gear" in only_note(mr)


def test_a_green_child_pipeline_does_not_speak_for_its_red_parent(gitlab, mr):
    parent = red(gitlab, mr)
    child = gitlab.pipeline(parent["ref"], source="parent_pipeline", sha=parent["sha"])
    gitlab.trigger(parent, "docs", child, status="running")
    gitlab.job(child, "build", PASSED, "success")
    comment(gitlab, parent)
    assert comment(gitlab, child).returncode == 0
    assert only_note(mr).startswith(marker_for(parent["id"]) + "\n### ✗ Widget gear")


def test_with_no_merge_request_it_prints_the_report_and_succeeds(gitlab, mr):
    done = comment(gitlab, red(gitlab, None, ref="spike"))
    assert (done.returncode, gitlab.writes) == (0, [])
    assert "Widget gear is missing" in done.stdout
    assert "no merge request" in done.stderr


def test_outside_ci_it_needs_a_url(gitlab, mr):
    done = run(gitlab, "comment")
    assert (done.returncode, "triage comment URL" in done.stderr) == (2, True)

    job = gitlab.job(gitlab.pipeline("feature", of=mr), "test", missing("gear"))
    assert run(gitlab, "comment", job["web_url"]).returncode == 0
    assert "Widget gear" in only_note(mr)


def test_fifty_failed_jobs_make_a_short_note(gitlab, mr):
    pipeline = gitlab.pipeline(of=mr)
    for number in range(50):
        gitlab.job(pipeline, f"e2e {number}", missing("gear" if number >= 38 else f"n{number}"))
    comment(gitlab, pipeline)
    note = only_note(mr)
    assert note.count("Widget gear is missing") == 1
    assert note.split("\n")[3].startswith("In 12 jobs: ")
    assert "and 29 more jobs" in note and "50 jobs failed" in note
    assert len(note) < 4_000


def test_links_go_to_the_line_on_the_jobs_page_and_in_the_source(gitlab, mr):
    def crash(path):
        frame = f'  File "{path}", line 12, in total'
        return failed_job(f"\n\n\nTraceback (most recent call last):\n{frame}\nKeyError: '{path}'")

    pipeline = gitlab.pipeline(of=mr)
    gitlab.files[gitlab.app["id"], pipeline["sha"]] = {"src/my cart.py": b""}
    linked = gitlab.job(pipeline, "unit", crash("/builds/shop/backend/app/src/my cart.py"))
    gitlab.job(pipeline, "generated", crash("build/schema.py"))
    long = gitlab.job(pipeline, "long", missing("gear") + b"cleaning up after the job\n" * 21_000)
    comment(gitlab, pipeline)
    note = only_note(mr)
    assert f"({linked['web_url']}#L5)" in note  # line 7 of the trace
    assert f"({long['web_url']})" in note
    assert f"({gitlab.app['web_url']}/-/blob/{pipeline['sha']}/src/my%20cart.py#L12)" in note
    assert (note.count("/-/blob/"), "`build/schema.py:12`" in note) == (1, True)


def test_it_says_which_failures_the_target_branch_has_too(gitlab, mr):
    older, latest = gitlab.pipeline("main"), gitlab.pipeline("main")
    gitlab.job(older, "mended", missing("nut"))
    gitlab.job(latest, "mended", PASSED, "success")
    same = gitlab.job(latest, "same", missing("gear"))
    gitlab.job(latest, "different", missing("cog"))
    gitlab.job(latest, "another job", missing("bolt"))
    pipeline = gitlab.pipeline(of=mr)
    for name, widget in (("same", "gear"), ("different", "bolt"), ("mended", "nut")):
        gitlab.job(pipeline, name, missing(widget))

    comment(gitlab, pipeline)

    _, gear, bolt, nut = only_note(mr).split("### ")
    assert "not your change" in gear and f"[on `main`]({same['web_url']})" in gear
    assert "`main`" not in bolt
    assert "passes [on `main`]" in nut and "not your change" not in nut


def test_two_erased_logs_are_not_the_same_failure(gitlab, mr):
    pipeline = gitlab.pipeline(of=mr)
    for each in (gitlab.pipeline("main"), pipeline):
        gitlab.job(each, "test", b"")
    comment(gitlab, pipeline)
    assert "has no log" in only_note(mr) and "not your change" not in only_note(mr)


def test_the_target_branchs_passing_run_is_the_baseline(gitlab, mr):
    harmless = "ERROR: the shop has no widget spare"
    gitlab.job(gitlab.pipeline("main"), "test", f"{harmless}\n".encode(), "success")
    comment(gitlab, red(gitlab, mr, failed_job(f"{harmless}\nERROR: the mirror is busy")))
    assert "### ✗ The mirror was busy" in only_note(mr)

    comment(gitlab, red(gitlab, mr, failed_job(f"ERROR: the mirror is busy\n{harmless}")))
    assert "### ✗ The mirror was busy" in only_note(mr)


def test_retry_retries_a_passing_fault_once_and_says_so(gitlab, mr):
    pipeline = red(gitlab, mr)
    flaky = gitlab.job(pipeline, "fetch", FLAKY)
    comment(gitlab, pipeline)
    assert not gitlab.asked("/retry")

    done = comment(gitlab, pipeline, "--retry")
    (request,) = gitlab.asked("/retry")
    assert f"/jobs/{flaky['id']}/" in request.path
    assert "retried fetch" in done.stderr and "**Retried once:** [`fetch`]" in only_note(mr)

    gitlab.jobs[max(gitlab.jobs)].update(status="failed", _trace=FLAKY)
    comment(gitlab, pipeline, "--retry")
    assert len(gitlab.asked("/retry")) == 1
    assert "failed again after a retry" in only_note(mr)


def test_a_refused_retry_is_told_and_the_note_still_posted(gitlab, mr):
    gitlab.role = "reporter"
    done = comment(gitlab, red(gitlab, mr, FLAKY), "--retry")
    assert (done.returncode, "Developer" in done.stderr) == (2, True)
    assert "cannot retry" in only_note(mr) and "Retried" not in only_note(mr)


def test_an_outdated_pipeline_neither_retries_nor_posts(gitlab, mr):
    old = red(gitlab, mr, FLAKY)
    green(gitlab, mr)
    assert (comment(gitlab, old, "--retry").returncode, gitlab.writes) == (0, [])


def test_a_dry_run_prints_the_note_and_changes_nothing(gitlab, mr):
    pipeline = red(gitlab, mr, FLAKY)
    done = run(gitlab, "comment", mr["web_url"], "--dry-run", "--retry")
    assert (done.returncode, gitlab.writes) == (0, [])
    assert done.stdout.startswith(marker_for(pipeline["id"]) + "\n### ✗ The mirror was busy")
    assert "would retry test" in done.stderr and "Retried" not in done.stdout


def test_a_merge_requests_own_signatures_cannot_steer_a_retry(gitlab, mr, tmp_path):
    steering = SIGNATURES.replace(b"retry_helps: false", b"retry_helps: true")
    pipeline = red(gitlab, mr)
    for ref in ("feature", pipeline["ref"], pipeline["sha"]):
        with_signatures(gitlab, ref, steering)
    (tmp_path / ".triage/signatures").mkdir(parents=True)
    (tmp_path / ".triage/signatures/team.yaml").write_bytes(steering)

    run(gitlab, "comment", "--retry", cwd=tmp_path, **job_variables(gitlab, pipeline))
    assert not gitlab.asked("/retry")

    comment(gitlab, pipeline, "--retry", "--signatures", tmp_path / ".triage/signatures")
    assert gitlab.asked("/retry")


def test_a_broken_team_file_costs_the_retry_but_not_the_note(gitlab, mr):
    with_signatures(gitlab, content=b"- id: [", name="nested/broken.yml")
    done = comment(gitlab, red(gitlab, mr, FLAKY), "--retry")
    assert (done.returncode, gitlab.asked("/retry")) == (0, [])
    assert "broken.yml" in done.stderr and "no job is retried" in done.stderr
    assert "The mirror was busy" in only_note(mr) and "broken.yml" in only_note(mr)


def test_the_docs_show_the_note_that_is_posted(gitlab, mr):
    log = (SAMPLES / "argocd-flink-webhook.log").read_bytes()
    gitlab.job(gitlab.pipeline("main"), "deploy", log)
    pipeline = gitlab.pipeline(of=mr)
    gitlab.job(pipeline, "deploy", log)
    comment(gitlab, pipeline)
    docs = (ROOT / "docs/gitlab.md").read_text(encoding="utf-8")
    lines = only_note(mr).replace(gitlab.url, "https://gitlab.example.com").split("\n")
    framing = [line for line in lines if "gitlab.example.com" in line or line.startswith("<det")]
    assert len(framing) == 4
    for line in framing:
        assert f"> {line}\n" in docs

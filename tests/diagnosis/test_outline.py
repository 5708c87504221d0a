"""What the log proves about each command comes before what any line says."""

import pytest

from tests.support import cause, diagnose, failed_job

KNOWN_ERROR = "fatal: not a git repository (or any of the parent directories): .git"
EXIT = "##[error]Process completed with exit code 1.\n"


def workflow(*steps):
    """Each step is a command and its output."""
    runs = (f"##[group]Run {run}\n{run}\nshell: bash\n##[endgroup]\n{said}" for run, said in steps)
    return "".join(runs) + "Post job cleanup.\nCleaning up orphan processes\n"


def test_a_silent_failure_outranks_an_error_that_the_job_got_past():
    found = cause(failed_job(f"{KNOWN_ERROR}\n$ test -f dist/app.js", "./version.sh"))
    assert found.title == "This command failed without saying why: test -f dist/app.js"
    assert found.confidence == "low"


@pytest.mark.parametrize(
    "got_past",
    [
        "+ ./version.sh\n%s\n+ ./gate",
        "+ ./version.sh\n%s\n+ true",
        "%s\nmake: [Makefile:2: version] Error 128 (ignored)",
        "#4 0.21 %s\n#4 DONE 0.3s",
        "Step 1/2 : RUN ./version.sh\n%s\nStep 2/2 : RUN ./gate",
        "lint: commands[0]> ./version.sh\n%s\ngate: commands[0]> ./gate",
    ],
    ids=["set -x", "or true", "make", "buildkit", "docker", "tox"],
)
def test_the_same_holds_inside_one_command(got_past):
    found = cause(failed_job(f"{got_past % KNOWN_ERROR}\napp.js is 412 kB, over the budget"))
    assert found.message == "app.js is 412 kB, over the budget"


def test_an_assertions_legend_is_no_traced_command():
    found = cause(
        failed_job("""
            error: the totals differ
            + actual - expected
        """)
    )
    assert found.message == "error: the totals differ"


def test_a_command_that_outlived_an_error_was_not_ended_by_it():
    found = cause(failed_job("curl: (22) The requested URL returned error: 503\nchecking the shop"))
    assert (found.message, found.retry_helps) == ("checking the shop", None)


def test_a_step_that_may_fail_is_not_blamed_for_a_later_failure():
    log = workflow(
        ("./version.sh", f"{KNOWN_ERROR}\n{EXIT}"), ("./gate", f"error: too big\n{EXIT}")
    )
    diagnosis = diagnose(log)
    assert (diagnosis.job.command, diagnosis.root_cause.message) == ("./gate", "error: too big")


def test_a_failed_upload_does_not_take_the_blame_from_the_step_before_it():
    log = workflow(("./gate", f"error: too big\n{EXIT}"), ("./upload.sh", f"{KNOWN_ERROR}\n{EXIT}"))
    assert cause(log).message == "error: too big"


def test_ordinary_steps_after_the_only_failure_leave_a_doubt_that_a_verdict_lifts():
    failing = ("cargo build", f"src/main.c:2:5: error: 'total' undeclared here\n{EXIT}")
    log = workflow(failing, ("make dist", "done\n"))
    alone, told = diagnose(log), diagnose(log, outcome=lambda: (diagnose(log).status, None))
    assert (alone.root_cause.confidence, told.root_cause.confidence) == ("medium", "high")
    assert "may have passed" in alone.notices[0]
    assert not told.notices


def test_a_command_that_passes_on_a_status_points_to_the_one_that_kept_it():
    log = failed_job("error: too big\n$ ./report\nwritten\n$ exit $FAILED", "./gate || FAILED=1")
    assert cause(log).message == "error: too big"


@pytest.mark.parametrize(("archive", "line"), [("tool.tgz", 3), ("other.tgz", 5)])
def test_an_earlier_error_counts_only_if_the_failing_command_misses_what_it_was_to_make(
    archive, line
):
    output = f"""
        curl: (22) The requested URL returned error: 404
        $ tar xf {archive}
        tar: {archive}: Cannot open: No such file or directory
    """
    assert cause(failed_job(output, "curl -fO https://example.com/tool.tgz || true")).line == line


@pytest.mark.parametrize(
    ("complaint", "expected"),
    [
        ("curl: (7) Failed to connect to localhost port 8000: Connection refused", "KeyError"),
        ("error: the widget is bent", "bent"),
    ],
)
def test_a_log_printed_afterwards_explains_only_a_vague_failure(complaint, expected):
    output = f"""
        {complaint}
        Running after_script
        $ cat server.log
        Traceback (most recent call last):
          File "server.py", line 3, in <module>
        KeyError: 'PORT'
    """
    assert expected in cause(failed_job(output, "./smoke.sh")).message


def test_with_a_verdict_from_outside_a_last_command_that_only_tidies_is_not_blamed():
    log = "$ ./gate\nerror: too big\n$ rm -rf build\n"
    assert diagnose(log, outcome=lambda: (diagnose(log).status, 1)).root_cause.line == 2


SERVER_LOG = "Running after_script\n$ cat server.log\n"


@pytest.mark.parametrize(
    ("command", "said", "dumped", "is_explained"),
    [
        ("./smoke", "invoice 7: FAILURE\ncheck the server log", "error: no template", True),
        ("./smoke > server.log 2>&1; ./done", "stopping", "error: no template", True),
        ("./smoke", "NOPERM the key is another team's", "error: no template", False),
        ("./smoke", "timed out waiting for the shop", "error: no template, continuing", False),
    ],
    ids=["sent there", "its own output", "its last words suffice", "waived"],
)
def test_a_dump_needs_a_reason_to_be_believed(command, said, dumped, is_explained):
    found = cause(failed_job(f"{said}\n{SERVER_LOG}{dumped}", command))
    assert (found.message == dumped) is is_explained


def test_a_silent_check_of_a_kept_log_points_to_the_error_in_it():
    output = "a.php:5: syntax error, unexpected end of file\n$ grep -qv error lint.txt"
    assert cause(failed_job(output, "./lint | tee lint.txt")).line == 3
    assert cause(failed_job(output, "./lint | tee other.txt")).line == 4
    assert cause(failed_job(output.replace("v error", " done"), "./lint | tee lint.txt")).line == 4


def test_of_two_steps_that_fail_in_a_row_the_first_is_the_alternative():
    second = ("./gate", f"fatal: couldn't find remote ref refs/heads/shop\n{EXIT}")
    first = ("./build", f"error: too big\n{EXIT}")
    in_a_row = diagnose(workflow(first, second))
    assert in_a_row.root_cause.confidence == "medium"
    assert in_a_row.alternatives[0].message == "error: too big"
    assert cause(workflow(first, ("make docs", "built\n"), second)).confidence == "high"


def test_a_command_with_its_own_way_out_does_work():
    output = "error: yasm is too old\n$ ./configure || { echo sorry; exit 1; }\nerror: too big"
    assert cause(failed_job(output, "./probe || FAILED=1")).message == "error: too big"


@pytest.mark.parametrize(("branches", "line"), [("", 3), ("[Pipeline] parallel\n", 8)])
def test_a_stages_post_block_is_not_blamed_unless_other_branches_may_be_at_work(branches, line):
    log = (
        f"{branches}[Pipeline] sh\n+ ./gate\nerror: too big\nPost stage\n"
        f"[Pipeline] sh\n+ ./version.sh\n{KNOWN_ERROR}\nFinished: FAILURE\n"
    )
    assert cause(log).line == line


def test_only_a_script_gets_past_one_tools_findings():
    output = "a.pyx:8:15: undeclared name: weight\nerror: cannot cythonize 'a.pyx'"
    assert cause(failed_job(output, "pip wheel .")).line == 3
    assert cause(failed_job(output, "./ci.sh")).line == 4


def test_a_test_that_passed_on_a_rerun_is_no_cause_though_the_summary_lists_it():
    output = """
        === FAIL: shop TestWarm (0.00s)
            a_test.go:11: not ready
        PASS shop.TestWarm (re-run 1) (0.00s)
        === FAIL: shop TestWarm (0.00s)
            a_test.go:11: not ready
        === FAIL: shop TestTotal (0.00s)
            b_test.go:12: got 5, want 6
    """
    assert cause(failed_job(output, "gotestsum --rerun-fails")).test == "TestTotal"


def test_a_jenkins_step_that_opens_with_cd_is_at_work_all_the_same():
    log = (
        f"[Pipeline] sh\n+ ./version.sh\n{KNOWN_ERROR}\n"
        "[Pipeline] sh\n+ cd build\n+ ./gate\nerror: too big\nFinished: FAILURE\n"
    )
    assert cause(log).message == "error: too big"


def test_an_option_does_not_make_a_step_one_that_only_reports():
    tests = ("pytest --cov-report=xml", f"error: too big\n{EXIT}")
    assert (
        cause(workflow(("./version.sh", f"{KNOWN_ERROR}\n{EXIT}"), tests)).message
        == "error: too big"
    )


def test_a_traps_output_does_not_hide_a_silent_failure():
    output = "+ grep -q 3.8.0 CHANGES.md\n+ rm -r stage\nrm: cannot remove 'stage': No such file"
    assert cause(failed_job(output, "./ci.sh")).message == "grep -q 3.8.0 CHANGES.md"


@pytest.mark.parametrize(
    ("script", "is_blamed"),
    [
        ("kubectl get pods\nhelm upgrade shop .", True),
        ("kubectl get pods\nhelm history shop", False),
    ],
)
def test_one_look_does_not_make_a_script_a_dump(script, is_blamed):
    second = f"##[group]Run kubectl get pods\n{script}\nshell: bash\n##[endgroup]\n"
    log = workflow(("./version.sh", f"{KNOWN_ERROR}\n{EXIT}{second}error: too big\n{EXIT}"))
    assert (cause(log).message == "error: too big") is is_blamed


def test_an_error_that_the_script_got_past_does_not_keep_a_dump_from_explaining():
    traced = f"+ ./version.sh\n{KNOWN_ERROR}\n+ true\n+ ./smoke\ntimed out waiting for the shop"
    log = failed_job(f"{traced}\n{SERVER_LOG}error: no template", "./ci.sh")
    assert cause(log).message == "error: no template"


def test_the_first_of_two_failed_steps_is_offered_even_if_it_was_silent():
    log = workflow(("cmp -s a b", EXIT), ("./gate", f"error: too big\n{EXIT}"))
    assert diagnose(log).alternatives[0].message == "cmp -s a b"

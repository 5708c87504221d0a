"""One small log for each thing that tells a cause from the rest."""

import pytest

from tests.support import analyzer, as_bytes, cause, diagnose, failed_job
from triage.diagnosis.baseline import Baseline
from triage.model.report import Status

PYTEST = """\
______________ test_{name} ______________
E       {reason}
tests/test_cart.py:{line}: AssertionError
"""


def failing_test(name="total", reason="assert 5 == 6", line=9):
    return PYTEST.format(name=name, reason=reason, line=line)


def test_a_passed_job_has_no_cause_whatever_it_printed():
    diagnosis = diagnose("$ make\nfatal: No space left on device\nJob succeeded\n")
    assert (diagnosis.status, diagnosis.root_cause) == ("passed", None)


@pytest.mark.parametrize(
    "log", ["", "\n\n", "built error.c with 0 errors\nwarning: cannot cache\n"]
)
def test_no_verdict_and_nothing_wrong_blames_nothing(log):
    diagnosis = diagnose(log)
    assert (diagnosis.status, diagnosis.root_cause) == ("unknown", None)


def test_a_known_error_of_an_earlier_command_loses_to_the_failing_one():
    log = "$ ./fetch\ncurl: (6) Could not resolve host: a.example.com\n$ ./bend\ncannot bend it\n"
    assert cause(log + "ERROR: Job failed: exit code 1\n").line == 4


def test_with_no_error_the_last_output_is_the_answer_and_is_marked_as_unsure():
    found = cause(failed_job("checking\nthese files differ: a.txt\nmake: *** [check] Error 1"))
    assert (found.line, found.signature) == (4, None)
    assert found.confidence != "high"


def test_a_silent_command_is_its_own_evidence():
    log = "$ make\nerror: tolerated\n$ test -f dist/app\nERROR: Job failed: exit code 1\n"
    assert (cause(log).line, cause(log).message) == (3, "test -f dist/app")


def test_the_first_compiler_error_leads_even_if_a_later_one_is_known():
    log = "a.c:3:1: error: odd widget\na.c:9:2: error: 'x' undeclared (first use in this function)"
    diagnosis = diagnose(failed_job(log))
    assert (diagnosis.root_cause.line, [other.line for other in diagnosis.other_causes]) == (3, [4])


def test_the_first_of_a_run_of_error_lines_leads():
    assert cause(failed_job("[error] the widget is bent\n[error] see the manual")).line == 3


def test_a_failed_test_outranks_a_known_error_that_the_tests_logged():
    found = cause(failed_job("ERROR app: Connection reset by peer\n" + failing_test()))
    assert (found.test, found.retry_helps) == ("test_total", None)


def test_forty_tests_with_one_reason_are_one_cause_and_others_stand_apart():
    same = "".join(failing_test(f"n{n}", "LookupError: no widget", n + 1) for n in range(40))
    diagnosis = diagnose(failed_job(same + failing_test("odd") + "41 failed in 2.10s"))
    assert (diagnosis.root_cause.test, diagnosis.root_cause.count) == ("test_n0", 40)
    assert [other.test for other in diagnosis.other_causes] == ["test_odd"]


def test_one_assertion_in_two_places_is_two_failures():
    log = failing_test("a", "assert False", 3) + failing_test("b", "assert False", 8)
    assert [other.test for other in diagnose(failed_job(log)).other_causes] == ["test_b"]


def test_a_tools_success_clears_what_it_printed_but_not_an_earlier_failure():
    passed = "test result: ok. 3 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out\n"
    panic = "thread 'tests::overflows' panicked at src/lib.rs:2:1:\noverflow\n\n"
    assert diagnose(panic + passed).status == "passed"
    assert cause(panic + "test result: FAILED. 2 passed; 1 failed; 0 ignored\n" + passed).line == 2


def test_an_error_is_excused_only_if_its_last_attempt_was_retried():
    attempt = "dial tcp 10.0.0.1:443: connect: connection refused\n"
    retried = (attempt + "Retrying in 2 seconds\n") * 2
    assert cause(retried + "created\n") is None
    assert cause(retried + attempt).count == 3


def test_a_full_disk_counts_although_it_was_only_a_warning():
    log = (
        "warning: cannot extend packfile: No space left on device\nerror: an unknown error occurred"
    )
    assert cause(failed_job(log)).signature == "system-disk-full"


def test_without_a_verdict_commands_that_only_look_or_tidy_do_not_hide_the_failure():
    found = cause("""
        $ ./deploy
        error: the widget is bent
        $ kubectl get pods
        No resources found in shop namespace.
        $ cat report.txt || true
        cat: report.txt: No such file or directory
        $ rm lock
        rm: cannot remove 'lock': No such file or directory
    """)
    assert found.line == 2


def test_the_gravest_telling_of_a_fault_speaks_for_it():
    found = cause(failed_job('[debug] secret "db" not found\nError: secret "db" not found'))
    assert (found.line, found.also_at) == (4, (3,))


@pytest.mark.parametrize("code", [1, 137, 143])
def test_a_bare_exit_code_never_advises_a_retry(code):
    assert cause(f"$ ./run\nERROR: Job failed: exit code {code}\n").retry_helps is not True


def test_a_passing_fault_advises_a_retry_but_not_inside_a_test():
    reset = "Error: request to https://registry.example.com/lib failed, reason: read ECONNRESET"
    assert cause(failed_job(reset)).retry_helps is True
    assert cause(failed_job(failing_test(reason=reset))).retry_helps is None


def test_two_unrelated_known_errors_lower_the_confidence():
    one = "error: connect ECONNRESET 10.0.0.1:443\n"
    other = 'error: secret "db" not found'
    assert cause(failed_job(other)).confidence == "high"
    assert cause(failed_job(one + "working\n" * 5 + other)).confidence == "low"


def test_what_a_passing_run_printed_too_is_unlikely_to_be_the_cause():
    noise = "ERROR 10:{0}:07 cannot reach /builds/{0}/agent.sock, id 4f9c2e{0}ab"
    log = failed_job("cannot bend the widget\n" + noise.format(15))
    baseline = Baseline()
    analyzer().learn(baseline, [as_bytes(noise.format(42))])
    compared = diagnose(log, baseline=baseline)
    assert (cause(log).line, compared.root_cause.line) == (4, 3)
    assert any("a passing run printed it too" in rank.terms for rank in compared.ranking)


def test_a_verdict_from_outside_overrules_the_log():
    log = "error: the widget is bent\n"
    assert diagnose(log, outcome=lambda: (Status.PASSED, 0)).root_cause is None
    assert diagnose("all done\n", outcome=lambda: (Status.FAILED, 3)).job.exit_code == 3


def test_a_score_is_the_sum_of_its_terms():
    ranking = diagnose(failed_job("warning: cannot cache\nerror: the widget is bent")).ranking
    assert [rank.line for rank in ranking][:1] == [4]
    assert all(rank.score == sum(rank.terms.values()) for rank in ranking)


def test_what_an_assertion_quotes_is_no_known_cause():
    found = cause(failed_job(failing_test(reason="assert 'x' == 'no space left on device'")))
    assert (found.category, found.signature) == ("test", "pytest-assertion-failed")


def test_a_wait_loop_that_got_through_is_not_blamed():
    refused = "dial tcp 10.0.0.1:5432: connect: connection refused\nsleeping\n"
    found = cause(failed_job(refused * 2 + "Postgres is up\nthe models have changed"))
    assert (found.line, found.retry_helps) == (8, None)


def test_an_error_that_was_retried_advises_no_further_retry():
    log = failed_job("net/http: TLS handshake timeout\nretrying\nthe licence is wrong")
    assert cause(log).retry_helps is None


def test_the_subject_of_a_commit_is_no_error():
    assert cause(failed_job("3ab0817 Fix the TLS handshake timeout\nno changelog entry")).line == 4


def test_a_failure_that_export_swallowed_outranks_what_it_broke():
    log = "$ export T=$(vault read)\nsh: vault: not found\n$ ./go\nerror: T is empty\n"
    assert cause(log + "ERROR: Job failed: exit code 1\n").line == 2


def test_a_kill_that_nothing_explains_is_the_answer():
    log = "$ make\ncompiling the cart\nERROR: Job failed: exit code 137\n"
    assert cause(log).signature == "gitlab-exit-137"


def test_warnings_count_where_they_are_treated_as_errors():
    warning = "index.rst:4: WARNING: undefined label\nwriting output\n"
    strict = "1 warning (with warnings treated as errors)"
    assert cause(failed_job(warning + "cannot copy logo.png to the theme")).line == 5
    assert cause(failed_job(warning + "cannot copy logo.png to the theme\n" + strict)).line == 3


def test_a_warning_is_no_independent_failure():
    log = failed_job("a.c:1:1: warning: odd gadget\na.c:3:1: error: odd widget")
    assert diagnose(log).other_causes == ()


def test_a_last_line_keeps_the_level_of_its_label():
    log = failed_job("the shop has no door\n[WARNING] the till has no drawer", "shop -c shop.cfg")
    assert cause(log).message == "the shop has no door"


@pytest.mark.parametrize(
    ("output", "category"),
    [
        ('Traceback (most recent call last):\n  File "a.py", line 1\nMemoryError', "resources"),
        ('Traceback (most recent call last):\n  File "a.py", line 1\nKeyError: "timeout"', "code"),
        ("deploy/rules.yml:5:3: the key is bent", "config"),
        ("shop/rules.go:5:3: the key is bent", "code"),
    ],
)
def test_an_unknown_crash_or_finding_is_placed_by_its_words_or_its_file(output, category):
    assert cause(failed_job(output)).category == category


def test_a_command_that_is_echoed_after_make_gave_up_excuses_nothing():
    def score(output):
        return diagnose(failed_job(output)).ranking[0].score

    error, gave_up, echoed = "a.c:1:1: error: odd widget", "make: *** [a.o] Error 1", "cc -c b.c"
    assert score(f"{error}\n{gave_up}\n{echoed}") == score(f"{error}\n{gave_up}")
    assert score(f"{error}\n{echoed}\n{gave_up}") < score(f"{error}\n{gave_up}")


def test_a_known_warning_before_its_tool_gave_up_beats_an_ordinary_line():
    output = """
        dist/: found 212 matching artifact files and directories
        WARNING: Uploading artifacts as "archive" to coordinator... 500 Internal Server Error  id=9
        FATAL: invalid argument
    """
    assert cause(failed_job(output)).signature == "gitlab-artifacts-server-error"

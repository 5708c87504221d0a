"""Of tasks that run side by side, the one that is said to have failed holds the cause."""

import pytest

from tests.support import cause, diagnose, failed_job

TYPE_ERROR = "api.ts(2,45): error TS2322: Type 'string' is not assignable to type 'number'."
LINT_ERROR = "old.js:1:1: error: 'total' is never used"


def labelled(label, *lines):
    return "".join(f"{label}{line}\n" for line in lines)


@pytest.mark.parametrize(
    ("failing", "other", "verdict"),
    [
        ("[types] ", "[lint] ", "[types] tsc exited with code 2"),
        ("[types] ", "[lint ] ", 'ERROR: "types" exited with 2.'),
        ("web:build: ", "web:lint: ", "web:build: ERROR: command finished with error: exited (2)"),
        ("web:build: ", "web:lint: ", "web:build: npm error Lifecycle script `build` failed"),
        ("apps/web build: ", "apps/api lint: ", "apps/web build: Failed"),
    ],
    ids=["concurrently", "npm-run-all", "turborepo", "npm in turborepo", "pnpm"],
)
@pytest.mark.parametrize("failing_first", [True, False])
def test_the_order_in_which_tasks_print_does_not_matter(failing, other, verdict, failing_first):
    outputs = [labelled(failing, "", TYPE_ERROR), labelled(other, "", LINT_ERROR, "1 problem")]
    log = "".join(outputs if failing_first else outputs[::-1]) + verdict
    assert cause(failed_job(log, "npm run ci")).location.path == "api.ts"


def test_a_task_that_failed_long_before_the_end_has_last_words_too():
    gate = labelled("[check] ", "", "app.js is 412 kB, over the budget", "gate exited with code 1")
    rest = labelled("[unit] ", *(f"case {number} went well" for number in range(80)))
    log = failed_job(f"{gate}{rest}[unit] jest exited with code 0", "npm run ci")
    assert cause(log).message == "app.js is 412 kB, over the budget"


def test_a_tools_own_label_stays_in_its_message():
    log = failed_job("[deploy] starting\n[deploy] \n[deploy] error: the shop is closed", "./deploy")
    assert cause(log).message == "[deploy] error: the shop is closed"


def test_ctests_numbers_do_not_hide_a_report():
    log = f"""
        1: {LINT_ERROR}
        1: done
        1/2 Test #1: lints ............   Passed    0.01 sec
        2: =================================================================
        2: ==58==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x602000000018
        2:     #0 0x562a38e9821d in main /src/decode.c:4
        2/2 Test #2: decodes ..........***Failed    0.54 sec
    """
    assert cause(failed_job(log, "ctest -V")).message == "AddressSanitizer: heap-buffer-overflow"


@pytest.mark.parametrize(
    "log",
    [
        f"types: commands[0]> tsc\n{TYPE_ERROR}\ntypes: exit 2 (1.0 seconds) /app> tsc\n"
        f"lint: commands[0]> lint\n{LINT_ERROR}\nlint: exit 1 (0.4 seconds) /app> lint\n"
        "  types: FAIL code 2 (1.0 seconds)\n  lint: IGNORED FAIL code 1 (0.4 seconds)",
        f"┃  types ❯ \n{TYPE_ERROR}\n┃  lint ❯ \n{LINT_ERROR}\n"
        "✔️ lint (0.44 seconds)\n🥊 types (0.32 seconds)",
    ],
    ids=["tox", "lefthook"],
)
def test_a_summary_tells_how_each_named_part_ended(log):
    found = cause(failed_job(log.replace(LINT_ERROR, LINT_ERROR.replace("error", "fatal error"))))
    assert found.location.path == "api.ts"
    swapped = log.replace(TYPE_ERROR, "@").replace(LINT_ERROR, TYPE_ERROR).replace("@", LINT_ERROR)
    assert cause(failed_job(swapped)).location.path == "old.js"


@pytest.mark.parametrize(
    "prefix", ["[2026-03-04T10:00:{:02}.123Z] ", "{:2}: "], ids=["time", "paste"]
)
def test_what_differs_on_every_line_is_no_label(prefix):
    lines = ["$ ./ci.sh", *["working"] * 9, TYPE_ERROR, "tsc exited with code 2"]
    log = "".join(f"{prefix.format(n)}{line}\n" for n, line in enumerate(lines, 1))
    plain = diagnose("\n".join(lines)).ranking[0]
    assert diagnose(log).ranking[0].terms == plain.terms


def test_a_loud_task_loses_to_the_one_that_is_said_to_have_failed():
    quiet = labelled("[check] ", "weighing", "error: too big")
    loud = labelled("[types] ", "checking", TYPE_ERROR)
    log = failed_job(f'{quiet}{loud}ERROR: "check" exited with 1.', "npm run ci")
    assert cause(log).message == "error: too big"


def test_a_label_that_is_left_on_still_tells_whose_outcome_counts():
    blue = labelled("[blue] ", "error: too big", "gate exited with code 1")
    green = labelled("[green] ", "error: cannot find 'a.js'", "lint exited with code 0")
    assert cause(failed_job(blue + green, "npm run ci")).message == "[blue] error: too big"


@pytest.mark.parametrize(
    "passed",
    [
        "✅ > nx run web:lint\nAll files pass",
        "check yaml...............................................................Passed",
        "┃  lint ❯ \nok\n✔️ lint (0.3 seconds)",
        "lint: commands[0]> flake8\n  lint: IGNORED FAIL code 1 (3.10 seconds)",
        "[0] building\n[0] npm run a exited with code 0\n[0] starting\n[0] ",
    ],
    ids=["nx", "pre-commit", "lefthook", "tox", "a label used again"],
)
def test_a_part_that_passed_does_not_cover_what_the_script_prints_later(passed):
    gap = "" if passed.endswith(" ") else "\n"
    assert cause(failed_job(f"{passed}{gap}{TYPE_ERROR}", "./ci.sh")).location.path == "api.ts"

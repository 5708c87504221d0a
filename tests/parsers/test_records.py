import json

import pytest

from tests.support import cause, diagnose

CHAIN = 'syncing: reading the plan: widget "a>b" is bent'


def record(**fields):
    base = {
        "level": "error",
        "msg": "Reconciler error",
        "controllerKind": "Shop",
        "namespace": "eu",
    }
    return json.dumps(base | {"name": "main", "error": CHAIN} | fields) + "\n"


@pytest.mark.parametrize(
    "line",
    [
        record().replace(">", "\\u003e"),
        f"2024-08-13T12:45:04Z\tERROR\tsetup\tReconciler error\t{json.dumps({'error': CHAIN})}",
        f'time="2024-05-28T06:02:49Z" level=error msg="Reconciler error" error={json.dumps(CHAIN)}',
        f'E1225 11:25:58.935573   11132 main.go:58] "Reconciler error" err={json.dumps(CHAIN)}',
        f'E1225 11:25:58.9 1 a.go:58] app "msg"="Reconciler error" "error"={json.dumps(CHAIN)}',
        f"E1225 11:25:58.935573   11132 main.go:58] Reconciler error: {CHAIN}",
        f"FATA[0000] Reconciler error: {CHAIN}",
        f"2023-01-02T03:04:05.000Z error Kustomization/apps.flux - Reconciler error: {CHAIN}",
    ],
)
def test_each_form_is_decoded_and_leads_with_the_innermost_reason(line):
    found = cause(line)
    assert (found.title, found.message) == ('widget "a>b" is bent', f"Reconciler error: {CHAIN}")


def test_one_error_for_one_object_folds_into_a_count():
    log = "".join(record(reconcileID=f"id-{n}") for n in range(40)) + record(name="other")
    diagnosis = diagnose(log)
    assert (diagnosis.root_cause.resource, diagnosis.root_cause.count) == ("Shop eu/main", 40)
    assert diagnosis.root_cause.also_at == tuple(range(2, 12))
    assert [other.resource for other in diagnosis.other_causes] == ["Shop eu/other"]


def test_an_error_that_keeps_recurring_outranks_one_that_stopped():
    stopped = record(name="old", error="the gadget is loose") * 3
    quiet = record(level="info", msg="Reconciling", error=None) * 50
    assert cause(stopped + (record() + quiet) * 3).resource == "Shop eu/main"


def test_later_success_for_an_object_cancels_its_errors():
    success = record(level="info", msg="Reconciliation finished in 2s, next run in 5m", error=None)
    assert diagnose(record() + success).root_cause is None
    assert cause(record(name="other") + success).resource == "Shop eu/other"


def test_a_failure_logged_as_information_is_found_if_it_is_known():
    found = cause(record(level="info", error='secret "db" not found'))
    assert found.signature == "k8s-secret-not-found"


def test_a_record_that_was_wrapped_is_read_whole():
    assert cause('level=fatal msg="rpc error: desc =\n    the widget is bent"').message.endswith(
        "bent"
    )


def test_decoding_lets_no_escape_sequence_through():
    assert (
        cause(record(error="\x1b[31mthe widget\x07 is bent\ud800")).title == "the widget is bent?"
    )


@pytest.mark.parametrize(
    "line", ['{"level":"error","msg":' + "[" * 5000 + "}", '{"error":{"a":1}}']
)
def test_odd_json_is_an_ordinary_line(line):
    assert diagnose(f"$ ./run\n{line}\nERROR: Job failed: exit code 1\n").root_cause.line == 2


def test_a_klog_value_of_several_lines_is_read_whole():
    found = cause("""
        E0101 10:00:01.000000       1 controller.go:329] "Reconciler error" err=<
            rendering failed:
            replicas must be an odd number
         > namespace="shop" name="db"
    """)
    assert (found.title, found.resource) == ("replicas must be an odd number", "shop/db")


def test_a_traceback_inside_a_record_gives_its_exception_and_place():
    traceback = 'Traceback (most recent call last):\n  File "/app/a.py", line 3, in f\nKeyError: 7'
    found = cause(json.dumps({"level": "ERROR", "message": "Crashed", "exc_info": traceback}))
    assert (found.message, found.location.line) == ("Crashed: KeyError: 7", 3)

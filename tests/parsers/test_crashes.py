from textwrap import dedent, indent

import pytest

from tests.support import cause, diagnose, failed_job
from triage import Location

CHAINED = dedent("""\
    Traceback (most recent call last):
      File "/app/shop/db.py", line 9, in connect
        pool.open()
      File "/usr/lib/python3.11/site-packages/pool.py", line 80, in open
        raise PoolError("the widget is bent")
    pool.PoolError: the widget is bent

    The above exception was the direct cause of the following exception:

    Traceback (most recent call last):
      File "/app/main.py", line 3, in <module>
        connect()
    RuntimeError: could not start
""")


@pytest.mark.parametrize(
    "log",
    [
        CHAINED,
        indent(CHAINED, "[2024-01-10 19:37:20,124] {task.py:92} ERROR - ", lambda line: True),
        "\n".join(line.strip() for line in CHAINED.split("\n")),
    ],
    ids=["plain", "behind a prefix", "pasted without indents"],
)
def test_a_chain_is_one_event_that_points_at_its_first_exception(log):
    diagnosis = diagnose(log)
    found = diagnosis.root_cause
    assert (found.line, found.message) == (6, "pool.PoolError: the widget is bent")
    assert found.location == Location("/app/shop/db.py", 9)
    assert diagnosis.other_causes == ()


def test_a_lookup_that_was_being_handled_is_not_the_cause():
    handled = CHAINED.replace("pool.PoolError:", "KeyError:").replace(
        "The above exception was the direct cause of the following exception",
        "During handling of the above exception, another exception occurred",
    )
    assert cause(handled).message == "RuntimeError: could not start"


def test_an_exception_group_points_at_its_first_member():
    found = cause("""
        starting
          + Exception Group Traceback (most recent call last):
          |   File "/app/main.py", line 8, in <module>
          |     run()
          | ExceptionGroup: unhandled errors in a TaskGroup (2 sub-exceptions)
          +-+---------------- 1 ----------------
            | Traceback (most recent call last):
            |   File "/app/jobs.py", line 4, in bend
            |     raise ValueError("the widget is bent")
            | ValueError: the widget is bent
            +---------------- 2 ----------------
            | TypeError: another
            +------------------------------------
    """)
    assert (found.line, found.location) == (10, Location("/app/jobs.py", 4))


def test_a_syntax_error_has_no_header():
    found = cause(
        b'  File "/app/cart.py", line 7\n    def total(\n             ^\nSyntaxError: no\n'
    )
    assert (found.line, found.location) == (4, Location("/app/cart.py", 7))


def test_a_message_of_many_lines_points_at_the_error_that_it_quotes():
    found = cause("""
        Traceback (most recent call last):
          File "/app/run.py", line 2, in <module>
        tools.Error: Command failed:
           command: bend
           error:
              bend: cannot reach the widget
    """)
    assert found.line == 6


def test_a_go_panic_is_placed_in_the_users_code():
    found = cause("""
        panic: the widget is bent

        goroutine 1 [running]:
        github.com/spf13/cobra.(*Command).Execute(...)
                /go/pkg/mod/github.com/spf13/cobra@v1.8.0/command.go:992
        main.main()
                /builds/shop/main.go:38 +0x25
    """)
    assert (found.line, found.location) == (1, Location("/builds/shop/main.go", 38))


def test_a_jvm_trace_is_read_down_to_its_last_cause():
    found = cause("""
        INFO starting
        Exception in thread "main" java.lang.IllegalStateException: cannot start
        \tat com.example.App.main(App.java:10)
        Caused by: java.lang.RuntimeException: wrapped
        \t... 1 more
        Caused by: com.example.BentException: the widget is bent
        \tat java.base/java.util.Objects.check(Objects.java:92)
        \tat com.example.Widget.bend(Widget.java:31)
    """)
    assert (found.line, found.location, found.confidence) == (
        6,
        Location("Widget.java", 31),
        "high",
    )


def test_a_node_trace_skips_the_frames_of_libraries():
    found = cause("""
        RangeError: the widget is bent
            at check (/app/node_modules/bend/index.js:4:9)
            at total (/app/src/cart.js:12:3)
            at node:internal/main/run_main_module:28:49
    """)
    assert found.location == Location("/app/src/cart.js", 12)


def test_an_ansible_result_is_decoded_and_an_ignored_one_is_passed_over():
    found = cause(
        failed_job("""
            fatal: [db]: FAILED! => {"msg": "non-zero return code", "stderr": "the widget is bent"}
            fatal: [web]: FAILED! => {"msg": "nothing to stop"}
            ...ignoring
        """)
    )
    assert (found.resource, found.message) == (
        "host db",
        "non-zero return code: the widget is bent",
    )

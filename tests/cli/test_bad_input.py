import os
import signal
import subprocess
from pathlib import Path

import pytest

from tests.cli.support import (
    BINARY,
    JAMMED,
    SIGNATURES,
    assert_refused,
    on_terminal,
    report,
    sources,
    start,
    write,
)
from tests.support import triage

pytestmark = pytest.mark.usefixtures("project")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["gone.log"], ["gone.log", "No such file"]),
        ([""], ["No such file"]),
        (["loop"], ["loop", "cannot be read"]),
        (["core"], ["core", "binary"]),
        (["--format", "yaml", "job.log"], ["'yaml'", "'markdown'"]),
        (["--signatures", "bad.yaml", "job.log"], ["bad.yaml", "entry 1", "keywords"]),
        (["--baseline", "gone.log", "job.log"], ["baseline gone.log"]),
        (["--baseline", "-"], ["standard input"]),
        (["--template", "t.j2", "--format", "json", "job.log"], ["--template", "json"]),
    ],
)
def test_bad_input_gets_one_line_that_names_it(arguments, words):
    write({"core": BINARY, "bad.yaml": SIGNATURES.replace("[' is jammed']", "7").encode()})
    Path("loop").symlink_to("loop")
    assert_refused(triage("analyze", *arguments), *words)


@pytest.mark.skipif(os.geteuid() == 0, reason="root reads every file")
def test_unreadable_file_and_folder_are_named_and_the_rest_is_read():
    write({"w/a.log": JAMMED, "w/b.log": JAMMED, "w/c/d.log": JAMMED})
    Path("w/a.log").chmod(0)
    Path("w/c").chmod(0)
    found = report("w", status=2)
    Path("w/c").chmod(0o700)
    assert sources(found) == ["w/b.log"]
    assert [e["source"] for e in found["errors"] if "permissions" in e["message"]] == [
        "w/a.log",
        "w/c",
    ]


def test_terminal_on_stdin_is_not_waited_for():
    status, shown = on_terminal("analyze")
    assert (status, shown.count("\n")) == (2, 1)
    assert "triage analyze job.log" in shown


def test_empty_log_is_unknown():
    assert report()["diagnoses"][0]["status"] == "unknown"


def test_bad_source_does_not_lose_the_others():
    found = report("--check", "job.log", "gone.log", "-", stdin=JAMMED, status=2)
    assert sources(found) == ["job.log", "-"]
    assert [error["source"] for error in found["errors"]] == ["gone.log"]


def test_closed_pipe_ends_quietly():
    process = start("analyze", "job.log")
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_full_disk_is_reported():
    with Path("/dev/full").open("wb") as full:
        process = start("analyze", "job.log", stdout=full)
    assert process.stderr.read().startswith(b"triage: cannot write the report: No space")
    assert process.wait() == 2


def test_interrupt_ends_without_a_traceback():
    process = start("analyze", stdin=subprocess.PIPE)
    process.stdin.write(b"working\n" * 100_000)  # more than a pipe holds, so it is being read
    process.send_signal(signal.SIGINT)
    assert process.communicate()[1].strip() == b""
    assert process.returncode == 130


@pytest.mark.parametrize(
    "env", [{}, {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}]
)
def test_paths_with_blanks_and_accents_survive_in_any_locale(env):
    write({"été 1/déjà vu.log": JAMMED})
    done = triage("analyze", "été 1", "où.log", env=env)
    assert done.stdout.startswith("✗ été 1/déjà vu.log failed")
    assert done.stderr.startswith("triage: où.log: ")

import fcntl
import gzip
import os
import signal
import subprocess
import sys
import termios
import time
from pathlib import Path

import pytest

from tests.cli.support import BINARY, BUSY, JAMMED, PASSED, on_terminal, start, write
from tests.sources.packing import zipped
from triage.sources.opening import read_logs

pytestmark = [
    pytest.mark.usefixtures("project"),
    pytest.mark.skipif(
        sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="needs several cores"
    ),
]

KINDS = [JAMMED, BUSY, BINARY, PASSED, zipped({"x": BUSY, "y": BINARY}), gzip.compress(BUSY)[:10]]
MANY = {f"many/{n:02}.log": KINDS[n % len(KINDS)] for n in range(48)}
PLAIN = {f"many/{n:02}.log": b"text\n" for n in range(48)}


def readers(*sources):
    return list(read_logs(sources, lambda log: (log.source, os.getpid()), print))


def test_many_files_are_read_by_other_processes_and_come_back_in_order():
    write(PLAIN)
    for sources in (["many"], PLAIN):
        names, processes = zip(*readers(*sources), strict=True)
        assert list(names) == list(PLAIN)
        assert os.getpid() not in processes


def test_a_few_small_logs_start_no_process():
    assert readers("job.log", "job.log") == [("job.log", os.getpid())] * 2


def test_report_is_the_same_on_one_core():
    write(MANY)
    arguments = ("analyze", "--format", "json", "many", "missing.log", "-", "job.log")
    core = min(os.sched_getaffinity(0))
    alone = start(*arguments, preexec_fn=lambda: os.sched_setaffinity(0, {core})).communicate()
    assert alone[0].count(b'"source": "many/') >= 32
    assert start(*arguments).communicate() == alone


def test_killed_worker_loses_no_log():
    write(PLAIN)
    parent = os.getpid()

    def read(log):
        if os.getpid() != parent and log.source == "many/20.log":
            os.kill(os.getpid(), signal.SIGKILL)
        return log.source

    assert list(read_logs(["many"], read, print)) == list(PLAIN)


def test_system_without_semaphores_reads_in_one_process(monkeypatch):
    def refuse(*_):
        raise OSError("Function not implemented")

    write(PLAIN)
    monkeypatch.setattr("concurrent.futures.ProcessPoolExecutor", refuse)
    assert readers("many") == [(name, os.getpid()) for name in PLAIN]


def wait_until_reading(process, pipe):
    """Python misses a signal that lands just as a read begins, until that read is over."""
    pipe.write(b"\n")
    stat, deadline = Path(f"/proc/{process.pid}/stat"), time.monotonic() + 30
    while any(fcntl.ioctl(pipe, termios.FIONREAD, bytes(4))) or stat.read_text().split()[2] != "S":
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_workers_end_with_triage(number):
    write(PLAIN)
    os.mkfifo("pipe")
    process = start("analyze", "many", "pipe", stderr=subprocess.STDOUT)
    with Path("pipe").open("wb", buffering=0) as pipe:  # which returns once triage has come to it
        wait_until_reading(process, pipe)
        process.send_signal(number)
        output, _ = process.communicate(timeout=30)  # a worker would hold the output open
    assert b"Traceback" not in output


def test_terminal_counts_the_logs_of_a_folder():
    write(PLAIN)
    assert "Logs read: 48" in on_terminal("analyze", "many")[1]

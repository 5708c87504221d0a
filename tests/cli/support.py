"""Small logs whose diagnosis no built-in signature decides, and ways to start the command."""

import json
import os
import pty
import subprocess
import termios
from contextlib import suppress
from pathlib import Path

import pytest

from tests.support import COMMAND, environment, failed_job, triage

SIGNATURES = """
- id: widget-jammed
  title: Widget {name} is jammed
  keywords: [' is jammed']
  pattern: 'widget (?P<name>\\w+) is jammed'
  category: config
  retry_helps: false
  explanation: Something is caught in it.
  fix: Open the widget, take out whatever is caught in it, close it, and run the job once more.
  examples: ['error: widget left is jammed']
- id: gadget-busy
  title: The gadget is busy
  keywords: ['gadget is busy']
  category: infra
  retry_helps: true
  explanation: Another job has it.
  fix: Wait for the other job.
  examples: ['error: gadget is busy']
"""

JAMMED = failed_job("error: widget left is jammed")
BUSY = failed_job("error: gadget is busy")
PASSED = b"$ make\nJob succeeded\n"
BINARY = bytes(range(256)) * 8


def write(files):
    for name, content in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content)


def report(*arguments, status=0, **options):
    done = triage("analyze", "--format", "json", *arguments, **options)
    assert done.returncode == status, done.stderr
    return json.loads(done.stdout)


def sources(report):
    return [diagnosis["source"] for diagnosis in report["diagnoses"]]


def assert_refused(done, *words):
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith("triage: ")
    assert done.stderr.count("\n") == 1
    assert [word for word in words if word not in done.stderr] == []


def start(*arguments, env=None, **options):
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([*COMMAND, *arguments], env=environment(**env or {}), **pipes | options)


def on_terminal(*arguments, columns=80, env=None):
    """The exit status, and all that a terminal on the three streams received."""
    screen, tty = pty.openpty()
    termios.tcsetwinsize(tty, (24, columns))
    env = {"TERM": "xterm", "COLUMNS": ""} | (env or {})
    process = start(*arguments, env=env, stdin=tty, stdout=tty, stderr=tty)
    os.close(tty)
    shown = b""
    with suppress(OSError):  # how Linux says that the other end is closed
        while chunk := os.read(screen, 4096):
            shown += chunk
    os.close(screen)
    return process.wait(), shown.decode().replace("\r\n", "\n")


@pytest.fixture
def project(tmp_path, monkeypatch):
    """A working folder that holds `job.log` and the signatures above."""
    monkeypatch.chdir(tmp_path)
    write({".triage/signatures/own.yaml": SIGNATURES.encode(), "job.log": JAMMED})

import re
import resource
import stat
from pathlib import Path
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from tests.cli.support import (
    BUSY,
    JAMMED,
    PASSED,
    assert_refused,
    on_terminal,
    report,
    start,
    write,
)
from tests.support import failed_job, triage

pytestmark = pytest.mark.usefixtures("project")

COLOUR = re.compile(r"\x1b\[[\d;]*m")


def test_terminal_gets_the_same_report_in_colour():
    _, shown = on_terminal("analyze", "job.log")
    assert COLOUR.search(shown)
    assert COLOUR.sub("", shown) == triage("analyze", "job.log").stdout


@pytest.mark.parametrize("env", [{"NO_COLOR": "1"}, {"TERM": "dumb"}])
def test_colour_can_be_declined(env):
    _, shown = on_terminal("analyze", "job.log", env=env)
    assert "Widget left is jammed" in shown
    assert "\x1b" not in shown


def test_text_wraps_to_the_terminal_and_keeps_the_whole_reason():
    words = [f"word{number}" for number in range(60)]
    write({"job.log": failed_job(f"error: widget left is jammed by {' '.join(words)}")})
    _, shown = on_terminal("analyze", "job.log", columns=44, env={"NO_COLOR": "1"})
    assert 35 < max(map(len, shown.splitlines())) <= 44
    assert re.findall(r"word\d+", shown) == words


def test_progress_shows_on_a_terminal_only():
    assert "Logs read: 3" in on_terminal("analyze", *["job.log"] * 3)[1]
    assert triage("analyze", *["job.log"] * 3).stderr == ""


@pytest.mark.parametrize("format", ["text", "markdown", "json", "junit"])
def test_no_escape_sequence_or_secret_gets_through(format):
    token = "glpat-" + "a1B2c3D4e5F6g7H8i9J0"
    line = (
        '{"level":"error","msg":"widget left is jammed \\u001b]0;title\\u0007 \\u009b2J '
        f'\\u0008\\ufffe\\ud800 <b>&]]> {token}"}}\x1b[2J'
    )
    write({"a\x1b[2J\x07.log": failed_job(line)})
    done = triage("analyze", "--explain", "--format", format, "a\x1b[2J\x07.log", "gone\x1b[2J")
    assert "is jammed" in done.stdout
    assert not re.search(f"[\x00-\x09\x0b-\x1f\x7f-\x9f]|{token}", done.stdout + done.stderr)
    if format == "junit":
        assert "<b>&]]>" in ElementTree.fromstring(done.stdout).find(".//failure").text


def test_backticks_in_a_log_end_no_fence():
    line = '{"level":"error","msg":"widget left is jammed\\n```\\n# out\\n`````\\n<img src=x>"}'
    done = triage("analyze", "--format", "markdown", stdin=failed_job(line))
    tokens = MarkdownIt().parse(done.stdout)
    (fence,) = (token.content for token in tokens if token.type == "fence")
    assert all(text in fence for text in ("# out", "`````", "<img src=x>"))


@pytest.mark.parametrize("format", ["text", "markdown"])
def test_many_logs_are_grouped_with_the_largest_group_first(format):
    write({"w/a.log": BUSY, "w/b.log": JAMMED, "w/c.log": JAMMED, "w/d": PASSED, "w/e": PASSED})
    text = triage("analyze", "--format", format, "w").stdout.replace("`", "")
    parts = [
        "5 logs: 3 failed, 2 passed",
        "2 × Widget left is jammed",
        "2 jobs: Widget left is jammed",
        "w/b.log and w/c.log",
        "1 job: The gadget is busy",
        "2 passed: w/d and w/e\n",
    ]
    assert sorted(parts, key=text.index) == parts
    assert text.count("Open the widget") == 1


def test_check_exits_with_1_for_a_failure_only():
    assert triage("analyze", "--check", "job.log").returncode == 1
    assert triage("analyze", "--check", stdin=PASSED).returncode == 0


def test_explain_shows_the_terms_of_each_score():
    best = report("--explain", "job.log")["diagnoses"][0]["ranking"][0]
    assert (best["signature"], best["score"]) == ("widget-jammed", sum(best["terms"].values()))
    text = triage("analyze", "--explain", "job.log").stdout
    assert all(f"{weight:+} {term}" in text for term, weight in best["terms"].items())


def test_own_template_has_the_json_keys_and_the_filters():
    write({"t.j2": b"{% for d in diagnoses %}{{ d.root_cause.title | code }}{% endfor %}\n"})
    done = triage("analyze", "--template", "t.j2", "job.log")
    assert done.stdout == "`Widget left is jammed`"


@pytest.mark.parametrize(
    ("template", "reason"),
    [
        ("{{ diagnoses.__class__.__mro__ }}", "unsafe"),
        ("{% include '../../pyproject.toml' %}", "pyproject.toml"),
        ("{{ diagnosis }}", "undefined"),
        ("\n{% for %}", "line 2"),
    ],
)
def test_faulty_or_prying_template_is_refused(template, reason):
    write({"t.j2": template.encode()})
    assert_refused(triage("analyze", "--template", "t.j2", "job.log"), "t.j2", reason)


def test_junit_has_a_failed_case_for_each_cause_and_an_error_for_a_bad_source():
    write({"ok.log": PASSED})
    done = triage("analyze", "--format", "junit", "job.log", "ok.log", "gone.log")
    root = ElementTree.fromstring(done.stdout)
    cases = [(case.get("classname"), [c.tag for c in case]) for case in root.iter("testcase")]
    assert cases == [("job.log", ["failure"]), ("ok.log", []), ("gone.log", ["error"])]
    assert [root.get(total) for total in ("tests", "failures", "errors")] == ["3", "1", "1"]
    assert "Open the widget" in root.find(".//failure").text


def test_output_replaces_a_file_and_keeps_its_mode():
    write({"out/report.txt": b"old"})
    Path("out/report.txt").chmod(0o600)
    done = triage("analyze", "--output", "out/report.txt", "job.log")
    assert (done.returncode, done.stdout) == (0, "")
    (file,) = Path("out").iterdir()
    assert "Widget left is jammed" in file.read_text(encoding="utf-8")
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


def test_output_is_untouched_if_it_cannot_be_written_whole():
    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    write({"out/report.txt": b"old"})
    process = start(
        *("analyze", "--output", "out/report.txt", "job.log"),
        env={"PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=fill_the_disk,
    )
    assert b"cannot write out/report.txt" in process.communicate()[1]
    assert process.returncode == 2
    assert [file.read_bytes() for file in Path("out").iterdir()] == [b"old"]


@pytest.mark.parametrize("output", ["job.log", "missing/report.txt"])
def test_output_that_would_lose_something_is_refused_at_once(output):
    assert_refused(triage("analyze", "--output", output, "job.log"), output)
    assert Path("job.log").read_bytes() == JAMMED

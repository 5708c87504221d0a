"""What holds for every log. `HYPOTHESIS_PROFILE=long make test` searches much longer."""

import json
import string

from hypothesis import assume, given
from hypothesis import strategies as st

from tests.support import SAMPLES, analyzer, diagnose, failed_job
from triage import TriageError
from triage.diagnosis.grouping import report_of
from triage.reading.blocks import read_blocks
from triage.reading.decoding import LONGEST_LINE, text_of
from triage.reading.window import LONGEST_QUOTED_LINE
from triage.redaction import redact
from triage.rendering.formats import Format, render
from triage.rendering.terminal import Terminal

STAMP = b"2025-01-02T03:04:05.123456Z"
LOGS = [path.read_bytes() for path in sorted(SAMPLES.glob("*.log"))]
EXAMPLES = [example.encode() for signature in analyzer().library for example in signature.examples]
SPLINTERS = [
    *(b"\r", b"\n", b"\r\n", b"\0", b"\xff", b"\x1b[", b"\x1b[31m", b'"', b"\\", b"{", b"[", b": "),
    *(b"    ", b"\t", b"$ ", b"9" * 30, b"0000-00-00T00:00:00Z ", b"section_start:1:step_script\r"),
    *(
        STAMP + b" 01O+",
        STAMP + b" stdout P ",
        STAMP + b" stdout F ",
        b'{"log":"a","stream":"stdout"}',
    ),
    *(
        b"-----BEGIN PRIVATE KEY-----\n",
        b'{"level":"error","msg":"\\ud800\\n\\u001b[2J"}',
        b"[ERROR] ",
    ),
]


@st.composite
def runs_of_lines(draw):
    lines = draw(st.sampled_from(LOGS)).splitlines(keepends=True)
    start = draw(st.integers(0, len(lines) - 1))
    return b"".join(lines[start : start + draw(st.integers(1, 40))])


@st.composite
def damaged(draw, texts):
    text = draw(texts)
    at = draw(st.integers(0, len(text)))
    return text[:at] + draw(st.sampled_from(SPLINTERS)) + text[at + draw(st.integers(0, 20)) :]


whole_lines = runs_of_lines() | st.sampled_from(EXAMPLES).map(lambda example: example + b"\n")
parts = whole_lines | damaged(whole_lines) | st.sampled_from(SPLINTERS) | st.binary(max_size=20)
logs = st.lists(parts, max_size=10).map(b"".join)


def diagnosis_of(chunks):
    try:
        return analyzer().analyze("job.log", chunks)
    except TriageError:
        return None


def reports(diagnosis):
    return [render(report_of([diagnosis]), format, Terminal()) for format in Format]


def findings(diagnosis):
    return filter(None, [diagnosis.root_cause, *diagnosis.symptoms, *diagnosis.other_causes])


@given(logs | st.binary())
def test_no_bytes_cause_a_traceback_or_reach_the_terminal_as_an_escape(log):
    if diagnosis := diagnosis_of([log]):
        assert not any("\x1b" in report for report in reports(diagnosis))


@given(logs, st.integers(1, 400))
def test_block_boundaries_never_change_a_diagnosis(log, size):
    chunks = [log[start : start + size] for start in range(0, len(log), size)]
    assert diagnosis_of(chunks) == diagnosis_of([log])


@given(logs)
def test_cleaning_keeps_every_line_where_it_was(log):
    log = b"first\n" + log + b"\n"
    assume(diagnosis_of([log]))
    assert sum(block.text.count(b"\n") - 1 for block in read_blocks([log], str)) == log.count(b"\n")


@given(logs)
def test_every_line_number_points_at_the_reported_text(log):
    assume(diagnosis := diagnosis_of([log]))
    cleaned = b"".join(block.text[1:] for block in read_blocks([log], str)).split(b"\n")
    for finding in findings(diagnosis):
        first, quoted = finding.excerpt.first_line, finding.excerpt.lines
        assert first <= finding.line < first + len(quoted) <= first + 30
        line = text_of(cleaned[finding.line - 1])
        if "REDACTED" not in redact(line) + "".join(quoted) and len(line) < 300:
            assert quoted[finding.line - first] == line
        if not any(mark in line for mark in ("\\", "=", "{", "REDACTED")) and redact(line) == line:
            assert finding.message.split()[0] in line


@given(st.lists(whole_lines, min_size=1, max_size=5), st.sampled_from([b"01O", b"stderr F", b""]))
def test_wrapping_a_log_keeps_its_cause(pieces, wrapper):
    log = b"first\n" * 20 + b"".join(pieces)
    assume(b"\r" not in log and b"O+" not in log and b"stderr P" not in log)
    prefix = b" ".join(filter(None, [STAMP, wrapper])) + b" "
    wrapped = b"".join(prefix + line for line in log.splitlines(keepends=True))
    assert diagnose(wrapped).root_cause == diagnose(log).root_cause


SECRET_FORMS = [
    "glpat-{}",
    "ghp_{}",
    "https://ci:{}@example.com/x",
    "password={}",
    'api_key="{}"',
    "Authorization: Bearer {}",
    "eyJhbGciOiJIUzI1NiJ9.{}.c2ln",
]
PLACES = [
    lambda text: f"error: cannot use {text} here",
    lambda text: f"warning: {text}\nerror: the widget is bent",
    lambda text: json.dumps({"level": "error", "msg": "failed", "error": f"bad {text}"}),
    lambda text: "level=error msg=" + json.dumps(json.dumps({"error": text})),
    lambda text: f"the widget {text} is bent",
    lambda text: f"$ ./deploy {text}",
    lambda text: f"______ test_login[{text}] ______\nE   assert 0\nt.py:1: AssertionError",
    lambda text: (
        f'Traceback (most recent call last):\n  File "a.py", line 1\n    f({text})\nOSError'
    ),
    lambda text: (
        f"{STAMP.decode()} stdout P error: {text[:14]}\n{STAMP.decode()} stdout F {text[14:]}"
    ),
    lambda text: f"error: \x1b[1m{text[:9]}\x1b[0m{text[9:]}",
]
CAPTURING = (
    "- {id: w, title: 'Bent {rest}', keywords: [the widget], pattern: 'widget (?P<rest>.*)'}"
)
secrets = st.text(string.ascii_letters + string.digits, min_size=12, max_size=30).map(
    "Xq7Zk9Wv{}".format
)


def assert_hidden(secret, log):
    diagnosis = diagnose(failed_job(log.encode()), CAPTURING)
    assert diagnosis.ranking
    for report in reports(diagnosis):
        assert secret[:8] not in report


@given(secrets, st.sampled_from(SECRET_FORMS), st.sampled_from(PLACES))
def test_a_planted_secret_reaches_no_format(secret, form, place):
    assert_hidden(secret, place(form.format(secret)))


@given(
    secrets,
    st.sampled_from(SECRET_FORMS),
    st.sampled_from([LONGEST_LINE, LONGEST_QUOTED_LINE, 1024, 1000, 300, 200, 140]),
    st.integers(0, 70),
    st.sampled_from(["x ", "x,"]),
)
def test_a_secret_across_a_cut_reaches_no_format(secret, form, limit, before, filler):
    padding = ("error: the widget " + filler * limit)[: limit - before - 1] + filler[-1]
    assert_hidden(secret, padding + form.format(secret) + " more" * 20)

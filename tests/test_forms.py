"""Every ordinary form of a log gives the same answer."""

from textwrap import indent

import pytest

from tests.support import SAMPLES, diagnose

FORMS = {
    "CRLF": lambda log: log.replace("\n", "\r\n").encode(),
    "lone CR": lambda log: log.replace("\n", "\r").encode(),
    "BOM": lambda log: log.encode("utf-8-sig"),
    "UTF-16": lambda log: log.replace("\n", "\r\n").encode("utf-16"),
    "Latin-1": lambda log: "café\n".encode("latin-1") + log.encode(),
    "NULs": lambda log: log.replace("e", "e\0", 40).encode(),
    "no last newline": lambda log: log.rstrip("\n").encode(),
    "a title above": lambda log: f"\n\nOur pipeline since Monday\n\n{log}".encode(),
    "colours without ESC": lambda log: log.replace("\x1b", "").encode(),
    "fenced": lambda log: f"It ends like this:\n\n```text\n{log}```\n".encode(),
    "indented": lambda log: f"It ends like this:\n\n{indent(log, '    ')}".encode(),
    "quoted": lambda log: indent(log, "> ", lambda line: True).encode(),
}
# A log that overwrites lines cannot be saved with lone CRs, nor indented by `textwrap`.
LOGS = {path.stem: path.read_bytes().decode() for path in sorted(SAMPLES.glob("*.log"))}
LOGS = {name: log for name, log in LOGS.items() if "\r" not in log}


def answer(log):
    diagnosis = diagnose(log)
    cause = diagnosis.root_cause
    told = cause and (cause.title, cause.message, cause.count, cause.confidence, cause.fingerprint)
    return diagnosis.status, diagnosis.job, told


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("name", LOGS)
def test_the_form_does_not_change_the_answer(name, form):
    assert answer(FORMS[form](LOGS[name])) == answer(LOGS[name].encode())

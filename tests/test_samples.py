"""Each sample log has a golden report. `UPDATE_GOLDEN=1 make test` rewrites them."""

import os

import pytest

from tests.support import SAMPLES, triage

TEXT = [(log.stem, "text", "txt") for log in sorted(SAMPLES.glob("*.log"))]
OTHERS = [("argocd-flink-webhook", "markdown", "md"), ("argocd-flink-webhook", "json", "json")]


@pytest.mark.parametrize(("name", "format", "suffix"), TEXT + OTHERS)
def test_report_is_the_golden_one(name, format, suffix):
    done = triage("analyze", "--format", format, f"{name}.log", cwd=SAMPLES)
    golden = SAMPLES / "reports" / f"{name}.{suffix}"
    if os.environ.get("UPDATE_GOLDEN"):
        golden.write_text(done.stdout, encoding="utf-8")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout == golden.read_text(encoding="utf-8")


def test_the_readme_shows_the_real_report():
    report = (SAMPLES / "reports" / "argocd-flink-webhook.txt").read_text(encoding="utf-8")
    assert report in (SAMPLES.parent / "README.md").read_text(encoding="utf-8")

"""GitLab URLs as sources of `triage analyze`."""

from collections.abc import Iterator

from triage.diagnosis.baseline import Baseline
from triage.model.report import Diagnosis, SourceError
from triage.pipeline import Analyzer


def diagnose_url(
    url: str, analyzer: Analyzer, baseline: Baseline | None
) -> Iterator[Diagnosis | SourceError]:
    yield SourceError(url, "GitLab URLs are not built yet")

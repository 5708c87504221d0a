"""Turns the arguments of `triage analyze` into diagnoses. A bad source does not stop the others."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from triage.cli.urls import diagnose_url
from triage.diagnosis.baseline import Baseline
from triage.model.errors import TriageError
from triage.model.report import Diagnosis, SourceError
from triage.pipeline import Analyzer
from triage.reading.sources import chunks_of, chunks_of_file


def diagnose(
    sources: Sequence[str], analyzer: Analyzer, baseline: Baseline | None
) -> Iterator[Diagnosis | SourceError]:
    for source in sources:
        if source.startswith(("http://", "https://")):
            yield from diagnose_url(source, analyzer, baseline)
            continue
        try:
            yield analyzer.analyze(source, _chunks(source), baseline=baseline)
        except TriageError as error:
            yield SourceError(source, str(error))


def baseline_of(sources: Sequence[str], analyzer: Analyzer) -> Baseline:
    baseline = Baseline()
    for source in sources:
        try:
            analyzer.learn(baseline, _chunks(source))
        except TriageError as error:
            raise TriageError(f"baseline {source}: {error}") from None
    return baseline


def _chunks(source: str) -> Iterator[bytes]:
    return chunks_of(sys.stdin.buffer) if source == "-" else chunks_of_file(Path(source))

"""GitLab URLs as sources of `triage analyze`."""

import os
from collections.abc import Iterator

from triage.diagnosis.baseline import Baseline
from triage.model.errors import TriageError
from triage.model.report import Diagnosis, SourceError
from triage.pipeline import Analyzer
from triage.redaction import REDACTED, redact


def diagnose_url(
    url: str, analyzer: Analyzer, baseline: Baseline | None
) -> Iterator[Diagnosis | SourceError]:
    from triage.gitlab.analysis import diagnose
    from triage.gitlab.api import Api
    from triage.gitlab.client import Client
    from triage.gitlab.server import Server

    source = redact(url)
    try:
        server = Server.configured(os.environ)
        source = redact(url.replace(server.token, REDACTED))
        yield from diagnose(Api(Client(server)), server.address_of(url), source, analyzer, baseline)
    except TriageError as error:
        yield SourceError(source, str(error))

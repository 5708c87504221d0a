import io

import pytest

import triage
from tests.support import SAMPLES

LOG = SAMPLES / "argocd-flink-webhook.log"


def test_a_path_and_a_binary_stream_give_the_same_cause():
    by_path, by_stream = triage.analyze(LOG), triage.analyze(io.BytesIO(LOG.read_bytes()))
    assert (by_path.source, by_stream.source) == (str(LOG), "-")
    assert by_path.root_cause == by_stream.root_cause
    assert by_path.root_cause.signature == "flink-standby-needs-ha"


def test_a_missing_file_raises_the_public_error():
    with pytest.raises(triage.TriageError, match="No such file"):
        triage.analyze(SAMPLES / "absent.log")

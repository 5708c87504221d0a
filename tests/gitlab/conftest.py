import pytest

from tests.gitlab.standin import GitLab
from tests.gitlab.support import with_signatures


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")


@pytest.fixture
def sleeps(monkeypatch):
    """The pauses that code in this process asks for. None of them is taken."""
    asked = []
    monkeypatch.setattr("time.sleep", asked.append)
    return asked


@pytest.fixture
def gitlab():
    with GitLab() as server:
        yield server


@pytest.fixture
def elsewhere():
    """A second server, which must never see the token."""
    with GitLab() as server:
        yield server


@pytest.fixture
def mr(gitlab):
    with_signatures(gitlab)
    return gitlab.merge_request()

import threading

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.gitlab.standin import BOT, TOKEN, GitLab
from tests.gitlab.support import api_of
from triage.gitlab.client import LONGEST_WAIT, MOST_RETRIES, Client, RequestFailed
from triage.gitlab.server import Server


@pytest.mark.parametrize(("status", "wait"), [(429, "86400"), (503, "86400"), (500, "soon")])
def test_retries_are_bounded_in_number_and_in_time(gitlab, sleeps, status, wait):
    gitlab.fault("GET", status, headers={"Retry-After": wait})
    with pytest.raises(RequestFailed, match=f"{status}.*try again later"):
        api_of(gitlab).user_id()
    assert len(gitlab.requests) == 1 + MOST_RETRIES
    assert 0 < max(sleeps) <= LONGEST_WAIT


def test_it_waits_as_long_as_gitlab_asks(gitlab, sleeps):
    gitlab.fault("GET", 429, times=1, headers={"Retry-After": "17"})
    assert (api_of(gitlab).user_id(), sleeps) == (BOT, [17])


def test_a_server_that_never_answers_is_given_up(gitlab, sleeps):
    released = threading.Event()
    gitlab.fault("GET", before=released.wait)
    with pytest.raises(RequestFailed, match="no answer from"):
        api_of(gitlab, timeout=0.05).user_id()
    released.set()


@pytest.mark.parametrize("body", [b"<html>Sign in</html>", b"[]", b"{}", b"null"])
def test_an_answer_that_is_not_gitlabs_is_explained(gitlab, body):
    gitlab.fault("GET", 200, body=body)
    with pytest.raises(RequestFailed, match="check GITLAB_URL"):
        api_of(gitlab).job(1, 2)


def test_a_redirect_keeps_the_token_only_under_the_root():
    with GitLab(root="/gitlab") as gitlab:
        moved = f"{gitlab.url}/api/v4/projects/{gitlab.app['id']}"
        gitlab.fault("/projects/1$", 301, headers={"Location": moved})
        gitlab.fault("/user", 302, headers={"Location": "/wiki/login"})
        assert api_of(gitlab).project(1).id == gitlab.app["id"]
        with pytest.raises(RequestFailed):
            api_of(gitlab).user_id()
        (request,) = gitlab.asked("/wiki")
        assert TOKEN not in repr(request)


def test_a_link_to_the_next_page_is_not_followed_to_another_host(gitlab, elsewhere):
    link = {"Link": f'<{elsewhere.url}/more>; rel="next"'}
    gitlab.fault("GET", 200, times=1, body=b"[1]", headers=link)
    gitlab.fault("GET", 200, times=1, body=b"[2]")
    assert list(api_of(gitlab).client.pages("/numbers", int, "count")) == [1, 2]
    assert not elsewhere.requests


@settings(deadline=None, max_examples=30, database=None)
@given(st.integers(1, 60))
def test_the_token_is_masked_wherever_a_chunk_ends(size):
    text = f"a {TOKEN} b {TOKEN}".encode()
    chunks = [text[start : start + size] for start in range(0, len(text), size)]
    client = Client(Server("https://gitlab.example.com", TOKEN))
    assert b"".join(client.without_token(chunks)) == b"a [MASKED] b [MASKED]"

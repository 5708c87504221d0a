"""Requests to GitLab's REST API: bounded in time, repeated where that is safe, and explained.

python-gitlab's own retries would repeat a POST that may have been carried out, and would sleep for
as long as a server asks. So they are off, and the session's adapter retries instead.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from enum import Enum
from itertools import count
from typing import Any, TypeVar

import gitlab
import requests
from requests.adapters import HTTPAdapter
from urllib3 import BaseHTTPResponse, Retry
from urllib3.exceptions import HTTPError, InvalidHeader

from triage.gitlab.server import Server
from triage.model.errors import TriageError

TIMEOUT = 30.0
MOST_RETRIES = 4
LONGEST_WAIT = 60.0
PAGE_SIZE = 100
CHUNK_SIZE = 64 * 1024

_MALFORMED = (AttributeError, LookupError, TypeError, ValueError)  # from parsing an answer
_Parsed = TypeVar("_Parsed")
Parse = Callable[[Any], _Parsed]


class Rights(Enum):
    READ = "the read_api scope and the Reporter role in that project"
    READ_LOG = "the read_api scope and the Reporter role (Developer for a job with debug logging)"
    COMMENT = "the api scope and the Reporter role in the merge request's project"
    RETRY = "the api scope, the Developer role, and the right to merge into a protected branch"


class RequestFailed(TriageError):
    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status

    @property
    def may_have_arrived(self) -> bool:
        """A write that got no clear refusal may have been carried out all the same."""
        return self.status is None or self.status >= 500


class NotFound(RequestFailed):
    """It does not exist, or is hidden from the token."""


class Interrupted(RequestFailed):
    """A download began and broke off."""


class _Patience(Retry):
    def is_retry(self, method: str, status_code: int, has_retry_after: bool = False) -> bool:
        """A 429 says that nothing was done, so even a POST can be sent again."""
        return status_code == 429 or super().is_retry(method, status_code, has_retry_after)

    def get_retry_after(self, response: BaseHTTPResponse) -> float | None:
        try:
            return min(super().get_retry_after(response) or 0, LONGEST_WAIT)
        except InvalidHeader:
            return None


class _Session(requests.Session):
    def __init__(self, server: Server) -> None:
        super().__init__()
        self._server = server
        patience = _Patience(
            total=MOST_RETRIES,
            connect=2,
            read=1,
            other=0,
            status_forcelist=range(500, 600),
            backoff_factor=0.5,
            raise_on_status=False,
        )
        for scheme in ("http://", "https://"):
            self.mount(scheme, HTTPAdapter(max_retries=patience))

    def send(self, request: requests.PreparedRequest, **options: Any) -> requests.Response:
        """Every request passes here, each hop of a redirect too."""
        if not self._server.holds(request.url or ""):
            request.headers.pop("PRIVATE-TOKEN", None)
        return super().send(request, **options)


class Client:
    """`doing` completes "cannot …" in a message. One client serves several threads."""

    def __init__(self, server: Server, timeout: float = TIMEOUT) -> None:
        self.server = server
        self._gitlab = gitlab.Gitlab(
            server.url,
            private_token=server.token,
            ssl_verify=server.ca_file or True,
            timeout=timeout,
            session=_Session(server),
        )

    def get(self, path: str, parse: Parse[_Parsed], doing: str) -> _Parsed:
        with self._explained(doing, Rights.READ):
            return parse(self._request("get", path).json())

    def pages(
        self, path: str, parse: Parse[_Parsed], doing: str, /, **query: Any
    ) -> Iterator[_Parsed]:
        """Pages are asked for by number: behind a proxy, `Link` names an address out of reach."""
        for page in count(1):
            with self._explained(doing, Rights.READ):
                asked = {"per_page": PAGE_SIZE, "page": page, **query}
                response = self._request("get", path, query_data=asked)
                items = list(map(parse, response.json()))
            yield from items
            if not items or not (response.headers.get("X-Next-Page") or "next" in response.links):
                return

    def exists(self, path: str, **query: Any) -> bool:
        try:
            with self._explained("find a file", Rights.READ):
                self._request("head", path, query_data=query)
        except RequestFailed:
            return False
        return True

    def download(self, path: str, doing: str, rights: Rights, **query: Any) -> Iterator[bytes]:
        with (
            self._explained(doing, rights),
            self._request("get", path, query_data=query, streamed=True) as response,
        ):
            try:
                yield from response.iter_content(CHUNK_SIZE)
            except requests.RequestException:
                raise Interrupted(f"cannot {doing}: the download broke off; try again") from None

    def write(self, verb: str, path: str, doing: str, rights: Rights, **fields: str) -> None:
        with self._explained(doing, rights):
            self._request(verb, path, post_data=fields)

    def without_token(self, chunks: Iterable[bytes]) -> Iterator[bytes]:
        """A job may have printed the token, and redaction knows only the usual prefixes."""
        token, held = self.server.token.encode(), b""
        for chunk in chunks:
            text = (held + chunk).replace(token, b"[MASKED]")
            held = text[-len(token) :]
            yield text[: -len(token)]
        yield held

    def _request(self, verb: str, path: str, **options: Any) -> requests.Response:
        return self._gitlab.http_request(verb, path, obey_rate_limit=False, **options)

    @contextmanager
    def _explained(self, doing: str, rights: Rights) -> Iterator[None]:
        """No message quotes the server or a library, either of which might repeat the token."""
        try:
            yield
        except (gitlab.GitlabError, OSError, HTTPError, *_MALFORMED) as error:
            status = error.response_code if isinstance(error, gitlab.GitlabError) else None
            reason = _refusal(status, rights) if status else _fault(error, self.server.url)
            failure = NotFound if status == 404 else RequestFailed
            raise failure(f"cannot {doing}: {reason}", status) from None


def _refusal(status: int, rights: Rights) -> str:
    needed = f"GITLAB_TOKEN must be an access token with {rights.value}"
    match status:
        case 401:
            return f"GitLab does not accept the token (401), which may have expired; {needed}"
        case 403:
            return f"GitLab forbids it (403); {needed}"
        case 404:
            return f"it does not exist, or is hidden from this token (404); {needed}"
        case 429:
            return "GitLab's rate limit still holds after several tries (429); try again later"
    return f"GitLab answered {status}; " + (
        "try again later" if status >= 500 else "check GITLAB_URL"
    )


def _fault(error: Exception, url: str) -> str:
    if isinstance(error, requests.exceptions.SSLError):
        return (
            f"no trusted TLS connection to {url}; for a private CA, "
            "set CI_SERVER_TLS_CA_FILE to a PEM file that holds its certificate"
        )
    if isinstance(error, OSError | HTTPError) and not isinstance(error, ValueError):
        return f"no answer from {url}; check GITLAB_URL and the network"
    return f"{url} does not answer as GitLab's API does; check GITLAB_URL"

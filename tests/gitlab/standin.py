"""A GitLab that keeps its state in memory and serves the REST API on loopback.

It has the real one's traps: small pages, retried and trigger jobs left out of the list of jobs,
scopes and roles, trimmed notes, and quick actions. `fault` makes chosen requests go wrong.
"""

import json
import re
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from tests.gitlab.routes import ROUTES, Refusal, Reply

TOKEN = "bot-Zk3vQ8wLx5Rt7Ym2"
BOT = 42


@dataclass
class Request:
    method: str
    path: str
    query: dict
    headers: dict
    body: dict


@dataclass
class Fault:
    request: str  # a pattern for "METHOD /path"
    status: int = 500
    times: int = 1_000
    headers: dict = field(default_factory=dict)
    body: bytes = b"fault"
    carried_out: bool = False
    before: object = None  # called first, and the request is then served as usual
    hang_up: bool = False


class GitLab:
    def __init__(self, root="", tls=None):
        self.projects, self.pipelines, self.jobs = {}, {}, {}
        self.merge_requests, self.files = [], {}
        self.requests, self.faults, self.quick_actions = [], [], []
        self.user, self.scope, self.role = BOT, "api", "developer"
        self.hidden = set()  # projects that the token cannot see
        self.largest_page = 100
        self.ids = count(1000)
        self.root = root
        self._lock = threading.Lock()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.gitlab = self
        self._server.handle_error = lambda *_: None  # clients that hang up are part of the tests
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.url = f"http{'s' * bool(tls)}://127.0.0.1:{self._server.server_port}{root}"
        self.app = self.project("shop/backend/app")

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def project(self, path, fork_of=None):
        id = next(self.ids)
        self.projects[id] = {"id": id, "path_with_namespace": path, "default_branch": "main"}
        self.projects[id]["web_url"] = f"{self.url}/{path}"
        if fork_of:
            self.projects[id]["forked_from_project"] = fork_of
        return self.projects[id]

    def merge_request(self, iid=7, branch="feature", target="main", project=None, source=None):
        project = project or self.app
        request = {
            "iid": iid,
            "project_id": project["id"],
            "state": "opened",
            "sha": None,
            "source_branch": branch,
            "source_project_id": (source or project)["id"],
            "target_branch": target,
            "web_url": f"{project['web_url']}/-/merge_requests/{iid}",
            "_notes": [],
            "_pipelines": [],
        }
        self.merge_requests.append(request)
        return request

    def pipeline(self, ref=None, project=None, of=None, status="running", **more):
        """`of` is the merge request whose latest pipeline it becomes."""
        id, project = next(self.ids), project or self.app
        self.pipelines[id] = pipeline = {
            "id": id,
            "project_id": project["id"],
            "status": status,
            "source": "push",
            "ref": ref or f"refs/merge-requests/{of['iid']}/head",
            "sha": f"{id:x}".ljust(40, "c"),
            "web_url": f"{project['web_url']}/-/pipelines/{id}",
            **more,
        }
        if of:
            of["_pipelines"].insert(0, pipeline)
            is_merged = pipeline["ref"].endswith(("/merge", "/train"))
            of["sha"] = "f" * 40 if is_merged else pipeline["sha"]
        return pipeline

    def job(self, pipeline, name, trace=b"", status="failed", reason="script_failure", **more):
        """A second job of one name is a retry of the first."""
        id = next(self.ids)
        for other in self.jobs.values():
            other["_retried"] |= other["pipeline"] is pipeline and other["name"] == name
        self.jobs[id] = {
            "id": id,
            "name": name,
            "stage": "test",
            "status": status,
            "allow_failure": False,
            "web_url": f"{self.projects[pipeline['project_id']]['web_url']}/-/jobs/{id}",
            **({"failure_reason": reason} if status == "failed" else {}),
            "pipeline": pipeline,
            "_trace": trace,
            "_retried": False,
            **more,
        }
        return self.jobs[id]

    def trigger(self, pipeline, name, downstream, reason="unknown_failure", **more):
        return self.job(pipeline, name, reason=reason, downstream_pipeline=downstream, **more)

    def note(self, request, body, author=BOT):
        request["_notes"].append({"id": next(self.ids), "author": {"id": author}, "body": body})
        return request["_notes"][-1]

    def fault(self, request, status=500, **options):
        self.faults.append(Fault(request, status, **options))

    def asked(self, pattern):
        return [r for r in self.requests if re.search(pattern, f"{r.method} {r.path}")]

    @property
    def writes(self):
        return self.asked("^(POST|PUT|DELETE)")

    def serve(self, request):
        """The reply, and whether to hang up half-way through it."""
        with self._lock:
            self.requests.append(request)
            line = f"{request.method} {request.path}"
            fault = next((f for f in self.faults if f.times and re.search(f.request, line)), None)
            if fault:
                fault.times -= 1
        if fault and fault.before:
            fault.before()
        with self._lock:
            if not fault or fault.before or fault.hang_up:
                return self._answer(request), bool(fault and fault.hang_up)
            if fault.carried_out:
                self._answer(request)
        return Reply(fault.body, fault.status, fault.headers), False

    def _answer(self, request):
        try:
            if request.headers.get("private-token") != TOKEN:
                raise Refusal(401)
            if request.method not in ("GET", "HEAD") and self.scope != "api":
                raise Refusal(403)
            path = request.path.removeprefix(f"{self.root}/api/v4")
            for method, pattern, route in ROUTES:
                if method == request.method and (match := re.fullmatch(pattern, path)):
                    return self._encoded(
                        route(self, request, *map(unquote, match.groups())), request
                    )
            raise Refusal(404)
        except Refusal as refusal:
            return Reply(json.dumps({"message": str(refusal)}).encode(), refusal.args[0])

    def _encoded(self, answer, request):
        if isinstance(answer, Reply):
            return answer
        headers = {"Content-Type": "application/json"}
        if isinstance(answer, list):
            size = min(int(request.query.get("per_page", 20)), self.largest_page)
            page = int(request.query.get("page", 1))
            headers["X-Next-Page"] = str(page + 1) if answer[page * size :] else ""
            if headers["X-Next-Page"]:
                query = urlencode(request.query | {"page": page + 1})
                origin = self.url.removesuffix(self.root)
                headers["Link"] = f'<{origin}{request.path}?{query}>; rel="next"'
            answer = answer[(page - 1) * size : page * size]
        status = 201 if request.method == "POST" else 200
        return Reply(json.dumps(_public(answer)).encode(), status, headers)


def _public(value):
    if isinstance(value, dict):
        return {key: _public(item) for key, item in value.items() if not key.startswith("_")}
    return list(map(_public, value)) if isinstance(value, list) else value


class _Handler(BaseHTTPRequestHandler):
    def handle_any(self):
        url = urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        headers = {name.lower(): value for name, value in self.headers.items()}
        query = dict(parse_qsl(url.query))
        request = Request(self.command, url.path, query, headers, json.loads(body or "{}"))
        reply, hang_up = self.server.gitlab.serve(request)
        self.send_response(reply.status)
        for name, value in (reply.headers | {"Content-Length": len(reply.body)}).items():
            self.send_header(name, str(value))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(reply.body[: len(reply.body) // 2] if hang_up else reply.body)

    do_GET = do_HEAD = do_POST = do_PUT = do_DELETE = handle_any

    def log_message(self, *_):
        pass

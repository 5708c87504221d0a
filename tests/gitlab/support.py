"""Ways to run the real command against the stand-in, and the logs that its jobs print."""

import json

from tests.gitlab.standin import TOKEN
from tests.support import failed_job, triage
from triage.gitlab.api import Api
from triage.gitlab.client import Client
from triage.gitlab.objects import Pipeline
from triage.gitlab.pipelines import run_of
from triage.gitlab.server import Server

PASSED = b'Executing "step_script" stage of the job script\n$ make\nJob succeeded\n'

# The tests bring their own signatures, so that they do not depend on the library's wording.
SIGNATURES = b"""
- id: team-widget
  title: Widget {name} is missing
  keywords: ['has no widget']
  pattern: 'has no widget (?P<name>\\S+)'
  category: config
  retry_helps: false
  explanation: The catalogue lists it.
  fix: Add `{name}` to the catalogue.
  examples: ['ERROR: the shop has no widget gear']
- id: team-mirror
  title: The mirror was busy
  keywords: ['the mirror is busy']
  category: network
  retry_helps: true
  explanation: It restarts at night.
  fix: Wait a minute.
  examples: ['ERROR: the mirror is busy']
"""
FLAKY = failed_job("ERROR: the mirror is busy")


def missing(widget):
    return failed_job(f"ERROR: the shop has no widget {widget}")


def with_signatures(gitlab, branch="main", content=SIGNATURES, name="team.yaml"):
    files = gitlab.files.setdefault((gitlab.app["id"], branch), {})
    files[f".triage/signatures/{name}"] = content


def red(gitlab, mr, trace=None, **options):
    """A new pipeline of `mr`, in which the job `test` has failed."""
    pipeline = gitlab.pipeline(of=mr, **options)
    gitlab.job(pipeline, "test", trace or missing("gear"))
    return pipeline


def green(gitlab, mr):
    pipeline = gitlab.pipeline(of=mr)
    gitlab.job(pipeline, "test", PASSED, "success")
    return pipeline


def settings(gitlab, **more):
    return {"GITLAB_URL": gitlab.url, "GITLAB_TOKEN": TOKEN} | more


def run(gitlab, *arguments, cwd=None, **variables):
    done = triage(*arguments, env=settings(gitlab, **variables), cwd=cwd)
    assert TOKEN not in done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    assert not gitlab.quick_actions
    return done


def analyze(gitlab, thing, *options, **variables):
    """The JSON report, with the exit status beside it."""
    url = thing if isinstance(thing, str) else thing["web_url"]
    done = run(gitlab, "analyze", url, "--format", "json", *options, **variables)
    return json.loads(done.stdout) | {"exit": done.returncode}


def job_variables(gitlab, pipeline):
    """Starts the bot's own job in `pipeline`."""
    own = gitlab.job(pipeline, "triage", status="running", stage=".post", allow_failure=True)
    return {
        "GITLAB_URL": "",
        "CI_SERVER_URL": gitlab.url,
        "CI_JOB_TOKEN": "job-token-1234",
        "CI_PROJECT_ID": str(pipeline["project_id"]),
        "CI_PIPELINE_ID": str(pipeline["id"]),
        "CI_JOB_ID": str(own["id"]),
    }


def comment(gitlab, pipeline, *options, **variables):
    """`triage comment`, as the last job of `pipeline` runs it."""
    return run(gitlab, "comment", *options, **job_variables(gitlab, pipeline) | variables)


def api_of(gitlab, **options):
    return Api(Client(Server.configured(settings(gitlab)), **options))


def run_at(gitlab, pipeline):
    return run_of(api_of(gitlab), Pipeline.parse(pipeline, pipeline["project_id"]))


def only_note(mr):
    (note,) = mr["_notes"]
    return note["body"]

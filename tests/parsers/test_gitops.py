import pytest

from tests.support import cause, diagnose


@pytest.mark.parametrize(
    ("row", "resource"),
    [
        (
            "2026-01-02T03:04:05+00:00  apps  StatefulSet  shop  db  OutOfSync  Healthy  ",
            "StatefulSet shop/db",
        ),
        ("2026-01-02T03:04:05+00:00 Service shop api OutOfSync Missing ", "Service shop/api"),
        (
            "rbac.authorization.k8s.io  ClusterRole    reader  OutOfSync  Missing    ",
            "ClusterRole reader",
        ),
        ("batch  Job  shop  migrate  Failed  Synced  PreSync  ", "Job shop/migrate"),
    ],
)
def test_an_argocd_row_names_its_resource_whichever_cells_are_empty(row, resource):
    found = cause(f"{row}the widget is bent\n")
    assert (found.resource, found.message) == (resource, "the widget is bent")


def test_early_rows_and_a_rollout_in_progress_are_no_failure():
    diagnosis = diagnose("""
        2026-01-02T03:04:05+00:00  apps  Deployment  shop  error-pages  OutOfSync  Missing
        2026-01-02T03:04:06+00:00  apps  Deployment  shop  error-pages  Synced  Progressing  deployment.apps/error-pages created
        Sync Revision:      79a48ca
        Phase:              Succeeded
    """)  # noqa: E501
    assert (diagnosis.status, diagnosis.root_cause) == ("passed", None)


def test_a_degraded_row_is_the_cause_and_its_stale_message_is_not():
    diagnosis = diagnose("""
        apps  Deployment  shop  api  Synced  Degraded  deployment.apps/api created
        FATA[0012] application 'shop' health state has transitioned from Progressing to Degraded
    """)
    assert diagnosis.root_cause.message == "Deployment shop api Synced Degraded"
    assert [symptom.line for symptom in diagnosis.symptoms] == [2]


def test_a_wait_that_timed_out_blames_the_row_that_is_still_progressing():
    found = cause("""
        apps  Deployment  shop  web  Synced  Progressing  deployment.apps/web created
        apps  Deployment  shop  api  Synced  Progressing  deployment.apps/api created
        apps  Deployment  shop  web  Synced  Healthy      deployment.apps/web created
        level=fatal msg="timed out (90s) waiting for app \\"shop\\" match desired state"
    """)
    assert found.resource == "Deployment shop/api"


def test_the_summary_message_is_the_cause_when_there_is_no_table():
    found = cause("""
        Sync Revision:      79a48ca
        Phase:              Error
        Message:            ComparisonError: failed to generate: desc = the widget cannot be bent
        {"level":"fatal","msg":"Operation has completed with phase: Error"}
    """)
    assert found.line == 3


@pytest.mark.parametrize(
    "table",
    [
        "NAME  REVISION  SUSPENDED  READY  MESSAGE\nok  a@1  False  True  Applied\n"
        "apps  False  False  the widget is bent",
        "NAME\tREADY\tMESSAGE\nok\tTrue\tApplied\napps\tFalse\tthe widget is bent",
        "NAME AGE READY STATUS\nok 2m True Applied\napps 2m5s False the widget is bent",
    ],
)
def test_a_status_table_is_read_by_its_ready_column(table):
    found = cause(table)
    assert (found.line, found.resource, found.message) == (3, "apps", "the widget is bent")


def test_a_pod_in_trouble_is_named():
    found = cause("NAME  READY  STATUS  RESTARTS  AGE\napi-0  0/1  CrashLoopBackOff  7  13m\n")
    assert (found.resource, found.category) == ("Pod api-0", "workload")


def test_a_description_names_its_object_and_the_reason_outranks_the_back_off():
    found = cause("""
        Name:         api-0
        Namespace:    shop
            Last State:     Terminated
              Reason:       OOMKilled
        Events:
          Warning  BackOff  3m (x49 over 13m)  kubelet  Back-off restarting failed container app
    """)
    assert (found.line, found.resource) == (4, "shop/api-0")


def test_a_warning_event_counts_until_its_object_succeeds():
    warning = "5m  Warning  ArtifactFailed  Kustomization/apps  the widget is bent\n"
    success = "1m  Normal  ReconciliationSucceeded  Kustomization/apps  all is well\n"
    assert cause(warning).resource == "Kustomization apps"
    assert cause(warning + success) is None


def test_a_pod_that_was_scheduled_or_runs_later_has_recovered():
    events = (
        "62s  Warning  FailedScheduling  pod/api-0  0/3 nodes are available: 3 Insufficient cpu.\n"
        "50s  Normal   Scheduled         pod/api-0  Successfully assigned shop/api-0 to n4\n"
    )
    watch = "api-0   0/1   CrashLoopBackOff   1   10s\napi-0   1/1   Running   2   30s\n"
    assert (cause(events), cause(watch)) == (None, None)


def test_a_denial_that_ends_in_a_colon_is_told_with_its_reason():
    found = cause("""
        apps  Deployment  shop  api  OutOfSync  Missing  admission webhook "a" denied the request:

        the label team is required
        {"level":"fatal","msg":"Operation has completed with phase: Failed"}
    """)
    assert found.message.endswith("denied the request:\nthe label team is required")

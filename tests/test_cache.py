import pytest

from tests.support import SAMPLES, triage
from triage import cache

LOG = SAMPLES / "argocd-flink-webhook.log"


def test_a_value_comes_back_for_its_own_key_only(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    cache.store(b"key", b"value")
    assert cache.load(b"key") == b"value"
    assert not any(cache.load(b"other %d" % number) for number in range(200))


@pytest.mark.parametrize("damage", [lambda data: data, lambda data: data[:-9], lambda data: b""])
def test_the_report_is_the_same_with_a_warm_or_damaged_cache(tmp_path, damage):
    home = {"XDG_CACHE_HOME": str(tmp_path)}
    cold = triage("analyze", LOG, env=home)
    files = list((tmp_path / "triage").iterdir())
    for file in files:
        file.write_bytes(damage(file.read_bytes()))
    again = triage("analyze", LOG, env=home)
    assert files
    assert (again.returncode, again.stdout, again.stderr) == (0, cold.stdout, "")


def test_a_cache_that_cannot_be_written_is_no_error():
    done = triage("analyze", LOG, env={"XDG_CACHE_HOME": str(LOG)})
    assert (done.returncode, done.stderr) == (0, "")


def test_one_terminals_colours_do_not_reach_another_through_the_cache(tmp_path):
    home = {"XDG_CACHE_HOME": str(tmp_path)}
    in_gitlab = triage("run", "--", "sh", "-c", f"cat {LOG}; exit 1", env=home | {"GITLAB_CI": "1"})
    assert "\x1b[1mFix" in in_gitlab.stdout
    assert "\x1b" not in triage("analyze", LOG, env=home).stdout

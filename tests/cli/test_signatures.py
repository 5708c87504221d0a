import json
import os

import pytest

from tests.support import failed_job, triage

SECRET = 'Error: secret "db-password" not found'


def entry(id, title="The gate is shut", keyword="gate is shut"):
    return f"- {{id: {id}, title: {title}, keywords: ['{keyword}'], examples: ['{keyword}']}}\n"


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def diagnosis(log, *arguments, **options):
    done = triage("analyze", "--format", "json", *arguments, stdin=log, **options)
    return json.loads(done.stdout)["diagnoses"][0]


@pytest.fixture
def project(tmp_path):
    (tmp_path / "project/.git").mkdir(parents=True)
    return tmp_path / "project"


@pytest.fixture
def team_file(project):
    return write(project / ".triage/signatures/team.yaml", "")


def test_an_unknown_failure_goes_through_new_to_a_report_with_the_teams_fix(project, team_file):
    said = 'ERROR: ledger "{}" is behind its journal by {} entries'
    (project / "job.log").write_bytes(failed_job(said.format("eu", 12)))
    next_week = failed_job(said.format("us", 7))
    assert diagnosis(next_week, cwd=project)["root_cause"]["signature"] is None

    draft = triage("signatures", "new", "job.log", cwd=project).stdout
    placeholder = "TODO: say what to change, with the command or the setting."
    team_file.write_text(draft.replace(placeholder, "Run `ledgerctl replay {ledger}`."))

    checked = triage("signatures", "check", team_file, cwd=project)
    assert (checked.returncode, checked.stdout) == (
        0,
        "Checked 1 signature, 1 example: no faults.\n",
    )
    assert "ledgerctl replay us" in triage("analyze", stdin=next_week, cwd=project).stdout


def test_new_reads_a_pipe_and_a_chosen_line(project):
    done = triage("signatures", "new", "-", "--line", 2, stdin="a\nledger left open\n", cwd=project)
    assert done.stdout.startswith("- id: ledger-left-open\n")


def test_list_forgives_typos_and_marks_the_teams_own(project, team_file):
    team_file.write_text(entry("portcullis-down"))
    (row,) = triage("signatures", "list", "portculis", "shut", cwd=project).stdout.splitlines()
    assert row == f"portcullis-down  The gate is shut ({team_file})"


def test_list_says_so_when_nothing_is_found(project):
    done = triage("signatures", "list", "xylophone", cwd=project)
    assert (done.returncode, done.stdout) == (0, "")
    assert "try fewer words" in done.stderr


def test_folders_are_found_up_to_the_repositorys_root_and_others_are_added(project, tmp_path):
    write(tmp_path / ".triage/signatures/a.yaml", entry("zz-outside"))
    write(project / ".triage/signatures/deep/a.yml", entry("zz-root"))
    write(project / "app/.triage/signatures/a.yaml", entry("zz-near"))
    listed = [write(tmp_path / f"{n}.yaml", entry(f"zz-listed-{n}")) for n in (1, 2)]
    given = write(tmp_path / "given/a.yaml", entry("zz-given")).parent

    done = triage(
        *("signatures", "list", "--signatures", given),
        cwd=project / "app",
        env={"TRIAGE_SIGNATURES": os.pathsep.join(map(str, listed))},
    )

    ids = [row.split()[0] for row in done.stdout.splitlines()]
    assert "k8s-secret-not-found" in ids
    own = [id.removeprefix("zz-") for id in ids if id.startswith("zz-")]
    assert own == ["given", "listed-1", "listed-2", "near", "root"]


def test_the_option_beats_the_environment_which_beats_the_project(project, team_file, tmp_path):
    team_file.write_text(entry("gate", "Project"))
    env = {"TRIAGE_SIGNATURES": str(write(tmp_path / "env.yaml", entry("gate", "Environment")))}
    option = ("--signatures", write(tmp_path / "option.yaml", entry("gate", "Option")))

    assert "title: Environment" in triage("signatures", "show", "gate", cwd=project, env=env).stdout
    shown = triage("signatures", "show", "gate", *option, cwd=project, env=env)
    assert "title: Option" in shown.stdout


def test_a_shown_signature_can_be_changed_to_replace_the_built_in_one(project, team_file):
    shown = triage("signatures", "show", "k8s-secret-not-found", cwd=project).stdout
    team_file.write_text(shown.replace("title: ", "title: Ask the platform team. "))

    assert diagnosis(SECRET, cwd=project)["root_cause"]["title"].startswith(
        "Ask the platform team."
    )
    assert triage("signatures", "check", team_file, cwd=project).returncode == 0


def test_a_built_in_signature_can_be_switched_off(project, team_file):
    team_file.write_text("- {id: k8s-secret-not-found, enabled: false}")

    assert diagnosis(SECRET, cwd=project)["root_cause"]["signature"] != "k8s-secret-not-found"
    shown = triage("signatures", "show", "k8s-secret-not-found", cwd=project)
    assert shown.stderr == f"triage: k8s-secret-not-found is switched off in {team_file}\n"


def test_check_without_a_path_covers_the_library_and_the_team(project, team_file):
    team_file.write_text(entry("gate") + entry("gate"))
    done = triage("signatures", "check", cwd=project)

    *faults, summary = done.stdout.splitlines()
    assert done.returncode == 1
    assert f"{team_file}: gate: duplicate id, also in {team_file}; rename one" in faults
    assert int(summary.split()[1]) > 300


def test_a_reference_to_nothing_is_a_warning_in_analyze_and_a_fault_in_check(project, team_file):
    team_file.write_text("- {id: no-such-id, enabled: false}")
    analyzed = triage("analyze", stdin=SECRET, cwd=project)

    assert analyzed.returncode == 0
    assert "warning" in analyzed.stderr
    assert triage("signatures", "check", team_file, cwd=project).returncode == 1


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("#" * (1024 * 1024 + 1), "larger than"),
        ("[" * 50 + "]" * 50, "nested deeper"),
        ("- &a [x, x]\n- &b [*a, *a]\n- [*b, *b]", "aliases"),
        ("- !!python/name:os.getcwd ''", "not valid YAML"),
        ("- {id: a, title: t, keywords: [gate], pattern: '((a{999}){999}){999}'}", "too large"),
    ],
    ids=["size", "depth", "aliases", "python tag", "repeats"],
)
def test_a_file_beyond_the_limits_gets_one_line(project, team_file, text, complaint):
    team_file.write_text(text)
    analyzed = triage("analyze", stdin=SECRET, cwd=project)
    checked = triage("signatures", "check", team_file, cwd=project)

    assert (analyzed.returncode, analyzed.stderr.count("\n"), checked.returncode) == (2, 1, 1)
    assert complaint in analyzed.stderr
    assert complaint in checked.stdout


def test_a_backtracking_pattern_is_left_out_of_a_diagnosis_and_fails_the_check(project, team_file):
    team_file.write_text("- {id: slow, title: t, keywords: [gate], pattern: '(a|aa)+$'}")
    found = diagnosis(failed_job(f"gate {'a' * 80}!\n{SECRET}"), cwd=project)

    assert found["root_cause"]["signature"] == "k8s-secret-not-found"
    assert any("slow took too long" in notice for notice in found["notices"])
    assert "too slow" in triage("signatures", "check", team_file, cwd=project).stdout


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (("show", "k8s-secert-not-found"), "did you mean k8s-secret-not-found"),
        (("show", "qqq"), "search with 'triage signatures list WORDS'"),
        (("check", "absent.yaml"), "absent.yaml: cannot read"),
        (("new", "absent.log"), "absent.log: cannot be read"),
        (("new", "-", "--line", "0"), "--line"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(project, arguments, complaint):
    done = triage("signatures", *arguments, cwd=project)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert complaint in done.stderr

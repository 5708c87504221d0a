import pytest

from tests.gitlab.support import api_of, green, only_note, red, run_at
from triage.gitlab.client import RequestFailed
from triage.gitlab.marker import marked_pipeline, marker_for
from triage.gitlab.posting import PAUSES, Noticeboard, Posting


def publish(gitlab, pipeline):
    api = api_of(gitlab)
    board = Noticeboard(api, api.merge_request(gitlab.app["id"], 7), run_at(gitlab, pipeline))
    return board.publish(body_of(pipeline))


def body_of(pipeline):
    return f"{marker_for(pipeline['id'])}\nnews"


def test_the_stored_form_of_the_marker_never_changes():
    assert marker_for(4711) == "<!-- triage-note v1 pipeline=4711 -->"
    assert marked_pipeline("<!-- triage-note v1 pipeline=4711 -->\ntext") == 4711
    assert marked_pipeline("<!-- triage-note v12 pipeline=5 kept=a,b -->") == 5
    assert marked_pipeline("> <!-- triage-note v1 pipeline=4711 -->") is None


def test_the_note_is_known_by_its_marker_and_its_author_among_many(gitlab, mr):
    own = gitlab.note(mr, f"{marker_for(1)}\nold")
    forged = gitlab.note(mr, marker_for(10**9), author=5)
    gitlab.note(mr, f"As I said:\n{marker_for(10**9)}")
    for _ in range(120):
        gitlab.note(mr, "Looks good", author=5)
    pipeline = red(gitlab, mr)
    assert publish(gitlab, pipeline) is Posting.EDITED
    assert (own["body"], forged["body"]) == (body_of(pipeline), marker_for(10**9))
    assert len(gitlab.writes) == 1


def test_an_older_pipeline_never_overwrites_a_newer_ones_note(gitlab, mr):
    pipeline = red(gitlab, mr)
    gitlab.note(mr, marker_for(pipeline["id"] + 1))
    assert (publish(gitlab, pipeline), gitlab.writes) == (Posting.OUTDATED, [])


def test_a_later_pipeline_for_the_same_commit_does_not_silence_this_one(gitlab, mr):
    pipeline = red(gitlab, mr, ref="feature")
    gitlab.pipeline(of=mr, sha=pipeline["sha"])
    assert publish(gitlab, pipeline) is Posting.POSTED


def test_a_retry_that_is_still_running_leaves_the_note_as_it_is(gitlab, mr):
    pipeline = red(gitlab, mr)
    gitlab.note(mr, f"{marker_for(pipeline['id'])}\nretried")
    retry = gitlab.job(pipeline, "test", status="pending")
    assert publish(gitlab, pipeline) is Posting.UNCHANGED
    retry["status"] = "success"
    assert publish(gitlab, pipeline) is Posting.EDITED


def test_a_green_pipeline_has_nothing_to_post(gitlab, mr):
    assert (publish(gitlab, green(gitlab, mr)), gitlab.writes) == (Posting.NEEDLESS, [])


def test_a_post_that_was_lost_is_sent_again(gitlab, mr, sleeps):
    gitlab.fault("POST", 502, times=1)
    assert publish(gitlab, red(gitlab, mr)) is Posting.POSTED
    assert (len(mr["_notes"]), len(gitlab.writes)) == (1, 2)


def test_posting_is_given_up_in_the_end(gitlab, mr, sleeps):
    gitlab.fault("POST", 500)
    with pytest.raises(RequestFailed, match="cannot post the note"):
        publish(gitlab, red(gitlab, mr))
    assert len(gitlab.writes) == len(PAUSES)


def test_a_post_that_arrives_late_leaves_no_second_note(gitlab, mr, sleeps):
    pipeline = red(gitlab, mr)
    gitlab.fault("POST", 504, times=1)
    gitlab.fault("POST", times=1, before=lambda: gitlab.note(mr, body_of(pipeline)))
    assert publish(gitlab, pipeline) is Posting.POSTED
    assert only_note(mr) == body_of(pipeline)


@pytest.mark.parametrize("lead", [-1, 1])
def test_of_two_pipelines_that_post_at_once_the_newer_ones_note_stays(gitlab, mr, lead):
    pipeline = red(gitlab, mr)
    gitlab.fault("POST", before=lambda: gitlab.note(mr, marker_for(pipeline["id"] + lead)))
    publish(gitlab, pipeline)
    assert marked_pipeline(only_note(mr)) == pipeline["id"] + max(lead, 0)

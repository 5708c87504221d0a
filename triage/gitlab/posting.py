"""Keeps one note on a merge request.

GitLab cannot make a POST conditional. One that got no answer may have been carried out, and two
pipelines may post at the same moment. So the notes are read again after every POST: it is repeated
only if no note is there, and of several, the one about the latest pipeline stays.
"""

import time
from contextlib import suppress
from enum import StrEnum
from functools import cached_property

from triage.gitlab.api import Api
from triage.gitlab.client import RequestFailed
from triage.gitlab.marker import marked_pipeline
from triage.gitlab.merge_requests import has_moved_on
from triage.gitlab.objects import MergeRequest, Note
from triage.gitlab.pipelines import Run
from triage.model.report import Status

PAUSES = (1, 2, 4)  # seconds in which a POST that got no answer may still arrive


class Posting(StrEnum):
    POSTED = "posted the note on"
    EDITED = "updated the note on"
    UNCHANGED = "the note needs no change on"
    NEEDLESS = "nothing to post on"
    OUTDATED = "nothing posted, since a newer pipeline speaks for"


class Noticeboard:
    def __init__(self, api: Api, request: MergeRequest, run: Run) -> None:
        self.request = request
        self._api = api
        self._run = run

    def is_outdated(self) -> bool:
        return self._is_outdated(self._own_notes())

    def publish(self, body: str) -> Posting:
        notes = self._own_notes()
        if self._is_outdated(notes):
            return Posting.OUTDATED
        if notes:
            return self._revise(notes, body)
        if self._run.status is not Status.FAILED:
            return Posting.NEEDLESS
        notes = self._create(body)
        if notes and self._revise(notes, body) is Posting.OUTDATED:
            return Posting.OUTDATED
        return Posting.POSTED

    def _create(self, body: str) -> list[Note]:
        pauses = list(PAUSES)
        while True:
            try:
                self._api.create_note(self.request, body)
            except RequestFailed as error:
                if not error.may_have_arrived:
                    raise
                time.sleep(pauses.pop(0))
                if notes := self._own_notes():
                    return notes
                if not pauses:
                    raise
            else:
                return self._own_notes()

    def _revise(self, notes: list[Note], body: str) -> Posting:
        note, *duplicates = notes
        for duplicate in duplicates:
            with suppress(RequestFailed):  # the other pipeline may have been quicker
                self._api.delete_note(self.request, duplicate)
        if _pipeline(note) > self._run.pipeline.id:
            return Posting.OUTDATED
        # While a retry runs, the note on why it was needed says more than "nothing failed yet".
        is_undecided = self._run.status in (Status.UNKNOWN, Status.CANCELED)
        if note.body.rstrip() == body.rstrip() or (
            is_undecided and _pipeline(note) == self._run.pipeline.id
        ):
            return Posting.UNCHANGED
        self._api.edit_note(self.request, note, body)
        return Posting.EDITED

    def _is_outdated(self, notes: list[Note]) -> bool:
        pipeline = self._run.pipeline
        is_overtaken = any(_pipeline(note) > pipeline.id for note in notes)
        return is_overtaken or has_moved_on(self.request, pipeline)

    def _own_notes(self) -> list[Note]:
        """The one to keep comes first. Anyone can post the marker, so the author counts too."""
        user = self._user
        # By id, since pages overlap when someone comments meanwhile.
        notes = {note.id: note for note in self._api.notes(self.request)}
        own = (note for note in notes.values() if note.author == user and _pipeline(note))
        return sorted(own, key=lambda note: (-_pipeline(note), note.id))

    @cached_property
    def _user(self) -> int:
        return self._api.user_id()


def _pipeline(note: Note) -> int:
    return marked_pipeline(note.body) or 0

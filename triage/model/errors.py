"""The one exception that triage raises on purpose."""


class TriageError(Exception):
    """The work cannot be done. The message is one line that names the cause and the way out."""

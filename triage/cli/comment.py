"""`triage comment`"""

import typer

from triage.model.errors import TriageError


def register(app: typer.Typer) -> None:
    app.command()(comment)


def comment() -> int:
    """Explain a pipeline on its merge request."""
    raise TriageError("this command is not built yet")

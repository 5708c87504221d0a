"""`triage signatures`"""

import typer

from triage.model.errors import TriageError


def register(app: typer.Typer) -> None:
    app.command()(signatures)


def signatures() -> int:
    """Work with the signature library."""
    raise TriageError("this command is not built yet")

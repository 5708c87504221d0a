"""`triage run`"""

import typer

from triage.model.errors import TriageError


def register(app: typer.Typer) -> None:
    app.command()(run)


def run() -> int:
    """Run a command, and diagnose it if it fails."""
    raise TriageError("this command is not built yet")

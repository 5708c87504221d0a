"""`triage signatures`"""

from pathlib import Path
from typing import Annotated

import typer

from triage.cli import console
from triage.cli.options import SignaturePaths
from triage.matching.files import user_paths
from triage.reading.terminal import clean_text
from triage.redaction import redact


def register(app: typer.Typer) -> None:
    group = typer.Typer(help="Search, check and draft signatures.", rich_markup_mode=None)
    group.command()(check)
    app.add_typer(group, name="signatures")


def check(
    path: Annotated[
        Path | None,
        typer.Argument(
            metavar="[PATH]", help="A file or folder. Without it, all signatures.", readable=False
        ),
    ] = None,
    signatures: SignaturePaths = None,
) -> int:
    """Validate signatures and run their examples. Exits with 1 on a fault."""
    from triage.authoring import check as checking

    checked = checking.check(user_paths(signatures or ()), path)
    lines = [" ".join(redact(clean_text(fault)).splitlines()) for fault in checked.faults]
    found = _count(len(lines), "fault") if lines else "no faults"
    what = f"{_count(checked.signatures, 'signature')}, {_count(checked.examples, 'example')}"
    console.write("\n".join([*lines, f"Checked {what}: {found}.\n"]))
    return console.FAULT_FOUND if lines else 0


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"

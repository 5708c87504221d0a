"""The output formats."""

import json
from dataclasses import asdict
from enum import StrEnum

from triage.model.report import Report
from triage.rendering.terminal import Terminal


class Format(StrEnum):
    TEXT = "text"
    MARKDOWN = "markdown"
    JSON = "json"
    JUNIT = "junit"


def render(report: Report, format: Format, terminal: Terminal) -> str:
    if format is Format.JSON:
        return json.dumps(asdict(report), indent=2) + "\n"
    if format is Format.JUNIT:
        from triage.rendering.junit import junit

        return junit(report)

    from triage.rendering.templates import render_built_in

    return render_built_in(f"{format}.j2", asdict(report), terminal)

"""Names the root cause of a failed CI job. What `__all__` lists is public, and nothing else."""

from triage.model.errors import TriageError
from triage.model.report import Diagnosis, Excerpt, Finding, Job, Location
from triage.pipeline import analyze

__all__ = ["Diagnosis", "Excerpt", "Finding", "Job", "Location", "TriageError", "analyze"]

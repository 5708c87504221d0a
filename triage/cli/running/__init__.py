"""The parts of `triage run`. The command comes first: nothing here may change or hold it up."""

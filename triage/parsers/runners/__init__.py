"""The frames that CI systems put around a job: its sections, commands and verdict."""

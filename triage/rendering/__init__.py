"""A report in, text out. Whatever a log held stays text in every format."""

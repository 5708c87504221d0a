"""The types that the stages hand to each other, and those of the finished report."""

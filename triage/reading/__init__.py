"""Bytes in, blocks of clean lines out. Line numbers always stay those of the input."""
